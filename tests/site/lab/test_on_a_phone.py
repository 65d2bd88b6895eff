"""On a phone, a field of the lab and its effect are in view together, and a finger can hit it."""

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.lab.tools import XOR, in_view, settled, shows
from xordoc.render.typeset.numerals import pretty

WINDOWS = [(375, 667), (375, 330), (667, 375)]  # upright, over a keyboard, and sideways
IS_ON_TOP = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const at = (y) => document.elementFromPoint((left + right) / 2, y);
    return [top + 2, bottom - 2].every((y) => element.contains(at(y)));
}"""
TOO_SMALL = """(all) => all.map((each) => (each.closest(".xd-check") ?? each))
    .filter((each) => each.checkVisibility() && getComputedStyle(each).pointerEvents !== "none")
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map((each) => each.outerHTML.slice(0, 80))"""


@pytest.fixture
def page(visit):
    return settled(visit("en/lab/"))


def errors_of(problem):
    training = xordoc.train(problem, epochs=1)
    return [pretty(error) for error in training.errors[1]]


def test_the_first_screen_has_the_network_and_the_weights_come_next(page):
    for part in ("#run", "#diagram", "#tuner"):
        in_view(page, part)
    assert page.locator("[name=w1]").bounding_box()["y"] < 720
    assert page.locator(".xd-pinned").bounding_box()["height"] < 60


def test_a_field_and_its_effect_are_in_view_together_in_any_window(page):
    for n, (width, height) in enumerate(WINDOWS, 1):
        page.set_viewport_size({"width": width, "height": height})
        for field in ("[name=alpha]", "[name=w1]", "[name='y[4]']"):
            before = page.text_content("#readout")
            page.tap(field)
            page.fill(field, f"0.{n}5")
            expect(page.locator("#readout")).not_to_have_text(before)
            for part in (field, "#readout"):
                assert settled(page).locator(part).evaluate(IS_ON_TOP), (part, width, height)
    edited = XOR.replace(learning_rate=0.35, w1=0.35, targets=[*XOR.targets[:3], [0.35]])
    expect(page.locator("#readout dd")).to_have_text(errors_of(edited))


def test_formulas_have_their_result_in_view_over_a_keyboard(page):
    page.tap("[data-example=graph]")
    page.set_viewport_size({"width": 375, "height": 330})
    page.fill("textarea", "f = a*a\na = 7")
    expect(page.locator("#readout dd")).to_have_text(["49"])
    assert page.locator("#readout").evaluate(IS_ON_TOP)


def test_the_bar_follows_a_page_that_the_keyboard_slides_up(page):
    """A headless browser has no keyboard, so this does to the viewport what one would."""
    page.focus("[name=alpha]")
    page.evaluate("scrollBy(0, document.activeElement.getBoundingClientRect().top - 210)")
    for slid, top in [(200, 200), (0, page.locator(".xd-pinned").bounding_box()["y"])]:
        page.evaluate(
            """(value) => {
                Object.defineProperty(visualViewport, "offsetTop", { value, configurable: true });
                visualViewport.dispatchEvent(new Event("resize"));
            }""",
            slid,
        )
        assert page.locator(".xd-pinned").bounding_box()["y"] == top
        assert page.locator("[name=alpha]").evaluate(IS_ON_TOP)


def test_the_slider_acts_while_the_finger_is_down(page):
    screen, box = page.context.new_cdp_session(page), page.locator("#slider").bounding_box()

    def touch(kind, *shares):
        points = [{"x": box["x"] + s * box["width"], "y": box["y"] + 15} for s in shares]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0.51)
    for share in (0.6, 0.8, 1):
        touch("touchMove", share)
    expect(page.locator("[name=w1]")).to_have_value("5")
    shows(page, XOR.replace(w1=5))
    in_view(page, "#diagram")
    touch("touchEnd")


def test_every_control_is_as_large_as_a_finger(page):
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    controls = "#bench :is(button, input, select, summary, a)"
    assert page.eval_on_selector_all(controls, TOO_SMALL) == []
    page.get_by_label("Hidden layer: add one").tap()
    expect(page.locator("#diagram .xd-neuron")).to_have_count(6)


def test_the_networks_text_does_not_shrink_with_more_neurons(page):
    for shape in ("size.1=3", "size.1=3&size.out=2", "size.0=3&size.1=4&view=backward"):
        page.goto(f"en/lab/#example=xor&{shape}")
        svg = settled(page).locator("#diagram svg")
        assert svg.evaluate("svg => svg.getScreenCTM().a") > 0.97
        assert page.evaluate("document.documentElement.scrollWidth") == 375
