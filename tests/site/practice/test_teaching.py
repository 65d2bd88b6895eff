"""How the practice page helps: diagnoses, hints, factors and the figure."""

import pytest
from playwright.sync_api import expect

from tests.site.practice.student import (
    answer,
    cell,
    exercise,
    fields,
    press_hint,
    state_of,
    type_in,
    worked,
)

LESSON = "en/practice/#example=lesson"
TO_THE_RESULT = ("Hint", "Show the formula", "Show the numbers", "Show the result")


def test_a_first_miss_keeps_the_result_back_and_a_second_puts_in_the_numbers(visit):
    page = visit(LESSON)
    type_in(page, {"z1": "-0.7", "f1": "0.9"})
    expect(cell(page, "f1")).to_contain_text("✗ wrong")
    expect(cell(page, "f1")).not_to_contain_text("0.7")
    type_in(page, {"f1": "0.8"})
    expect(cell(page, "f1")).to_contain_text("0.7")
    expect(cell(page, "f1")).not_to_contain_text("0.3318")
    cell(page, "f1").get_by_role("button", name="Show what it should be").tap()
    expect(cell(page, "f1").locator(".xd-result")).to_have_text("=0.331812")


def test_an_open_hint_follows_the_sheet(visit):
    page = visit(LESSON)
    type_in(page, {"z1": "0.9"})
    press_hint(page, "f1", *TO_THE_RESULT)
    expect(cell(page, "f1").locator(".xd-result")).to_have_text("=0.710950")
    type_in(page, {"z1": "-0.7"})
    expect(cell(page, "f1").locator(".xd-result")).to_have_text("=0.331812")
    press_hint(page, "f1", "Hide")
    expect(cell(page, "f1").locator(".xd-hint")).to_be_empty()


def test_a_level_with_a_revealed_answer_says_so_and_is_passed_with_another(visit, faults):
    page = visit("en/practice/")
    first = state_of(page)
    press_hint(page, "z1", *TO_THE_RESULT)
    expect(cell(page, "z1").locator(".xd-result")).to_be_visible()
    page.reload()
    answer(page)
    expect(page.locator("#finished")).to_contain_text("The hints gave you z1.", use_inner_text=True)
    expect(page.locator("#levels [aria-current]")).to_contain_text("with help", use_inner_text=True)
    expect(page.locator("#levels .xd-passed")).to_have_count(0)
    expect(page.get_by_text("Exercise solved")).to_be_hidden()
    assert faults(page) == []
    page.tap("#again")
    expect(page.locator("[name=z1]")).to_have_value("")
    assert state_of(page) != first
    press_hint(page, "z1", *TO_THE_RESULT[:3])
    answer(page)
    expect(page.locator("#finished")).to_have_text(
        "✓ Exercise solved! Next level: One neuron", use_inner_text=True
    )
    expect(page.locator("#levels .xd-passed")).to_have_count(1)


def test_a_hidden_gradient_opens_into_factors_that_are_marked_and_kept(visit):
    page = visit("en/practice/#level=2&deal=1")
    values = worked(exercise(page), full=True)
    page.get_by_label("Its factors: dE/dz1").tap()
    type_in(page, {"dE/df1": values["dE/df1"], "df1/dz1": "0.9"})
    expect(page.locator("[name='dE/dz1']")).to_be_focused()
    page.reload()
    expect(cell(page, "dE/df1").get_by_text("✓ correct")).to_be_visible()
    expect(cell(page, "df1/dz1").get_by_text("✗ wrong")).to_be_visible()
    expect(page.locator("[name='dE/df2']")).to_be_hidden()


@pytest.mark.parametrize("level", range(10))
def test_the_network_is_in_view_on_a_laptop_and_fills_in(visit, level):
    page = visit(f"en/practice/#level={level}&deal=1", 1280)
    values, (first, *_, last) = worked(exercise(page)), fields(page)
    expect(page.locator("#figure svg")).to_be_in_viewport(ratio=0.8)
    written = page.locator(f'#figure .xd-on[data-needs="{first}"]')
    type_in(page, {first: "77"})
    expect(cell(page, first)).to_contain_text("✗ wrong")
    expect(written).to_have_count(0)
    type_in(page, {first: values[first]})
    expect(written.first).to_be_visible()
    page.focus(f'[name="{last}"]')
    expect(page.locator("#figure .xd-on .xd-asked").first).to_be_in_viewport()


@pytest.mark.parametrize("style", ["exam", "hand-in"])
def test_an_exam_or_homework_has_its_network_but_none_of_its_results(visit, style):
    page = visit(f"{LESSON}&style={style}", 1280)
    expect(page.locator("#statement svg")).to_be_in_viewport(ratio=1)
    expect(page.locator("#figure *, .xd-factors")).to_have_count(0)
