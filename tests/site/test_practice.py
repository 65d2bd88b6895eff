"""The practice page, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import xordoc
from tests import oracle
from tests.support import spec_of
from xordoc.browser import links


def exercise(page):
    page.wait_for_url(re.compile("#problem="))
    return links.unpack(page.url.partition("#problem=")[2])


def answer(page, problem, **how):
    for name, value in oracle.by_name(oracle.work(spec_of(problem), digits=4, **how)).items():
        page.fill(f'[name="{name}"]', f"{value:.4f}".replace(".", ",").replace("-", "−"))
    page.click("#check")


def cell(page, name):
    return page.locator(f'.xd-cell:has([name="{name}"])')


def test_an_honest_exercise_survives_a_reload_and_downloads_as_a_sheet(visit):
    page = visit("practice/")
    first = exercise(page)
    with page.expect_navigation(url=lambda url: links.pack(first) not in url):
        page.click("#deal")
    expect(page.locator("#summary")).to_contain_text("0 de 28")
    problem = exercise(page)
    assert problem != first
    answer(page, problem)
    expect(page.locator("#summary")).to_have_text("28 de 28 celdas suman puntos. No hay errores.")
    page.goto("index.html")
    page.goto("practice/")
    expect(page.locator(".xd-cell.xd-correct")).to_have_count(28)
    with page.expect_download() as sheet:
        page.click("#save-sheet")
    assert xordoc.check(problem, sheet.value.path()).people[0].credit == 28


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1280, "dark")])
def test_the_sign_mistake_is_named_in_a_linked_exercise(visit, faults, width, scheme):
    problem = xordoc.example("han-kamber")
    page = visit(f"en/practice/#problem={links.pack(problem)}", width, scheme)
    expect(page.locator("[name='w8*']")).to_be_visible()
    answer(page, problem, mistake="sign")
    expect(page.locator("#summary")).to_contain_text("31 of 32")
    expect(cell(page, "dE/dz3")).to_contain_text("Wrong sign")
    expect(cell(page, "w7*")).to_contain_text("follows")
    assert faults(page) == []


def test_hints_bad_input_and_the_keyboard(visit):
    page = visit("en/practice/#problem=nonsense")
    expect(page.locator("#message")).to_contain_text("The link is damaged")
    page.focus("[name=z1]")
    page.keyboard.type("<b>x")
    page.keyboard.press("Enter")
    expect(cell(page, "z1")).to_contain_text("unreadable")
    for _ in range(3):
        page.keyboard.press("Tab")
    hint = cell(page, "f1").locator(".xd-hint span")
    for count, last in enumerate(["z1", "0.7", "0.331812"], 1):
        page.keyboard.press("Enter")
        expect(hint).to_have_count(count)
        expect(hint.last).to_contain_text(last)
