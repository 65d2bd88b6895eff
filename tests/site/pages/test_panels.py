"""Every panel is a whole program, and prints the numbers that the page shows above it."""

import ast
import json
import os
import re
import subprocess
import sys
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup

import xordoc
from tests.site.numbers import numbers_in
from tests.site.tools import PAGES, PREFIXES, html_of
from tests.support import ROOT

# Each program has a namespace and a folder of its own. Those that the browser runs go first,
# without the libraries that it lacks. Equal problems share a training, which is the slow part.
BATCH = """
import contextlib, functools, io, json, os, sys, tempfile, traceback
import xordoc
from xordoc.training import trainers

xordoc.train_starts = functools.cache(xordoc.train_starts)
xordoc.train = functools.cache(xordoc.train)

def printed(code):
    with contextlib.chdir(tempfile.mkdtemp(dir=".")), contextlib.redirect_stdout(io.StringIO()):
        try:
            exec(code, {"__name__": "__main__"})
        except Exception:
            return {"error": traceback.format_exc()}
        return {"text": sys.stdout.getvalue()}

light, heavy = json.load(sys.stdin)
sys.modules.update(numpy=None, matplotlib=None)
cost, trainers.NUMPY_IMPORT = trainers.NUMPY_IMPORT, float("inf")
results = {code: printed(code) for code in light}
del sys.modules["numpy"], sys.modules["matplotlib"]
trainers.NUMPY_IMPORT = cost
json.dump(results | {code: printed(code) for code in heavy}, sys.stdout)
"""
LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
INDEX = re.compile(r"\s*[(\[]\s*\d+\s*[)\]].*")
INLINE = ("mn", "mrow", "b", "strong", "sub")


class Panel(NamedTuple):
    page: str
    code: str
    runs: bool
    numbers: list[str]


def figures(text):
    """The numbers of a text, apart from those in names such as f1[2] and E@2."""
    text = re.sub(r"×10([⁻⁰¹²³⁴-⁹]+)", lambda power: "e" + power[1].translate(LOWERED), text)
    text = re.sub(r"(?m)( = \S+)\1$", r"\1", text)  # typeset, a lone operand is not said twice
    return numbers_in(re.sub(r"(?<=\w)\[\d+\]|@\d+", "", text))


def read_out(node):
    """A block as text: a picture's alternative, and typeset lines without their names."""
    if isinstance(node, str):
        return node
    if node.name == "svg" or "xd-window" in node.get("class", []):
        return node["aria-label"]
    if "xd-captions" in node.get("class", []):
        return ""
    if "xd-cells" in node.get("class", []):  # the sheet that was handed in, which is the input
        return ""
    if node.name == "mo" and node.string == "−":
        return " - " if node.get("form") == "infix" else " -"
    parts = list(map(read_out, node.children))
    if node.name == "msup" and parts[0] == "10" and parts[1].strip(" -").isdigit():
        return f"10{parts[1].strip().translate(RAISED)}"
    if node.name in ("msub", "msubsup") or (node.name == "msup" and INDEX.fullmatch(parts[1])):
        return " name "
    if node.name == "msup" and parts[0].strip() == "1":  # the column that the text calls `ones`
        return " name "
    if node.name in ("mfrac", "msup"):
        return " ".join(parts)
    return "".join(parts) if node.name in INLINE or node.string == "×" else f" {''.join(parts)} "


@pytest.fixture(scope="module", params=PREFIXES)
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def articles(site, lang):
    pages = {name: html_of(site, name, lang) for name in PAGES if not name.startswith("notebook")}
    bodies = {name: re.search(r"(?s)<article.*</article>", html)[0] for name, html in pages.items()}
    return {name: BeautifulSoup(body, "html.parser") for name, body in bodies.items()}


@pytest.fixture(scope="module")
def panels(articles):
    found = [
        Panel(
            name,
            panel.select_one("pre code").get_text(),
            panel.has_attr("data-runs"),
            figures(read_out(panel.find_previous_sibling(class_="xd-shown"))),
        )
        for name, article in articles.items()
        for panel in article.select(".xd-code")
    ]
    assert len(found) > 40
    return found


def python(arguments, lang, folder, given=None):
    """A fresh interpreter that finds the package, and nothing of the site."""
    (folder / "path").mkdir()
    (folder / "path" / "xordoc").symlink_to(ROOT / "xordoc")
    (folder / "empty").mkdir()
    settings = {"LC_ALL": lang, "PYTHONPATH": str(folder / "path"), "PYTHONUTF8": "1"}
    process = subprocess.run(
        [sys.executable, *arguments],
        cwd=folder / "empty",
        env=os.environ | settings,
        input=given,
        capture_output=True,
        encoding="utf-8",
    )
    assert process.returncode == 0, process.stderr
    return process.stdout


def private_uses(code):
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Import(names):
                yield from (name.name for name in names if not is_public(name.name))
            case ast.ImportFrom(module, names):
                paths = (f"{module}.{name.name}" for name in names)
                yield from (path for path in paths if not is_public(path))
            case ast.Attribute(ast.Name("xordoc"), name) if name not in xordoc.__all__:
                yield name
            case ast.Attribute(_, name) if name.startswith("_"):
                yield name


def is_public(path):
    package, _, name = path.partition(".")
    if package == "xordoc":
        return name in ("", *xordoc.__all__)
    return package in {*sys.stdlib_module_names, "numpy", "matplotlib"}


@pytest.mark.parametrize(
    "code",
    ["import computed.show", "from xordoc.render import history", "xordoc.api", "lesson._parts()"],
)
def test_what_is_not_public_is_noticed(code):
    assert list(private_uses(code))


def test_a_panel_that_cannot_run_says_why(articles):
    idle = [
        panel for page in articles.values() for panel in page.select(".xd-code:not([data-runs])")
    ]
    assert idle and all("NumPy" in panel.p.get_text() for panel in idle)


def test_a_panel_uses_the_public_api_alone(panels):
    assert {(p.page, use) for p in panels for use in private_uses(p.code)} == set()


def test_every_panel_prints_the_numbers_above_it(panels, lang, tmp_path):
    groups = [sorted({p.code for p in panels if p.runs == runs}) for runs in (True, False)]
    results = json.loads(python(["-c", BATCH], lang, tmp_path, json.dumps(groups)))
    for panel in panels:
        result, where = results[panel.code], f"{panel.page}:\n{panel.code}"
        assert "error" not in result, where + result["error"]
        assert figures(result["text"]) == panel.numbers, where + result["text"]


@pytest.mark.parametrize("page", ["first-epoch", "classics", "learning-xor"])
def test_a_panel_runs_as_a_script_of_its_own(panels, lang, page, tmp_path):
    panel = next(panel for panel in panels if panel.page == page)
    (tmp_path / "panel.py").write_text(panel.code, encoding="utf-8")
    assert figures(python([tmp_path / "panel.py"], lang, tmp_path)) == panel.numbers


def test_worked_lines_and_networks_have_their_code(articles):
    bare = set()
    for name, article in articles.items():
        if name in ("lab", "practice", "check"):  # the reader's own problem
            continue
        for part in article.select(".xd-lines, svg:has([data-part])"):
            block = part.find_parent(class_="xd-shown")
            below = block and block.find_next_sibling()
            has_code = below and "xd-code" in below.get("class", [])
            if not (has_code or part.find_parent(class_="xd-slider")):
                bare.add((name, part.get_text(" ")[:40]))
    assert bare == set()
