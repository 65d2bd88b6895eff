"""The practice page, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.practice.student import answer, cell, exercise, fields, state_of, worked
from xordoc.problems import links

HAN_KAMBER = f"#problem={links.pack(xordoc.example('han-kamber'))}"
LEVELS = [[2, 1], [2, 2, 1], [2, 2, 1], [2, 2, 2], [2, 2, 1], [2, 2, 2, 1], [2, 2, 1], [2, 3], []]


def sizes(problem):
    return [*map(len, problem.inputs[:1]), *(len(layer.weights) for layer in problem.layers)]


@pytest.mark.parametrize(("path", "width"), [("practice/", 375), ("en/practice/", 1280)])
def test_a_student_climbs_every_level(visit, path, width):
    page = visit(path, width)
    expect(page.locator("#levels [aria-current]")).to_have_text(re.compile("Warm-up|Calentamiento"))
    answer(page)
    page.click("#onward")
    for level, shape in enumerate(LEVELS, 1):
        expect(page.locator("#title")).to_contain_text(f" {level}:")
        problem = exercise(page)
        assert sizes(problem) == shape
        if shape:
            assert (problem.train_biases and bool(problem.layers[0].biases)) == (level == 3)
            assert (problem.layers[0].activation in ("relu", "tanh")) == (level == 5)
            assert (problem.layers[-1].activation == "softmax") == (level == 8)
            assert len(problem.inputs) == 1 + (level == 7)
        expect(page.locator("#finished")).to_be_hidden()
        answer(page, full=level == 1)
        expect(page.locator("#finished")).to_be_in_viewport()
        expect(page.locator("#levels .xd-passed")).to_have_count(level + 1)
        expect(page.locator("#levels [aria-current]")).to_contain_text(
            page.inner_text("#title").split(": ")[1]
        )
        if level < len(LEVELS):
            page.click("#onward", delay=100)
    expect(page.locator("#all-done")).to_be_visible()


def test_progress_survives_leaving_and_downloads_as_a_sheet(visit):
    page = visit("practice/#level=3&seed=5")
    problem = exercise(page)
    answer(page)
    expect(page.locator("#summary")).to_have_text("Tienes 28 de 28 puntos. Todo está bien.")
    page.goto("index.html")
    page.goto("practice/")
    expect(page.locator("#count")).to_have_text("28/28")
    expect(page.locator("#levels .xd-passed")).to_have_attribute("value", "3")
    expect(page.locator("#onward")).to_contain_text("Dos salidas")
    with page.expect_download() as sheet:
        page.click("#save-sheet")
    assert xordoc.check(problem, sheet.value.path()).people[0].credit == 28


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1280, "dark")])
def test_the_sign_mistake_is_named_with_the_givens_in_view(visit, faults, width, scheme):
    page = visit(f"en/practice/{HAN_KAMBER}", width, scheme)
    answer(page, mistake="sign")
    expect(page.locator("#summary")).to_contain_text("31 of 32")
    expect(page.locator("#finished")).to_be_hidden()
    expect(cell(page, "dE/dz3")).to_contain_text("Wrong sign")
    expect(cell(page, "w7*")).to_contain_text("follows")
    givens = page.locator("#strip" if width == 375 else "#statement")
    expect(givens.locator("math", has_text="w8=")).to_be_in_viewport()
    assert faults(page) == []


def test_spanish_feedback_has_no_english_codes(visit):
    page = visit(f"practice/{HAN_KAMBER}")
    answer(page, mistake="no-derivative")
    expect(page.locator("#summary")).to_contain_text("La primera equivocación de concepto")
    assert not re.search("no-derivative|wrong|follows|blank", page.inner_text("#answers"))


@pytest.mark.parametrize(("adds", "ending"), [(True, "correct"), (False, "Wrong sign")])
def test_a_gradient_of_the_other_sign_is_told_at_once_what_it_rests_on(visit, adds, ending):
    page = visit(f"en/practice/{HAN_KAMBER}")
    values = worked(exercise(page), **({"adds": True} if adds else {"mistake": "sign"}))
    for name in fields(page):
        page.fill(f'[name="{name}"]', values[name])
        if name == "dE/dz3":
            page.keyboard.press("Enter")
            expect(cell(page, name)).to_contain_text("only if the update adds")
            expect(cell(page, name)).not_to_contain_text("✓")
    page.keyboard.press("Enter")
    expect(cell(page, "dE/dz3")).to_contain_text(ending)


def test_hints_go_from_the_reason_to_the_students_own_numbers(visit):
    page = visit("en/practice/#example=lesson")
    page.fill("[name=z1]", "<b>x")
    page.keyboard.press("Enter")
    expect(cell(page, "z1")).to_contain_text("Type just the number")
    page.fill("[name=z1]", "0.9")
    button, hint = cell(page, "f1").locator("button"), cell(page, "f1").locator(".xd-hint")
    button.click(delay=100)  # while the verdict above it changes
    expect(hint).to_contain_text("passed through the activation")
    expect(hint.locator("math")).to_have_count(0)
    for shown, withheld in [("z1", "0.9"), ("0.9", "0.71095"), ("0.71095", "0.7)")]:
        button.click()
        expect(hint).to_contain_text(shown)
        expect(hint).not_to_contain_text(withheld)
        expect(hint).to_be_in_viewport()


def test_after_a_sign_mistake_the_hints_subtract_and_mending_it_is_correct(visit):
    page = visit("en/practice/#example=lesson")
    for name, text in {"z1": "-0.7", "dE/dz3": "0.1043", "dE/dw5": "0.0346"}.items():
        page.fill(f'[name="{name}"]', text)
    page.keyboard.press("Enter")
    expect(cell(page, "z1")).to_contain_text("✓ correct")
    expect(cell(page, "dE/dz3")).to_contain_text("Wrong sign")
    for label in ("Hint", "Show the formula"):
        cell(page, "w5*").get_by_role("button", name=label).tap()
    expect(cell(page, "w5*").locator(".xd-hint")).to_contain_text("w5−α")
    page.fill('[name="dE/dz3"]', "-0.1043")
    page.keyboard.press("Enter")
    expect(cell(page, "dE/dz3")).to_contain_text("✓ correct")


@pytest.mark.parametrize(("how", "solved"), [({}, True), ({"mistake": "sign"}, False)])
def test_an_exam_asks_for_a_few_values_and_marks_them_at_the_end(visit, how, solved):
    page = visit("en/practice/#level=2&seed=1")
    answer(page)
    page.select_option("#style", "exam")
    expect(page.locator("#cells input")).to_have_count(4)
    assert not any(fields(page).values())
    page.goto("en/practice/#level=2&seed=2&style=exam")
    answer(page, **how)
    expect(page.locator("#count")).to_have_text("4/4")
    expect(page.locator("#cells button, .xd-verdict b")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(cell(page, "w5*").or_(cell(page, "w6*"))).to_contain_text(
        "correct" if solved else "Wrong sign"
    )
    expect(page.locator("#finished")).to_be_visible(visible=solved)
    page.reload()
    expect(page.locator("#summary")).to_contain_text("4 of 4" if solved else "2 of 4")


@pytest.mark.parametrize(
    ("changes", "notice"),
    [
        ({"epochs": 50}, "50 updates. Only the first"),
        ({"inputs": [[0, 1]] * 20, "targets": [1] * 20, "update": "batch-sum"}, "cells. Only 7"),
    ],
)
def test_a_long_problem_says_what_is_left_out_and_reaches_new_weights(visit, changes, notice):
    page = visit(f"en/practice/#problem={links.pack(xordoc.example().replace(**changes))}")
    expect(page.locator("#statement")).to_contain_text(notice)
    assert any(name.startswith("w1*") for name in fields(page))
    page.click("#check")
    expect(page.locator("#summary")).to_contain_text(notice)


@pytest.mark.parametrize("link", ["problem=nonsense", "level=10", "level=2&seed=x", "x=1"])
def test_a_damaged_link_opens_nothing_else_and_says_so_in_view(visit, link):
    page = visit(f"en/practice/#{link}")
    expect(page.locator("#message")).to_contain_text("The link is damaged")
    expect(page.locator("#message")).to_be_in_viewport()
    expect(page.locator("#answers")).to_be_hidden()
    assert page.url.endswith(link)
    page.click("#levels [value='2']")
    expect(page.locator("#title")).to_contain_text("Level 2")


def holding(routes):
    return lambda context: context.route("**/*.wasm", lambda route: routes.append(route))


def test_a_teachers_link_shows_no_other_exercise_while_the_engine_is_awaited(visit):
    routes = []
    page = visit(f"en/practice/{HAN_KAMBER}", before=holding(routes))
    expect(page.locator("#waiting")).to_be_in_viewport()
    expect(page.locator("#answers")).to_be_hidden()
    assert page.url.endswith(HAN_KAMBER)


def test_the_first_level_can_be_typed_before_the_engine_arrives(visit):
    routes = []
    page = visit("en/practice/", before=holding(routes))
    answer(page)
    expect(page.locator("#summary")).to_contain_text("Waiting for the engine")
    page.context.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.locator("#finished")).to_be_visible()


def test_the_skip_link_and_the_language_switch_keep_the_exercise(visit):
    page = visit("en/practice/#level=4&seed=1&style=exam")
    state = state_of(page)
    page.locator(".md-skip").press("Enter")
    assert state_of(page) == state
    page.hover(".md-select")
    page.click(".md-select a[hreflang=es]")
    expect(page.locator("#title")).to_have_text("Nivel 4: Dos salidas")
    assert state_of(page) == state
