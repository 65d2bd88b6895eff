"""The lab, in a browser, against the native engine."""

import re

import pytest
from playwright.sync_api import expect

import xordoc
from xordoc.browser import links
from xordoc.problems.file import to_toml
from xordoc.render.numerals import pretty

LESSON = xordoc.example()


def result(page, name):
    return page.locator(f'#lines [data-name="{name}"] .xd-result')


def shows(page, problem, update=1):
    step = xordoc.solve(problem).steps[update - 1]
    for name, value in step.items():
        expect(result(page, name)).to_have_text(f"={pretty(value)}")


def ready(page):
    page.wait_for_url(re.compile("#problem=.*step="))
    return page


def test_it_shows_the_lesson_without_scripts(browser, address):
    page = browser.new_page(java_script_enabled=False)
    page.goto(address + "lab/")
    shows(page, LESSON)
    page.close()


def test_edits_give_the_native_figures_and_travel_in_a_link(visit):
    page = visit("en/lab/")
    page.fill("[name=w5]", "−1,25")  # before the engine has arrived
    changed = LESSON.replace(w5=-1.25)
    shows(page, changed)
    expect(page.locator("#diagram")).to_contain_text("−1.25")
    page.fill("[name=X1]", "2")
    page.fill("[name=alpha]", "0.7")
    page.select_option("[name=activation1]", "tanh")
    page.select_option("[name=biases]", "trained")
    layers = [xordoc.Layer(changed.layers[0].weights, activation="tanh"), changed.layers[1]]
    changed = changed.replace(inputs=[[2, 1]], learning_rate=0.7, layers=layers, train_biases=True)
    for button in ("#next", "#next", "#next", "#back"):
        page.click(button)
    expect(page.locator("#heading")).to_have_text("Epoch 3")
    shows(page, changed.replace(epochs=3), 3)

    shared = visit(page.url.replace("/en/", "/"))
    expect(shared.locator("#heading")).to_have_text("Época 3")
    expect(shared.locator("[name=w5]")).to_have_value("-1.25")
    shows(shared, changed.replace(epochs=3), 3)


def test_examples_and_files_load_and_download(visit, tmp_path):
    page, mazur = ready(visit("en/lab/", 1280)), xordoc.example("mazur")
    page.select_option("[name=example]", "mazur")
    shows(page, mazur)
    mine = xordoc.example("xor").replace(update="batch-mean", epochs=1)
    (tmp_path / "mine.toml").write_text(to_toml(mine), encoding="utf-16")
    page.set_input_files("#file", tmp_path / "mine.toml")
    shows(page, mine)
    with page.expect_download() as problem:
        page.click("#save-problem")
    assert xordoc.load(problem.value.path()) == mine
    with page.expect_download() as solution:
        page.click("#save-solution")
    assert solution.value.path().read_text("utf-8") == xordoc.solve(mine, lang="en").html()


@pytest.mark.parametrize(("width", "scheme"), [(375, "dark"), (1280, "light")])
def test_training_pauses_opens_its_working_and_solves_xor(visit, faults, width, scheme):
    page = visit("en/lab/", width, scheme)
    summary = page.locator("#summary")
    page.click("#run")
    expect(summary).to_contain_text(re.compile(r"epoch \d{3}"))
    page.click("#run")
    epoch = int(re.search(r"epoch (\d+)", summary.text_content())[1])
    page.click("#inspect")
    expect(page.locator("#heading")).to_contain_text(f"(epoch {epoch + 1}, row 1)")
    shows(page, xordoc.train(epochs=epoch).trained.replace(epochs=1))
    page.click("#run")
    expect(summary).to_contain_text("Every output is within")
    expect(page.locator("#run")).to_have_text("Train")
    epoch = int(re.search(r"epoch (\d+)", summary.text_content())[1])
    expect(summary).to_contain_text(pretty(xordoc.train(epochs=epoch).error))
    assert faults(page) == []


def test_bad_input_gets_a_message_that_stays_text(visit, tmp_path):
    page = visit("en/lab/#problem=" + links.pack(xordoc.example("mazur"))[:-9])
    message = page.locator("#message")
    expect(message).to_contain_text("The link is damaged")
    shows(page, LESSON)
    page.fill("[name=w1]", "<img src=x>")
    expect(message).to_have_text("w1: expected a finite number, but found '<img src=x>'.")
    page.fill("[name=w1]", "1")
    expect(message).to_be_hidden()
    page.select_option("[name=activation1]", "softmax")
    expect(message).to_contain_text("softmax goes only in the last layer")
    text = to_toml(LESSON).replace("epochs = 2", "epochs = 2000000")
    (tmp_path / "big.toml").write_text(text, encoding="utf-8")
    page.set_input_files("#file", tmp_path / "big.toml")
    expect(message).to_contain_text("big.toml: epochs: expected a whole number from 1 to 1,000,000")
    page.select_option("[name=example]", "mazur")
    page.click("#run")
    expect(page.locator("#train-message")).to_contain_text("two inputs and one output")


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "pyodide.mjs", "xordoc.zip"])
def test_a_failed_download_can_be_retried_and_keeps_what_was_typed(visit, complaints, file):
    page = visit("en/lab/", before=lambda c: c.route(f"**/{file}", lambda route: route.abort()))
    expect(page.locator("#retry")).to_be_visible()
    page.fill("[name=w6]", "2")
    page.context.unroute(f"**/{file}")
    page.click("#retry")
    shows(page, LESSON.replace(w6=2))
    complaints[:] = [text for text in complaints if "ERR_FAILED" not in text]


def test_the_keyboard_alone(visit):
    page = ready(visit("en/lab/", 1280))

    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("s => document.activeElement.matches(s)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("[name=w3]")
    page.keyboard.type("-2")
    tab_to("#next")
    page.keyboard.press("Enter")
    shows(page, LESSON.replace(w3=-2), 2)
    for name, part in (("f2", "n2"), ("E", "n3"), ("dE/dw5", "w5")):
        tab_to(f'[data-name="{name}"]')
        expect(page.locator(".xd-lit")).to_have_attribute("data-part", part)
    tab_to("#run")
    page.keyboard.press("Space")
    expect(page.locator("#summary")).to_contain_text("After epoch")
