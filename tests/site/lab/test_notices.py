"""A choice that changes other fields says so, and it or a removed row can be undone."""

import pytest
from playwright.sync_api import expect

from tests.site.lab.tools import LESSON, ON_THE_LESSON, XOR, in_view, settled, shows, trained
from xordoc.problems.file import on_gate


def without_row(index):
    rows = {"inputs": XOR.inputs, "targets": XOR.targets}
    return XOR.replace(**{key: [*all[:index], *all[index + 1 :]] for key, all in rows.items()})


@pytest.mark.parametrize("width", [375, 1280])
def test_a_double_click_removes_one_row_and_that_can_be_undone(visit, faults, width):
    page = settled(visit("en/lab/", width))
    for index in (1, 3):
        page.get_by_label(f"Remove row {index + 1}").hover()
        for count in (1, 2):  # with time for the next row to move under the pointer
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
            shows(page, without_row(index))
        expect(page.locator(".xd-row")).to_have_count(3)
        expect(page.locator("#notice")).to_contain_text(f"Row {index + 1} was removed.")
        in_view(page, "#undo")
        page.click("#undo")
        expect(page.locator(".xd-row")).to_have_count(4)
        expect(page.locator("#undo")).to_be_hidden()
    page.go_back()
    expect(page.locator(".xd-row")).to_have_count(3)
    page.get_by_label("Remove row 1").click()
    assert faults(settled(page)) == []


def test_a_gate_from_the_menu_is_learnt(visit):
    page = settled(visit(ON_THE_LESSON))
    page.select_option("[name=table]", "and")
    expect(page.locator("#notice")).to_contain_text("The biases were fixed, and are now trained.")
    shows(page, on_gate(LESSON, "and"))
    expect(trained(page).locator("#summary")).to_contain_text("Every output is within")


def test_training_that_ends_unsolved_points_to_the_fixed_biases(visit):
    page = settled(visit("en/lab/#example=xor&biases=fixed&step=18001"))
    page.tap("#run")
    in_view(page, "#remedy p")
    page.get_by_role("button", name="Train the biases").tap()
    shows(page, XOR)
    expect(page.locator("#remedy")).to_be_empty()


def test_twin_neurons_are_offered_other_weights(visit):
    page = settled(visit("en/lab/#example=xor&w.1.1.1=0.5&w.1.1.2=0.3&w.out.1.1=0.4&step=20001"))
    page.get_by_role("button", name="Draw other weights").tap()
    expect(page.locator("#heading")).to_have_text("Update 1 (epoch 1, row 1)")
    assert "seed=" in page.url and "w.1.1.1" not in page.url


def test_softmax_switches_the_loss_and_says_so(visit):
    page = settled(visit("en/lab/#example=mazur&loss=squared"))
    page.select_option("[name=activation2]", "softmax")
    expect(page.locator("#notice")).to_contain_text("Softmax goes with cross-entropy")
    expect(settled(page).locator("[name=loss]")).to_have_value("cross-entropy")
    page.tap("#undo")
    expect(page.locator("[name=loss]")).to_have_value("squared")
    expect(page.locator("[name=activation2]")).to_have_value("sigmoid")
