"""Drawing problems whose numbers are kind to a calculator and make every mistake show."""

import random
from collections.abc import Iterator
from itertools import islice

from xordoc.engine.steps import Values
from xordoc.errors import DivergenceError, InputError
from xordoc.marking.edits import Mistake, mistaken
from xordoc.marking.mistakes import possible, usual
from xordoc.notation.styles import owner
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem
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
    shorthand = shape.naming.shorthand
    check_length(shorthand, shape.updates)
    rng, dealt = random.Random(seed), set()
    # Demanding the first would change the problems that a seed has always dealt.
    exempt = {"other-derivative"} | ({"no-momentum"} if shape.updates == 1 else set())
    # First insist on every form of every mistake. A deep network may only allow the usual ones.
    for forms in (possible(shorthand), usual(shorthand).values()):
        demands = [mistake for mistake in forms if mistake.kind not in exempt]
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
    """New numbers for the shape's own parameters, so a missing bias or link stays missing."""
    net = shape.network
    last, width = net.wirings[-1].activation, net.sizes[-1]

    def target() -> list[int]:
        hot = rng.randrange(width)
        if last == "softmax":
            return [int(j == hot) for j in range(width)]
        low = -1 if last == "bipolar-sigmoid" else 0
        return [rng.randrange(2) or low for _ in range(width)]

    def drawn(layer: int) -> Values:
        own = [p for p in shape.start if owner(p).layer == layer]
        count = sum(p.kind == "weight" for p in own)
        weights = (
            rng.sample(WEIGHTS, count) if count <= len(WEIGHTS) else rng.choices(WEIGHTS, k=count)
        )
        return dict(zip(own, weights + rng.choices(WEIGHTS, k=len(own) - count)))

    return shape.replace(
        inputs=[rng.sample(INPUTS, net.sizes[0]) for _ in shape.inputs],
        targets=[target() for _ in shape.inputs],
        learning_rate=rng.choice(RATES),
        layers=shape.layers_with({p: v for n in net.layers for p, v in drawn(n).items()}),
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
    theirs = steps(problem, mistaken(problem.naming.shorthand, (mistake,)))
    return any(
        abs(value - right.known[q]) >= VISIBLE
        for right, wrong in islice(zip(truth, theirs), 1 if mistake.once else None)
        for q, value in wrong.known.items()
    )
