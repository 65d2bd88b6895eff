"""Drawing problems whose numbers are kind to a calculator and make every mistake show."""

import random
from collections.abc import Iterator
from itertools import islice

from xordoc.errors import DivergenceError, InputError
from xordoc.marking.mistakes import Mistake, mistaken, possible, usual
from xordoc.problems.problem import Layer, Problem
from xordoc.problems.solving import Step, check_length, steps
from xordoc.words import marking as words

# With 0.5, a doubled gradient and a missing rate give the same weights. With 1, the rate is moot.
RATES = (0.2, 0.4, 0.6, 0.7, 0.8, 0.9)
WEIGHTS = [n / 10 for n in range(-9, 10) if n]
INPUTS = [n / 10 for n in range(-20, 21) if n]
VISIBLE = 0.001
LARGEST = 100
TRIES = 300

DEFAULT_SHAPE = Problem([[0, 0]], [[0]], 1, [Layer([[0, 0], [0, 0]]), Layer([[0, 0]])])


def deal(shape: Problem, seed: int) -> Iterator[Problem]:
    """Different problems of one shape, the same ones for the same seed."""
    check_length(shape, shape.updates)
    rng, dealt = random.Random(seed), set()
    # First insist on every form of every mistake. A deep network may only allow the usual ones.
    for demands in (list(possible(shape.network)), list(usual(shape.network).values())):
        failures = 0
        while failures < TRIES:
            problem = _draw(shape, rng)
            failures += 1
            if problem not in dealt and _is_good(problem, demands):
                dealt.add(problem)
                failures = 0
                yield problem
    raise InputError(words.NO_EXERCISE)


def _draw(shape: Problem, rng: random.Random) -> Problem:
    net = shape.network

    def target() -> list[int]:
        hot = rng.randrange(net.sizes[-1])
        softmax = net.activations[-1] == "softmax"
        return [int(j == hot) if softmax else rng.randrange(2) for j in range(net.sizes[-1])]

    def layer(sources: int, width: int, activation: str) -> Layer:
        count = sources * width
        drawn = (
            rng.sample(WEIGHTS, count) if count <= len(WEIGHTS) else rng.choices(WEIGHTS, k=count)
        )
        rows = [drawn[first : first + sources] for first in range(0, count, sources)]
        return Layer(rows, rng.choices(WEIGHTS, k=width), activation)

    return Problem(
        [rng.sample(INPUTS, net.sizes[0]) for _ in shape.inputs],
        [target() for _ in shape.inputs],
        rng.choice(RATES),
        list(map(layer, net.sizes, net.sizes[1:], net.activations)),
        shape.epochs,
        shape.update,
        shape.loss,
        shape.train_biases,
        shape.decimals,
    )


def _is_good(problem: Problem, demands: list[Mistake]) -> bool:
    try:
        truth = list(steps(problem))
        if any(abs(value) > LARGEST for step in truth for value in step.known.values()):
            return False
        for position, mistake in enumerate(demands):
            if not _shows(mistake, truth):
                demands.insert(0, demands.pop(position))  # try the hardest first next time
                return False
    except DivergenceError:
        return False
    return True


def _shows(mistake: Mistake, truth: list[Step]) -> bool:
    problem = truth[0].problem
    theirs = steps(problem, mistaken(problem.network, (mistake,)))
    return any(
        abs(value - right.known[q]) >= VISIBLE
        for right, wrong in islice(zip(truth, theirs), 1 if mistake.once else None)
        for q, value in wrong.known.items()
    )
