"""What a student's searches find."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.tools import PREFIXES, url_of

LESSON = ("xor/", "model/", "slope/", "first-epoch/", "second-epoch/")
ONLY_IN_A_LINE = "∂E/∂w₃"  # no prose has it, so no word of a snippet is marked
HITS = ".md-search-result__link"


def search(page, query):
    """Each page's best hit, in order."""
    page.locator(".md-search__input").fill(query)
    page.keyboard.press("End")  # the theme listens for keys
    expect(page.locator(HITS if query == ONLY_IN_A_LINE else f"{HITS} mark").first).to_be_visible()
    return page.eval_on_selector_all(
        ".md-search-result__item",
        "pages => pages.map(page => [...page.querySelectorAll(':scope > a')].at(-1).href)",
    )


@pytest.mark.parametrize(
    ("lang", "query", "first"),
    [
        ("es", "regla de la cadena", "slope/#un-empujon-que-viaja"),
        ("es", "epoca", ("first-epoch/", "second-epoch/")),
        ("es", "retropropagacion", "slope/#para-que-sirve-la-retropropagacion"),
        ("es", "pérdida", "slope/#un-peso-un-error"),
        ("es", "backpropagation", "slope/#para-que-sirve-la-retropropagacion"),
        ("es", "learning rate", "slope/#la-tasa-de-aprendizaje-dice-cuanto"),
        ("es", "derivada parcial", "slope/"),
        ("es", "sesgos", LESSON),
        ("es", "gradiente", LESSON),
        ("es", "dE/dw5", ("first-epoch/", "slope/", "model/")),
        ("es", ONLY_IN_A_LINE, "first-epoch/#hacia-atras-capa-oculta"),
        ("es", "w_5", LESSON),
        ("es", "inicializar en cero", "not-learning/#todos-los-pesos-empiezan-en-cero"),
        ("es", "inicialización en cero", "not-learning/#todos-los-pesos-empiezan-en-cero"),
        ("es", "sobreajuste", "second-epoch/"),
        ("en", "initialize to zero", "not-learning/#every-weight-starts-at-zero"),
        ("en", "w_{5}", LESSON),
        ("es", "instalar", "install/"),
        ("en", "chain rule", LESSON),
        ("en", "learning rate", "slope/"),
        ("en", "bias", LESSON),
        ("en", "XOR", "xor/"),
        ("en", "train_starts", "api/#xordoc.train_starts"),
    ],
)
def test_a_search_puts_its_passage_first(visit, address, lang, query, first):
    page = visit(url_of("recipe", lang), 1280)
    links = search(page, query)
    assert links[0].removeprefix(address + PREFIXES[lang]).startswith(first), links[:4]
    assert {link.startswith(address + "en/") for link in links} == {lang == "en"}
    assert page.request.get(links[0]).ok


@pytest.mark.parametrize("query", ["de la", "zzzz", "<zz>(*"])
def test_a_search_for_nothing_says_so(visit, query):
    page = visit("recipe/", 1280)
    search(page, "peso")
    page.locator(".md-search__input").fill(query)
    page.keyboard.press("End")
    expect(page.locator(".md-search-result__meta")).to_have_text("No se encontraron documentos")


def test_snippets_are_prose_with_formulas_that_read(site):
    index = json.loads((site / "search" / "search_index.json").read_text("utf-8"))
    lesson = " ".join(doc["text"] for doc in index["docs"] if doc["location"].startswith(LESSON))
    assert "∂E/∂w₅" in lesson
    for stray in ("∂E∂w", "import xordoc", "Cualquiera, si se", "X₁X₂", "z₁ = w₁"):
        assert stray not in lesson


def test_a_hit_in_a_table_shows_its_row_alone(visit):
    page = visit("recipe/", 1280)
    search(page, "bipolar")
    hit = page.locator(f"{HITS}[href$='recipe/#activaciones'] p")
    expect(hit).to_have_text("bipolar: 2/(1 + e^(−z))−1; 1/2⋅(1−f^2)")


def test_on_a_phone_a_hit_on_this_page_is_scrolled_to(visit):
    page = visit("slope/")
    page.evaluate("scrollTo(0, 300)")
    page.tap(".md-header__button[for=__search]")
    search(page, "regla de la cadena")
    page.wait_for_selector("body[data-md-scrolllock]", state="attached")
    page.tap(f"{HITS}[href$='#un-empujon-que-viaja']")
    page.wait_for_timeout(500)  # the theme would scroll back by now
    expect(page.locator("#un-empujon-que-viaja")).to_be_in_viewport()
