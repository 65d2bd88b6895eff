"""What makes training quick must not change its results."""

import copy
import gc
import itertools
import random
import subprocess
import sys

import numpy as np
import pytest

import xordoc
from tests.support import ROOT
from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.problems.problem import UPDATES
from xordoc.training.arrays import ArrayTrainer
from xordoc.training.run import Run
from xordoc.training.starts import draw_start
from xordoc.training.trainers import FloatTrainer, fastest

HEADS = [(name, loss) for name in ACTIVATIONS for loss in LOSSES if name != "softmax"]
HEADS = [head for head in HEADS if head[1] != "cross-entropy"]
HEADS += [("sigmoid", "cross-entropy"), ("softmax", "cross-entropy")]


def table(rng, rows, columns):
    return [[rng.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)]


def some_layer(rng, width, sources, inputs, activation):
    """With offsets of any kind, and perhaps a missing link or, given `inputs`, a skip."""
    weights = table(rng, width, sources)
    if sources > 1 and rng.random() < 0.3:
        weights[0][0] = "-"
    [each] = table(rng, 1, width)
    offsets = [{"biases": b} for b in (each, 0.3, False)] + [{"thresholds": t} for t in (each, 0.3)]
    skip = table(rng, width, inputs) if inputs and rng.random() < 0.3 else ()
    return xordoc.Layer(weights, activation=activation, skip=skip, **rng.choice(offsets))


def some_problem(rng, activation, loss, update):
    inputs, hidden, rows = (rng.randint(1, 3) for _ in range(3))
    outputs = rng.randint(1 + (activation == "softmax"), 3)
    layers = [
        some_layer(rng, hidden, inputs, 0, rng.choice(HEADS[:-1])[0]),
        some_layer(rng, outputs, hidden, inputs, activation),
    ]
    targets = np.eye(outputs)[[rng.randrange(outputs) for _ in range(rows)]]
    settings = {"update": update, "loss": loss, "momentum": rng.choice([0, 0.5])}
    return xordoc.Problem(table(rng, rows, inputs), targets, 0.1, layers, 3, **settings)


def logistic_net(sizes, rows, **settings):
    rng = random.Random(0)
    layers = [xordoc.Layer(table(rng, n, m)) for m, n in itertools.pairwise(sizes)]
    data = table(rng, rows, sizes[0]), table(rng, rows, sizes[-1])
    return xordoc.Problem(*data, 0.01, layers, **settings)


@pytest.mark.parametrize("update", UPDATES)
@pytest.mark.parametrize(("activation", "loss"), HEADS)
def test_stacked_matrices_end_where_each_start_would_and_change_nothing_given(
    activation, loss, update
):
    rng = random.Random(f"{activation} {loss} {update}")
    for count in (1, 1, 2, 3):
        problem = some_problem(rng, activation, loss, update)
        starts = [draw_start(problem, rng) for _ in range(count)]
        trainer = ArrayTrainer(problem, "matrices", starts)
        given = [*trainer.state, *trainer.constants, *trainer.table[0]]
        before = copy.deepcopy(given)
        trainer.run(problem.epochs)
        alone = [xordoc.train(problem.replace(**problem.named(start))).error for start in starts]
        assert trainer.results()[1] == pytest.approx(alone, rel=1e-9)
        assert all(map(np.array_equal, given, before))


@pytest.mark.parametrize("update", UPDATES)
def test_every_dialect_names_the_same_epoch_of_divergence(update):
    layer = xordoc.Layer([[1, 2], [3, 4]], activation="identity")
    problem = xordoc.Problem([[3, 1], [2, 2]], np.eye(2), 0.5, [layer], 5000, update)
    messages = set()
    for dialect, stride in itertools.product(("floats", "arrays", "matrices"), (1, 5000)):
        if dialect == "floats":
            trainer = FloatTrainer(problem)
        else:
            trainer = ArrayTrainer(problem, dialect, [problem.start])
        with pytest.raises(xordoc.DivergenceError) as raised:
            list(Run(problem, trainer).history(range(stride, 5001, stride)))
        messages.add(str(raised.value))
    assert len(messages) == 1


@pytest.mark.parametrize("epochs", [1, 20, 21, 40, 401, 1234])
def test_the_command_records_less_and_prints_the_same(run, epochs):
    training = xordoc.train(epochs=epochs, lang="en")
    assert run(f"train --epochs {epochs}") == training.text()
    assert run(f"train --epochs {epochs} --format json") == training.json()


@pytest.mark.parametrize(
    ("sizes", "rows", "update", "epochs", "quicker"),
    [
        ((2, 2, 1), 4, "per-row", 10**6, FloatTrainer),
        ((2, 2, 1), 4, "batch-sum", 10**6, FloatTrainer),
        ((2, 2, 1), 1000, "batch-sum", 1000, ArrayTrainer),
        ((4, 8, 3), 150, "per-row", 1000, FloatTrainer),
        ((4, 8, 3), 150, "batch-sum", 10, FloatTrainer),
        ((20, 20, 20), 150, "per-row", 100, ArrayTrainer),
    ],
)
def test_the_choice_of_dialect(sizes, rows, update, epochs, quicker):
    assert isinstance(fastest(logistic_net(sizes, rows, update=update, epochs=epochs)), quicker)


def test_a_small_run_does_not_import_numpy():
    code = "import sys, xordoc.cli; xordoc.cli.main(['train']); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, capture_output=True)


def test_the_command_leaves_the_collector_as_it_was(run):
    before = gc.get_threshold()
    run("train --epochs 1")
    assert gc.get_threshold() == before


@pytest.mark.parametrize("z", [-800, -30, 30, 800])
@pytest.mark.parametrize("activation", ACTIVATIONS)
def test_every_activation_answers_alike_far_from_zero(activation, z):
    """If not, see the two kinds of guard in engine/guards.py."""
    loss = "cross-entropy" if ACTIVATIONS[activation].is_joint else "squared"
    layer = xordoc.Layer([[z], [0]], activation=activation)
    problem = xordoc.Problem([[1]], [[1, 0]], 0.1, [layer], loss=loss)
    expected = pytest.approx([xordoc.solve(problem)[name] for name in ("f1", "f2")])
    in_numpy = (ArrayTrainer(problem, d, [problem.start]) for d in ("arrays", "matrices"))
    for trainer in (FloatTrainer(problem), *in_numpy):
        assert list(trainer.answers().outputs[0]) == expected
