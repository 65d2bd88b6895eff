"""The equations against the oracle and finite differences, and compiled against evaluated."""

import itertools
import math
import random

import numpy as np
import pytest

import xordoc
from tests import oracle
from tests.support import problem_of
from xordoc.training.arrays import ArrayTrainer
from xordoc.training.run import Run, step_at
from xordoc.training.starts import draw_start
from xordoc.training.trainers import FloatTrainer, fastest

EVERY_KIND = pytest.mark.parametrize(
    ("hidden", "head", "update"),
    list(itertools.product(oracle.HIDDEN, oracle.HEADS, oracle.UPDATES)),
)


def specs(hidden, head, update, count=3):
    rng = random.Random(f"{hidden} {head} {update}")
    return [oracle.random_spec(rng, hidden=hidden, head=head, update=update) for _ in range(count)]


def trainers(problem):
    start = [problem.start]
    return [
        FloatTrainer(problem),
        *(ArrayTrainer(problem, d, start) for d in ("arrays", "matrices")),
    ]


@EVERY_KIND
def test_every_value_matches_the_oracle(hidden, head, update):
    for spec in specs(hidden, head, update):
        problem = problem_of(spec)
        steps = xordoc.solve(problem).steps
        assert oracle.by_name(steps) == pytest.approx(
            oracle.by_name(oracle.work(spec)), rel=1e-9, abs=1e-11
        )
        assert problem.naming.shorthand.line_count == len(steps[0])


@EVERY_KIND
def test_gradients_match_finite_differences(hidden, head, update):
    problem = problem_of(specs(hidden, head, update, 1)[0] | {"train_biases": True, "epochs": 1})
    step, nudge = xordoc.solve(problem).steps[0], 1e-6
    for name, value in problem.parameters.items():
        up, down = (step_at(problem.replace(**{name: value + h}), 1)["E"] for h in (nudge, -nudge))
        assert step[f"dE/d{name}"] == pytest.approx((up - down) / (2 * nudge), abs=1e-6)


@pytest.mark.slow
@EVERY_KIND
def test_each_compiled_dialect_matches_the_evaluated_equations(hidden, head, update):
    for spec in specs(hidden, head, update):
        problem = problem_of(spec)
        last = xordoc.solve(problem).steps[-1]
        assert dict(step_at(problem, problem.updates)) == pytest.approx(dict(last), abs=1e-11)
        after = xordoc.solve(problem.replace(**last.after, update="batch-sum", epochs=1))
        for trainer in trainers(problem):
            run = Run(problem, trainer)
            run.advance(problem.epochs)
            assert run.parameters == pytest.approx(last.after, rel=1e-9, abs=1e-11)
            assert run.answers.error == pytest.approx(after["E"], rel=1e-9, abs=1e-11)


@pytest.mark.parametrize("update", oracle.UPDATES)
@pytest.mark.parametrize(("sizes", "count"), [((2, 2, 2), 120), ((4, 6, 3), 5)])
def test_many_starts_end_where_each_would_alone(sizes, count, update):
    spec = oracle.random_spec(random.Random(1), sizes, "tanh", oracle.HEADS[-1], update, rows=3)
    problem, rng = problem_of(spec), random.Random(9)
    starts = [problem.named(draw_start(problem, rng)) for _ in range(count)]
    alone = [xordoc.train(problem.replace(**start)).error for start in starts]
    assert xordoc.train_starts(problem, count, seed=9).errors == pytest.approx(alone)


def test_a_wide_network_trains_in_matrices_to_the_oracles_weights():
    rng = random.Random(3)
    spec = oracle.random_spec(
        rng, (8, 30, 3), "tanh", oracle.HEADS[0], "batch-mean", rows=100, epochs=80
    )
    assert isinstance(fastest(problem_of(spec)), ArrayTrainer)
    trained, expected = xordoc.train(problem_of(spec)).parameters, oracle.work(spec)[-1]
    assert all(
        value == pytest.approx(expected.get(f"{name}*", value)) for name, value in trained.items()
    )
    assert trained["w1"] != spec["layers"][0]["weights"][0][0]


@pytest.mark.parametrize("z", [-800, 800])
@pytest.mark.parametrize("head", [oracle.HEADS[0], *oracle.HEADS[-2:]])
def test_huge_net_inputs_do_not_overflow(head, z):
    layer = xordoc.Layer([[z], [0]], activation=head[0])
    problem = xordoc.Problem([[1]], [[z < 0, z > 0] * np.ones(2)], 0.1, [layer], loss=head[1])
    error = {"half-squared": 0.625, "cross-entropy": 800 + math.log(2) * (head[0] == "sigmoid")}[
        head[1]
    ]
    assert xordoc.solve(problem)["E"] == pytest.approx(error)
    assert [trainer.answers().error for trainer in trainers(problem)] == pytest.approx([error] * 3)


@pytest.mark.parametrize("update", oracle.UPDATES)
@pytest.mark.parametrize("scale", [1, 1000, 10**6])
def test_a_relu_at_zero_has_no_slope_even_where_floats_miss_the_zero(scale, update):
    rng = random.Random(scale)
    cases = [([30, 0], [27, 0]), ([30, 0], [1, 0])]
    cases += [[[rng.randint(-99, 99) for _ in range(2)] for _ in range(2)] for _ in range(60)]
    for xs, ws in cases:  # in tenths
        bias = -sum(x * w for x, w in zip(xs, ws)) * scale / 100
        layer = xordoc.Layer([[w / 10 for w in ws]], [bias], "relu")
        problem = xordoc.Problem([[x * scale / 10 for x in xs]], [1], 0.5, [layer], update=update)
        assert xordoc.solve(problem).steps[0].after == problem.parameters
        for trainer in trainers(problem):
            trainer.run(1)
            assert trainer.parameters() == list(problem.parameters.values())


def test_a_relu_just_above_zero_has_its_slope():
    problem = xordoc.Problem([[3]], [1], 0.5, [xordoc.Layer([[2.7]], [-8.099999999], "relu")])
    assert xordoc.solve(problem)["w1*"] == pytest.approx(4.2)
    for trainer in trainers(problem):
        trainer.run(1)
        assert trainer.parameters()[0] == pytest.approx(4.2)


def test_divergence_names_the_first_epoch_that_overflows():
    problem = xordoc.Problem(
        [[10]], [0], 1, [xordoc.Layer([[1]], activation="identity")], epochs=5000
    )
    # Each epoch multiplies the output, 10 at first, by 1 - (10² + 1).
    epoch = next(n for n in itertools.count() if (10 * 100**n) ** 2 > 2**1024)
    with pytest.raises(xordoc.DivergenceError, match=rf" {epoch}: .*learning_rate"):
        xordoc.train(problem)
    with pytest.raises(xordoc.DivergenceError):
        xordoc.solve(problem.replace(epochs=200))
    assert '"errors": [null, null]' in xordoc.train_starts(problem, 2).json()
