"""Publishing again, with a changed page, script and package, wholly or halfway."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.site.lab.test_running_panels import opened, run
from tests.site.offline.host import keep, shows
from tests.site.tools import build, copy_project
from tests.support import ROOT

ADDITIONS = {
    "docs/en/first-epoch.md": "\nThe second edition.\n",
    "docs/assets/lesson.js": "\nwindow.edition = 2;\n",
    "xordoc/errors.py": "\nEDITION = 2\n",
}


@pytest.fixture(scope="module")
def second(site, browser, tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("second"))
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    shutil.copytree(ROOT / ".cache" / "runtime", project / ".cache" / "runtime")
    for name, text in ADDITIONS.items():
        with (project / name).open("a", encoding="utf-8") as file:
            file.write(text)
    process = build(project, project / "site")
    assert process.returncode == 0, process.stderr
    return project / "site"


def editions(page):
    """Of the open page's text, of its script, and of its Python."""
    panel = opened(page)
    run(panel, "import xordoc.errors\nprint(getattr(xordoc.errors, 'EDITION', 1))")
    expect(panel.get_by_role("status")).to_have_text("Done.")
    return [
        1 + page.get_by_text("The second edition.").count(),
        page.evaluate("window.edition ?? 1"),
        int(panel.locator(".xd-ran").text_content()),
    ]


def archives(host):
    return [re.search(r"(\w+)(-\w+)?\.xz", path)[1] for path in host.sent if path.endswith(".xz")]


def test_a_reader_gets_the_new_build_without_fetching_pyodide_again(page, host, second):
    page.goto("en/first-epoch/")
    assert editions(page) == [1, 1, 1]
    assert "interpreter" in archives(host)
    page.goto("en/xor/")
    host.publish(second)
    host.sent.clear()
    page.goto("en/first-epoch/")
    assert editions(page) == [2, 2, 2]
    assert archives(host) == ["package"]


def test_an_update_is_announced_is_whole_and_keeps_the_answers(page, host, second, restart):
    page.goto("en/practice/")
    page.locator("#cells input").first.fill("99,5")
    page.keyboard.press("Enter")
    keep(page)
    exercise = page.url
    host.publish(second)
    page = restart(host.address)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.sent.clear()
    page.goto("en/first-epoch/")
    update = page.get_by_role("button", name=re.compile(r"Update \(\d\.\d MB\)"))
    expect(update).to_be_in_viewport(ratio=1)
    assert set(host.sent) <= {"en/offline.json", "sw.js"}

    page.get_by_role("button", name="Close").tap()
    page.reload()
    shows(page, "outdated")
    expect(update).not_to_be_in_viewport()
    keep(page)
    assert archives(host) == ["package"]
    assert [path.split("/")[-1] for path in host.sent if "scripts-" in path] == ["lesson.js"]

    host.is_reachable = False
    assert editions(page) == [1, 1, 1]  # it was open before, and has yet to load its editor
    page.reload()
    assert editions(page) == [2, 2, 2]
    page.goto(exercise)
    expect(page.locator("#cells input").first).to_have_value("99,5")


def test_publishing_the_same_build_announces_nothing(page, host, site):
    page.goto("en/xor/")
    keep(page)
    host.publish(site)
    host.sent.clear()
    page.reload(wait_until="networkidle")
    assert "en/offline.json" in host.sent
    shows(page, "kept")


@pytest.mark.parametrize(
    ("pattern", "fate"),
    [
        ("assets/python/package-*", "cut short"),
        ("assets/scripts-*/lesson.js", "missing"),
        ("en/first-epoch/index.html", "still the old one"),
    ],
)
def test_a_half_finished_republish_leaves_the_old_build_working(
    page, host, site, second, pattern, fate
):
    page.goto("en/first-epoch/")
    keep(page)
    host.publish(second)
    [file] = host.folder.glob(pattern)
    path = file.relative_to(host.folder)
    if fate == "cut short":
        file.write_bytes(file.read_bytes()[:-1000])
    elif fate == "missing":
        file.unlink()
    else:
        host.upload(site / path, file)
    page.reload()
    page.locator("[data-xd-keep]").tap()
    failure = page.get_by_text(re.compile("only half published.*Your earlier copy still works"))
    expect(failure).to_be_in_viewport()

    host.is_reachable = False
    page.get_by_role("button", name="Close").tap()
    page.reload()
    assert editions(page) == [1, 1, 1]
    host.is_reachable = True
    host.upload(second / path, file)
    page.reload()
    keep(page)
    page.reload()
    expect(page.get_by_text("The second edition.")).to_be_visible()
