"""What the lab changes with a choice, what it advises, and the numbers of its bar."""

import json
from itertools import permutations

import pytest
from bs4 import BeautifulSoup

import xordoc
from xordoc.browser import lab
from xordoc.engine.functions import ACTIVATIONS
from xordoc.problems import links
from xordoc.problems.file import GATES
from xordoc.render.typeset.numerals import pretty

XOR = xordoc.example("xor")
AFTER_5000_EPOCHS = {"step": "20001"}
SQUARE = {"example": "graph", "formulas": "f = a*a\na = 3"}


def part(state, name):
    return BeautifulSoup(lab.show(state, "en")["parts"][name], "html.parser")


def chosen(state, name, key, value):
    option = part(state, name).select_one(f'[data-key="{key}"] [value="{value}"]')
    assert bool(option.get("data-sets")) == bool(option.get("data-says"))
    return state | {key: value} | json.loads(option.get("data-sets", "{}"))


def is_learnt(state):
    return xordoc.train(links.unpack(lab.show(state, "en")["link"]), epochs=5000).solved


@pytest.mark.parametrize("example", ["lesson", "xor"])
@pytest.mark.parametrize("gates", list(permutations(GATES, 2)), ids="-".join)
def test_gates_from_the_menu_are_learnt_in_any_order(example, gates):
    state = {"example": example}
    for gate in gates:
        state = chosen(state, "rows", "table", gate)
        assert is_learnt(state)
        assert not part(state | AFTER_5000_EPOCHS, "remedy").text


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"biases": "fixed"}, "The biases are fixed"),
        ({"biases": "fixed", "table": "and"}, "The biases are fixed"),
        ({"size.1": "1"}, "two hidden neurons"),
        ({"hidden": "0"}, "two hidden neurons"),
    ],
)
def test_one_press_mends_what_keeps_a_gate_from_being_learnt(changes, cause):
    state = {"example": "xor"} | changes
    assert not is_learnt(state) and not part(state, "remedy").text
    remedy = part(state | AFTER_5000_EPOCHS, "remedy")
    assert cause in remedy.text
    assert is_learnt(state | json.loads(remedy.button["data-sets"]))


def test_other_weights_are_offered_only_after_a_long_time():
    state = {"example": "xor", "rate": "0.25"}
    assert not part(state | {"step": "8001"}, "remedy").text
    assert part(state | AFTER_5000_EPOCHS, "remedy").select("[data-shuffles]")


@pytest.mark.parametrize("example", ["lesson", "xor", "mazur", "han-kamber", "classes"])
def test_any_output_activation_can_be_chosen_before_or_after_softmax(example):
    for other in ACTIVATIONS.keys() - {"softmax"}:
        state = {"example": example}
        for activation in (other, "softmax", other):
            state = chosen(state, "layers", "activation.out", activation)
            problem = links.unpack(lab.show(state, "en")["link"])
            assert problem.layers[-1].activation == activation


def test_softmax_on_a_gate_keeps_that_gates_targets():
    state = chosen({"example": "lesson", "table": "and"}, "layers", "activation.out", "softmax")
    problem = links.unpack(lab.show(state, "en")["link"])
    assert (problem.inputs, problem.targets) == (XOR.inputs, ((0, 1), (0, 1), (1, 0), (0, 1)))


@pytest.mark.parametrize("update", ["per-row", "batch-mean"])
@pytest.mark.parametrize("view", ["forward", "after"])
def test_only_an_updates_own_error_is_called_total(update, view):
    parts = lab.show({"example": "xor", "update": update, "view": view}, "en")["parts"]
    assert [name for name, html in parts.items() if "total error" in html.lower()] == ["lines"]
    assert BeautifulSoup(parts["readout"], "html.parser").dd.text in parts["summary"]


def test_the_bar_has_the_error_before_and_after_an_epoch_with_its_momentum():
    state = {"example": "xor", "momentum": "0.9", "step": "41"}
    errors = [xordoc.train(XOR.replace(momentum=0.9), epochs=n).error for n in (10, 11)]
    readout = part(state, "readout")
    assert [number.text for number in readout("dd")] == list(map(pretty, errors))


@pytest.mark.parametrize(
    ("state", "numbers"),
    [
        (SQUARE, ["9"]),
        (SQUARE | {"rate": "0.25", "trained": "a"}, ["9", "2.25"]),
        (SQUARE | {"formulas": "f = ln(a)\na = 1", "rate": "2", "trained": "a"}, ["0", "—"]),
        ({"example": "lesson", "own.y.1.1": "", "w.out.1.1": "0", "w.out.1.2": "0"}, ["0.5"]),
        ({"example": "lesson", "rate": "", "w.out.1.1": "0", "w.out.1.2": "0"}, ["0.125"]),
    ],
)
def test_the_bar_shows_what_there_is_to_show(state, numbers):
    assert [number.text for number in part(state, "readout")("dd")] == numbers
