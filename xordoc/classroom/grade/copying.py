"""Finding the problem that a student's answers really belong to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice

from xordoc.errors import DivergenceError
from xordoc.marking.check import Marks, mark
from xordoc.marking.diagnose import SLIP
from xordoc.marking.working import Key
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, steps

FEWEST = 2  # cells; a single number meets some other problem's by chance
FEWEST_ALIKE = 3  # for two sheets to be the same by no accident
GRAIN = 1000  # values are looked up to three decimals
TRIED = 3

Numbers = frozenset[tuple[Key, float]]


def _worked(marks: Marks) -> dict[Key, float]:
    working = marks.reading.working
    return {key: cell.value for key, cell in working.cells.items() if cell.value}


def _numbers(marks: Marks) -> Numbers:
    return frozenset(_worked(marks).items())


def _unexplained(marks: Marks) -> int:
    return sum(1 + len(m.again) for m in marks.mistakes if m.kind == SLIP)


def _amiss(marks: Marks) -> int:
    return sum(state == "wrong" for state in marks.cells.values())


def _distance(marks: Marks) -> float:
    truth = marks.reading.working.truth
    return sum(abs(value - truth[key]) for key, value in _worked(marks).items())


class Sources:
    """The class's problems by the values in their solutions, so that no sheet meets them all."""

    def __init__(
        self, problems: Mapping[str, Problem], marked: Sequence[tuple[str, Marks]]
    ) -> None:
        self._problems, self._marked = problems, marked

    def of(self, own: str, marks: Marks, claimed: str) -> str | None:
        """Another problem that the answers fit far better than their `own`."""
        if not _amiss(marks):
            return None

        def against(name: str) -> Marks:
            return mark(self._problems[name], marks.answers)

        def is_nearer(other: Marks) -> bool:
            return _amiss(other) <= _amiss(marks) and 2 * _distance(other) < _distance(marks)

        if claimed in self._problems and claimed != own and is_nearer(against(claimed)):
            return claimed
        twin, theirs = self._originals.get(_numbers(marks), (own, marks))
        if twin != own and is_nearer(theirs):
            return twin
        suspects = self._nearest(own, marks) if _unexplained(marks) >= FEWEST else []
        return next((name for name in suspects if 3 * _amiss(against(name)) <= _amiss(marks)), None)

    def _nearest(self, own: str, marks: Marks) -> list[str]:
        votes: Counter[str] = Counter()
        for key, value in _worked(marks).items():
            low = int(abs(value) * GRAIN)
            for grain in (low, low + 1):
                votes.update(self._by_value.get((key, grain), ()))
        least = max(FEWEST, len(_worked(marks)) // 4)
        return [name for name, n in votes.most_common(TRIED) if n >= least and name != own]

    @cached_property
    def _originals(self) -> dict[Numbers, tuple[str, Marks]]:
        """Of those who wrote the same numbers, mistakes and all, the one whom they fit best."""
        by_fit = sorted(self._marked, key=lambda pair: _distance(pair[1]), reverse=True)
        found = {_numbers(marks): (name, marks) for name, marks in by_fit}
        return {numbers: best for numbers, best in found.items() if len(numbers) >= FEWEST_ALIKE}

    @cached_property
    def _by_value(self) -> dict[tuple[Key, int], list[str]]:
        keys = {key for _, marks in self._marked for key in marks.reading.working.cells}
        last, found = max(key.update for key in keys), defaultdict(list)
        for name, problem in self._problems.items():
            worked: list[Step] = []
            with suppress(DivergenceError):
                worked += islice(steps(problem), last)
            for key in (key for key in keys if key.update <= len(worked)):
                if value := worked[key.update - 1].known.get(key.quantity):
                    found[key, round(min(abs(value), 1e100) * GRAIN)].append(name)
        return found
