"""What a page weighs, and how quickly the lab starts and answers."""

import gzip
import statistics
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.harness import HOME, logistic_net, row, table
from tests.site.tools import build, find_chromium, hosting
from tests.support import ROOT

BARE_WORKER = """import { loadPyodide } from "./assets/runtime/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
BARE_PAGE = """<script>new Worker("bare.js", {type: "module"}).onmessage =
() => history.replaceState(null, "", "#problem=")</script>"""
# Both pages write their address when the first result is in.
WATCH = """{
const replace = history.replaceState.bind(history);
history.replaceState = (...a) => { window.first ??= performance.now(); window.shown?.(); replace(...a) };
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) window.longest = Math.max(window.longest, task.duration);
}).observe({type: "longtask"});
}"""
EDIT = """(value) => new Promise((done) => {
  const field = document.querySelector("[name=w5]"), started = performance.now();
  window.shown = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
})"""


def kilobytes(data: bytes) -> float:
    return len(gzip.compress(data, 6)) / 1000


def weights(browser: Browser, address: str, site: Path) -> None:
    table("gzipped", "KB")
    for name in ("first-epoch", "second-epoch"):
        context, asked = browser.new_context(), set[str]()
        context.on("request", lambda request, asked=asked: asked.add(request.url))
        context.new_page().goto(f"{address}{name}/", wait_until="networkidle")
        bodies = [context.request.get(url).body() for url in asked if "search_index" not in url]
        row(f"first load of {name}, without the search index", sum(map(kilobytes, bodies)))
    size, path = max((kilobytes(path.read_bytes()), path) for path in site.rglob("*.html"))
    row(f"the largest page's HTML ({path.parent.name})", size)


def lab(browser: Browser, address: str) -> None:
    starts: dict[str, list[float]] = {"bare.html": [], "lab/": [], "practice/": []}
    for _ in range(7):
        for path, times in starts.items():
            page = browser.new_page()
            page.add_init_script(WATCH)
            page.goto(address + path)
            ready = (
                "document.querySelector('#summary').textContent"
                if path == "practice/"
                else "window.first"
            )
            times.append(
                page.wait_for_function(f"{ready} && performance.now()").json_value() / 1000
            )
            page.close()
    bare = statistics.median(starts.pop("bare.html"))
    table("first result, empty cache", "s", "bare Pyodide, s", "ratio")
    for path, times in starts.items():
        row(path, statistics.median(times), bare, statistics.median(times) / bare)

    table("in the lab", "edit to paint, ms", "longest task on the page's thread, ms")
    for title, file in (("the lesson", None), ("4-6-6-3", logistic_net((4, 6, 6, 3), 4, 1))):
        page = browser.new_page()
        page.add_init_script(WATCH)
        page.goto(address + "lab/")
        page.wait_for_function("window.first")
        if file:
            page.set_input_files("#file", file)
            page.wait_for_selector("[name=w70]")
        page.evaluate("window.longest = 0")
        edits = [page.evaluate(EDIT, n / 17) for n in range(15)]
        page.select_option("[name=gate]", "own" if file else "xor")
        page.click("#run")
        page.wait_for_timeout(3000)
        row(title, statistics.median(edits), page.evaluate("window.longest") or "under 50")
        page.close()


def main() -> None:
    site = HOME / "site"
    assert build(ROOT, site).returncode == 0
    with hosting(site) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        weights(browser, address, site)
        (site / "bare.js").write_text(BARE_WORKER)
        (site / "bare.html").write_text(BARE_PAGE)
        lab(browser, address)
