"""The built pages, as files and in a browser."""

import json
import re
from html import unescape
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from fontTools.ttLib import TTFont
from PIL import Image
from playwright.sync_api import expect

from tests.site.tools import PAGES, PREFIXES, html_of, url_of
from tests.support import ROOT
from xordoc.render.plots.charts import DPI

READING = [name for name in PAGES if name not in ("lab", "practice", "check")]


@pytest.mark.parametrize(
    ("lang", "width", "scheme"), [("es", 375, "light"), ("en", 375, "dark"), ("en", 1280, "light")]
)
def test_every_page_is_usable(visit, faults, lang, width, scheme):
    page, asked = visit("", width, scheme), []
    page.on("request", lambda request: asked.append(request.url))
    extra = [f"contributing/{page.stem}" for page in (ROOT / "docs" / "contributing").iterdir()]
    found = []
    for name in READING + extra:
        page.goto(url_of(name, lang) or ".")
        found += [(name, fault) for fault in faults(page)]
    assert found == []
    assert [url for url in asked if "pyodide" in url] == []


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
    assert "](../" not in json.dumps(notebook)
    assert all(f'id="{anchor}"' in html for anchor in re.findall(r'href="#([^"]+)"', html))


def test_the_language_switch_keeps_the_page(visit, address):
    page = visit("first-epoch/", 1280)
    for lang, title in (("en", "First epoch"), ("es", "Primera época")):
        switch(page, lang)
        expect(page.locator("h1")).to_have_text(title)
        assert page.url == address + url_of("first-epoch", lang)


def switch(page, lang):
    """By position, because Playwright scrolls the page to reach an element."""
    for selector, act in (("button", page.mouse.move), (f"[hreflang={lang}]", page.mouse.click)):
        box = page.locator(f".md-select {selector}").bounding_box()
        act(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(500)  # for the menu to open
    expect(page.locator("html")).to_have_attribute("lang", lang)


@pytest.mark.parametrize("width", [375, 1280])
@pytest.mark.parametrize("share", [0, 0.5])
def test_the_language_switch_keeps_the_place(visit, width, share):
    tops = "[...document.querySelectorAll('article h2')].map(h => h.getBoundingClientRect().top)"
    page = visit("first-epoch/", width)
    start, end = page.evaluate(tops)[3:5]
    page.evaluate("y => scrollTo(0, y)", start + share * (end - start) - 80)
    switch(page, "en")
    page.wait_for_url(f"**/#{page.locator('article h2').nth(3).get_attribute('id')}")
    page.wait_for_timeout(300)  # nothing scrolls it away afterwards
    start, end = page.evaluate(tops)[3:5]
    assert (80 - start) / (end - start) == pytest.approx(share, abs=0.03)


@pytest.mark.parametrize("name", ["lab", "practice"])
def test_the_language_switch_keeps_the_state_in_the_address(visit, name):
    page = visit(f"{name}/#example=mazur", 1280)
    page.mouse.wheel(0, 300)
    switch(page, "en")
    assert re.search("#(example=mazur|problem=)", page.url)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_404_page_leads_home_in_both_languages(visit, faults, scheme):
    page = visit("404.html", scheme=scheme)
    links = page.eval_on_selector_all("a", "all => all.map(a => [a.hreflang, a.pathname])")
    assert links == [["es", "/"], ["en", "/en/"]]
    assert faults(page) == []


def test_the_references_examples_are_code(site):
    article = BeautifulSoup(html_of(site, "api", "en"), "html.parser").article
    assert not article.select("blockquote")
    examples = [code.get_text() for code in article.select(".doc pre")]
    assert any("w5* = w5 - alpha*dE/dw5" in example for example in examples)


@pytest.mark.parametrize("name", ["notebook-training", "learning-xor", "second-epoch"])
def test_tables_fit_on_paper_and_name_the_output_as_the_lesson_does(visit, name):
    page = visit(f"{name}/", 680)  # A4, less its margins
    page.emulate_media(media="print")
    ends = page.eval_on_selector_all(
        ".xd-table table", "all => all.map(table => table.getBoundingClientRect().right)"
    )
    assert max(ends) <= 680
    headers = " ".join(page.locator("th").all_text_contents())
    assert "f3" in headers
    assert "O1" not in headers


def test_a_notebooks_plot_is_dark_in_the_dark_theme(visit):
    plot = visit("notebook-training/", scheme="dark").locator("article img").first
    assert Image.open(BytesIO(plot.screenshot())).convert("L").getpixel((3, 3)) < 60


def test_a_notebooks_plots_have_labels_that_read_on_a_phone(visit):
    scales = "all => all.map(plot => plot.width / plot.naturalWidth)"
    scale = min(visit("notebook-training/").eval_on_selector_all("article img", scales))
    assert 10 / 72 * DPI * scale >= 11  # its labels are of 10 points


@pytest.mark.parametrize("lang", PREFIXES)
def test_no_table_of_the_recipe_is_cut_off_on_a_phone(visit, lang):
    hidden = "all => all.map(frame => frame.scrollWidth - frame.clientWidth)"
    page = visit(url_of("recipe", lang))
    assert page.eval_on_selector_all(".md-typeset__scrollwrap", hidden) == [0, 0, 0]
