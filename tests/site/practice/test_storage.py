"""The practice page keeps what was typed, across reloads, tabs and releases."""

import json

import pytest
from playwright.sync_api import expect

import xordoc
from tests import oracle
from tests.site.practice.student import answer, exercise, fields, state_of, worked
from tests.support import spec_of
from xordoc.problems import links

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


def saved_under(link, **others):
    """A visitor who has every answer to `link` right, and has stored `others` too."""
    right = oracle.by_name(oracle.work(spec_of(links.unpack(link)), digits=4))
    answers = {name: f"{value:.4f}" for name, value in right.items()}
    items = {f"xordoc:{key}": text for key, text in {link: json.dumps(answers), **others}.items()}
    first_visit = "location.host && !localStorage.length"
    script = f"if ({first_visit}) Object.assign(localStorage, {json.dumps(items)})"
    return answers, lambda context: context.add_init_script(script)


def typed(page):
    page.wait_for_selector("#answers:not([hidden]) .xd-cell:is(.xd-blank, .xd-correct)")
    return fields(page)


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
        page.wait_for_selector("#bench[data-live][data-shows=current]")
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


@pytest.mark.parametrize("older", ["tab", "page behind Back"])
def test_an_older_page_takes_up_newer_answers_and_overwrites_none(visit, older):
    old = visit("practice/#example=mazur")
    values = dict(list(worked(exercise(old)).items())[:15])
    last, last_value = values.popitem()
    address = old.url
    old.evaluate("window.isOld = true")
    new = old.context.new_page() if older == "tab" else old
    new.goto("index.html")
    new.goto(address)
    for name, value in values.items():
        new.fill(f'[name="{name}"]', value)
    if new is old:
        old.evaluate("history.go(-2)")
    expect(old.locator(".xd-correct")).to_have_count(14)
    assert old.evaluate("window.isOld")
    old.fill(f'[name="{last}"]', last_value)
    old.reload()
    assert {name: text for name, text in typed(old).items() if text} == values | {last: last_value}


def test_another_exercise_leaves_the_last_one_behind_back(visit):
    page = visit("en/practice/")
    first = state_of(page)
    page.fill("[name=z1]", "7")
    page.wait_for_selector("#runtime[data-state=ready]", state="attached")
    page.dblclick("#deal", delay=100)
    expect(page.locator("[name=z1]")).to_have_value("")
    assert state_of(page) != first
    page.go_back()  # once is enough, so the double click dealt once
    expect(page.locator("[name=z1]")).to_have_value("7")
    assert state_of(page) == first


@pytest.mark.parametrize(
    "refusal",
    [
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "",
    ],
    ids=["full", "denied", "granted"],
)
def test_it_works_without_storage_and_says_that_answers_are_kept_only_if_they_are(
    visit, complaints, refusal
):
    page = visit("en/practice/", before=lambda context: context.add_init_script(refusal))
    answer(page)
    expect(page.locator("#finished")).to_be_visible()
    said = page.inner_text("article")
    assert ("are kept" in said, "your answers are lost" in said) == (not refusal, bool(refusal))
    complaints[:] = [text for text in complaints if text != "denied"]  # the theme's own scripts


def test_a_half_done_exercise_is_found_again_until_it_is_finished(visit):
    page = visit("en/practice/#level=2&deal=1")
    begun = state_of(page)
    page.fill("[name=z1]", "7")
    page.click("#deal")
    expect(page.locator("[name=z1]")).to_have_value("")
    page.goto("index.html")
    page.goto("practice/")
    page.tap("#started summary")
    page.get_by_role("link", name="Nivel 2: La red de la lección").tap()
    expect(page.locator("[name=z1]")).to_have_value("7")
    assert state_of(page) == begun
    page.fill("[name=z1]", "")
    answer(page)
    page.click("#onward")
    expect(page.locator("#title")).to_contain_text("Nivel 3")
    expect(page.locator("#started")).to_be_hidden()
