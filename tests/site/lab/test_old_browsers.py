"""A browser that lacks what the site needs is told so. Each case takes one feature away."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.tools import html_of

NEEDS = re.compile(r"Chrome 109, Firefox 114 (or|o) Safari 16\.4")
WITHOUT = {
    "WebAssembly": "delete window.WebAssembly",
    "its exceptions": "WebAssembly.validate = () => false",
    "static blocks": """window.Function = new Proxy(Function, {
        apply: (make, _, all) => make(...all.map(text => text.replace("static {", "? {"))) })""",
    "module workers": "window.Worker = class extends Worker { constructor(url) { super(url) } }",
}


def lacking(script, asked):
    def prepare(context):
        context.add_init_script(script)
        context.on("request", lambda request: asked.append(request.url))

    return prepare


@pytest.mark.parametrize(
    ("feature", "path"), list(zip(WITHOUT, ["lab/", "en/lab/", "practice/", "en/practice/"]))
)
def test_a_page_that_needs_the_engine_says_what_it_needs_and_downloads_nothing(
    visit, feature, path
):
    asked = []
    page = visit(path, before=lacking(WITHOUT[feature], asked))
    page.wait_for_load_state("networkidle")
    expect(page.get_by_text(NEEDS)).to_be_in_viewport(ratio=1)
    expect(page.locator("#runtime")).to_have_attribute("data-state", "old")
    expect(page.locator("#retry")).to_be_hidden()
    assert not [url for url in asked if "pyodide" in url]


def test_a_code_panel_says_it_in_place_of_its_buttons(visit):
    page = visit("en/first-epoch/", before=lacking(WITHOUT["WebAssembly"], []))
    expect(page.locator(".xd-too-old:visible")).to_have_count(0)
    page.get_by_role("switch").check()
    page.wait_for_load_state("networkidle")
    expect(page.locator(".xd-code[data-runs]").first.get_by_text(NEEDS)).to_be_visible()
    expect(page.locator("[name=run]")).to_have_count(0)


def test_without_mathml_a_page_of_formulas_says_so_and_the_engine_still_runs(visit):
    page = visit("en/recipe/", before=lacking("delete window.MathMLElement", []))
    expect(page.get_by_text(NEEDS)).to_contain_text("formulas")
    page.goto("en/practice/")
    expect(page.get_by_text(NEEDS)).to_contain_text("formulas")
    expect(page.locator("#runtime")).to_have_attribute("data-state", "ready")


def test_a_current_browser_is_told_nothing(visit):
    page = visit("en/first-epoch/")
    expect(page.locator(".xd-too-old")).to_have_count(0)


def test_the_scripts_that_tell_it_have_no_syntax_newer_than_es5(site):
    scripts = re.findall(r"(?s)<script>(.*?)</script>", html_of(site, "lab", "en"))
    ours = [re.sub(r'"[^"\n]*"', "", script) for script in scripts if "xdTooOld" in script]
    assert len(ours) == 2
    assert (
        re.findall(r"=>|`|\?\.|\?\?|\.\.\.|\b(?:let|const|class|of)\b|catch \{", "".join(ours))
        == []
    )
