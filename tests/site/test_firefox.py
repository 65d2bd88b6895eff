"""The main flows, in Firefox."""

import pytest

import xordoc
from tests.site.conftest import require
from tests.site.firefox import ENTER, eventually, find_firefox, firefox
from tests.site.offline.host import host_of
from tests.support import ROOT
from xordoc.render.typeset.numerals import pretty

READY = "#runtime[data-state=ready]"
SHOWN = "#bench[data-live][data-shows=current]"


@pytest.fixture
def fox(tmp_path):
    require(find_firefox(), "no Firefox on PATH")
    require((ROOT / "node_modules").is_dir(), "no node_modules: install Node.js and run `npm ci`")
    with firefox(tmp_path) as driven:
        yield driven


def test_the_lab_edits_and_trains(fox, address):
    fox.do("Navigate", url=address + "en/lab/#example=lesson")
    fox.find(SHOWN)
    fox.fill("[name=w5]", "-1,25")
    z3 = pretty(xordoc.solve(xordoc.example().replace(w5=-1.25)).steps[0]["z3"])
    eventually(lambda: fox.get('#lines [data-name="z3"] .xd-result') == f"={z3}")
    fox.do("Navigate", url=address + "en/lab/#example=xor")
    fox.do("Refresh")
    fox.find(SHOWN)
    fox.click("#run")
    eventually(lambda: "Every output is within" in fox.get("#summary"))


def test_the_practice_page_marks_an_answer_and_keeps_it(fox, address):
    fox.do("Navigate", url=address + "en/practice/")
    fox.find(READY)
    fox.fill("#cells input", "99,5" + ENTER)
    fox.find("#cells [aria-invalid=true]")
    fox.do("Refresh")
    fox.find("#cells [aria-invalid=true]")
    assert fox.get("#cells input", "value") == "99,5"


def test_a_code_panel_runs(fox, address):
    panel = ".xd-code[data-runs]"
    fox.do("Navigate", url=address + "en/first-epoch/")
    fox.click("#xd-code")
    fox.click(f"{panel} [name=edit]")
    fox.fill(f"{panel} textarea", "import statistics, xordoc; print(statistics.mean([1, 2]))")
    fox.click(f"{panel} [name=run]")
    eventually(lambda: fox.get(".xd-ran").strip() == "1.5")


def test_the_figure_follows_a_line(fox, address):
    fox.do("Navigate", url=address + "en/first-epoch/")
    fox.find(".xd-live")
    fox.click('.xd-line[data-name="dE/dw3"]')
    eventually(lambda: "∂E/∂z1 × X2" in fox.get(".xd-captions .xd-on"))


def test_a_kept_site_opens_with_no_connection(fox, site, tmp_path):
    with host_of(site, tmp_path / "host") as host:
        fox.do("Navigate", url=host.address + "en/xor/")
        fox.find("#xd-keep[data-state=absent]")
        fox.click("[data-xd-keep]")
        fox.find("#xd-keep[data-state=kept]")
    fox.do("Navigate", url=host.address + "en/practice/")
    fox.find(READY)
