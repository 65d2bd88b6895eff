"""Drawing problems whose numbers are kind to a calculator and make every mistake show."""

import random
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from xordoc.classroom.deal.asking import showing
from xordoc.engine.steps import Values
from xordoc.errors import DivergenceError, InputError
from xordoc.marking.edits import Mistake, mistaken
from xordoc.marking.mistakes import possible, usual
from xordoc.marking.working import Key
from xordoc.notation.shorthand import Shorthand
from xordoc.notation.styles import owner
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, check_length, steps
from xordoc.words import dealing as words

# With 0.5, a doubled gradient and a missing rate give the same weights. With 1, the rate is moot.
RATES = (0.2, 0.4, 0.6, 0.7, 0.8, 0.9)
WEIGHTS = [n / 10 for n in range(-9, 10) if n]
INPUTS = [n / 10 for n in range(-20, 21) if n]
VISIBLE, VISIBLE_UNITS = 0.001, 10  # at least, and in the last decimal that is asked for
LARGEST = 100
TRIES = 300
SAMPLES, SIGHTINGS = 200, 4
KEEPABLE = {"inputs": ("inputs", "targets"), "rate": ("learning_rate",)}

DEFAULT_SHAPE = Problem([[0, 0]], [[0]], 1, [Layer([[0, 0], [0, 0]]), Layer([[0, 0]])])


@dataclass(frozen=True)
class Deck:
    """What to deal: a shape, the cells that are asked, if not all, and what of it to `keep`."""

    shape: Problem
    asked: Sequence[Key] = ()
    keep: Collection[str] = ()

    def deal(self, seed: int) -> Iterator[Problem]:
        """Different problems, the same ones for the same seed."""
        check_length(self._shorthand, self.shape.updates)
        rng, dealt = random.Random(seed), set()
        for demands in self._ever_fewer_demands():
            failures = 0
            while failures < TRIES:
                problem = _draw(self.shape, self.keep, rng)
                failures += 1
                if problem not in dealt and self._is_good(problem, demands):
                    dealt.add(problem)
                    failures = 0
                    yield problem
        raise InputError(words.NO_EXERCISE_SO if self.keep else words.NO_EXERCISE)

    @property
    def hidden(self) -> list[str]:
        """The kinds of mistake that, made in every layer, may not show in what has been dealt."""
        forms = (m for m in possible(self._shorthand) if m in self._unseen and m.layer is None)
        return list(dict.fromkeys(m.kind for m in forms if m.kind not in self._exempt))

    def _ever_fewer_demands(self) -> Iterator[list[Mistake]]:
        """First every form of every mistake. A deep network may only allow the usual ones."""

        def demanded(forms: Iterable[Mistake]) -> list[Mistake]:
            return [m for m in forms if m.kind not in self._exempt and m not in self._unseen]

        yield (demands := demanded(possible(self._shorthand)))
        if not self._is_narrowed:
            yield demanded(usual(self._shorthand).values())
        while self._is_narrowed and demands:
            self._unseen.add(demands.pop(0))  # each shows alone, but not all at once
            yield demands

    @cached_property
    def _shorthand(self) -> Shorthand:
        return showing(self.shape, self.asked)

    @cached_property
    def _visible(self) -> float:
        return max(VISIBLE, VISIBLE_UNITS / 10.0**self.shape.decimals)

    @property
    def _is_narrowed(self) -> bool:
        return bool(self.asked or self.keep) or self._visible > VISIBLE

    @property
    def _exempt(self) -> set[str]:
        """Demanding the first would change the problems that a seed has always dealt."""
        return {"other-derivative"} | ({"no-momentum"} if self.shape.updates == 1 else set())

    @cached_property
    def _unseen(self) -> set[Mistake]:
        """Those that hardly any draw shows in what is asked."""
        if not self._is_narrowed:
            return set()
        rng, owed = random.Random(0), Counter(dict.fromkeys(possible(self._shorthand), SIGHTINGS))
        for _ in range(SAMPLES):
            with suppress(DivergenceError):
                truth = list(steps(_draw(self.shape, self.keep, rng), self._shorthand))
                owed -= Counter(mistake for mistake in owed if self._shows(mistake, truth))
        return set(owed)

    def _is_good(self, problem: Problem, demands: list[Mistake]) -> bool:
        try:
            truth = list(steps(problem, self._shorthand))
            if any(abs(value) > LARGEST for step in truth for value in step.known.values()):
                return False
            for position, mistake in enumerate(demands):
                if not self._shows(mistake, truth):
                    demands.insert(0, demands.pop(position))  # try the hardest first next time
                    return False
        except DivergenceError:
            return False
        return True

    def _shows(self, mistake: Mistake, truth: list[Step]) -> bool:
        theirs = steps(truth[0].problem, mistaken(self._shorthand, (mistake,)))
        if self.asked:
            known = [step.known for step in islice(theirs, self.asked[-1].update)]
            return any(
                abs(known[n - 1][q] - truth[n - 1].known[q]) >= self._visible for n, q in self.asked
            )
        return any(
            abs(value - right.known[q]) >= self._visible
            for right, wrong in islice(zip(truth, theirs), 1 if mistake.once else None)
            for q, value in wrong.known.items()
        )


def _draw(shape: Problem, keep: Collection[str], rng: random.Random) -> Problem:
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
        size = sum(p.kind == "weight" for p in own)
        weights = (
            rng.sample(WEIGHTS, size) if size <= len(WEIGHTS) else rng.choices(WEIGHTS, k=size)
        )
        return dict(zip(own, weights + rng.choices(WEIGHTS, k=len(own) - size)))

    numbers = {
        "inputs": [rng.sample(INPUTS, net.sizes[0]) for _ in shape.inputs],
        "targets": [target() for _ in shape.inputs],
        "learning_rate": rng.choice(RATES),
        "layers": shape.layers_with({p: v for n in net.layers for p, v in drawn(n).items()}),
    }
    kept = [key for what in keep for key in KEEPABLE[what]]
    return shape.replace(**{key: value for key, value in numbers.items() if key not in kept})
