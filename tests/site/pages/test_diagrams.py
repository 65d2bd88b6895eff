"""Diagrams in a browser: the size of their text on a phone, and their place on paper."""

from itertools import product

import pytest

import xordoc
from tests.networks import NOTATIONS, SMALL, VIEWS, examples, network
from tests.site.tools import device
from xordoc.render.html import document

SMALLEST_TEXT = """svg => Math.min(...[...svg.querySelectorAll('text, tspan')].map(
    text => parseFloat(getComputedStyle(text).fontSize) * svg.getScreenCTM().a))"""
SCROLLS = "element => element.scrollWidth > element.clientWidth"


@pytest.fixture
def phone(browser):
    page = browser.new_page(**device(375))
    yield page
    page.close()


def show(page, problems):
    drawn = (xordoc.draw(problem, view).html() for problem in problems for view in VIEWS)
    page.set_content(document("", "".join(drawn), "es"))


def smallest_text(page):
    drawn = ".xd-figure svg, #diagram svg, .xd-window svg, svg.xd-diagram"
    return min(page.eval_on_selector_all(drawn, f"all => all.map({SMALLEST_TEXT})"))


def test_a_small_nets_text_is_11px_on_a_phone_with_no_scrolling(phone):
    show(phone, examples() + [network(s, notation=n) for s in SMALL for n in NOTATIONS])
    assert smallest_text(phone) >= 11
    assert not phone.eval_on_selector_all("html, .xd-figure", f"all => all.some({SCROLLS})")


def test_a_large_net_scrolls_by_keyboard_and_does_not_shrink(phone):
    show(phone, [network((8, 10, 6))])
    assert smallest_text(phone) >= 11
    assert not phone.eval_on_selector("html", SCROLLS)
    phone.keyboard.press("Tab")
    phone.keyboard.press("ArrowRight")
    phone.wait_for_function("document.querySelector('.xd-figure').scrollLeft > 0")


@pytest.mark.parametrize(
    "path", ["", "first-epoch/", "en/classics/", "lab/", "xor/", "learning-xor/"]
)
def test_the_sites_diagrams_are_legible_on_a_phone(visit, path):
    assert smallest_text(visit(path)) >= 11


@pytest.mark.parametrize("state", ["example=mazur&view=backward", "example=xor&notation=layers"])
def test_no_label_covers_a_neurons_value_in_the_lab(visit, state):
    page = visit(f"lab/#{state}")
    page.wait_for_selector("#bench[data-live][data-shows=current]")
    labels, values = (
        page.eval_on_selector_all(selector, "all => all.map(each => each.getBoundingClientRect())")
        for selector in ("#diagram .xd-label rect", "#diagram .xd-neuron text")
    )

    def overlap(a, b, start, end):
        return min(a[end], b[end]) - max(a[start], b[start]) > 3  # a text's box has some leading

    assert labels and values
    for a, b in product(labels, values):
        assert not (overlap(a, b, "left", "right") and overlap(a, b, "top", "bottom"))
