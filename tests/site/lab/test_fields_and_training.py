"""The lab, in a browser, against the native engine."""

import re

import pytest
from playwright.sync_api import expect

import xordoc
from tests.site.lab.tools import (
    LESSON,
    ON_THE_LESSON,
    RESULTS,
    XOR,
    downloaded,
    in_view,
    lines_of,
    settled,
    shows,
    trained,
)
from xordoc.problems import links
from xordoc.problems.file import to_toml
from xordoc.render.typeset.numerals import pretty


def test_it_shows_xor_without_scripts(browser, address):
    page = browser.new_page(java_script_enabled=False)
    page.goto(address + "lab/")
    assert page.evaluate(RESULTS) == lines_of(XOR)
    expect(page.locator("#map rect")).to_have_count(4)
    expect(page.locator("#diagram image")).to_have_count(3)
    page.close()


def test_edits_give_the_native_figures_and_travel_in_a_link(visit):
    page = visit(ON_THE_LESSON)
    page.fill("[name=w5]", "−1,25")
    changed = LESSON.replace(w5=-1.25)
    shows(page, changed)
    expect(page.locator("#diagram")).to_contain_text("−1.25")
    in_view(page, "#diagram")
    page.fill("[name=X1]", "2")
    page.fill("[name=alpha]", "0.7")
    page.select_option("[name=biases]", "trained")
    inputs = [[2, LESSON.inputs[0][1]]]
    changed = changed.replace(inputs=inputs, learning_rate=0.7, train_biases=True)
    for button in ("#next", "#next", "#next", "#back"):
        page.click(button)
    shows(page, changed, 3)

    shared = visit(page.url.replace("/en/", "/"))
    shows(shared, changed, 3)
    expect(shared.locator("#heading")).to_have_text("Época 3")
    expect(shared.locator("[name=w5]")).to_have_value("−1,25")


@pytest.mark.parametrize(("width", "scheme"), [(375, "light"), (1280, "dark")])
def test_a_3_4_2_network_is_built_and_taken_to_practice(visit, faults, width, scheme):
    page = settled(visit(ON_THE_LESSON, width, scheme))
    for layer in ("Input", "Hidden layer", "Hidden layer", "Output"):
        page.get_by_label(f"{layer}: add one").click()
    for _ in range(2):
        page.click("#add-row")
    page.fill("[name='X3[3]']", "5")
    page.get_by_label("Remove row 2").click()
    page.select_option("[name=activation1]", "leaky-relu")
    page.click("#more summary")
    page.select_option("[name=notation]", "nodes")
    settled(page).fill("[name=w14]", "0.33")
    page.fill("[name=names]", "o = y")
    page.fill("[name=mu]", "0.9")
    page.fill("[name='leak.1']", "0.2")
    page.fill("[name=epochs]", "3")
    page.fill("[name=decimals]", "5")
    page.select_option("[name=offsets1]", "thresholds")
    page.select_option("[name=offsets2]", "shared-biases")
    page.get_by_label("The inputs reach it too").check()
    page.get_by_label("x2 → y4").uncheck()
    built = xordoc.load(downloaded(page, "#save-problem"))
    hidden, output = built.layers
    assert (built.network.sizes, built.inputs[1], built.names) == ((3, 4, 2), (0, 0, 5), {"o": "y"})
    assert (hidden.weights[0][:2], hidden.leak, len(hidden.thresholds)) == ((0.33, "-"), 0.2, 4)
    assert (built.momentum, built.epochs, built.decimals, len(output.skip)) == (0.9, 3, 5, 2)
    assert isinstance(output.biases, float)
    assert settled(page).evaluate(RESULTS).items() <= lines_of(built).items()
    expect(page.locator(".xd-neuron[data-part^=n] image")).to_have_count(4 + 2)
    assert faults(page) == []

    page.fill("[name=w14]", "0.5")
    page.click("#by-hand", delay=100)
    page.wait_for_url("**/practice/#problem=*")
    assert links.unpack(re.search("problem=([^&]+)", page.url)[1]) == built.replace(w14=0.5)
    page.go_back(wait_until="commit")
    page.wait_for_function("document.querySelector('[name=w14]')?.value === '0.5'")


def test_examples_files_and_released_links_open(visit, tmp_path):
    page, mazur = visit("en/lab/#example=han-kamber", 1280), xordoc.example("mazur")
    shows(page, xordoc.example("han-kamber"))
    page.select_option("[name=example]", "mazur")
    shows(page, mazur)
    page.select_option("[name=example]", "lesson")
    shows(page, LESSON)
    mine = XOR.replace(update="batch-mean", epochs=1)
    (tmp_path / "mine.toml").write_text(to_toml(mine), encoding="utf-16")
    page.set_input_files("#file", tmp_path / "mine.toml")
    expect(page.locator("[name=update]")).to_have_value("batch-mean")
    shows(page, mine)
    assert xordoc.load(downloaded(page, "#save-problem")) == mine
    solution = downloaded(page, "#save-solution").read_text("utf-8")
    assert solution == xordoc.solve(mine, lang="en").html()

    page.goto(f"en/lab/#problem={links.pack(XOR.replace(epochs=1))}&step=2&after=967&digits=3")
    expect(page.locator("#heading")).to_have_text("Update 3870 (epoch 968, row 2)")
    expect(page.locator("[name=digits]")).to_have_value("3")
    solution = downloaded(page, "#save-solution").read_text("utf-8")
    assert "Update 3869" in solution and not re.search(r"[Uu]pdate 1\b", solution)


def test_a_weight_is_changed_on_the_network_and_by_the_slider(visit):
    page = settled(visit(ON_THE_LESSON, 1280))
    page.click(".xd-label[data-part=w6]", delay=100)
    page.keyboard.type("-2")
    shows(page, LESSON.replace(w6=-2))
    box = page.locator("#slider").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"], box["y"] + box["height"] / 2, steps=40)
    shows(page, LESSON.replace(w6=5))  # while it is still held
    page.mouse.up()
    expect(page.locator("[name=w6]")).to_have_value("5")


def test_training_is_in_sight_steps_and_solves_xor(visit, faults):
    page = settled(visit("en/lab/#train", 375, "dark"))
    for part in ("#run", "#diagram"):
        in_view(page, part)
    edge, hidden = ".xd-edge[data-part=w5] path + path", "[data-part=n1] image"
    before = page.get_attribute(edge, "stroke-width"), page.get_attribute(hidden, "href")
    for button in ("#next", "#next-epoch"):
        page.click(button)
    expect(page.locator("#heading")).to_have_text("Update 6 (epoch 2, row 2)")
    shows(page, XOR, 6)
    page.click("#run")
    expect(page.locator("#heading")).to_contain_text(re.compile(r"epoch \d\d"))
    page.click("#run", delay=100)
    shows(page, XOR, int(re.search(r"step=(\d+)", settled(page).url)[1]))
    trained(page)
    expect(page.locator("#summary")).to_contain_text("Every output is within")
    epoch = int(re.search(r"epoch (\d+)", page.text_content("#heading"))[1])
    expect(page.locator("#summary")).to_contain_text(pretty(xordoc.train(epochs=epoch - 1).error))
    assert float(page.get_attribute(edge, "stroke-width")) > 2 * float(before[0])
    assert page.get_attribute(hidden, "href") != before[1]
    assert faults(page) == []


def test_an_experiment_tells_its_outcome_only_after_a_guess_and_a_run(visit):
    page = visit("en/lab/")
    page.click("#single summary")
    expect(page.locator("#single button")).to_be_disabled()
    page.get_by_role("radio", name="Three").check()
    expect(page.locator("#single .xd-outcome")).to_be_hidden()
    trained(page, "#single button")
    in_view(page, "#thumbnail")
    expect(page.locator("#single .xd-hit")).to_be_in_viewport()
    expect(page.locator("#diagram .xd-neuron")).to_have_count(4)
    page.fill("[name=w1]", "3")
    expect(page.locator("#single .xd-outcome")).to_be_hidden()


def test_a_guess_that_was_tried_stands(visit):
    page = visit("en/lab/", 1280)
    page.click("#single summary")
    right = page.get_by_role("radio", name="Three")
    right.check()
    page.get_by_role("radio", name="Two").check()
    page.click("#single button")
    expect(right).to_be_disabled()
    expect(page.locator("#single .xd-miss")).to_be_visible()
    settled(page).reload()
    expect(page.locator("#single .xd-miss")).to_be_visible()
    page.select_option("[name=example]", "mazur")
    expect(right).to_be_disabled()
    expect(page.locator("#zeros input").first).to_be_enabled()


def test_the_keyboard_alone(visit):
    page = settled(visit(ON_THE_LESSON, 1280))

    def tab_to(selector):
        for _ in range(90):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#next")
    page.keyboard.press("Enter")
    shows(page, LESSON, 2)
    tab_to(".xd-label[data-part=w3]")
    page.keyboard.press("Enter")
    page.keyboard.type("-2")
    shows(page, LESSON.replace(w3=-2))
    tab_to('[data-name="dE/dw5"]')
    lit = page.locator(".xd-lit").evaluate_all("groups => groups.map((g) => g.dataset.part)")
    assert set(lit) == {"w5", "n1", "n3"}
