"""What a page weighs, and how quickly the lab starts and answers."""

import gzip
import shutil
import statistics
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from benchmarks.harness import HOME, logistic_net, row, table
from benchmarks.throttle import Line, Throttled, gzipped
from tests.site.tools import build, find_chromium, hosting
from tests.support import ROOT

BARE_WORKER = """import { loadPyodide } from "./stock/pyodide.mjs";
postMessage({id: 1, result: (await loadPyodide()).runPython("1 + 1")});"""
BARE_PAGE = """<script>new Worker("bare.js", {type: "module"})</script>"""
STARTS = ("bare.html", "lab/#example=mazur", "practice/#example=mazur")  # not built into the page
PHONES = {"slow 4G": (1.6e6, 0.15), "4G": (9e6, 0.06)}  # bits a second, and seconds a request
VISITS = ("first", "second", "kept offline")
WATCH = """{
window.painted = (then) => requestAnimationFrame(() => setTimeout(then));
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({data}) => {
      if (data.id) setTimeout(painted, 0, () => { window.first ??= performance.now() });
    });
  }
};
window.longest = 0;
new PerformanceObserver((tasks) => {
  for (const task of tasks.getEntries()) window.longest = Math.max(window.longest, task.duration);
}).observe({type: "longtask"});
}"""
EDIT = """(value) => new Promise((done) => {
  const field = document.querySelector("[name=w5]"), started = performance.now();
  const watch = new MutationObserver(() => {
    watch.disconnect();
    painted(() => done(performance.now() - started));
  });
  field.value = value;
  field.dispatchEvent(new Event("input", {bubbles: true}));
  watch.observe(document.querySelector("#lines"), {subtree: true, childList: true, characterData: true});
})"""
SETTLED = "#bench[data-live][data-shows=current]"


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
    size, path = max((kilobytes(path.read_bytes()), path) for path in site.rglob("index.html"))
    row(f"the largest page's HTML ({path.parent.name})", size)


def first_result(browser: Browser | BrowserContext, url: str) -> float:
    """Seconds from navigation until it is painted. A browser's new page has an empty cache."""
    page = browser.new_page()
    page.add_init_script(WATCH)
    page.goto(url, wait_until="commit")
    first = page.wait_for_function("window.first", polling=250, timeout=120_000).json_value()
    page.close()
    return first / 1000


def starts(browser: Browser, address: str) -> None:
    rounds = [[first_result(browser, address + path) for path in STARTS] for _ in range(9)]
    bare, *pages = zip(*rounds)
    table("first result, empty cache", "s", "stock Pyodide, s", "ratio", "least", "most")
    for path, times in zip(STARTS[1:], pages):
        ratios = [ours / stock for ours, stock in zip(times, bare)]
        medians = map(statistics.median, (times, bare, ratios))
        row(path.partition("#")[0], *medians, min(ratios), max(ratios))


def visits(browser: Browser, site: Path, path: str, line: Line) -> dict[str, tuple[float, float]]:
    """The seconds and megabytes of each visit. The browser is started anew for each."""
    found = {}
    with hosting(site, partial(Throttled, line=line)) as address, TemporaryDirectory() as profile:
        for visit in VISITS if path != STARTS[0] else VISITS[:2]:
            phone = browser.browser_type.launch_persistent_context(
                profile, executable_path=find_chromium()
            )
            before = line.sent
            found[visit] = first_result(phone, address + path), (line.sent - before) / 1e6
            if visit == "second" and path != STARTS[0]:
                phone.pages[0].goto(address)
                phone.pages[0].click("[data-xd-keep]")
                phone.pages[0].wait_for_selector("#xd-keep[data-state=kept]")
            phone.close()
    return found


def phones(browser: Browser, site: Path) -> None:
    for file in site.rglob("*.*"):
        gzipped(file)  # a real host has done so already
    table("connection", "page", "visit", "s", "MB", "stock Pyodide, s", "its MB", "ratio")
    for name, speed in PHONES.items():
        rounds = [[visits(browser, site, path, Line(*speed)) for path in STARTS] for _ in range(3)]
        bare, *pages = zip(*rounds)
        for (path, runs), visit in product(zip(STARTS[1:], pages), VISITS):
            ours = [run[visit] for run in runs]
            stock = [run.get(visit, run["second"]) for run in bare]  # it cannot be kept
            ratio = statistics.median(mine[0] / theirs[0] for mine, theirs in zip(ours, stock))
            medians = map(statistics.median, (*zip(*ours), *zip(*stock)))
            row(name, path.partition("#")[0], visit, *medians, ratio)


def edits(browser: Browser, address: str) -> None:
    table("in the lab", "edit to paint, ms", "longest task on the page's thread, ms")
    for title, file in (("the lesson", None), ("4-6-6-3", logistic_net((4, 6, 6, 3), 4, 1))):
        page = browser.new_page()
        page.add_init_script(WATCH)
        page.goto(address + "lab/#example=lesson")
        page.wait_for_selector(SETTLED)
        if file:
            page.set_input_files("#file", file)
            page.wait_for_selector("[name=w70]", state="attached")
        page.evaluate("window.longest = 0")
        times = []
        for n in range(15):
            page.wait_for_selector(SETTLED)
            times.append(page.evaluate(EDIT, (n + 1) / 17))
        page.click("#run")
        page.wait_for_timeout(3000)
        row(title, statistics.median(times), page.evaluate("window.longest") or "under 50")
        page.close()


def main() -> None:
    site = HOME / "site"
    assert build(ROOT, site).returncode == 0
    shutil.copytree(ROOT / "node_modules" / "pyodide", site / "stock")
    (site / "bare.js").write_text(BARE_WORKER)
    (site / "bare.html").write_text(BARE_PAGE)
    with hosting(site) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        weights(browser, address, site)
        starts(browser, address)
        edits(browser, address)
        phones(browser, site)
