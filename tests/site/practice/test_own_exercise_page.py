"""“Check my exercise”, on a phone."""

import pytest
from playwright.sync_api import expect

from tests import oracle
from tests.browser.test_own_exercise import BIASES, REST, SPEC, WEIGHTS
from tests.site.practice.student import cell, type_in

GIVENS = WEIGHTS | BIASES | REST


def onward(page, times=1):
    for _ in range(times):
        page.locator("[data-move='1']:visible").click()  # two quick taps would count as one


def give(page, givens):
    for key, text in givens.items():
        page.fill(f'[data-key="{key}"]:visible', text)


def worked(**how):
    values = oracle.by_name(oracle.work(SPEC, digits=4, **how))
    return {name: f"{value:.4f}" for name, value in values.items()}


def at_the_values(visit, givens=GIVENS):
    page = visit("en/check/")
    onward(page, 2)
    give(page, givens)
    onward(page)
    return page


@pytest.mark.parametrize("start", ["en/", "en/practice/"])
def test_it_is_one_press_away(visit, start):
    page = visit(start)
    page.locator("article").get_by_role("link", name="Check my exercise").tap()
    expect(page.locator("[data-move='1']:visible")).to_be_visible()


def test_a_few_values_are_marked_and_the_mistake_is_named(visit, faults):
    page = at_the_values(visit)
    expect(page.locator("#statement")).to_contain_text("The network is 2-2-1")
    expect(page.locator("#cells input:visible")).to_have_count(0)
    values = worked(mistake="no-learning-rate")
    page.get_by_text("New weights and biases").tap()
    type_in(page, {name: values[name] for name in ("w5*", "w6*")})
    page.tap("#check")
    expect(page.locator("#summary")).to_contain_text("You typed 2 values: 2 wrong.")
    expect(cell(page, "w5*").get_by_text("learning rate").first).to_be_in_viewport()
    expect(cell(page, "w5*").locator("label")).to_contain_text("h1 → O1")
    for stage in ("values", "givens", "notation", "shape"):
        page.tap(f"#stages [value={stage}]")
        assert faults(page) == []


def test_mending_a_given_or_the_notation_loses_no_answer(visit):
    page = at_the_values(visit, GIVENS | {"w.1.1.2": "0.7"})
    page.get_by_text("New weights and biases").tap()
    page.get_by_text("Net inputs and outputs").tap()
    type_in(page, {name: worked()[name] for name in ("z1", "w3*")})
    expect(cell(page, "z1")).to_contain_text("✗ wrong")
    cell(page, "z1").get_by_role("button", name="Look over the givens").tap()
    give(page, {"w.1.1.2": "0.2"})
    onward(page)
    expect(page.locator("#summary")).to_have_text("✓ All 2 of your values are correct.")
    page.tap("#stages [value=notation]")
    page.get_by_text("as in Mazur").tap()
    onward(page, 2)
    for _ in ("now", "after a reload"):
        expect(cell(page, "w2*").get_by_text("✓ correct")).to_be_visible()
        expect(cell(page, "net_h1").get_by_text("✓ correct")).to_be_visible()
        page.reload()


def test_the_browsers_back_button_loses_nothing_either(visit):
    page = at_the_values(visit, GIVENS | {"w.1.1.2": "0.7"})
    page.get_by_text("Net inputs and outputs").tap()
    type_in(page, {"z1": worked()["z1"]})
    expect(cell(page, "z1")).to_contain_text("✗ wrong")
    for stage in ("givens", "notation", "shape"):
        page.go_back()
        expect(page.locator("#stages [aria-current]")).to_have_attribute("value", stage)
    page.reload()
    onward(page, 2)
    give(page, {"w.1.1.2": "0.2"})
    onward(page)
    expect(page.locator("#summary")).to_have_text("✓ Your value is correct.")


def test_a_missing_given_is_pointed_out_and_only_once_the_student_goes_on(visit):
    page = visit("en/check/")
    page.wait_for_selector("#runtime[data-state=ready]", state="attached")
    onward(page, 2)
    give(page, GIVENS | {"w.out.1.2": ""})
    expect(page.locator(".xd-complaint")).to_have_count(0)
    onward(page)
    expect(page.locator(".xd-complaint")).to_contain_text("w6: this weight is missing")
    expect(page.locator("[name=w6]")).to_be_focused()
    expect(page.locator("[name=w6]")).to_be_in_viewport()
    page.keyboard.type("1")
    expect(page.locator(".xd-complaint")).to_have_count(0)


def test_the_givens_can_be_typed_while_the_engine_is_on_its_way(visit):
    held = []
    page = visit(
        "en/check/",
        before=lambda context: context.route("**/worker.js", lambda route: held.append(route)),
    )
    onward(page, 2)
    give(page, GIVENS)
    onward(page)
    expect(page.locator("#waiting")).to_be_visible()
    page.context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.locator("#strip")).to_contain_text("w6=−0.45")


def test_formulas_take_two_steps(visit):
    page = visit("check/")
    page.get_by_label("Fórmulas", exact=True).tap()
    page.fill("[name=formulas]", "q = x + y\nf = q*z\nx = -2, y = 5")
    onward(page)
    expect(page.locator(".xd-complaint")).to_be_in_viewport()
    page.fill("[name=formulas]", "q = x + y\nf = q*z\nx = -2, y = 5, z = -4")
    onward(page)
    page.get_by_text("Gradientes", exact=True).tap()
    type_in(page, {"df/dx": "-4", "df/dz": "3"})
    expect(page.locator("#summary")).to_have_text("✓ Tus 2 valores son correctos.")


def test_a_new_one_starts_blank_and_the_last_is_found_again(visit):
    page = at_the_values(visit)
    page.get_by_text("The error", exact=True).tap()
    type_in(page, {"E": worked()["E"][:4]})
    page.get_by_role("button", name="My exercise uses 2 decimals").tap()
    expect(page.locator("#summary")).to_have_text("✓ Your value is correct.")
    page.tap("#another")
    onward(page, 2)
    expect(page.locator("[name=w1]")).to_have_value("")
    page.goto("en/practice/")
    page.tap("#started summary")
    page.get_by_role("link", name="An exercise that you typed in: 2-2-1").tap()
    expect(page.locator("#summary")).to_have_text("✓ Your value is correct.")
