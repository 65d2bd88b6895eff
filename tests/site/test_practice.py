"""The practice page, in a browser."""

import json
import re

import pytest
from playwright.sync_api import expect

import xordoc
from tests import oracle
from tests.support import spec_of
from xordoc.browser import links

# The first release stored answers under these. It wrote TOML otherwise, and had no `decimals`.
RELEASED_HAN_KAMBER = (
    "1.eJx1jsEOgjAMhu97ioUzLAPx4MEnWQipUKHJ3LAbEt_eLagHE09Nv7_5v5Jb1hjkWRpTl1KXsu46EYEn_NC0WwR25KaeI"
    "WKiWp0ELn6Y80kt1mXcebEgV-y3QlgfclbMYK9VuK_AOBYiMpDrLwQBcxp5RSGMsfBEDsmzIU3z26tVk_5RbSkrrY5dKU2a"
    "h4zyn6pJ59-iHLU7FTBEekAk77I_0HTzlNT_NHtp9VuYLH-rXlNTXGY"
)
RELEASED_DEFAULT = (
    "1.eJx1TksKgzAQ3ecUwbUG7Qfd9CRBZKpTHbCJnSSV3r4JLRYK7mben8wSvJMXqXWpzrksVd22wgOP-IWr-M8IbMiMHYPHi"
    "JaqEbjYfkqSSoRl-ODZglywXTMxW5e4bIL5VrhHAMYhE56BTHclcJhYzwGF0HqGF7KLPSvSOG1z6jTn1OYy3lUui1IdomZz"
    "6wgck6RpBfSenuDJmlTqaLxbin172T_nX169G_UGcWZa3A"
)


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
    expect(page.locator("#summary")).to_have_text("Puntos: 28 de 28. No hay errores.")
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


def saved_under(link, **others):
    """A visitor who has every answer to `link` right, and has stored `others` too."""
    right = oracle.by_name(oracle.work(spec_of(links.unpack(link)), digits=4))
    answers = {name: f"{value:.4f}" for name, value in right.items()}
    items = {f"xordoc:{key}": text for key, text in {link: json.dumps(answers), **others}.items()}
    first_visit = "location.host && !localStorage.length"
    script = f"if ({first_visit}) Object.assign(localStorage, {json.dumps(items)})"
    return answers, lambda context: context.add_init_script(script)


def typed(page):
    page.wait_for_selector("#summary:not(:empty)")
    return page.evaluate("Object.fromEntries(new FormData(document.forms.answers))")


@pytest.mark.parametrize(
    ("link", "path", "others"),
    [
        (RELEASED_DEFAULT, "practice/", {}),
        (RELEASED_HAN_KAMBER, "practice/", {"exercise": RELEASED_HAN_KAMBER}),
        (RELEASED_HAN_KAMBER, "practice/#example=han-kamber", {"1.damaged": "{}"}),
        (RELEASED_HAN_KAMBER, "lab/#example=han-kamber", {RELEASED_DEFAULT: '{"z1": "7"}'}),
    ],
    ids=["default", "last open", "example", "from the lab"],
)
def test_answers_saved_by_the_first_release_open_whole(visit, link, path, others):
    answers, before = saved_under(link, **others)
    page = visit(path, before=before)
    if path.startswith("lab"):
        page.wait_for_url(re.compile("#problem="))
        page.click("#by-hand")
    assert typed(page) == answers


def test_answers_belong_to_one_exercise_under_all_its_links(visit):
    answers, before = saved_under(RELEASED_HAN_KAMBER)
    page = visit("practice/#example=han-kamber", before=before)
    assert typed(page) == answers
    page.fill("[name=z1]", "")
    page.fill("[name=z2]", "5")
    edited = answers | {"z1": "", "z2": "5"}
    other = links.pack(xordoc.example("han-kamber").replace(w1=0.3))
    for state, expected in [
        ("example=han-kamber", edited),
        (f"problem={RELEASED_HAN_KAMBER}", edited),
        (f"problem={other}", dict.fromkeys(answers, "")),
    ]:
        page.goto("index.html")
        page.goto(f"practice/#{state}")
        assert typed(page) == expected
