"""Drawing problems until every mistake shows in them."""

import random
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from xordoc.classroom.deal.asking import cells_of, last_step, showing
from xordoc.classroom.deal.fairness import Fairness
from xordoc.classroom.deal.numbers import has_usual_sizes, redrawn
from xordoc.errors import DivergenceError, DomainError, InputError
from xordoc.marking.mistakes import first_of_each_kind, possible
from xordoc.marking.mistakes.edits import Mistake, mistaken
from xordoc.marking.working import Key
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, check_length, steps
from xordoc.words import dealing as words

VISIBLE, VISIBLE_UNITS = 0.001, 10  # at least, and in the last decimal that is asked for
LARGEST = 100
TRIES = 300
SAMPLES, SIGHTINGS = 200, 4
# Demanding these, or the lapses, would change the exercises that a seed or a link stands for.
EXEMPT = {"other-derivative", "not-softmax", "log-for-ln", "no-exponent"}


class Deck:
    """What to deal: a shape, the cells that are asked, if not all, and what of it to `keep`."""

    def __init__(
        self, shape: Problem, asked: Sequence[Key] = (), keep: Collection[str] = ()
    ) -> None:
        self.shape, self.asked, self.keep = shape, asked, keep
        self.cells, self._shorthand = asked or cells_of(shape), showing(shape, asked)
        self._visible = max(VISIBLE, VISIBLE_UNITS / 10.0**shape.decimals)
        is_coarse = self._visible > VISIBLE
        self._is_narrowed = bool(asked or keep) or is_coarse or not has_usual_sizes(shape)
        self._exempt = EXEMPT | ({"no-momentum"} if shape.updates == 1 else set())

    def deal(self, seed: int) -> Iterator[Problem]:
        """Different problems that are fair to mark, the same ones for the same seed."""
        check_length(self._shorthand, self.shape.updates)
        fairness = Fairness(self.shape, self._samples(), self.cells)
        return self.draws(seed, fairness.holds)

    def draws(self, seed: int, is_wanted: Callable[[list[Step]], bool]) -> Iterator[Problem]:
        """Those in which the mistakes show, and whose solution `is_wanted`."""
        rng, dealt = random.Random(seed), set()
        for demands in self._ever_fewer_demands():
            failures = 0
            while failures < TRIES:
                problem = redrawn(self.shape, self.keep, rng)
                failures += 1
                if problem not in dealt and self._is_good(problem, demands, is_wanted):
                    dealt.add(problem)
                    failures = 0
                    yield problem
        if self.shape.formulas and not self.keep:
            raise InputError(words.NO_GIVENS)
        raise InputError(words.NO_EXERCISE_SO if self.keep else words.NO_EXERCISE)

    @property
    def hidden(self) -> list[str]:
        """The kinds of mistake that, made in every layer, may not show in what has been dealt."""
        forms = (m for m in self._forms if m in self._unseen and m.layer is None)
        return list(dict.fromkeys(m.kind for m in forms if m.kind not in self._exempt))

    @cached_property
    def _forms(self) -> Sequence[Mistake]:
        """No numbers could show every form in every line of some formulas."""
        return self._usual if self.shape.formulas else possible(self._shorthand)

    @property
    def _usual(self) -> list[Mistake]:
        return list(first_of_each_kind(possible(self._shorthand)).values())

    def _ever_fewer_demands(self) -> Iterator[list[Mistake]]:
        """First every form of every mistake. A deep network may only allow the usual ones."""

        def demanded(forms: Iterable[Mistake]) -> list[Mistake]:
            return [m for m in forms if m.kind not in self._exempt and m not in self._unseen]

        yield (demands := demanded(self._forms))
        if not self._is_narrowed:
            yield demanded(self._usual)
        while self._is_narrowed and demands:
            self._unseen.add(demands.pop(0))  # each shows alone, but not all at once
            yield demands

    @cached_property
    def _largest(self) -> float:
        """A shape whose own working has large numbers may have them in its exercises."""
        with suppress(DomainError):  # its own givens may only be placeholders
            return max(LARGEST, 4 * max(map(abs, next(steps(self.shape)).known.values())))
        return LARGEST

    def _solved(self, problem: Problem) -> list[Step]:
        return list(steps(problem, self._shorthand, last=last_step(problem, self.cells)))

    def _samples(self) -> Iterator[list[Step]]:
        """The solutions of some draws, the same each time."""
        rng = random.Random(0)
        for _ in range(SAMPLES):
            with suppress(DivergenceError):
                yield self._solved(redrawn(self.shape, self.keep, rng))

    @cached_property
    def _unseen(self) -> set[Mistake]:
        """Those that hardly any draw shows in what is asked."""
        if not self._is_narrowed:
            return set()
        owed = Counter(dict.fromkeys(self._forms, SIGHTINGS))
        for truth in self._samples():
            with suppress(DivergenceError):
                owed -= Counter(mistake for mistake in owed if self._shows(mistake, truth))
            if not owed:
                break
        return set(owed)

    def _is_good(
        self, problem: Problem, demands: list[Mistake], is_wanted: Callable[[list[Step]], bool]
    ) -> bool:
        try:
            truth = self._solved(problem)
            largest = max(abs(value) for step in truth for value in step.known.values())
            if largest > self._largest or not is_wanted(truth):
                return False
            for position, mistake in enumerate(demands):
                if not self._shows(mistake, truth):
                    demands.insert(0, demands.pop(position))  # try the hardest first next time
                    return False
        except DivergenceError:
            return False
        return True

    def _shows(self, mistake: Mistake, truth: list[Step]) -> bool:
        lines = mistaken(self._shorthand, (mistake,))
        theirs = steps(truth[0].problem, lines, last=self.cells[-1].update)
        if self.asked:
            known = [step.known for step in theirs]
            return any(
                abs(known[n - 1][q] - truth[n - 1].known[q]) >= self._visible for n, q in self.asked
            )
        return any(
            abs(value - right.known[q]) >= self._visible
            for right, wrong in islice(zip(truth, theirs), mistake.update)
            for q, value in wrong.known.items()
        )
