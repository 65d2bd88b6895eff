"""What is typed, chosen or opened in the lab while its scripts are slow, or have failed."""

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.lab.tools import XOR, forgive_the_download, in_view, shows
from xordoc.problems.file import to_toml

MAZUR = xordoc.example("mazur")
SCRIPT = "**/fields.js"


@pytest.fixture(params=["slow", "failed"])
def early(request, visit, address, complaints):
    """The page, and a function that lets its scripts arrive."""
    held = []
    hinder = held.append if request.param == "slow" else lambda route: route.abort()
    page = visit("404.html", before=lambda c: c.route(SCRIPT, lambda route: hinder(route)))
    page.goto(address + "en/lab/", wait_until="commit")
    page.wait_for_function("document.readyState !== 'loading' && document.querySelector('#lines')")

    def arrive():
        if request.param == "slow":
            held.pop().continue_()
        else:
            page.context.unroute(SCRIPT)
            page.click("#retry")

    yield page, arrive
    forgive_the_download(complaints)


def test_fields_outlast_the_wait(early):
    page, arrive = early
    page.fill("[name=w5]", "2")
    page.select_option("[name=update]", "batch-sum")
    page.click("#single summary")
    page.get_by_role("radio", name="Three").check()
    expect(page.locator("#diagram")).to_have_css("opacity", "0.25")
    arrive()
    shows(page, XOR.replace(w5=2, update="batch-sum"))
    expect(page.locator("#single [value='2']")).to_be_checked()


def test_an_example_outlasts_the_wait_and_back_returns_to_what_was_typed(early):
    page, arrive = early
    page.fill("[name=w5]", "2")
    page.select_option("[name=example]", "mazur")
    expect(page.locator("[name=w5]")).to_be_hidden()
    arrive()
    shows(page, MAZUR)
    page.go_back()
    expect(page.locator("[name=w5]")).to_have_value("2")


def test_the_formulas_button_outlasts_the_wait(early):
    page, arrive = early
    page.tap("[data-example=graph]")
    in_view(page, ".xd-waiting")
    arrive()
    shows(page, xordoc.example("graph"))


def test_formulas_pressed_twice_before_the_engine_comes_still_leads_back(visit):
    held = []
    page = visit("en/lab/", before=lambda c: c.route("**/worker.js", lambda r: held.append(r)))
    page.fill("[name=w5]", "2")
    for _ in range(2):
        page.press("[data-example=graph]", "Enter")
    held.pop().continue_()
    page.tap("[data-example=xor]")
    shows(page, XOR.replace(w5=2))


def test_a_file_gives_a_sign_and_opens_once(early, tmp_path):
    page, arrive = early
    (tmp_path / "mine.toml").write_text(to_toml(MAZUR), encoding="utf-8")
    with page.expect_file_chooser() as chooser:
        page.tap("#open")
    chooser.value.set_files(tmp_path / "mine.toml")
    expect(page.locator("#file-waiting")).to_contain_text("“mine.toml” will open")
    page.wait_for_function("history.state")
    arrive()
    expect(page.locator("#file-waiting")).to_be_hidden()
    shows(page, MAZUR)
    page.go_back()
    page.reload(wait_until="commit")
    page.wait_for_selector("#lines", state="attached")
    expect(page.locator("#file-waiting")).to_be_hidden()


def test_a_retry_that_fails_too_still_shows_what_was_typed(visit, complaints):
    page = visit("en/lab/", before=lambda c: c.route(SCRIPT, lambda route: route.abort()))
    page.fill("[name=w5]", "2,5")
    with page.expect_navigation():
        page.click("#retry")
    expect(page.locator("[name=w5]")).to_have_value("2,5")
    expect(page.locator("#diagram")).to_have_css("opacity", "0.25")
    forgive_the_download(complaints)


def test_an_example_takes_the_place_of_a_file_that_waits_for_the_engine(visit, tmp_path):
    held = []
    page = visit("en/lab/", before=lambda c: c.route("**/worker.js", lambda r: held.append(r)))
    (tmp_path / "mine.toml").write_text(to_toml(MAZUR), encoding="utf-8")
    page.set_input_files("#file", tmp_path / "mine.toml")
    in_view(page, "#file-waiting")
    page.select_option("[name=example]", "han-kamber")
    expect(page.locator("#file-waiting")).to_be_hidden()
    held.pop().continue_()
    shows(page, xordoc.example("han-kamber"))
