"""The practice page's levels, from one neuron up to a batch."""

from itertools import pairwise

from xordoc.classroom.deal.deck import Deck
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem


def _shape(*sizes: int, hidden: str = "sigmoid", rows: int = 1, biases: bool = False) -> Problem:
    activations = [hidden] * (len(sizes) - 2) + ["sigmoid"]
    layers = [
        Layer([[0] * sources] * width, activation=activation)
        for (sources, width), activation in zip(pairwise(sizes), activations)
    ]
    inputs, targets = [[0] * sizes[0]] * rows, [[0] * sizes[-1]] * rows
    update = "batch-sum" if rows > 1 else "per-row"
    return Problem(inputs, targets, 1, layers, update=update, train_biases=biases)


def exercise_of(level: int, seed: int) -> Problem:
    """One that is fair to mark."""
    return next(_deck(level, seed).deal(seed))


def first_draw(level: int, seed: int) -> Problem:
    """What a link with a `seed` stands for. People have saved answers to it."""
    return next(_deck(level, seed).draws(seed, lambda _: True))


def _deck(level: int, seed: int) -> Deck:
    """Only the third level trains the biases, so that each of the others adds just one thing."""
    shapes = [
        _shape(2, 1),
        _shape(2, 2, 1),
        _shape(2, 2, 1, biases=True),
        _shape(2, 2, 2),
        _shape(2, 2, 1, hidden="relu" if seed % 2 else "tanh"),
        _shape(2, 2, 2, 1),
        _shape(2, 2, 1, rows=2),
    ]
    return Deck(shapes[level - 1])
