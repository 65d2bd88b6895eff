"""The checker's verdicts, on published sheets and on small cases."""

import random

import pytest

import xordoc
from tests import oracle, simulation
from tests.support import QUOTED, RELEASED, problem_of, published, spec_of


def marks_of(answers, problem=None):
    return xordoc.check(problem or xordoc.example(), answers, lang="en").people[0]


def sheet(spec, digits=5, only="", **how):
    values = oracle.by_name(oracle.work(spec, digits=digits, **how))
    return {name: f"{value:.{digits}f}" for name, value in values.items() if only in name}


def found(marks):
    return [(mistake.at, mistake.kind) for mistake in marks.mistakes]


SPEC = oracle.random_spec(
    random.Random(4), (2, 2, 2), "sigmoid", oracle.HEADS[0], "per-row", rows=1, epochs=2
) | {"train_biases": True, "learning_rate": 0.7}


def test_the_hand_worked_notes():
    report = xordoc.check(xordoc.example(), QUOTED / "lesson-by-hand.csv", lang="en")
    [marks] = report.people
    assert found(marks) == [("z3", "slip"), ("dE/dz3", "sign"), ("dE/dw3@2", "slip")]
    assert [marks.cells[n] for n in ("f3", "dE/dw5", "E@2", "w3*@2")] == [
        "correct",
        *["follows"] * 3,
    ]
    assert "dE/dz3 = (f3 - y)*f3*(1 - f3)" in report.text()
    assert "dE/dz3 = (y - f3)*f3*(1 - f3)" in report.text()


@pytest.mark.parametrize(
    ("problem", "name", "wrong"),
    [("lesson", "lesson-in-r", []), ("han-kamber", "han-kamber", []), ("mazur", "mazur", ["E@2"])],
)
def test_the_other_published_sheets(problem, name, wrong):
    marks = marks_of(
        published(name, QUOTED if problem == "lesson" else RELEASED), xordoc.example(problem)
    )
    assert [cell for cell, state in marks.cells.items() if state != "correct"] == wrong
    assert marks.adds == (name == "han-kamber")


@pytest.mark.parametrize("name", ["z1", "f3", "dE/dz4", "dE/dw2", "w5*", "E@2"])
def test_a_miscopied_cell_costs_that_cell_alone(name):
    answers = sheet(SPEC)
    answers[name] = f"{float(answers[name]) + 0.0137:.5f}"
    marks = marks_of(answers, problem_of(SPEC))
    assert found(marks) == [(name, "slip")]
    assert marks.credit == len(answers) - 1


@pytest.mark.parametrize(("factor", "told"), [(-1, True), (-1.7, False), (1.7, False)])
def test_a_slip_in_the_sign_alone_is_called_so(factor, told):
    answers = sheet(SPEC)
    answers["dE/dw5"] = f"{float(answers['dE/dw5']) * factor:.5f}"
    report = xordoc.check(problem_of(SPEC), answers, lang="en")
    assert found(report.people[0]) == [("dE/dw5", "slip")]
    assert ("A slip in the sign" in report.text()) == told


def test_a_slip_that_is_carried_on_costs_one_cell():
    marks = marks_of({"z1": "-0.8", "f1": "0.3100", "z3": "0.2918", "f3": "0.5724"})
    assert list(marks.cells.values()) == ["wrong", "follows", "follows", "follows"]


@pytest.mark.parametrize("answers", [{"f3": "0.6"}, {"f1": "0.3318", "f3": "0.57"}])
def test_few_digits_do_not_pass_and_are_called_that(answers):
    report = xordoc.check(xordoc.example(), answers, lang="en")
    assert found(report.people[0]) == [("f3", "too-few-decimals")]
    assert "keep 6 decimals, as the exercise asks" in report.text()


def test_a_wrong_digit_in_an_exact_value_is_a_slip():
    assert found(marks_of({"z1": "-0.8", "f2": "0.5744"})) == [("z1", "slip")]


@pytest.mark.parametrize(
    ("decimals", "written", "state"),
    [
        (4, "0.5734", "correct"),
        (4, "0.573401234", "correct"),
        (4, "0.5739", "wrong"),
        (6, "0.573498", "correct"),
        (6, "0.573401", "wrong"),
        (6, "0.573", "correct"),
        (6, "0.576", "wrong"),
        (2, "0.57", "correct"),
        (2, "0.61", "wrong"),
    ],
)
def test_the_margin_is_the_problems_or_the_persons_own(decimals, written, state):
    [marks] = xordoc.check(xordoc.example(), {"f3": written}, decimals=decimals).people
    assert marks.cells == {"f3": state}


def test_a_short_e_passes_at_any_precision_but_a_wrong_one_does_not():
    spec = SPEC | {"decimals": 8}
    assert marks_of(sheet(spec, 8, e=2.718), problem_of(spec)).mistakes == []
    assert marks_of(sheet(spec, 8, e=2.7), problem_of(spec)).first_wrong == "f1"


def test_a_zero_earns_credit_where_the_solution_has_one():
    answers = sheet(spec_of(xordoc.example()), 6, mistake="sign")
    marks = marks_of(answers)
    assert (answers["w1*@2"], marks.cells["w1*@2"]) == ("0.100000", "correct")
    assert marks.cells["dE/dw1"] == "correct"


def test_the_zeros_after_a_zero_are_put_down_to_it():
    marks = marks_of({"f3": "0.5735", "dE/dz3": "0", "dE/dw5": "0", "w5*": "0.2"})
    assert marks.credit == 1
    assert [(m.at, m.kind, m.again) for m in marks.mistakes] == [
        ("dE/dz3", "slip", ["dE/dw5", "w5*"])
    ]


def test_unchanged_biases_alone_are_a_mistake_but_with_the_weights_no_work():
    answers = sheet(SPEC | {"epochs": 1}, only="*", mistake="frozen-biases")
    assert found(marks_of(answers, problem_of(SPEC))) == [("b3*", "frozen-biases")]
    copied = {f"{name}*": value for name, value in problem_of(SPEC).parameters.items()}
    assert found(marks_of(copied, problem_of(SPEC))) == [("w5*", "slip")]


def test_a_mistake_is_named_across_hundreds_of_blank_updates():
    spec = SPEC | {"epochs": 300}
    last = oracle.work(spec, mistake="no-derivative")[-1]
    answers = {f"{name}@300": f"{value:.4f}" for name, value in last.items() if "*" in name}
    assert marks_of(answers, problem_of(spec)).mistakes[0].kind == "no-derivative"


def test_many_blank_updates_do_not_let_anything_pass():
    problem = xordoc.example().replace(epochs=60)
    right = xordoc.solve(problem)["w5*@60"]
    assert marks_of({"w5*@60": f"{right:.4f}"}, problem).first_wrong is None
    assert marks_of({"w5*@60": f"{right + 0.01:.4f}"}, problem).first_wrong == "w5*@60"


def test_kinds_that_fit_equally_are_all_given():
    spec = SPEC | {"learning_rate": 0.5}
    report = xordoc.check(
        problem_of(spec), sheet(spec, only="*", mistake="no-learning-rate"), lang="en"
    )
    expected = [{"at": "w5*", "kind": "factor-two", "or": ["no-learning-rate"]}]
    assert report.people[0].as_dict()["mistakes"] == expected
    assert "The learning rate is missing" in report.text()


def test_a_mistake_in_a_blank_line_shows_that_line():
    answers = sheet(SPEC, only="*", mistake="no-derivative")
    assert "dE/dz3 = f3 - y1 = " in xordoc.check(problem_of(SPEC), answers).text()


def test_a_mistake_is_still_named_under_the_adding_convention():
    marks = marks_of(sheet(SPEC, adds=True, mistake="no-learning-rate"), problem_of(SPEC))
    assert (found(marks), marks.adds) == ([("w5*", "no-learning-rate")], True)


def test_a_mistake_is_named_after_a_miscopied_cell():
    marks = marks_of({"z3": "0.2996", "dE/dz3": "0.1043", "w5*": "0.1913"})
    assert found(marks) == [("z3", "slip"), ("dE/dz3", "sign")]


def test_two_mistakes_are_both_named():
    unbiased = SPEC | {"epochs": 1, "train_biases": False}
    zeroed = unbiased | {"layers": [part | {"biases": [0, 0]} for part in SPEC["layers"]]}
    marks = marks_of(sheet(zeroed, mistake="one-path"), problem_of(unbiased))
    assert [kind for _, kind in found(marks)] == ["no-bias", "one-path"]


def test_blank_unreadable_and_absurd_cells():
    marks = marks_of(
        {"z1": "", "f1": "about a third", "z2": "1e99", "f2": "nan", "f3": "-1e99", "E": 5}
    )
    assert list(marks.cells.values()) == [
        "blank",
        "unreadable",
        "wrong",
        "unreadable",
        "wrong",
        "wrong",
    ]


@pytest.mark.parametrize(
    "shape",
    [
        None,
        xordoc.example("mazur"),
        xordoc.example("xor").replace(update="batch-mean", epochs=1),
        problem_of(
            oracle.random_spec(random.Random(0), (3, 3, 2), "relu", oracle.HEADS[-1], rows=1)
        ),
    ],
)
def test_every_mistake_shows_in_every_exercise(shape):
    problems = xordoc.exercises(shape, 8, seed=3)
    assert problems == xordoc.exercises(shape, 8, seed=3) != xordoc.exercises(shape, 8, seed=4)
    assert len(set(problems)) == 8
    for problem in problems:
        assert shape is None or problem.network == shape.network
        spec, net = spec_of(problem), problem.network
        moot = {
            "frozen-biases": not net.train_biases,
            "one-path": net.sizes[-1] == 1,
            "sum-for-mean": net.batch == 1,
            "factor-two": problem.loss == "cross-entropy",
            "derivative-at-z": any(part["activation"] == "relu" for part in spec["layers"]),
        }
        truth = oracle.by_name(oracle.work(spec))
        for kind in (kind for kind in simulation.KINDS if not moot.get(kind)):
            theirs = oracle.by_name(oracle.work(spec, mistake=kind))
            assert max(abs(theirs[name] - truth[name]) for name in truth) >= 0.001, kind
        assert all(round(value, 1) == value != 0 for value in problem.parameters.values())


@pytest.mark.parametrize(("written", "is_close"), [("0.2", True), ("-0.1", False), ("0.5", False)])
def test_only_a_value_that_is_close_has_too_few_decimals(written, is_close):
    [marks] = xordoc.check(xordoc.example(), {"w5*": written, "w6*": "0.5"}).people
    assert (marks.mistakes[0].kind == "too-few-decimals") == is_close
