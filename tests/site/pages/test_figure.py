"""The figure that follows the working: on the epochs' pages, on the home page and on slides."""

import pytest
from playwright.sync_api import expect

import xordoc
from tests.networks import network
from tests.site.lab.tools import settled
from tests.site.numbers import numbers_in, published
from tests.site.tools import html_of
from tests.support import ROOT

# What can be read in the figure. With `framed`, only what its window has whole.
READ = """([selector, framed]) => {
    const view = [...document.querySelectorAll('.xd-window')].find(w => w.checkVisibility());
    const outer = view.getBoundingClientRect();
    const inside = ({left, right, top, bottom}) => left >= outer.left - 1
        && right <= outer.right + 1 && top >= outer.top - 2 && bottom <= outer.bottom + 2;
    const shows = part => part.getBoundingClientRect().width
        && getComputedStyle(part).visibility === 'visible' && !part.closest('.xd-traveller');
    return [...view.querySelectorAll(selector)]
        .filter(part => shows(part) && (!framed || inside(part.getBoundingClientRect())))
        .map(part => part.textContent);
}"""
LONG_GRAPH = xordoc.load(ROOT / "docs" / "examples" / "lesson-as-formulas.toml")
STILL = {"reduced_motion": "reduce"}


def line(page, name):
    return page.locator(f'.xd-stage .xd-line[data-name="{name}"]')


def read(page, selector="text", framed=False):
    return page.evaluate(READ, [selector, framed])


def numbers(page):
    caption = page.locator(".xd-captions:visible").inner_text()
    return set(numbers_in(" ".join([*read(page), caption])))


def shows(page, frame):
    expect(page.locator(".xd-flow:visible, section.xd-on .xd-flow")).to_have_attribute(
        "data-showing", frame
    )


def scroll_to(element):
    element.evaluate("e => scrollBy(0, e.getBoundingClientRect().top - 0.56 * innerHeight)")


def results(page):
    pairs = "all => all.map(l => [l.dataset.name, l.querySelector('.xd-result').textContent])"
    found = page.eval_on_selector_all(".xd-stage .xd-line", pairs)
    return {name: numbers_in(result)[0] for name, result in found}


@pytest.mark.parametrize("width", [375, 1280])
def test_it_follows_the_scroll_from_the_givens_to_the_fall_of_the_error(visit, width):
    page = visit("en/first-epoch/", width, **STILL)
    caption = page.locator(".xd-captions .xd-on")
    shows(page, ":given")
    assert not [number for number in numbers(page) if len(number) > 4]
    scroll_to(line(page, "E"))
    expect(caption).to_contain_text("Forward E = 1/2 × (y − f3)² = 0.090952")
    scroll_to(page.locator("#backward-pass-output-layer"))
    expect(caption).to_have_text("Backward ∂E/∂f3 = ?")
    assert "-0.426501" not in numbers(page)
    scroll_to(page.locator("[data-step=after]"))
    expect(caption).to_contain_text("E falls from 0.090952 to 0.089727")
    assert "0.208654" in read(page) and "0.2" not in read(page)  # on its edge
    expect(page.locator(".xd-window")).to_be_in_viewport(ratio=1)
    page.evaluate("scrollTo(0, 0)")
    shows(page, ":given")


@pytest.mark.parametrize("epoch", ["first-epoch/", "second-epoch/"])
def test_on_a_phone_each_line_has_its_numbers_in_view_in_a_third_of_the_screen(visit, epoch):
    page = visit(epoch, **STILL)
    if "second" in epoch:
        page.get_by_text("Ver todas las respuestas").tap()
    written = results(page)
    for n, (name, result) in enumerate(written.items(), 1):
        scroll_to(line(page, name))
        line(page, name).tap()
        shows(page, name)
        assert result in numbers_in(" ".join(read(page, ".xd-found text", framed=True)))
        assert read(page, ":has(> .xd-seen)") == read(page, ":has(> .xd-seen)", framed=True), name
        assert set(list(written.values())[:n]) <= numbers(page)
        box = page.locator(".xd-stage > :first-child").bounding_box()
        assert box["y"] + box["height"] <= 667 / 3
        assert page.locator(".xd-captions .xd-on > span").evaluate(
            "s => s.scrollWidth <= s.clientWidth"
        ), name


def test_no_answer_shows_while_the_script_is_on_its_way(visit):
    page, held = visit("recipe/"), []
    page.route("**/stage.js", lambda route: held.append(route))
    page.goto("second-epoch/", wait_until="commit")
    expect(page.locator(".md-footer")).to_be_visible()
    assert read(page) == []
    expect(page.locator(".xd-stage .xd-result:visible, .xd-spoiler table:visible")).to_have_count(0)
    page.unroute("**/stage.js")
    shows(page, ":given")


def test_on_a_phone_a_hidden_line_has_the_numbers_that_it_needs_in_view(visit):
    page = visit("en/second-epoch/", **STILL)
    for name in results(page):
        line(page, name).tap(position={"x": 5, "y": 5})
        shows(page, f"{name}?")
        caption = page.locator(".xd-captions .xd-on").inner_text()
        in_view = numbers_in(" ".join([*read(page, framed=True), caption]))
        operands = line(page, name).locator("span:nth-of-type(2) [data-q]").all_text_contents()
        needed = numbers_in(" ".join(operands))
        assert needed and set(map(float, needed)) <= set(map(float, in_view)), name
        page.get_by_label(f"Show {name}", exact=True).tap()


def test_a_hidden_update_leaves_the_old_weight_to_be_read(visit):
    page = visit("second-epoch/", **STILL)
    line(page, "w6*").tap(position={"x": 5, "y": 5})
    assert read(page, ".xd-asked") == ["w6* = ?"]
    assert "w6 = 0.414982" in read(page, framed=True)


def test_on_its_side_a_phone_has_the_figure_beside_the_lines(visit, faults):
    page = visit("first-epoch/", **STILL)
    line(page, "dE/dw3").tap()
    page.set_viewport_size({"width": 667, "height": 375})
    page.wait_for_timeout(300)  # nothing takes it elsewhere
    shows(page, "dE/dw3")
    expect(page.locator(".xd-window")).to_be_in_viewport(ratio=0.99)
    expect(line(page, "dE/dw3")).to_be_in_viewport()
    assert read(page, ".xd-operand", framed=True) == ["∂E/∂z1−0.004626", "X21"]
    assert faults(page) == []


def test_the_switch_for_the_code_keeps_the_readers_place(visit):
    page = visit("first-epoch/", **STILL)
    chosen = line(page, "dE/dw3")
    scroll_to(chosen)
    before, box = chosen.bounding_box()["y"], page.get_by_role("switch").bounding_box()
    for shown in (1, 0):
        page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
        expect(page.locator("[name=run]").first.filter(visible=True)).to_have_count(shown)
        assert chosen.bounding_box()["y"] == pytest.approx(before, abs=2)


def test_it_works_by_keyboard_and_marks_what_multiplies(visit, faults):
    page = visit("first-epoch/", 1280, **STILL)
    line(page, "dE/dw1").focus()
    page.keyboard.press("Tab")
    page.wait_for_timeout(100)  # the scroll that the focus made does not take it elsewhere
    shows(page, "dE/dw3")
    assert read(page, ".xd-operand") == ["∂E/∂z1−0.004626", "X21"]
    expect(page.locator(".xd-source")).to_have_attribute("data-name", "dE/dz1")
    assert faults(page) == []


def test_the_second_epoch_gives_away_no_hidden_answer(visit):
    page = visit("en/second-epoch/", **STILL)
    given = numbers(page)
    shown, table = page.locator(".xd-stage .xd-result:visible"), page.locator(".xd-spoiler table")
    for stop in page.locator(".xd-stage :is(.xd-line, h2, [data-step])").all():
        scroll_to(stop)
        stop.tap(position={"x": 5, "y": 5})
        assert numbers(page) <= given
    expect(shown).to_have_count(0)
    expect(table).to_be_hidden()
    page.get_by_label("Show f3", exact=True).tap()
    shows(page, "f3")
    assert numbers(page) - given == {results(page)["f3"], results(page)["z3"]}  # as its line does
    page.goto("second-epoch/")
    expect(shown).to_have_count(1)
    page.get_by_text("Ver todas las respuestas").tap()
    page.reload()
    expect(shown).to_have_count(len(results(page)))
    expect(table).to_be_visible()
    scroll_to(page.locator("[data-step=after]"))
    shows(page, ":after")
    page.get_by_text("Ocultar las respuestas").tap()
    expect(shown).to_have_count(0)


@pytest.mark.parametrize("epoch", ["first-epoch/", "second-epoch/"])
def test_print_and_a_browser_with_no_scripts_get_the_finished_figure(visit, epoch):
    plain = visit(epoch, java_script_enabled=False)
    assert len(read(plain)) > 60
    page = visit(epoch, 1280)
    line(page, "f2").click(position={"x": 5, "y": 5})
    page.emulate_media(media="print")
    assert read(page) == read(plain)
    assert set(results(page).values()) <= set(numbers_in(" ".join(read(page))))
    faded = "all => all.filter(g => getComputedStyle(g).opacity < 1).length"
    assert page.eval_on_selector_all(".xd-final", faded) == 0
    expect(page.locator(".xd-stage .xd-result:visible")).to_have_count(len(results(page)))


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_motion_is_short_and_can_be_turned_off(visit, motion, moves):
    page = visit("first-epoch/", reduced_motion=motion)
    lengths = line(page, "dE/df1").evaluate(
        """line => { line.click(); return document.querySelector('.xd-flow')
            .getAnimations({subtree: true}).map(a => a.effect.getComputedTiming().endTime) }"""
    )
    assert bool(lengths) == moves
    assert all(length <= 1000 for length in lengths)


def test_every_number_of_every_frame_is_under_the_drift_check(visit, site):
    recorded = set(numbers_in(" ".join(published(html_of(site, "first-epoch", "en")))))
    texts = visit("en/first-epoch/").locator(".xd-flow text").all_text_contents()
    assert {number for number in numbers_in(" ".join(texts)) if "." in number} <= recorded
    assert {"g: 0.089727"} <= set(published(html_of(site, "first-epoch", "en")))


@pytest.mark.parametrize("path", ["", "en/"])
def test_the_home_page_opens_with_the_figure_playing_and_it_can_be_paused(visit, path):
    page = visit(path)
    for part in ("h1", "h1 + p", ".xd-player", ".md-button--primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    shows(page, "f1")
    page.tap(".xd-play")
    paused = page.get_attribute(".xd-flow", "data-showing")
    page.wait_for_timeout(1500)
    shows(page, paused)


def test_under_reduced_motion_the_home_page_waits_to_be_played(visit):
    page = visit("en/", **STILL)
    assert "-0.00463" in numbers_in(" ".join(read(page)))
    page.get_by_label("Play").tap()
    shows(page, "z1")


@pytest.fixture
def present(browser, tmp_path):
    context = browser.new_context(viewport={"width": 1280, "height": 720}, offline=True, **STILL)

    def opened(html):
        (tmp_path / "slides.html").write_text(html, encoding="utf-8")
        page = context.new_page()
        page.goto((tmp_path / "slides.html").as_uri())
        return page

    yield opened
    context.close()


SIZES = """() => {
    const said = document.querySelector('.xd-on .xd-said');
    const {left, right, top, bottom} = said.querySelector('.xd-on').getBoundingClientRect();
    return {
        text: 11 * document.querySelector('section.xd-on svg').getScreenCTM().a,
        line: parseFloat(getComputedStyle(said).fontSize),
        fits: left >= 0 && right <= innerWidth && top >= said.offsetTop && bottom <= innerHeight,
    };
}"""


@pytest.mark.parametrize("name", ["lesson", "mazur", "han-kamber", "classes", "graph"])
def test_slides_add_a_line_for_each_key_and_read_from_afar(present, name):
    solution = xordoc.solve(xordoc.example(name).replace(epochs=1), factors=True)
    page = present(solution.slides())
    for quantity in solution.steps[0]:
        page.keyboard.press("ArrowRight")
        expect(page.locator(".xd-line:visible")).to_have_attribute("data-name", quantity)
        sizes = page.evaluate(SIZES)
        assert sizes["fits"] and sizes["text"] >= 17 and sizes["line"] >= 28, (quantity, sizes)
        assert read(page, ".xd-found", framed=True), quantity


@pytest.mark.parametrize("problem", [network((2, 3, 1)), network((3, 4, 3)), LONG_GRAPH])
def test_a_large_figure_on_slides_keeps_all_that_a_line_uses_in_view(present, problem):
    solution = xordoc.solve(problem.replace(epochs=1), factors=True)
    page = present(solution.slides())
    assert read(page, ".xd-cell") == read(page, ".xd-cell", framed=True)
    for quantity in solution.steps[0]:
        page.keyboard.press("ArrowRight")
        assert read(page, ":has(> .xd-seen)") == read(page, ":has(> .xd-seen)", True), quantity


def test_slides_go_back_keep_their_place_and_fill_the_screen(present, faults):
    page = present(xordoc.solve(factors=True, lang="en").slides())
    for key in ("End", "PageUp", "Home", "Space", "PageDown", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    page.reload()
    shows(page, "f1")
    page.mouse.click(600, 300)
    shows(page, "z2")
    page.keyboard.press("f")
    page.wait_for_function("document.fullscreenElement")
    page.keyboard.press("End")
    expect(page.locator(".xd-said:visible")).to_contain_text("E falls from 0.089727 to 0.088518")
    assert faults(page) == []


@pytest.mark.parametrize(
    ("state", "headings"),
    [
        ("example=mazur", ["Epoch 1", "Epoch 2"]),
        ("example=xor&step=4002", ["Update 4002 (epoch 1001, row 2)"]),
    ],
)
def test_the_lab_gives_the_slides_of_its_problem(visit, present, state, headings):
    lab = settled(visit(f"en/lab/#{state}", 1280))
    with lab.expect_download() as download:
        lab.click("#save-slides")
    page = present(download.value.path().read_text("utf-8"))
    expect(page.locator("h1")).to_have_text(headings)
    page.keyboard.press("ArrowRight")
    first = ".xd-line[data-name=z1] .xd-result"
    expect(page.locator(f"{first}:visible")).to_have_text(lab.locator(first).text_content())
