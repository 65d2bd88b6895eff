"""The lab's requests, with no browser."""

import dataclasses
import json
import random
import re

import pytest

import xordoc
from tests.support import EXAMPLES
from xordoc.browser import answer, lab
from xordoc.browser.lab.course import Course
from xordoc.problems import links

XOR = {"example": "xor"}
TEXTS = ("0", "1", "2", "3", "-1", "0,5", "1e99", "", "x", "<b>", "w = v", "w = b")


def edited(changes):
    return links.unpack(lab.show(XOR | changes, "en")["link"])


def test_a_change_of_shape_keeps_the_numbers_that_still_have_a_place():
    xor, grown = xordoc.example("xor"), {"size.1": "3", "w.1.3.1": "7", "hidden": "2"}
    first, _, last = edited(grown).layers
    assert (first.weights[:2], first.weights[2][0]) == (xor.layers[0].weights, 7)
    assert last == xor.layers[-1]
    assert edited(grown | {"size.1": "2", "hidden": "1"}) == xor


@pytest.mark.parametrize(
    ("changes", "key"),
    [
        ({"rate": "0"}, "rate"),
        ({"momentum": "1"}, "momentum"),
        ({"epochs": "1,5"}, "epochs"),
        ({"size.1": "33"}, "size.1"),
        ({"hidden": "0", "link.w.out.1.1": "off", "link.w.out.1.2": "off"}, "link.w.out.1.1"),
        ({"names.lesson": "w = b"}, "names.lesson"),
        ({"names.lesson": "w"}, "names.lesson"),
        ({"loss": "cross-entropy", "own.y.2.1": "3"}, "own.y.2.1"),
        ({"loss": "cross-entropy", "activation.out": "relu"}, "loss"),
        ({"hidden": "3", **{f"size.{n}": "32" for n in (1, 2, 3)}}, "hidden"),
        ({"activation.out": "identity", "rate": "1e9", "step": "999"}, "rate"),
    ],
)
def test_a_complaint_belongs_to_a_field_and_names_no_key_of_the_file(changes, key):
    shown = lab.show(XOR | changes, "en")
    assert list(shown["complaints"]) == [key] and "link" not in shown
    assert f'data-key="{key}"' in "".join(shown["parts"].values())
    assert not re.search("learning_rate|names|momentum|epochs|loss", shown["complaints"][key])


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_typed_gets_an_answer(seed):
    rng = random.Random(seed)
    path = rng.choice(sorted(EXAMPLES.glob("*.toml")))
    state = {"problem": links.pack(xordoc.load(path))}
    for _ in range(25):
        state["view"] = rng.choice(["forward", "backward", "after"])
        shown = lab.show(state, "es")
        html = "".join(shown["parts"].values())
        assert "<b>" not in html
        if "link" in shown:
            frame = json.loads(answer("lab.train", json.dumps({"state": state, "lang": "es"})))
            state["step"] = frame.get("result", {}).get("step", "1")
        state = {key: text for key, text in state.items() if key not in shown["complaints"]}
        key, rest = rng.choice(re.findall(r'data-key="([^"]+)"(?=(.*?)</(?:label|span)>)', html))
        options = re.findall(r'<option value="([^"]+)"', rest) or ("on", "off") * ("link" in key)
        state[key] = rng.choice(options or TEXTS)


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.toml")))
def test_the_lab_keeps_every_key_through_an_edit(name):
    problem = xordoc.load(EXAMPLES / f"{name}.toml")
    state = {"problem": links.pack(problem)}
    html = "".join(lab.show(state, "en")["parts"].values())
    fields = dict(re.findall(r'data-key="([^"]+)" data-given="([^"]*)"', html))
    own = {"formulas", "trained"} if problem.formulas else {"notation", "momentum", "offsets.out"}
    assert fields.keys() > {"rate", *own}
    assert links.unpack(lab.show(state | fields, "en")["link"]) == problem


def test_the_lab_keeps_the_momentum_from_one_stretch_to_the_next():
    problem = xordoc.load(EXAMPLES / "mitchell.toml").replace(epochs=60)
    course, solved = Course(problem), xordoc.solve(problem).steps
    for number in (len(solved), 2, len(solved) - 1):
        assert course.step(number).printed() == pytest.approx(solved[number - 1].printed())


def test_each_key_of_a_problem_has_a_field():
    both = (lab.show(state, "en")["parts"] for state in (XOR, {"example": "graph"}))
    html = "".join(part for parts in both for part in parts.values())
    fields = {key.split(".")[0] for key in re.findall(r'data-key="([^"]+)"', html)}
    called = {"learning_rate": "rate", "train_biases": "biases", "layers": "w"}
    called |= {"inputs": "own", "targets": "own", "given": "formulas"}
    assert {called.get(key.name, key.name) for key in dataclasses.fields(xordoc.Problem)} <= fields
