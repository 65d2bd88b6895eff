"""What a student does on the practice page."""

import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from tests import oracle
from tests.formulas import duals
from tests.support import spec_of
from xordoc.problems import links


def state_of(page):
    page.wait_for_url(re.compile("[#&]problem="))
    return dict(parse_qsl(page.url.partition("#")[2]))


def exercise(page):
    page.wait_for_selector("#answers")
    return links.unpack(state_of(page)["problem"])


def worked(problem, **how):
    """The oracle's values, as a student with four decimals and a Spanish keyboard types them."""
    if problem.formulas:
        values = duals.work(duals.spec_of(problem))
    else:
        values = oracle.by_name(oracle.work(spec_of(problem), digits=4, **how))
    return {name: f"{v:.4f}".replace(".", ",").replace("-", "−") for name, v in values.items()}


def fields(page):
    """Without the factors, which nobody has to fill in."""
    pairs = "all => all.map(({name, value}) => [name, value])"
    return dict(page.eval_on_selector_all("#cells > .xd-cell input", pairs))


def answer(page, **how):
    """Type every cell, with Enter from one to the next."""
    values = worked(exercise(page), **how)
    page.focus("#cells input")
    for name in fields(page):
        expect(page.locator(f'[name="{name}"]')).to_be_focused()
        page.keyboard.insert_text(values[name])
        page.keyboard.press("Enter")


def cell(page, name):
    return page.locator(f'.xd-cell:has([name="{name}"])')


def type_in(page, values):
    for name, text in values.items():
        page.fill(f'[name="{name}"]', text)
    page.keyboard.press("Enter")


def press_hint(page, name, *labels):
    for label in labels:
        cell(page, name).get_by_role("button", name=f"{label}: {name}").click()
