"""The site's build and live reload, and what the engine adds to them."""

import shutil
import statistics
import time
from pathlib import Path

from benchmarks.harness import HOME, row, table
from tests.site.tools import build, copy_project, serving
from tests.support import ROOT
from xordoc import load
from xordoc.problems.file import to_toml

# A hook that records what the pages' values and blocks give, and from then on pastes that in.
PASTED = """
import json
from pathlib import Path
from markdown_exec._internal.formatters import python

STORE = Path("pasted.json")
recording = not STORE.exists()
pasted = {} if recording else json.loads(STORE.read_text())
run = python._run_python

def replay(code, **options):
    if recording:
        pasted[code] = run(code, **options)
    return pasted[code]

python._run_python = replay

def on_page_markdown(markdown, page, config, **_):
    from literate import Values

    key = config.theme["language"] + page.file.src_uri
    if recording:
        pasted[key] = "\\n".join(Values().run(markdown.split("\\n")))
    return pasted[key]

def on_post_build(config):
    if recording:
        STORE.write_text(json.dumps(pasted))
"""


def project(name: str) -> Path:
    shutil.rmtree(HOME / name, ignore_errors=True)
    folder = copy_project(HOME / name)
    (folder / "node_modules").symlink_to(ROOT / "node_modules")
    return folder


def timed_build(folder: Path, notebooks_cached: bool) -> float:
    if not notebooks_cached:
        shutil.rmtree(folder / ".cache" / "notebooks", ignore_errors=True)
    started = time.perf_counter()
    process = build(folder, folder / "site")
    assert process.returncode == 0, process.stderr
    return time.perf_counter() - started


def without_the_engine() -> Path:
    folder, hook = project("pasted"), "  - docs/hooks/context.py\n"
    (folder / "pasted.py").write_text(PASTED)
    config = (folder / "mkdocs.yml").read_text()
    (folder / "mkdocs.yml").write_text(config.replace(hook, hook + "  - pasted.py\n"))
    timed_build(folder, notebooks_cached=False)
    return folder


def reloads(folder: Path) -> None:
    with serving(folder) as (_, until):
        until("Primera", "es")
        time.sleep(1)
        page, edits = folder / "docs" / "es" / "first-epoch.md", []
        for n in range(5):
            page.write_text(f"{page.read_text()}\nedit-{n}\n")
            edits.append(until(f"edit-{n}", "es"))
        row("an edit to a page", statistics.median(edits))
        lesson, changes = folder / "docs" / "lesson.toml", []
        original = load(lesson)
        for weight in (0.3711, 0.3722, 0.3733):
            lesson.write_text(to_toml(original.replace(w4=weight)))
            changes.append(until(str(weight), "es"))
        row("a changed weight, with its figures and notebook", statistics.median(changes))


def main() -> None:
    real, pasted = project("real"), without_the_engine()
    table("build", "s", "with the output pasted in, s", "the pages' code adds")
    for title, cached in (("clean", False), ("notebooks cached", True)):
        pairs = [(timed_build(real, cached), timed_build(pasted, cached)) for _ in range(7)]
        ours, bare = map(min, zip(*pairs))  # the difference is smaller than a slow spell
        row(title, ours, bare, f"{ours / bare - 1:.0%}")
    table("under `mkdocs serve`", "shows after, s")
    reloads(real)
