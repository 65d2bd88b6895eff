"""The lesson's pages, as a student uses them."""

import gzip
import re
from collections import defaultdict

import numpy as np
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import xordoc
from tests.site.numbers import published
from tests.site.tools import PAGES, PREFIXES, html_of, url_of


def test_carrying_keeps_the_lesson_within_one_unit_of_full_precision():
    carried, exact = (xordoc.solve(factors=True, carry=carry) for carry in (True, False))
    for rounded, full in zip(carried.steps, exact.steps):
        assert dict(rounded) == pytest.approx(
            {n: round(v, 6) for n, v in full.items()}, abs=1.01e-6
        )


def test_every_operand_of_an_epoch_has_already_been_written_down(visit):
    operands = """() => [...document.querySelectorAll('.xd-stage .xd-line')].map(line => [
        line.dataset.name,
        line.querySelector('.xd-result').textContent,
        [...line.querySelectorAll('span:nth-of-type(2) [data-q]')]
            .map(o => [o.dataset.q, o.textContent]),
    ])"""

    def number(text):
        return float(text.strip("=").replace("−", "-").replace("×10", "e"))

    written, reused = {}, 0
    for name, result, read in visit("first-epoch/").evaluate(operands):
        for operand, text in read:
            reused += operand in written
            assert number(text) == written.get(operand, number(text)), (name, operand)
        written[name] = number(result)
    assert reused > 25


def test_without_scripts_everything_shows(browser, address):
    page = browser.new_page(java_script_enabled=False)
    page.goto(address + "second-epoch/")
    assert page.locator(".xd-stage .xd-result:visible").count() >= 28
    page.goto(address + "slope/")
    expect(page.locator(".xd-slider .xd-line:visible")).to_have_count(1)
    expect(page.locator(".xd-slider input:visible")).to_have_count(0)
    page.close()


def test_the_slider_shows_each_step_and_the_overshoot(visit):
    page = visit("en/slope/")
    figure = page.locator(".xd-slider").first
    # E = ½(3 − 2w)² has the slope −4 at w = 0.5, and its minimum at 1.5.
    for position, rate, said in [(4, 0.25, "right on the minimum"), (11, 0.6, "the error rises")]:
        figure.locator("input").fill(str(position))
        expect(figure.locator("label")).to_have_text(f"α = {rate}")
        expect(figure.locator(".xd-result:visible")).to_have_text(f"={0.5 + 4 * rate:g}")
        expect(figure.locator("p:visible")).to_contain_text(said)
        expect(figure.locator("svg g:visible")).to_have_count(1)


@pytest.mark.parametrize("lang", PREFIXES)
def test_the_recipe_prints_on_one_sheet(visit, lang):
    page = visit(url_of("recipe", lang), 1280)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1


@pytest.mark.parametrize("lang", PREFIXES)
def test_each_question_has_one_right_option_and_a_reason_for_each(site, lang):
    pages = (BeautifulSoup(html_of(site, name, lang), "html.parser") for name in PAGES)
    questions = [question for page in pages for question in page.select(".question")]
    assert len(questions) >= 15
    for question in questions:
        options = question.select(":scope > details")
        assert sorted(option["class"][0] for option in options) == ["right", "wrong", "wrong"]
        assert len({option.summary.get_text() for option in options}) == len(options)
        assert all(len(option.p.get_text()) > 20 for option in options)


def test_an_answer_is_marked_and_stays_so(visit):
    page = visit("en/slope/")
    question = page.locator(".question").first
    verdict = "p => getComputedStyle(p, '::before').content"
    expect(question.locator("details p:visible")).to_have_count(0)
    question.get_by_text("Raise it a little").tap()
    assert "No." in question.locator("details p:visible").evaluate(verdict)
    question.get_by_text("Lower it a little").tap()
    expect(question.locator("details p:visible")).to_have_count(1)
    page.goto("slope/")
    expect(question.locator("details[open] summary")).to_have_text("Bajarlo un poco")
    assert "Correcto." in question.locator("details p:visible").evaluate(verdict)


def test_the_lessons_pages_show_the_path_and_the_readers_stop(visit):
    page = visit("slope/", 1280)
    expect(page.locator(".xd-path a")).to_have_count(5)
    expect(page.locator(".xd-path [aria-current]")).to_have_text("Pendiente y descenso")
    expect(page.locator(".md-nav__link:visible")).to_have_count(0)
    page.goto("recipe/")
    expect(page.locator(".md-sidebar--primary a.md-nav__link:visible")).to_have_count(7)


def test_the_descent_of_two_weights_is_that_of_plain_matrices(visit):
    figure = visit("en/slope/").locator(".xd-slider").last
    x, y = np.array([[2, 1], [0, 1]]), np.array([4, 2])
    for position, verb in [(0, "falls"), (6, "falls"), (7, "rises")]:
        w = np.array([2.5, 1])
        for _ in range(15):
            w = w - (position + 1) / 20 * x.T @ (x @ w - y)
        figure.locator("input").fill(str(position))
        said = figure.locator("p:visible").inner_text()
        assert verb in said
        assert float(said.split()[-1][:-1]) == pytest.approx(sum((x @ w - y) ** 2) / 2, rel=0.01)


def test_the_sign_page_prints_each_value_one_way(site):
    rows = BeautifulSoup(html_of(site, "sign", "en"), "html.parser").select(".xd-table tbody tr")
    seen = defaultdict(set)
    for name, *_, flipped in (row.find_all(["th", "td"]) for row in rows):
        seen[name.get_text()].add(flipped.get_text())
    assert seen["w5*"] and all(len(values) == 1 for values in seen.values()), seen


def test_the_truth_table_is_under_the_drift_check(site):
    assert {"tr: 0 1 1", "tr: 1 1 0"} <= set(published(html_of(site, "xor", "es")))


@pytest.mark.parametrize("name", ["first-epoch", "second-epoch"])
def test_an_epochs_first_load_is_light(visit, name):
    answers = []
    page = visit(f"{name}/", before=lambda c: c.on("response", lambda r: answers.append(r)))
    page.wait_for_load_state("networkidle")
    loaded = [answer.body() for answer in answers if "search" not in answer.url]
    assert sum(len(gzip.compress(body)) for body in loaded) < 200_000
