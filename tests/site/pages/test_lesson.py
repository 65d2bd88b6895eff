"""The lesson's pages, as a student uses them."""

import gzip
import re

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.numbers import published
from tests.site.tools import PREFIXES, html_of, url_of


def line(page, name):
    return page.locator(f'.xd-stage .xd-line[data-name="{name}"]')


def lit(page):
    return set(page.eval_on_selector_all(".xd-lit", "all => all.map(g => g.dataset.part)"))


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


@pytest.mark.parametrize("width", [375, 1280])
def test_the_network_stays_in_view_and_lights_a_lines_path(visit, faults, width):
    page = visit("first-epoch/", width)
    line(page, "dE/dw3").click()
    diagram = page.locator(".xd-stage .xd-figure")
    expect(diagram).to_be_in_viewport(ratio=0.95)
    assert lit(page) == {"X2", "w3", "n1", "w5", "n3"}
    expect(page.locator(".xd-source")).to_have_attribute("data-name", "dE/dz1")
    assert faults(page) == []

    page.click(".xd-origins a")
    source = line(page, "dE/dz1")
    expect(source).to_be_focused()
    expect(source).to_be_in_viewport()
    above, box = diagram.bounding_box(), source.bounding_box()
    assert box["y"] > above["y"] + above["height"] or box["x"] + box["width"] <= above["x"] + 1

    line(page, "f2").focus()
    assert lit(page) == {"n2"}
    page.keyboard.press("Escape")
    assert lit(page) == set()


def test_the_second_epoch_waits_to_be_asked(visit):
    page = visit("en/second-epoch/")
    results, table = page.locator(".xd-stage .xd-result:visible"), page.locator(".xd-spoiler table")
    line(page, "f1").click(position={"x": 5, "y": 5})
    expect(results).to_have_count(0)
    expect(table).to_be_hidden()
    expect(page.locator(".xd-origins")).to_be_empty()
    page.get_by_label("Show z1", exact=True).click()
    expect(results).to_have_count(1)
    everything = page.locator(".xd-stage .xd-line").count()
    page.emulate_media(media="print")
    expect(results).to_have_count(everything)
    page.emulate_media(media="screen")
    page.get_by_text("Show all the answers").click()
    expect(results).to_have_count(everything)
    expect(table).to_be_visible()
    page.get_by_text("Hide the answers").click()
    expect(results).to_have_count(0)


def test_without_scripts_everything_shows(browser, address):
    page = browser.new_page(java_script_enabled=False)
    page.goto(address + "second-epoch/")
    assert page.locator(".xd-stage .xd-result:visible").count() >= 28
    page.goto(address + "slope/")
    expect(page.locator(".xd-slider .xd-line:visible")).to_have_count(1)
    expect(page.locator(".xd-slider input")).to_be_hidden()
    page.close()


def test_the_slider_shows_each_step_and_the_overshoot(visit):
    page = visit("en/slope/")
    figure = page.locator(".xd-slider")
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


def test_the_first_screen_has_a_worked_line_and_a_mistake_caught(visit):
    page = visit("")
    expect(page.locator(".xd-line").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".xd-finding strong")).to_be_in_viewport()


def test_the_truth_table_is_under_the_drift_check(site):
    assert {"tr: 0 1 1", "tr: 1 1 0"} <= set(published(html_of(site, "xor", "es")))


@pytest.mark.parametrize("name", ["first-epoch", "second-epoch"])
def test_an_epochs_first_load_is_light(visit, name):
    answers = []
    page = visit(f"{name}/", before=lambda c: c.on("response", lambda r: answers.append(r)))
    page.wait_for_load_state("networkidle")
    loaded = [answer.body() for answer in answers if "search" not in answer.url]
    assert sum(len(gzip.compress(body)) for body in loaded) < 200_000
