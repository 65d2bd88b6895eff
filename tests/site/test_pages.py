"""The built pages, as files and in a browser."""

import json
import re
from html import unescape

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

import xordoc
from tests.site.tools import PAGES, PREFIXES, html_of, url_of

READING = [name for name in PAGES if name not in ("lab", "practice")]


@pytest.mark.parametrize(
    ("lang", "width", "scheme"), [("es", 375, "light"), ("en", 375, "dark"), ("en", 1280, "light")]
)
def test_every_page_is_usable(visit, faults, lang, width, scheme):
    page, asked = visit("", width, scheme), []
    page.on("request", lambda request: asked.append(request.url))
    extra = ["contributing/architecture", "contributing/pages"]
    found = []
    for name in READING + extra:
        page.goto(url_of(name, lang) or ".")
        found += [(name, fault) for fault in faults(page)]
    assert found == []
    assert [url for url in asked if "runtime" in url] == []


def test_math_is_typeset_at_build_time_in_characters_that_the_font_has(site):
    glyphs = set(map(chr, TTFont(site / "assets" / "fonts" / "math.woff2").getBestCmap()))
    for name in PAGES:
        html = html_of(site, name, "es")
        prose = re.sub(r"(?s)<(code|script).*?</\1>", "", html)
        assert not re.search(r"\$|arithmatex|\{\{", prose), name
        math = re.sub(r"<.*?>", "", "".join(re.findall(r"<math.*?</math>", html)))
        assert set(unescape(math)) - glyphs - set("\u2061\u2062") == set(), name


@pytest.mark.parametrize("lang", PREFIXES)
@pytest.mark.parametrize("name", ["notebook-numpy", "notebook-training"])
def test_a_notebook_has_run_and_downloads(site, name, lang):
    html = html_of(site, name, lang)
    assert 'class="xd-line"' in html
    assert f'href="{name}.ipynb"' in html
    notebook = json.loads((site / url_of(name, lang) / f"{name}.ipynb").read_text("utf-8"))
    assert {cell["cell_type"] for cell in notebook["cells"]} == {"markdown", "code"}
    assert all(f'id="{anchor}"' in html for anchor in re.findall(r'href="#([^"]+)"', html))


def test_the_language_switch_keeps_the_page(visit, address):
    page = visit("first-epoch/", 1280)
    for lang, title in (("en", "First epoch"), ("es", "Primera época")):
        page.hover(".md-select button")
        page.click(f"a[hreflang={lang}]")
        expect(page.locator("h1")).to_have_text(title)
        assert page.url == address + url_of("first-epoch", lang)


@pytest.mark.parametrize(("lang", "word"), [("es", "sesgo"), ("en", "bias"), ("en", "XOR")])
def test_search_finds_pages_of_the_readers_language_only(visit, address, lang, word):
    page = visit(url_of("model", lang), 1280)
    page.locator(".md-search__input").press_sequentially(word, delay=60)
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    links = page.eval_on_selector_all(".md-search-result__link", "all => all.map(a => a.href)")
    assert {link.startswith(address + "en/") for link in links} == {lang == "en"}
    assert page.request.get(links[0]).ok


def test_each_statement_prints_on_one_page(browser, tmp_path):
    xordoc.exercises(count=3, out=tmp_path)
    page = browser.new_page()
    page.goto((tmp_path / "statements.html").as_uri())
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
    page.close()
