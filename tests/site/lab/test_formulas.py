"""The lab's box for formulas, on a phone."""

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.lab.tools import XOR, downloaded, settled, shows
from tests.site.practice.student import answer, cell, exercise

TYPED = "a = x + y\nb = max(y, z)\nf = a*b\nx = 3, y = 2, z = 0"
FORK = xordoc.Problem(formulas=TYPED.splitlines()[:3], given={"x": 3, "y": 2, "z": 0})


@pytest.fixture
def page(visit):
    page = settled(visit("en/lab/"))
    page.tap("[data-example=graph]")
    shows(page, xordoc.example("graph"))
    return page


def test_the_graph_and_the_lines_follow_the_typing(page, faults):
    page.fill("textarea", "")
    page.locator("textarea").press_sequentially(TYPED, delay=10)
    shows(page, FORK)
    expect(page.locator("textarea")).to_be_focused()
    expect(page.locator("textarea")).to_have_value(TYPED)
    expect(page.locator("#graph [data-part=of-y] text")).to_have_text(["y = 2", "7"])
    expect(page.locator("#run, #diagram").locator("visible=true")).to_have_count(0)
    assert xordoc.load(downloaded(page, "#save-problem")) == FORK
    assert faults(page) == []


def test_a_fault_is_told_under_the_box_and_outlasts_a_reload(page):
    page.fill("textarea", "<b>f = 2x\nx = 1")
    for _ in range(2):
        expect(page.locator("#formulas .xd-complaint")).to_contain_text("“<b>f” will not do")
        expect(page.locator("textarea")).to_have_value("<b>f = 2x\nx = 1")
        page.reload()
    page.fill("textarea", TYPED)
    shows(page, FORK)


def test_back_and_the_switch_return_from_a_network_to_what_was_typed(page):
    page.fill("textarea", TYPED)
    shows(page, FORK)
    page.press("[data-example=xor]", "Enter")  # taps this quick would be one double tap
    shows(page, XOR)
    expect(page.locator("#graph")).to_be_hidden()
    page.fill("[name=w1]", "3")
    page.press("[data-example=graph]", "Enter")
    shows(page, FORK)
    page.go_back()
    shows(page, XOR.replace(w1=3))


def test_a_rate_gives_updates_to_step_through(page):
    expect(page.locator("#next")).to_be_hidden()
    page.tap("#formulas summary")
    page.fill("#formulas [name=rate]", "0,1")
    page.fill("#formulas [name=trained]", "a, b")
    page.tap("#next")
    shows(page, xordoc.example("graph").replace(learning_rate=0.1, trained=["a", "b"]), 2)


def test_it_is_worked_by_hand_and_a_mistake_is_named(page):
    page.fill("textarea", TYPED)
    shows(page, FORK)
    page.tap("#by-hand")
    page.wait_for_url("**/practice/**")
    assert exercise(page) == FORK
    answer(page)
    expect(page.locator("#finished")).to_be_visible()
    page.fill('[name="df/dy"]', "2")
    page.tap("#check")
    expect(cell(page, "df/dy")).to_contain_text("A path is dropped")
