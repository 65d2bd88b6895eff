"""The engine against figures printed elsewhere. The sources are in docs/quoted/README.md."""

import pytest

import xordoc
from tests.support import RELEASED, published
from xordoc.training.run import epochs_to_solve


def differing(solution, figures):
    """The figures that are not the engine's value, rounded as they are."""
    return {
        name
        for name, text in figures.items()
        if abs(solution[name] - float(text)) > 0.5001 * 10 ** -max(len(text.partition(".")[2]), 3)
    }


def test_the_lesson_gives_the_r_scripts_table():
    assert differing(xordoc.solve(), published("lesson-in-r")) == set()


def test_the_lesson_ends_where_the_r_script_does():
    training = xordoc.train(xordoc.example("lesson"))
    assert (training.outputs[0][0], training.error) == pytest.approx(
        (0.5792426, 0.0885184), abs=5e-8
    )


def test_the_flipped_sign_gives_the_hand_worked_notes_but_for_their_misprints():
    flipped = xordoc.solve(mistake="sign")
    assert differing(flipped, published("lesson-by-hand")) == {"z3", "dE/dw3@2"}
    assert differing(flipped, {"z3": "0.2961", "dE/dw3@2": "0.004461"}) == set()


def test_mazur_agrees_but_for_the_closing_error_which_the_new_weights_explain():
    problem, figures = xordoc.example("mazur"), published("mazur", RELEASED)
    assert differing(xordoc.solve(problem), figures) == {"E@2"}
    assert xordoc.solve(problem)["E@2"] == pytest.approx(0.291027774, abs=5e-10)
    assert "E@2" not in differing(xordoc.solve(problem, mistake="updated-weights"), figures)


def test_han_and_kamber_agree_in_their_convention_and_at_their_rounding():
    solution = xordoc.solve(xordoc.example("han-kamber"))
    for name, text in published("han-kamber", RELEASED).items():
        sign = -1 if name.startswith("dE") else 1
        assert sign * solution[name] == pytest.approx(float(text), abs=0.001), name


BINARY = {"inputs": [[0, 0], [0, 1], [1, 0], [1, 1]], "targets": [0, 1, 1, 0]}
RATES = (0.1, 0.25, 0.5, 1, 2)


@pytest.mark.parametrize(
    ("keys", "epochs"),
    [
        ({}, dict(zip(RATES, (11405, None, 2295, 1156, 627)))),
        (BINARY, {0.25: 4393}),
        ({"update": "batch-sum"}, {0.25: 4392, 0.5: 2197, 1: 1100, 2: 551}),
        ({"update": "batch-mean"}, {0.25: 17560, 2: 2197}),
        ({"train_biases": False}, dict.fromkeys(RATES)),
    ],
)
def test_epochs_to_learn_xor(keys, epochs):
    problem = xordoc.example("xor").replace(epochs=20_000, **keys)
    assert {rate: epochs_to_solve(problem.replace(learning_rate=rate)) for rate in epochs} == epochs


def test_xor_ends_at_the_known_error_and_stalls_at_the_lessons_rate():
    assert xordoc.train().error == pytest.approx(0.000644211737, abs=5e-13)
    stalled = xordoc.train(xordoc.example("xor").replace(learning_rate=0.25, epochs=20_000))
    assert stalled.error == pytest.approx(0.25, abs=0.01)


def test_about_five_starts_in_six_solve_xor():
    problem = xordoc.example("xor").replace(update="batch-sum", learning_rate=1, epochs=5000)
    assert xordoc.train_starts(problem, 1000, seed=1).solved == pytest.approx(830, abs=40)


def test_the_small_cases_that_learners_ask_about():
    lesson = xordoc.example("lesson")
    assert xordoc.solve(lesson.replace(train_biases=True))["b3*"] == pytest.approx(
        0.026080, abs=5e-7
    )
    assert xordoc.solve(mistake="updated-weights")["dE/dz1"] == pytest.approx(-0.0048260, abs=5e-8)
    assert xordoc.solve()["dE/dz1"] == pytest.approx(-0.0046259, abs=5e-8)
    zeros = xordoc.example("xor").replace(**dict.fromkeys(lesson.parameters, 0), update="batch-sum")
    assert xordoc.train(zeros).outputs == [[0.5]] * 4
    one_row = xordoc.train(lesson, epochs=10_000)
    assert all(output > 0.9 for [output] in one_row.predict(BINARY["inputs"]))
