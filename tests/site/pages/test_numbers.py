"""Drift: every number on the site is computed, recorded, and the same in both languages."""

import difflib
import doctest
import re
from pathlib import Path

import pytest

from tests import calculator
from tests.site.numbers import numbers_in, published
from tests.site.tools import PAGES, PREFIXES, html_of
from tests.support import ROOT

DOCS = ROOT / "docs"
SOURCES = [path for lang in PREFIXES for path in sorted((DOCS / lang).glob("*.md"))]
FENCE = re.compile(r"^ *(```+)(.*?)\n(.*?)^ *\1$", re.MULTILINE | re.DOTALL)
VALUE = re.compile(r"\{\{ .*? \}\}|\{% .*? %\}|(?<=\]\()https://[^)]*")
SETTING = re.compile(r"`\w+ = [^`]*`")  # a sample line of a problem file
NOT_RESULTS = {"install": ["3.11"], "command": ["130", "129", "143"], "your-example": ["500"]}


def test_the_strict_build_passes(built):
    assert built[1].returncode == 0, built[1].stderr


@pytest.mark.parametrize("name", PAGES)
def test_the_snapshot_holds(site, name, request):
    snapshot = Path(__file__).parents[1] / "snapshots" / f"{name}.txt"
    now = published(html_of(site, name, "en"))
    if request.config.getoption("--accept"):
        snapshot.write_text("".join(f"{entry}\n" for entry in now), encoding="utf-8")
    before = snapshot.read_text(encoding="utf-8").splitlines()
    diff = difflib.unified_diff(before, now, f"{name}.md, old", f"{name}.md, new", n=0, lineterm="")
    if before != now:
        pytest.fail(
            "\n".join([*diff, "If this change is meant, run `make accept`."]), pytrace=False
        )


@pytest.mark.parametrize("name", PAGES)
def test_both_languages_publish_the_same_numbers_from_the_same_code(site, name):
    def numbers(lang):
        return sorted(numbers_in(" ".join(published(html_of(site, name, lang)))))

    def code(lang):
        source = (DOCS / lang / f"{name}.md").read_text(encoding="utf-8")
        blocks = [match[3] for match in FENCE.finditer(source) if "exec" in match[2]]
        return blocks, re.findall(r"\{\{ claim.*? \}\}|\{% .*? %\}", source)

    assert numbers("es") == numbers("en")
    assert code("es") == code("en")


def typed_numbers(source):
    """In prose, any number but a single digit. In code, any that has three digits of a result."""
    code = "\n".join(m[3] for m in FENCE.finditer(source) if m[2] != "pycon")
    prose = SETTING.sub("", FENCE.sub("", source))
    code += "\n".join(VALUE.findall(prose))
    in_prose = re.findall(r"(?<![\w.])\d+[.,]?\d+", VALUE.sub("", prose))
    return in_prose + re.findall(r"\d*\.0*[1-9]\d{2,}", code)


def test_a_typed_number_is_found():
    page = '0,57 or $0.5735$, {{ f3 }} in 83% of 4 rows.\n```python exec="on"\nprint(0.0909)\n```'
    assert typed_numbers(page) == ["0,57", "0.5735", "83", "0.0909"]


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_no_number_is_typed_into_a_page(path):
    assert typed_numbers(path.read_text(encoding="utf-8")) == NOT_RESULTS.get(path.stem, [])


def test_no_result_is_typed_into_the_pages_code():
    for path in (DOCS / "computed").glob("*.py"):
        lines = [x for x in path.read_text(encoding="utf-8").splitlines() if "add_axes" not in x]
        assert typed_numbers("```\n" + "\n".join(lines) + "\n```") == [], path


def test_every_line_on_the_site_holds_on_a_calculator(site):
    pages = [html_of(site, name, lang) for name in PAGES for lang in PREFIXES]
    lines = [line for html in pages for line in calculator.typeset_lines(html)]
    assert len(lines) > 300
    assert [line for line in lines if not calculator.holds(*line)] == []


def doctest_failures(text):
    """A `pycon` block is only shown, so doctest runs it. Blanked, a fence ends the output."""
    test = doctest.DocTestParser().get_doctest(re.sub(r"(?m)^ *```.*$", "", text), {}, "", "", 0)
    return doctest.DocTestRunner(verbose=False).run(test).failed


def test_a_wrong_doctest_in_a_page_is_found():
    assert [doctest_failures(f"```pycon\n>>> 1 + 1\n{n}\n```") for n in (2, 3)] == [0, 1]


@pytest.mark.parametrize(
    "path",
    [
        p
        for p in [ROOT / "README.md", *DOCS.rglob("*.md")]
        if ">>>" in p.read_text(encoding="utf-8")
    ],
    ids=lambda path: path.relative_to(ROOT).as_posix(),
)
def test_the_doctests_of_the_pages_and_the_readme(path):
    assert doctest_failures(path.read_text(encoding="utf-8")) == 0
