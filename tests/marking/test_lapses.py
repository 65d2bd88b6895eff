"""Beginners' mistakes, in one line or in all: in each notation, in formulas and in the feedback."""

import math
import random

import pytest

import xordoc
from tests import oracle
from tests.simulation import by_hand, to
from tests.support import problem_of, spec_of
from xordoc.marking import feedback
from xordoc.notation.styles import STYLES

SPEC = oracle.random_spec(
    random.Random(4), (2, 2, 1), "sigmoid", oracle.HEADS[0], "per-row", rows=1, epochs=1
) | {"inputs": [[0.9, -0.6]], "targets": [[1]], "learning_rate": 0.7, "train_biases": True}
ONE_LINE = dict.fromkeys(oracle.KEYS, "f3") | {
    "no-half": "E",
    "weight-for-input": "dE/dw5",
    "no-weight": "dE/dz1",
    "extra-derivative": "dE/dz3",
    "change-for-weight": "w2*",
    "divided": "w6*",
}


def spec_for(kind):
    return SPEC | {"loss": "cross-entropy"} if kind == "extra-derivative" else SPEC


def assert_named(kind, problem, sheet):
    """It is the only finding, and the line as it was done gives the student's number."""
    [marks] = xordoc.check(problem, sheet).people
    [finding], [said] = marks.mistakes, feedback.explanations(marks, "es")
    assert finding.kind == kind
    result = float(str(said.as_done).rpartition(" = ")[2])
    assert result == pytest.approx(float(sheet[finding.at]), abs=2e-4)


@pytest.mark.parametrize("kind", oracle.LAPSES)
def test_solve_makes_a_lapse_as_the_oracle_does(kind):
    spec = spec_for(kind)
    [theirs] = oracle.work(spec, mistake=kind)
    ours = xordoc.solve(problem_of(spec), mistake=kind)
    assert {name: ours[name] for name in theirs} == pytest.approx(theirs)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("kind", oracle.LAPSES)
def test_a_lapse_is_named_in_every_notation(kind, alone, style):
    spec = spec_for(kind)
    plain, problem = problem_of(spec), problem_of(spec).replace(notation=style)
    sheet = by_hand(spec, to(4), mistake=kind, cell=ONE_LINE[kind] if alone else None)
    lines = plain.naming.shorthand.lines
    shared = (q for q, _ in lines if q.kind in ("output", "error", "new value"))
    renamed = {problem.naming.name(q): sheet[plain.naming.name(q)] for q in shared}
    assert_named(kind, problem, renamed)


def test_a_minus_that_is_typed_once_is_a_habit_too():
    z1, z2 = -0.7, -0.4
    f1, f2 = (1 / (1 + math.exp(-abs(z))) for z in (z1, z2))
    layers = [xordoc.Layer([[z1], [z2]], [0, 0]), xordoc.Layer([[0.8, 0.5]], [0])]
    f3 = 1 / (1 + math.exp(-(0.8 * f1 + 0.5 * f2)))
    assert_named("exponent-sign", xordoc.Problem([[1]], [[1]], 0.5, layers), {"f3": f"{f3:.4f}"})


def test_a_division_by_zero_in_a_long_blank_run_breaks_nothing():
    lesson = xordoc.example("lesson").replace(epochs=30)  # its first input is 0
    assert xordoc.check(lesson, {"w1*@30": "7.1234"}).people[0].mistakes[0].kind == "slip"


def test_solve_says_when_a_mistake_cannot_be_worked_through():
    problem = xordoc.Problem([[0]], [[1]], None, [xordoc.Layer([[1]], [1], "relu")])
    with pytest.raises(xordoc.InputError, match="divided"):
        xordoc.solve(problem, mistake="divided")


def neuron_by_hand(kind, made_in):
    """Two neurons in a row, and a step for the first one's weight."""

    def does(lapse, line):
        return kind == lapse and made_in in (None, line)

    def logistic(z, line):
        power = (10 if does("ten-for-e", line) else math.e) ** (
            z if does("exponent-sign", line) else -z
        )
        return 1 / 1 + power if does("no-brackets", line) else 1 / (1 + power)

    h = logistic(-0.8 * 1.5, "h")
    f = logistic(1.3 * h, "f")
    error = (f - 3) ** 2 * (1 if does("no-half", "E") else 0.5)
    gradient = (f - 3) * f * (1 - f) * 1.3 * h * (1 - h) * 1.5
    step = gradient / 0.4 if does("divided", "w*") else gradient * 0.4
    new = -step if does("change-for-weight", "w*") else -0.8 - step
    return {"h": h, "f": f, "E": error, "w*": new}


@pytest.mark.parametrize("cells", [("h", "f", "E", "w*"), ("E", "w*")])
@pytest.mark.parametrize(
    ("kind", "made_in"),
    [
        *((kind, line) for kind in oracle.KEYS for line in (None, "h", "f")),
        *((kind, None) for kind in ("no-half", "change-for-weight", "divided")),
    ],
)
def test_a_lapse_is_named_in_formulas(kind, made_in, cells):
    formulas = ["h = sigmoid(w*x)", "f = sigmoid(v*h)", "E = 1/2*(f - y)^2"]
    given = {"w": -0.8, "x": 1.5, "v": 1.3, "y": 3}
    problem = xordoc.Problem(formulas=formulas, given=given, trained=["w"], learning_rate=0.4)
    values = neuron_by_hand(kind, made_in)
    assert_named(kind, problem, {name: f"{values[name]:.4f}" for name in cells})


@pytest.mark.parametrize(
    ("formula", "value", "kind"),
    [
        ("1/(1 + exp(-w*x))", 1 + math.exp(1.2), "no-brackets"),
        ("1/(1 + e^(-(w*x)))", 1 / (1 + math.exp(-1.2)), "exponent-sign"),
        ("x*exp(w)", 1.5 * 10**-0.8, "ten-for-e"),
        ("(w - x)^2/2", 2.3**2, "no-half"),
        ("0.5(w - x)^2", 2.3**2, "no-half"),
    ],
)
def test_however_the_formula_is_written(formula, value, kind):
    problem = xordoc.Problem(formulas=[f"f = {formula}"], given={"w": -0.8, "x": 1.5})
    assert_named(kind, problem, {"f": f"{value:.4f}"})


def first_kinds(problem, answers):
    return [m.kind for m in xordoc.check(problem, answers).people[0].mistakes]


def test_the_difference_is_told_from_the_error():
    assert first_kinds(xordoc.example(), {"f3": "0.5735", "E": "0.4265"}) == ["no-square"]


def test_a_square_that_is_differentiated_without_its_two_is_one_mistake():
    formulas = ["u = w*x + b", "p = sigmoid(u)", "L = (p - y)^2"]
    problem = xordoc.Problem(formulas=formulas, given={"w": 0.5, "x": 2, "b": -1.5, "y": 1})
    p = 1 / (1 + math.exp(0.5))
    half = (p - 1) * p * (1 - p)
    answers = {"dL/dw": f"{2 * half:.4f}", "dL/db": f"{half:.4f}"}
    assert first_kinds(problem, answers) == ["no-exponent"]


def test_one_miscopied_digit_is_a_slip_though_a_lapse_gives_the_same_number():
    """With w5 = 0.04, its change is the new weight less 0.04, and so is a wrong second decimal."""
    for w5, kind in [(0.04, "slip"), (0.047, "change-for-weight")]:
        problem = xordoc.example().replace(w5=w5)
        change = oracle.work(spec_of(problem))[0]["w5*"] - w5
        assert first_kinds(problem, {"w5*": f"{change:.4f}"}) == [kind]


@pytest.mark.parametrize("weight", ["w1", "w3", "b1", "w6"])
def test_one_wrong_digit_in_a_gradient_that_is_not_written_is_a_slip(weight):
    problem = problem_of(SPEC).replace(w5=-0.9)
    true = oracle.work(spec_of(problem))[0][f"{weight}*"]
    for hundredths in (*range(-9, 0), *range(1, 10)):
        slipped = true - SPEC["learning_rate"] * hundredths / 100
        assert first_kinds(problem, {f"{weight}*": f"{slipped:.4f}"}) == ["slip"]


def test_a_slip_that_moves_every_weight_is_no_mistake_in_some_of_them():
    def pen(name, value):
        return round(value + 0.08 if name == "f3" else value, 4)

    values = oracle.by_name(oracle.work(SPEC, pen=pen))
    weights = {name: f"{value:.4f}" for name, value in values.items() if "*" in name}
    assert set(first_kinds(problem_of(SPEC), weights)) == {"slip"}


def test_a_lapse_is_named_though_the_values_after_it_are_the_true_ones():
    true = oracle.work(spec_of(xordoc.example()))[0]
    answers = {name: f"{true[name]:.4f}" for name in ("f3", "w5*")}
    answers["f2"] = f"{1 + math.exp(-true['z2']):.4f}"
    assert first_kinds(xordoc.example(), answers) == ["no-brackets"]


def test_a_tanh_among_formulas_is_not_differentiated_as_a_sigmoid():
    problem = xordoc.Problem(formulas=["z = w*x", "a = tanh(z)"], given={"w": -0.8, "x": 1.5})
    a = math.tanh(-1.2)
    assert first_kinds(problem, {"da/dw": f"{a * (1 - a) * 1.5:.4f}"}) == ["other-derivative"]
