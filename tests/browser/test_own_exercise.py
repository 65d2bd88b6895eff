"""“Check my exercise”: what its fields make, and how a few values are marked."""

from random import Random

import pytest
from bs4 import BeautifulSoup

from tests import oracle
from tests.support import spec_of
from xordoc.browser import own, practice
from xordoc.browser.own.blank_form import FORMULAS, NETWORK
from xordoc.notation.styles import STYLES
from xordoc.problems.links import pack, unpack

BLANK = {"problem": pack(NETWORK)}
WEIGHTS = {"w.1.1.1": "0,15", "w.1.1.2": ".2", "w.1.2.1": "0.25", "w.1.2.2": "0.3"}
WEIGHTS |= {"w.out.1.1": "0.4", "w.out.1.2": "−0.45"}
BIASES = {"b.1.1": "0.35", "b.1.2": "0.1", "b.out.1": "0.6"}
REST = {"own.x.1.1": "0.5", "own.x.1.2": "0.8", "own.y.1.1": "1", "rate": "0.5"}
TYPED = BLANK | WEIGHTS | BIASES | REST
SPEC = {
    "inputs": [[0.5, 0.8]],
    "targets": [[1]],
    "learning_rate": 0.5,
    "layers": [
        {"weights": [[0.15, 0.2], [0.25, 0.3]], "biases": [0.35, 0.1], "activation": "sigmoid"},
        {"weights": [[0.4, -0.45]], "biases": [0.6], "activation": "sigmoid"},
    ],
    "epochs": 1,
    "update": "per-row",
    "loss": "half-squared",
    "train_biases": True,
}


def soup(html):
    return BeautifulSoup(html, "html.parser")


def made(state):
    return unpack(own.show(state, "en")["link"])


def exercise(state):
    return {"problem": own.show(state, "en")["link"], "style": "own"}


def places(state):
    cells = soup(practice.load(exercise(state), "en")["cells"])
    return {field["name"]: field["data-kept"] for field in cells.select("input")}


def check(state, typed):
    return practice.check(exercise(state), typed, {}, [], "en")


def test_it_inherits_no_number_and_starts_from_one_update_four_decimals_and_trained_biases():
    parts = own.show(BLANK, "en")["parts"]
    givens = soup(parts["rows"] + parts["layers"] + parts["settings"]).select("[type=text]")
    assert [field["value"] for field in givens] == [""] * 13
    problem = made(TYPED)
    assert (problem.updates, problem.decimals, problem.train_biases) == (1, 4, True)
    assert oracle.work(spec_of(problem)) == oracle.work(SPEC)


@pytest.mark.parametrize("key", [*WEIGHTS, "b.1.2", "own.x.1.2"])
@pytest.mark.parametrize("text", ["", " ", "x"])
def test_a_given_that_is_lacking_is_never_made_up(key, text):
    answer = own.show(TYPED | {key: text}, "en")
    assert (list(answer["complaints"]), answer["link"]) == ([key], "")


def test_a_larger_shape_asks_for_its_new_weights():
    assert list(own.show(TYPED | {"size.1": "3"}, "en")["complaints"]) == ["w.1.3.1"]


def test_what_an_exercise_does_not_have_is_left_empty():
    assert [layer.biases for layer in made(BLANK | WEIGHTS | REST).layers] == [False, False]
    assert made(TYPED | {"biases": "none"}).layers == made(BLANK | WEIGHTS | REST).layers
    assert made(TYPED | {"b.out.1": ""}).layers[0].biases == (0.35, 0.1)
    assert list(places(TYPED | {"own.y.1.1": ""})) == ["z1", "f1", "z2", "f2", "z3", "f3"]
    assert {"dE/dw5", "w5*"} & set(places(TYPED | {"rate": ""})) == {"dE/dw5"}


@pytest.mark.parametrize("notation", STYLES)
def test_the_grid_says_from_and_to_in_every_notation(notation):
    state = BLANK | {"size.0": "3", "notation": notation, "link.w.1.1.2": "off"}
    rows = soup(own.show(state, "en")["parts"]["layers"]).table.select("tr")[1:]
    keys = [[td.input and td.input["data-key"] for td in row.select("td")] for row in rows]
    assert keys == [
        ["w.1.1.1", "w.1.2.1"],
        [None, "w.1.2.2"],
        ["w.1.1.3", "w.1.2.3"],
        ["b.1.1", "b.1.2"],
    ]
    assert [row.th.text[-1] for row in rows[:3]] == ["1", "2", "3"]


def test_an_answer_stays_with_its_weight_whatever_that_is_called():
    lesson, mazur, nodes = (places(TYPED | {"notation": name}) for name in list(STYLES)[:3])
    assert lesson["w3*"] == mazur["w2*"] == nodes["w23*"]
    assert lesson["f3"] == mazur["out_o1"]
    assert lesson["dE/dz3"] not in nodes.values()  # its δ has the other sign
    batch = {"update": "batch-sum", "own.rows": "2", "own.x.2.1": "1", "own.x.2.2": "1"}
    shared = places(TYPED | batch | {"own.y.2.1": "0", "offsets.1": "shared-biases"})
    for each in (lesson, mazur, nodes, shared):
        assert len(set(each.values())) == len(each)


def test_mazurs_published_figures_are_right_as_he_states_them():
    state = BLANK | {"notation": "net-out", "size.out": "2", "biases": "fixed", "rate": "0.5"}
    weights = ["1.1.1", "1.1.2", "1.2.1", "1.2.2", "out.1.1", "out.1.2", "out.2.1", "out.2.2"]
    state |= {f"w.{key}": str((15 + 5 * n + 5 * (n > 3)) / 100) for n, key in enumerate(weights)}
    state |= {"b.1.1": ".35", "b.1.2": ".35", "b.out.1": ".6", "b.out.2": ".6"}
    state |= {"own.x.1.1": ".05", "own.x.1.2": ".1", "own.y.1.1": ".01", "own.y.1.2": ".99"}
    typed = {"out_o1": "0.75136507", "w2*": "0.19956143", "w6*": "0.408666186", "E@2": "0.2910279"}
    assert check(state, typed)["summary"] == "✓ All 4 of your values are correct."


@pytest.mark.parametrize("seed", range(15))
def test_any_few_right_values_are_right_and_one_that_is_off_is_not(seed):
    rng = Random(seed)
    values = oracle.by_name(oracle.work(SPEC, digits=4, full=True, extras=True))
    typed = {
        name: f"{values[name]:.4f}" for name in rng.sample(sorted(values.keys() & places(TYPED)), 3)
    }
    assert check(TYPED, typed)["states"] == dict.fromkeys(typed, "correct")
    name = rng.choice(sorted(typed))
    marks = check(TYPED, typed | {name: f"{values[name] + 0.02:.4f}"})
    assert marks["states"][name] == "wrong"
    assert "credit" not in marks["summary"] and "blank" not in marks["summary"]


def test_formulas_start_empty_and_are_marked_as_cs231n_works_them():
    state = {"problem": pack(FORMULAS)}
    answer = own.show(state, "en")
    assert soup(answer["parts"]["formulas"]).textarea["data-given"] == ""
    assert list(answer["complaints"]) == ["formulas"]
    state["formulas"] = "q = x + y\nf = q*z\nx = -2, y = 5, z = -4"
    states = check(state, {"f": "-12", "df/dx": "-4", "df/dz": "-4"})["states"]
    assert states == {"f": "correct", "df/dz": "wrong", "df/dx": "correct"}


def test_formulas_may_be_pasted_as_an_exam_words_them():
    text = "u = w·x + b, p = σ(u), L = (p − y)², with w = 0.5, x = 2, b = −1.5 and y = 1."
    problem = made({"problem": pack(FORMULAS), "formulas": text})
    assert (len(problem.formulas), dict(problem.given)) == (
        3,
        {"w": 0.5, "x": 2, "b": -1.5, "y": 1},
    )


def test_a_short_value_is_neither_wrong_nor_right_until_the_exercise_has_that_many_decimals():
    short = {"f1": f"{oracle.work(SPEC)[0]['f1']:.2f}"}
    marks = check(TYPED, short)
    assert marks["states"] == {"f1": "short"} and 'data-decimals="2"' in marks["verdicts"]["f1"]
    assert check(TYPED | {"decimals": "2"}, short)["states"] == {"f1": "correct"}
    assert check(TYPED, {"f1": "0.95"})["states"] == {"f1": "wrong"}
