"""Editing a code panel and running it, in the browser."""

import pytest
from playwright.sync_api import expect

import xordoc


def opened(page):
    panel = page.locator(".xd-code", has_text='"z1", "f1"').first
    page.get_by_role("switch").check()
    expect(panel.locator("[name=run]")).to_be_visible()
    return panel


def run(panel, code):
    if panel.locator("[name=edit]").is_visible():
        panel.locator("[name=edit]").click()
    panel.locator("textarea").fill(code)
    panel.locator("[name=run]").click()


@pytest.mark.parametrize(
    ("path", "width", "scheme", "done"),
    [("first-epoch/", 375, "dark", "Listo."), ("en/first-epoch/", 1280, "light", "Done.")],
)
def test_a_panel_loads_only_when_asked_and_prints_what_the_page_shows(
    visit, faults, path, width, scheme, done
):
    asked = []
    page = visit(path, width, scheme, lambda c: c.on("request", lambda r: asked.append(r.url)))
    assert not [url for url in asked if "/panel/" in url or "/lab/" in url]
    panel = opened(page)
    assert not [url for url in asked if "lab/worker" in url or url.endswith(".xz")]
    panel.locator("[name=run]").click()
    expect(panel.locator("progress")).to_be_visible()
    expect(panel.locator(".xd-amount")).to_contain_text(" MB")
    expect(panel.get_by_role("status")).to_have_text(done)
    published = panel.locator("xpath=preceding-sibling::div[1]")
    expect(panel.locator(".xd-ran .xd-line")).to_have_text(
        published.locator(".xd-line").all_text_contents()
    )
    panel.locator("[name=edit]").click()
    assert faults(page) == []


def test_editing_running_and_resetting_by_keyboard(visit):
    page = visit("en/first-epoch/")
    panel, press = opened(page), page.keyboard.press
    published = panel.locator("xpath=preceding-sibling::div[1]")
    before, original = published.text_content(), panel.locator("pre > code").text_content()
    panel.locator("[name=run]").focus()
    press("Tab")
    press("Enter")
    press("Control+End")
    page.keyboard.type('\nprint("<b>n</b>", xordoc.draw())\nprint(xordoc.draw())\nprint(nope)')
    press("Control+Enter")
    line = len(original.splitlines()) + 3
    expect(panel.get_by_role("alert")).to_have_text(
        f"Line {line}: print(nope) NameError: name 'nope' is not defined. Did you mean: 'None'?"
    )
    description = xordoc.draw(lang="en").description
    expect(panel.locator(".xd-ran pre")).to_contain_text(f"<b>n</b> {description}")
    expect(panel.locator(".xd-ran svg.xd-diagram")).to_have_attribute("aria-label", description)
    press("Backspace")
    expect(panel.get_by_role("status")).to_contain_text("The code has changed")
    for key in ("Tab", "Tab", "Enter"):
        press(key)
    expect(panel.locator("[name=edit]")).to_be_focused()
    expect(panel.locator("textarea")).to_have_value(original.rstrip())
    expect(panel.locator(".xd-ran")).to_be_empty()
    assert published.text_content() == before


def test_a_run_can_be_stopped_and_leaves_nothing_to_the_next(visit):
    panel = opened(visit("en/first-epoch/"))
    output, status, alert = panel.locator(".xd-ran"), *map(panel.get_by_role, ("status", "alert"))
    run(panel, "print('going')\nwhile True: pass")
    expect(output).to_have_text("going")
    panel.get_by_role("button", name="Stop").click()
    expect(status).to_have_text("Stopped.")
    run(panel, "import math, xordoc\nmath.pi = xordoc.train = left = 3\nwhile True: print(left)")
    expect(alert).to_contain_text("printed too much")
    run(
        panel,
        """import math, xordoc
layers = [xordoc.Layer([[0.1] * 30] * 30), xordoc.Layer([[0.1] * 30])]
wide = xordoc.Problem([[1] * 30], [[1]], 0.5, layers)
print("left" in dir(), round(math.pi, 2), xordoc.train(wide, epochs=500).solved)
import numpy""",
    )
    expect(alert).to_contain_text("Line 5: import numpy This needs NumPy")
    expect(output).to_have_text("False 3.14 True")


def test_a_failed_download_can_be_retried(visit, complaints):
    page = visit(
        "en/first-epoch/", before=lambda c: c.route("**/interpreter.xz", lambda r: r.abort())
    )
    panel = opened(page)
    run(panel, "print(6 * 7)")
    expect(panel.get_by_role("status")).to_contain_text("could not be loaded")
    page.context.unroute("**/interpreter.xz")
    panel.get_by_role("button", name="Retry").click()
    expect(panel.locator(".xd-ran")).to_have_text("42")
    complaints[:] = [text for text in complaints if "ERR_FAILED" not in text]


def test_the_copy_button_copies_the_program_as_it_stands(visit):
    page = visit("en/first-epoch/", before=lambda c: c.grant_permissions(["clipboard-read"]))
    panel = opened(page)

    def copied():
        panel.locator("[data-clipboard-target]").click()
        return page.evaluate("navigator.clipboard.readText()")

    assert copied() == panel.locator("pre > code").text_content().rstrip()
    panel.locator("[name=edit]").click()
    panel.locator("textarea").fill("print(1)")
    assert copied() == "print(1)"


def test_an_edit_outlasts_a_reload_and_a_change_of_language_and_reset_can_be_undone(visit):
    page = visit("first-epoch/")
    expect(page.locator(".xd-code:visible")).to_have_count(0)
    panel = opened(page)
    assert page.locator(".xd-code:visible").count() > 10
    panel.locator("[name=edit]").click()
    panel.locator("textarea").fill("print('mine')")
    page.reload()
    expect(panel.locator("textarea:visible")).to_have_value("print('mine')")
    panel.get_by_role("button", name="Restaurar").click()
    page.goto("en/first-epoch/")
    expect(panel.locator("pre > code")).to_be_visible()
    panel.get_by_role("button", name="Undo").click()
    expect(panel.locator("textarea:visible")).to_have_value("print('mine')")
    expect(page.locator(".xd-code textarea:visible")).to_have_count(1)
    page.goto("en/second-epoch/")
    expect(page.get_by_role("switch")).not_to_be_checked()
