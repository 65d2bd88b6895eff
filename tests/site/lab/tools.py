"""What the lab's browser tests have in common."""

import re

from playwright.sync_api import expect

import xordoc
from tests.site.tools import site_example
from xordoc.problems import links
from xordoc.render.typeset.numerals import pretty

LESSON = site_example()
XOR = xordoc.example("xor")
ON_THE_LESSON = f"en/lab/#problem={links.pack(LESSON)}"
RESULTS = """() => Object.fromEntries([...document.querySelectorAll("#lines .xd-line")].map(
    (line) => [line.dataset.name, line.querySelector(".xd-result").textContent]))"""


def settled(page):
    page.wait_for_selector(
        "#bench[data-live][data-shows=current]:not([data-ahead], [data-training])"
    )
    return page


def lines_of(problem, update=1):
    step = xordoc.solve(problem.replace(epochs=problem.epoch_of(update))).steps[update - 1]
    return {name: f"={pretty(value)}" for name, value in step.items()}


def shows(page, problem, update=1):
    assert settled(page).evaluate(RESULTS) == lines_of(problem, update)


def trained(page, button="#run"):
    page.click(button)
    expect(page.locator("#run")).to_have_text("Pause")
    return settled(page)


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path()


def in_view(page, selector):
    expect(page.locator(selector)).to_be_in_viewport(ratio=0.95)


def forgive_the_download(complaints):
    complaints[:] = [text for text in complaints if not re.search("ERR_FAILED|fetch", text)]
