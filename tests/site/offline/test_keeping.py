"""Keeping the site, using it with no connection, and removing it."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.lab.test_running_panels import opened, run
from tests.site.offline.host import host_of, installed, keep, shows, starts
from tests.site.tools import PAGES, PREFIXES, copy_project, serving, url_of

FOR_TEACHERS = {"install", "your-example", "teachers", "marking", "command", "api"}
STUDENTS = [name for name in PAGES if name not in FOR_TEACHERS]


@pytest.mark.parametrize("lang", PREFIXES)
def test_the_list_has_the_students_pages_in_one_language(site, lang):
    listed = json.loads((site / PREFIXES[lang] / "offline.json").read_text("utf-8"))
    pages = {path for path in listed if (site / path).is_dir()}
    assert pages == {url_of(name, lang) for name in STUDENTS}


def test_every_students_page_opens_with_no_connection_after_a_restart(page, host, restart):
    page.goto("en/xor/")
    keep(page)
    host.is_reachable = False
    page, failed = restart(host.address), []
    page.context.on("requestfailed", lambda request: failed.append(request.url))
    for name in STUDENTS:
        assert page.goto(url_of(name, "en")).ok, name
        shows(page, "kept")
        if page.locator("#runtime").count():
            starts(page)
        page.evaluate("document.fonts.ready")
    checks = ("offline.json", "sw.js")  # for an update
    assert [url for url in failed if not url.endswith(checks)] == []

    page.goto("en/first-epoch/index.html?from=a-chat")
    panel = opened(page)
    run(panel, "import xordoc\nprint(xordoc.check(xordoc.example(), {'z1': -0.7}))")
    expect(panel.get_by_role("status")).to_have_text("Done.")
    page.goto("en/recipe")
    page.locator(".md-header__button[for=__search]").tap()
    page.keyboard.type("chain rule")
    page.locator(".md-search-result__link").first.tap()
    expect(page.locator("article")).to_contain_text("chain rule")

    for path, text in (("en/install/", "is not kept"), ("xor/", "no está guardada")):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(text)
        page.get_by_role("link").tap()
        expect(page.locator("html")).to_have_attribute("lang", "en")
        shows(page, "kept")


def test_the_button_is_in_the_menu_and_states_what_is_sent(page, host, faults):
    page.goto("first-epoch/", wait_until="networkidle")
    button = page.locator("[data-xd-keep]")
    expect(button).not_to_be_in_viewport()
    assert installed(page) == ([], [])
    assert "offline.json" not in host.sent
    page.locator(".md-header__button[for=__drawer]").tap()
    expect(button).to_be_in_viewport(ratio=1)
    [stated] = re.findall(r"(\d\.\d) MB", button.text_content())
    host.stalls_at = "interpreter"
    button.tap()
    expect(page.locator("#xd-keep")).to_contain_text(re.compile(rf"1\.\d de {stated} MB"))
    host.stalls_at = None
    shows(page, "kept")
    files = [host.folder / path for path in set(host.sent)]
    sent = [(file / "index.html" if file.is_dir() else file).read_bytes() for file in files]
    size = sum(len(gzip.compress(data, 6)) for data in sent)
    assert size / 1e6 == pytest.approx(float(stated), abs=0.06)
    assert faults(page) == []


def test_a_download_goes_on_in_the_next_page_and_can_be_cancelled(page, host):
    page.goto("en/xor/")
    host.stalls_at = "interpreter"
    page.locator("[data-xd-keep]").tap()
    shows(page, "keeping")
    page.goto("en/model/")
    expect(page.locator("#xd-keep progress")).to_be_in_viewport()
    page.get_by_role("button", name="Cancel").tap()
    shows(page, "absent")
    assert installed(page) == ([], [])


def test_a_lost_connection_is_reported_and_a_retry_fetches_only_the_rest(page, host):
    page.goto("en/xor/")
    host.stalls_at = "interpreter"
    page.locator("[data-xd-keep]").tap()
    expect(page.locator("#xd-keep")).to_contain_text(re.compile(r"1\.\d of"))
    host.is_reachable, host.stalls_at = False, None
    expect(page.get_by_text("Check your connection")).to_be_in_viewport()
    assert installed(page)[0] == []
    host.is_reachable = True
    keep(page)
    assert len([path for path in host.sent if path.endswith("loader.xz")]) == 1


def test_a_full_device_is_reported(page, host):
    page.goto("en/xor/")
    quota = {"origin": page.evaluate("origin"), "quotaSize": 1e6}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.locator("[data-xd-keep]").tap()
    expect(page.get_by_text("short of space")).to_be_in_viewport()
    page.get_by_role("button", name="Close").tap()
    page.get_by_role("button", name="Remove the copy").tap()
    shows(page, "absent")
    assert installed(page) == ([], [])


def test_a_browser_with_no_service_workers_is_told(visit):
    without = "delete Navigator.prototype.serviceWorker"
    page = visit("en/xor/", before=lambda context: context.add_init_script(without))
    expect(page.locator("#xd-keep")).to_contain_text("cannot be kept here")
    expect(page.locator("[data-xd-keep]")).to_be_hidden()


def test_two_languages_and_two_sites_are_kept_and_removed_apart(page, host, site):
    host.publish(site, under="other")
    homes = ["./", "en/", "other/"]
    for home in homes:
        page.goto(home)
        shows(page, "absent")
        if home == "en/":  # the runtime is there already
            expect(page.locator("[data-xd-keep]")).to_contain_text("(0.")
        keep(page)
    host.is_reachable = False
    while homes:
        for home in homes:
            page.goto(f"{home}practice/")
            starts(page)
        page.goto(gone := homes.pop(0))
        page.locator("#xd-keep [name=remove]").tap()
        shows(page, "absent")
        if gone == "./":
            assert page.goto("xor/").status == 503
    assert installed(page) == ([], [])


def test_a_kept_site_gives_way_to_mkdocs_serve(site, tmp_path, restart):
    with host_of(site, tmp_path / "host") as host:
        page = restart(host.address)
        page.goto("en/first-epoch/")
        keep(page)
    project = copy_project(tmp_path / "project")
    source = project / "docs" / "en" / "first-epoch.md"
    source.write_text(source.read_text("utf-8") + "\nBeing edited.\n", encoding="utf-8")
    with serving(project, host.address) as (_, wait_for):
        wait_for("Being edited")
        page.goto("en/first-epoch/#top")
        page.reload()
        expect(page.locator("article")).to_contain_text("Being edited")
        expect(page.locator("[data-xd-keep]")).to_have_count(0)
        assert installed(page) == ([], [])
