"""The lab loses no work, passes no old result as current, and answers where it was asked."""

import json

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.lab.tools import (
    LESSON,
    RESULTS,
    XOR,
    downloaded,
    forgive_the_download,
    in_view,
    settled,
    shows,
    trained,
)
from xordoc.browser import answer
from xordoc.problems import links
from xordoc.problems.file import on_gate, to_toml

MAZUR = xordoc.example("mazur")
INTERPRETER = "**/interpreter.xz"
HINDRANCES = {"held": lambda route: None, "failing": lambda route: route.abort()}
# What the page makes of each address.
STATES = """async (hashes) => {
    const { src } = document.querySelector("script[src$='/lab.js']");
    const lab = await import(new URL("state.js", src));
    const states = [];
    for (const hash of hashes) {
        history.replaceState(null, "", `#${hash}`);
        dispatchEvent(new Event("hashchange"));
        states.push(lab.state);
    }
    return states;
}"""


def hindered(visit, path, how):
    return visit(path, before=lambda context: context.route(INTERPRETER, HINDRANCES[how]))


def is_dimmed(page):
    for part in ("#diagram", "#lines", ".xd-standing"):
        expect(page.locator(part)).to_have_css("opacity", "0.25")


@pytest.mark.parametrize("how", HINDRANCES)
def test_edits_outlast_a_missing_engine_a_reload_and_another_language(visit, complaints, how):
    page = hindered(visit, "en/lab/", how)
    page.fill("[name=w5]", "2")
    page.fill("[name=w6]", "0,7x")
    is_dimmed(page)
    page.reload()
    expect(page.locator("[name=w6]")).to_have_value("0,7x")
    is_dimmed(page)
    page.locator("a[hreflang=es]").dispatch_event("click")
    expect(page.locator("#run")).to_have_text("Entrenar")
    expect(page.locator("[name=w6]")).to_have_value("0,7x")
    page.fill("[name=w6]", "0,7")
    if how == "failing":
        in_view(page, "#retry")
    page.context.unroute(INTERPRETER)
    page.click("#retry") if how == "failing" else page.reload()
    shows(page, XOR.replace(w5=2, w6=0.7))
    forgive_the_download(complaints)


@pytest.mark.parametrize("how", HINDRANCES)
def test_a_link_is_never_shown_as_the_built_problem(visit, complaints, how):
    page = hindered(visit, f"en/lab/#problem={links.pack(MAZUR)}", how)
    in_view(page, ".xd-waiting")
    for part in ("#diagram", "#lines", "[name=w1]", "#by-hand"):
        expect(page.locator(part)).to_be_hidden()
    page.context.unroute(INTERPRETER)
    page.reload()
    shows(page, MAZUR)
    forgive_the_download(complaints)


def test_a_damaged_link_says_so_and_opens_nothing(visit):
    page = visit("en/lab/#problem=" + links.pack(MAZUR)[:-9])
    expect(page.locator("#message")).to_contain_text("The link is damaged")
    page.click("#run")
    expect(page.locator("#run")).to_have_text("Train")
    in_view(page, "#message")
    expect(page.locator("#diagram")).to_be_hidden()
    page.select_option("[name=example]", "mazur")
    shows(page, MAZUR)


def test_a_link_that_is_cut_anywhere_is_seen_to_be_damaged(visit):
    page = settled(visit("en/lab/#example=mazur&rate=0,25&w.1.1.1=-1.75&digits=3", 1280))
    named = page.url.partition("#")[2]
    page.select_option("[name=example]", "xor")
    page.fill("[name=w5]", "−12.5")
    page.click("#next")
    packed = settled(page).url.partition("#")[2]
    for link in (named, packed):
        cuts = [link[:length] for length in range(1, len(link) + 1)]
        states = page.evaluate(STATES, cuts)
        answers = (answer("lab.show", json.dumps({"state": s, "lang": "en"})) for s in states)
        assert [cut for cut, said in zip(cuts, answers) if "result" in json.loads(said)] == [link]
    page.goto("en/lab/#" + packed[: packed.index("12.5") + 1])
    for _ in range(2):
        expect(page.locator("#message")).to_contain_text("The link is damaged")
        expect(page.locator("[name=w5]")).to_be_hidden()
        page.reload()


def test_a_released_link_that_starts_with_its_problem_opens_as_it_did(visit):
    page = visit(f"en/lab/#problem={links.pack(LESSON)}&step=3&table=xor&w.out.1.1=2")
    shows(page, on_gate(LESSON, "xor").replace(train_biases=False, w5=2), 3)


def test_training_and_stepping_leave_the_problem_alone(visit):
    mine = XOR.replace(epochs=1, learning_rate=20)
    page = trained(settled(visit(f"en/lab/#problem={links.pack(mine)}", 1280)))
    heading = page.text_content("#heading")
    assert page.get_attribute("#diagram svg", "aria-label") == heading
    assert xordoc.load(downloaded(page, "#save-problem")) == mine
    solution = downloaded(page, "#save-solution").read_text("utf-8")
    assert heading in solution

    page.select_option("[name=example]", "mazur")
    shows(page, MAZUR)
    page.go_back()
    expect(page.locator("#heading")).to_have_text(heading)
    for digits in ("3", "6"):
        page.select_option("[name=digits]", digits)
    page.select_option("[name=table]", "and")
    shows(page, on_gate(mine, "and"))
    expect(trained(page).locator("#summary")).to_contain_text("Every output is within")


def test_a_wrong_field_stops_everything_and_says_so_beside_itself(visit, tmp_path):
    page, downloads = settled(visit("en/lab/")), []
    page.on("download", lambda download: downloads.append(download))
    page.fill("[name=alpha]", "<img src=x>")
    complaint = page.locator(".xd-group:has([name=alpha]) .xd-complaint")
    said = "Rate: expected just a number, with a point or a comma, but found '<img src=x>'."
    for button in ("#run", "#save-problem", "#save-solution", "#by-hand"):
        page.click(button, delay=100)
        expect(complaint).to_have_text(said)
        in_view(page, "#to-complaint")
    expect(page.locator("#save-message")).to_have_text(said)
    is_dimmed(page)
    assert not downloads and "/lab/" in page.url and "step=1&" in page.url

    page.click("#to-complaint")
    expect(page.locator("[name=alpha]")).to_be_focused()
    in_view(page, ".xd-complaint")

    page.fill("[name=alpha]", "1")
    page.select_option("[name=activation1]", "softmax")
    expect(page.locator(".xd-complaint")).to_contain_text("Activation (Hidden layer): softmax goes")
    expect(page.get_by_text("softmax goes")).to_have_count(1)
    (tmp_path / "big.toml").write_text(to_toml(XOR).replace("10000", "2000000"), encoding="utf-8")
    page.set_input_files("#file", tmp_path / "big.toml")
    expect(page.locator("#file-message")).to_contain_text("big.toml: epochs: expected")
    expect(page.locator("[name=alpha]")).to_have_value("1")


def test_a_held_click_lands_although_a_complaint_comes_or_goes(visit):
    page = settled(visit("en/lab/", 1280))
    for rows, text in enumerate(("x", "1"), 5):
        page.hover("#add-row")
        page.fill("#rows input >> nth=0", text)
        page.mouse.down()
        page.wait_for_timeout(100)
        page.mouse.up()
        expect(page.locator(".xd-row")).to_have_count(rows)
    entries = page.evaluate("history.length")
    page.dblclick("#shuffle")
    assert page.evaluate("history.length") == entries + 1


def test_a_long_batch_keeps_its_new_weights_and_says_that_it_is_cut(visit):
    batch = XOR.replace(inputs=XOR.inputs * 5, targets=XOR.targets * 5, update="batch-mean")
    page = settled(visit(f"en/lab/#problem={links.pack(batch)}"))
    assert page.evaluate(RESULTS).keys() > {f"{name}*" for name in XOR.parameters}
    expect(page.locator("#cut")).to_contain_text("A new weight is never left out")
    page.get_by_label("Show every line").check()
    shows(page, batch)


def test_the_address_holds_the_view_and_outlasts_the_skip_link(visit):
    page = settled(visit("en/lab/", 1280))
    page.select_option("[name=view]", "backward")
    page.focus(".md-skip")
    page.keyboard.press("Enter")
    page.reload()
    expect(settled(page).locator("[name=view]")).to_have_value("backward")
    expect(page.locator("#legend")).to_contain_text("gradient")
