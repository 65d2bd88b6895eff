"""The runtime's size and addresses, and what a reader sees when some of it does not arrive."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.site.lab.test_running_panels import opened, run
from tests.site.tools import html_of

APPS = pytest.mark.parametrize("name", ["lab", "practice"])
ANSWERS = {
    "dropped": lambda route: route.abort(),
    "missing": lambda route: route.fulfill(status=404),
    "garbled": lambda route: route.fulfill(body="<p>Sign in", content_type="text/javascript"),
}


def reaches(page, state):
    expect(page.locator("#runtime")).to_have_attribute("data-state", state)


def stays_in_view(page, selector):
    for height in (0, 100_000):
        page.evaluate("y => scrollTo(0, y)", height)
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


@APPS
def test_the_download_is_small_and_all_versioned(visit, name):
    asked = set()
    page = visit(f"{name}/", before=lambda c: c.on("request", lambda r: asked.add(r.url)))
    reaches(page, "ready")
    assert sum(len(gzip.compress(page.request.get(url).body(), 6)) for url in set(asked)) < 5.5e6
    ours = [url for url in asked if re.search(r"/assets/.*(lab|runtime)/", url)]
    assert len({re.search(r"/assets/([0-9a-f]{12})/", url)[1] for url in ours}) == 1


def test_the_licences_are_beside_the_runtime(browser, site):
    (folder,) = site.glob("assets/*/runtime/licences")
    assert "Mozilla Public License" in (folder / "Pyodide.txt").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION" in (folder / "Python.txt").read_text("utf-8")
    named = set(re.findall(r"[\w-]+\.txt", (folder / "NOTICE.txt").read_text("utf-8")))
    assert named | {"NOTICE.txt"} == {path.name for path in folder.iterdir()}
    assert folder.parents[1].name in html_of(site, "lab", "en")


def test_a_module_that_was_left_out_is_fetched_when_it_is_imported(visit):
    asked = []
    page = visit("en/first-epoch/", before=lambda c: c.on("request", lambda r: asked.append(r.url)))
    panel = opened(page)
    run(panel, "import xordoc\nprint(len(xordoc.solve().steps))")
    expect(panel.get_by_role("status")).to_have_text("Done.")
    assert not [url for url in asked if "python_stdlib" in url]
    run(
        panel,
        """import asyncio, shutil, statistics, xml.dom.minidom, zipfile
print(statistics.mean([1, 2]), "é".encode("cp850"), asyncio.Queue().qsize(), shutil.which("no"))""",
    )
    expect(panel.locator(".xd-ran")).to_have_text(r"1.5 b'\x82' 0 None")


def test_the_interpreter_works_under_any_mime_type(visit):
    def mistyped(route):
        route.fulfill(response=route.fetch(), content_type="application/octet-stream")

    reaches(visit("lab/", before=lambda c: c.route("**/*.wasm", mistyped)), "ready")


@pytest.mark.parametrize(
    ("name", "file", "fate"),
    [
        ("lab", "lab.js", "dropped"),
        ("lab", "address.js", "garbled"),
        ("lab", "worker.js", "dropped"),
        ("lab", "pyodide.asm.wasm", "garbled"),
        ("lab", "library.bin", "missing"),
        ("practice", "connection.js", "missing"),
        ("practice", "pyodide.asm.mjs", "dropped"),
        ("practice", "library.bin", "garbled"),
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


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "engine.js"])
def test_a_download_that_stalls_shows_its_progress_and_then_offers_a_retry(visit, address, file):
    held = []
    page = visit("en/", before=lambda c: c.route(f"**/{file}", lambda r: held.append(r), times=1))
    page.goto(address + "en/lab/", wait_until="commit")
    stays_in_view(page, "#runtime progress")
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
