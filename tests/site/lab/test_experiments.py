"""What the lab's experiments say will happen, against the engine."""

import re

import pytest

import xordoc
from tests.site.tools import html_of
from xordoc.browser import lab
from xordoc.problems import links

XOR = xordoc.example("xor")
EPOCHS = 5000


@pytest.fixture(scope="module")
def run(site):
    """The right option of an experiment on the page, and what its changes train to."""
    html = html_of(site, "lab", "en")

    def of(name):
        card = re.search(rf'id="{name}" data-changes=(.*?)</details>', html, re.DOTALL)[1]
        state = {"example": "xor"} | dict(re.findall(r'"([\w.]+)": "([^"]+)"', card))
        right = re.search(r'data-right="(\d)"', card)[1]
        option = re.search(rf'value="{right}"[^>]*> ([^<]+)', card)[1]
        training = xordoc.train(links.unpack(lab.show(state, "en")["link"]), epochs=EPOCHS)
        assert f'data-last="{4 * EPOCHS}"' in card and training.solved_at is None
        return option, training

    return of


def test_zero_weights_leave_twins(run):
    option, training = run("zeros")
    hidden, output = training.trained.layers
    assert option == "Changed, but identical"
    assert hidden.weights[0] == hidden.weights[1] != (0, 0)
    assert len({*hidden.biases}) == len({*output.weights[0]}) == 1


def test_a_large_rate_sticks_on_the_flat_ends(run):
    option, training = run("rate")
    assert option.startswith("It sticks")
    assert all(min(f, 1 - f) < 0.05 for [f] in training.outputs)
    assert training.predict([[1, 1]]) == [training.outputs[2]] and training.outputs[2][0] > 0.9


def test_frozen_biases_help_but_not_enough(run):
    option, training = run("frozen")
    assert option == "It falls, but not far enough"
    assert 10 * xordoc.train(XOR, epochs=EPOCHS).error < training.error < training.errors[1][0] / 2
    assert training.trained.layers[0].biases == (0, 0)


def test_a_saturated_neuron_hardly_learns(run):
    option, training = run("saturated")
    moved = {name: abs(w - XOR.parameters[name]) for name, w in training.parameters.items()}
    assert option == "Hardly at all"
    assert max(moved["w1"], moved["w3"]) < 0.001 < 0.5 < max(moved["w2"], moved["w4"])


def test_one_hidden_neuron_gets_three_rows(run):
    option, training = run("single")
    assert option == "Three"
    missed = [x for x, [y], [f] in zip(XOR.inputs, XOR.targets, training.outputs) if round(f) != y]
    assert missed == [(0, 1)] == [XOR.inputs[1]]
