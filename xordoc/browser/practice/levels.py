"""The practice page's levels, from a warm-up to a batch, and then classes and formulas."""

from itertools import pairwise
from random import Random

from xordoc.classroom.deal.deck import Deck
from xordoc.problems.file import example
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem
from xordoc.words import Phrase
from xordoc.words.practice import LEVEL, LEVELS

WARM_UP = 0

# Each has a name that is used twice, a sum and a product.
GRAPHS = [
    ["p = a*b", "q = b + c", "L = p*q"],
    ["p = a - b", "q = p*c", "L = q*b"],
    ["p = a + b", "q = max(b, c)", "L = p*q"],
    ["p = a*b", "q = p + c", "L = q^2 + 3*a"],
]


def _shape(*sizes: int, hidden: str = "sigmoid", rows: int = 1, biases: bool = False) -> Problem:
    activations = [hidden] * (len(sizes) - 2) + ["sigmoid"]
    layers = [
        Layer([[0] * sources] * width, activation=activation)
        for (sources, width), activation in zip(pairwise(sizes), activations)
    ]
    inputs, targets = [[0] * sizes[0]] * rows, [[0] * sizes[-1]] * rows
    update = "batch-sum" if rows > 1 else "per-row"
    return Problem(inputs, targets, 1, layers, update=update, train_biases=biases)


def title_of(level: int) -> Phrase:
    return LEVELS[level] if level == WARM_UP else LEVEL(n=level, title=LEVELS[level])


def exercise_of(level: int, seed: int) -> Problem:
    """One that is fair to mark."""
    return _warm_up(seed) if level == WARM_UP else next(_deck(level, seed).deal(seed))


def first_draw(level: int, seed: int) -> Problem:
    """What a link with a `seed` stands for. People have saved answers to it."""
    if level == WARM_UP:
        return _warm_up(seed)
    return next(_deck(level, seed).draws(seed, lambda _: True))


def _warm_up(seed: int) -> Problem:
    """A linear neuron that misses its target by tens. At a rate of 0.1, every result is whole."""
    random = Random(seed)
    xs, weights = random.sample([1, 2, 3], 2), random.sample(range(4, 13), 2)
    z = xs[0] * weights[0] + xs[1] * weights[1]
    layer = Layer([weights], biases=False, activation="identity")
    return Problem([xs], [[z + random.choice([-10, 10, 20])]], 0.1, [layer])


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
        example("classes"),
        Problem(formulas=GRAPHS[seed % len(GRAPHS)], given={"a": -2, "b": 3, "c": 2}),
    ]
    return Deck(shapes[level - 1])
