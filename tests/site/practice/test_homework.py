"""A student's own link to the practice page."""

import pytest
from playwright.sync_api import expect

import xordoc
from tests.lecture import read_csv
from tests.site.practice.student import fields, state_of

ANA = "Ana <img src=x> Núñez"


@pytest.fixture
def links(tmp_path, address):
    """Two students share one problem."""
    settings = {"ask": "E@2,w5*", "title": "<b>Taller", "site": address, "lang": "es"}
    xordoc.exercises(xordoc.example(), 1, students=[ANA, "Bo"], seed=0, out=tmp_path, **settings)
    return [row["link"] for row in read_csv(tmp_path / "links.csv")]


def opened(page, name):
    expect(page.locator("#statement strong")).to_have_text(f"{name} · p01")
    return page


@pytest.mark.parametrize(("width", "scheme"), [(375, "dark"), (1280, "light")])
def test_it_asks_for_the_cells_and_gives_no_hint_or_verdict(visit, faults, links, width, scheme):
    page = opened(visit(links[0], width, scheme), ANA)
    assert list(fields(page)) == ["w5*", "E@2"]
    page.fill('[name="w5*"]', "0,5")
    page.fill('[name="E@2"]', "no sé")
    with page.expect_download() as sheet:
        page.click("#save-sheet")
    expect(page.locator("#saving")).to_contain_text("no hay un número en E@2")
    assert sheet.value.suggested_filename == "Ana-img-src-x-Núñez_p01.csv"
    [row] = read_csv(sheet.value.path())
    assert (row["student"], row["problem"], row["w5*"]) == (ANA, "p01", "0.5")
    expect(page.locator("#title")).to_have_text("<b>Taller")
    expect(page.locator(".xd-app button:visible")).to_have_text(
        ["Descargar mis respuestas", "Borrarlas de este equipo"]
    )
    assert page.locator(".xd-verdict, #summary").all_inner_texts() == ["", "", ""]
    assert "te decimos" not in page.inner_text("article")
    assert faults(page) == []


def test_answers_outlast_a_reload_and_stay_with_their_student(visit, links):
    page = opened(visit(links[0]), ANA)
    page.fill('[name="w5*"]', "0,5")
    problem = state_of(page)["problem"]
    second = page.context.new_page()
    second.goto(links[0])
    opened(second, ANA).fill('[name="E@2"]', "0,1")
    expect(page.locator("#count")).to_have_text("2/2")
    page.reload()
    assert fields(opened(page, ANA)) == {"w5*": "0,5", "E@2": "0,1"}
    page.goto(links[1])
    assert fields(opened(page, "Bo")) == {"w5*": "", "E@2": ""}
    page.goto(f"practice/#problem={problem}")
    expect(page.locator("#check")).to_be_visible()
    assert not any(fields(page).values())


def test_the_next_visitor_does_not_come_upon_it(visit, links):
    page = opened(visit(links[0]), ANA)
    page.fill('[name="w5*"]', "0,5")
    page.goto("index.html")
    page.goto("practice/")
    assert state_of(page)["level"] == "0"
    expect(page.locator("#started")).to_be_hidden()


def test_a_link_that_is_cut_short_says_so(visit, links):
    page = visit(links[0][:-3])
    for link in (links[0][:-3], links[0].partition("&problem")[0]):
        page.goto(link)
        expect(page.locator("#message")).to_contain_text("dañado o incompleto")
        expect(page.locator("#answers")).to_be_hidden()


@pytest.mark.parametrize("between", [[], ["index.html"]], ids=["same page", "another page"])
def test_back_does_not_show_the_last_students_answers_and_her_link_does(visit, links, between):
    page = opened(visit(links[0]), ANA)
    page.fill('[name="w5*"]', "0,5")
    for address in [*between, links[1]]:
        page.goto(address)
    opened(page, "Bo").evaluate(f"history.go({-1 - len(between)})")
    expect(page.locator("#someone-elses")).to_be_visible()
    assert fields(page) == {} and "Ana" not in page.url + page.inner_text("article")
    page.evaluate("link => location.assign(link)", links[0])
    assert fields(opened(page, ANA))["w5*"] == "0,5"


def test_a_student_who_looks_something_up_comes_back_to_her_answers(visit, links):
    page = opened(visit(links[0]), ANA)
    page.fill('[name="w5*"]', "0,5")
    page.goto("recipe/")
    page.evaluate("history.back()")
    assert fields(opened(page, ANA))["w5*"] == "0,5"


def test_it_is_erased_from_a_shared_computer_once_that_is_confirmed(visit, links):
    page = opened(visit(links[1]), "Bo")
    page.fill('[name="w5*"]', "0,25")
    page.goto(links[0])
    opened(page, ANA).fill('[name="w5*"]', "0,5")
    other = page.context.new_page()
    other.goto(links[0])
    page.tap("#erase")  # and the question is declined
    assert fields(opened(other, ANA))["w5*"] == "0,5"
    page.on("dialog", lambda question: question.accept())
    page.tap("#erase")
    expect(page.locator("#erased")).to_be_in_viewport()
    expect(other.locator('[name="w5*"]')).to_have_value("")
    assert "Ana" not in page.url + page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    page.goto(links[1])
    assert fields(opened(page, "Bo"))["w5*"] == "0,25"
