"""The built site, and a browser that watches it for errors and for requests to other hosts."""

import os
import pickle
import re
import time

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.site import tools
from tests.support import ROOT

expect.set_options(timeout=30_000)


def require(present, reason):
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A build that fails on a false claim still writes its pages, so their numbers can be seen."""
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built"
    site, draft, outcome = shared / "site", shared / "draft", shared / "outcome"
    try:
        shared.mkdir()
    except FileExistsError:  # another worker came first
        deadline = time.monotonic() + 900
        while not outcome.exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        draft.write_bytes(pickle.dumps(tools.build(ROOT, site)))
        draft.rename(outcome)
    return site, pickle.loads(outcome.read_bytes())


@pytest.fixture(scope="session")
def site(built):
    folder, process = built
    assert (folder / "index.html").exists(), process.stderr
    return folder


@pytest.fixture(scope="session")
def address(site):
    with tools.hosting(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    require(tools.find_chromium(), "no Chromium on PATH")
    require((ROOT / "node_modules").is_dir(), "no node_modules: install Node.js and run `npm ci`")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=tools.find_chromium(),
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture
def complaints():
    """What went wrong in the browser. A test that expects something here clears it."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def visit(browser, address, complaints):
    """Open a page, on a phone unless told otherwise, as a new visitor."""
    contexts = []

    def watch(route):
        complaints.append(f"asked another host for {route.request.url}")
        route.abort()

    def watch_library(request):
        if request.url.endswith(".zip") and re.search("/(lab|practice|check)/", request.frame.url):
            complaints.append("a request needed a module that the build left out")

    def open_page(path, width=375, scheme="light", before=None, **device):
        device = tools.device(width) | device
        context = browser.new_context(**device, color_scheme=scheme, base_url=address)
        contexts.append(context)
        context.route(lambda url: not url.startswith(address), watch)
        context.on("request", watch_library)
        context.on("console", lambda m: m.type == "error" and complaints.append(m.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        if before:
            before(context)
        page = context.new_page()
        page.goto(path or ".")
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def faults(browser):
    """Sideways scroll, lines that are cut off, and serious findings from axe."""
    axe = (ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")

    def check(page):
        page.evaluate("document.querySelectorAll('details').forEach(d => { d.open = true })")
        page.evaluate("document.querySelector('#xd-code:not(:checked)')?.click()")
        too_wide = page.evaluate(
            """[document.documentElement, ...document.querySelectorAll('.xd-line, .xd-formula')]
            .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent.slice(0, 60))"""
        )
        page.evaluate(axe)
        serious = [
            (violation["id"], node["html"][:120], node["failureSummary"][-200:])
            for violation in page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"][:3]
        ]
        return too_wide + serious

    return check
