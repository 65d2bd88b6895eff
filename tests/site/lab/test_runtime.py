"""The runtime's size and addresses, and what a reader sees when some of it does not arrive."""

import gzip
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.site.lab.test_running_panels import opened, run
from tests.site.tools import PAGES, html_of

APPS = pytest.mark.parametrize("name", ["lab", "practice"])
HEADERS = 600  # bytes, allowed for each response
ANSWERS = {
    "dropped": lambda route: route.abort(),
    "missing": lambda route: route.fulfill(status=404),
    "cut short": lambda route: route.fulfill(body=route.fetch().body()[:500_000]),
    "garbled": lambda route: route.fulfill(body="<p>Sign in", content_type="text/javascript"),
}


def reaches(page, state):
    expect(page.locator("#runtime")).to_have_attribute("data-state", state)


def stays_in_view(page, selector):
    for height in (0, 100_000):
        page.evaluate("y => scrollTo(0, y)", height)
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_a_first_result_needs_at_most_3_9_megabytes(visit, site):
    apps = [name for name in PAGES if 'id="runtime"' in html_of(site, name, "es")]
    assert {"lab", "practice"} <= set(apps)
    for name in apps:
        asked = []
        page = visit(f"{name}/", before=lambda c, asked=asked: c.on("request", asked.append))
        reaches(page, "ready")
        page.wait_for_load_state("networkidle")
        urls = {request.url for request in asked if request.url.startswith("http")}
        sizes = {url: len(gzip.compress(page.request.get(url).body(), 6)) for url in urls}
        assert 3e6 < sum(sizes.values()) + HEADERS * len(sizes) <= 3.9e6, name
        counted = sum(size for url, size in sizes.items() if url.endswith(".xz"))
        stated = page.eval_on_selector("#runtime progress", "bar => [bar.value, bar.max]")
        assert stated == pytest.approx([counted, counted], rel=0.001)


def test_every_script_and_style_is_named_by_its_content(site):
    linked = {
        address
        for page in site.rglob("*.html")
        for address in re.findall(r'"[./]*(assets/[^"]+\.(?:js|css))"', page.read_text("utf-8"))
    }
    assert {"lesson.js", "search.js", "worker.js", "flow.css"} <= {Path(a).name for a in linked}
    assert [a for a in linked if not re.search(r"-[0-9a-f]{12}/|\.[0-9a-f]{8}\.min\.", a)] == []
    assert [a for a in linked if not (site / a).exists()] == []


def test_the_licences_are_beside_the_runtime(browser, site):
    folder = site / "assets" / "licences"
    assert "Mozilla Public License" in (folder / "Pyodide.txt").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION" in (folder / "Python.txt").read_text("utf-8")
    named = set(re.findall(r"[\w-]+\.txt", (folder / "NOTICE.txt").read_text("utf-8")))
    assert named | {"NOTICE.txt"} == {path.name for path in folder.iterdir()}


def test_a_module_that_was_left_out_is_fetched_when_it_is_imported(visit):
    asked = []
    page = visit("en/first-epoch/", before=lambda c: c.on("request", lambda r: asked.append(r.url)))
    panel = opened(page)
    run(panel, "import xordoc\nprint(len(xordoc.solve().steps))")
    expect(panel.get_by_role("status")).to_have_text("Done.")
    assert not [url for url in asked if url.endswith(".zip")]
    run(panel, "import xordoc\nprint(xordoc.check(xordoc.example(), {'z1': -0.7}))")
    expect(panel.get_by_role("status")).to_have_text("Done.")
    assert [url for url in asked if "python/rest-" in url]
    assert not [url for url in asked if "python_stdlib" in url]
    run(
        panel,
        """import asyncio, shutil, statistics, xml.dom.minidom, zipfile
print(statistics.mean([1, 2]), "é".encode("cp850"), asyncio.Queue().qsize(), shutil.which("no"))""",
    )
    expect(panel.locator(".xd-ran")).to_have_text(r"1.5 b'\x82' 0 None")


@pytest.mark.parametrize(
    ("name", "file", "fate"),
    [
        ("lab", "lab.js", "dropped"),
        ("lab", "address.js", "garbled"),
        ("lab", "worker.js", "dropped"),
        ("lab", "interpreter.xz", "cut short"),
        ("lab", "package-*.xz", "missing"),
        ("practice", "connection.js", "missing"),
        ("practice", "xz.js", "dropped"),
        ("practice", "standard-*.xz", "garbled"),
    ],
)
def test_a_file_that_fails_gets_a_message_in_view_and_a_retry(visit, complaints, name, file, fate):
    page = visit(f"en/{name}/", before=lambda c: c.route(f"**/{file}", ANSWERS[fate]))
    reaches(page, "failed")
    expect(page.get_by_text("The engine could not be loaded.")).to_be_visible()
    stays_in_view(page, "#retry")
    page.context.unroute(f"**/{file}")
    page.click("#retry")
    reaches(page, "ready")
    expect(page.locator("#runtime")).to_be_hidden()
    complaints.clear()


@pytest.mark.parametrize("file", ["interpreter.xz", "engine.js"])
def test_a_download_that_stalls_shows_its_progress_and_then_offers_a_retry(visit, address, file):
    held = []
    page = visit("en/", before=lambda c: c.route(f"**/{file}", lambda r: held.append(r), times=1))
    page.goto(address + "en/lab/", wait_until="commit")
    stays_in_view(page, "#runtime progress")
    if file == "interpreter.xz":
        expect(page.locator("#runtime")).to_contain_text(re.compile(r"0\.[1-9] of 3\.\d MB"))
    expect(page.locator("#retry")).to_be_hidden()
    page.eval_on_selector(".xd-trouble", "e => e.getAnimations().forEach(a => a.finish())")
    expect(page.get_by_text("The download has stalled.")).to_be_visible()
    page.click("#retry")
    reaches(page, "ready")


@APPS
def test_a_page_opened_as_a_file_says_what_to_do(browser, site, name):
    page = browser.new_page()
    page.goto((site / "en" / name / "index.html").as_uri())
    expect(page.get_by_text("python -m http.server")).to_be_in_viewport()
    page.close()


def test_a_panel_whose_editor_does_not_arrive_says_so(visit, complaints):
    page = visit("en/first-epoch/", before=lambda c: c.route("**/runner.js", ANSWERS["dropped"]))
    panel = page.locator(".xd-code[data-runs]").first
    page.get_by_role("switch").check()
    expect(panel.get_by_role("alert")).to_contain_text("could not be loaded")
    complaints.clear()
