"""The lines behind a wrong cell, worked again with the person's own numbers."""

from collections.abc import Callable
from functools import cache
from itertools import product
from math import trunc

from xordoc.engine.algebra import differences
from xordoc.engine.expression import Equation
from xordoc.engine.operations import value_or_nan
from xordoc.engine.quantities import Values
from xordoc.engine.steps import handed_on
from xordoc.marking.diagnose import Cause, Theory
from xordoc.marking.follow import Walk
from xordoc.marking.mistakes.conventions import SHORT_E
from xordoc.marking.mistakes.edits import changes, mistaken
from xordoc.marking.verdicts import blank_sources
from xordoc.marking.working import Key, Working
from xordoc.problems.solving import given
from xordoc.render.typeset.lines import Line

Rounding = Callable[[float, int], float]


def _kept(value: float, _: int) -> float:
    return value


def _truncated(value: float, decimals: int) -> float:
    return trunc(round(value * 10**decimals, 6)) / 10.0**decimals if abs(value) < 1e9 else value


ROUNDINGS: list[Rounding] = [_kept, round, _truncated]


class Replay:
    """A sheet does not say how its blanks were rounded, or whether a slip was carried on."""

    def __init__(self, working: Working) -> None:
        self.working, self.shorthand = working, working.shorthand
        self._values = cache(self._worked)

    def should_be(self, cause: Cause) -> list[Line]:
        """The lines that went wrong, worked properly."""
        miscopied, _ = self._manner(cause)
        return self._lines(cause, (), self._values((), miscopied, _kept))

    def as_done(self, cause: Cause) -> list[Line]:
        """The same lines, as the person seems to have worked them."""
        values = self._values(cause.mistakes, *self._manner(cause))
        return self._lines(cause, cause.mistakes, values)

    def from_own_values(self, key: Key) -> Line:
        """Any line, written or not, as it follows from what the person has so far."""
        return self._line(key, (), self._worked((), False, _kept, key.update))

    def _manner(self, cause: Cause) -> tuple[bool, Rounding]:
        """The plainest way of working that gives the person's number, or else the nearest."""
        key, gaps = cause.cells[0], {}
        cell = self.working.cells[key]
        for manner in product((False, True), ROUNDINGS):
            if not cause.mistakes:
                return manner
            line = self._line(key, cause.mistakes, self._values(cause.mistakes, *manner))
            gaps[manner] = abs(line.value - cell.value)
            if gaps[manner] <= 0.5 * 10.0 ** -max(cell.decimals, self.working.decimals):
                return manner
        return min(gaps, key=gaps.__getitem__)

    def _worked(
        self, theory: Theory, miscopied: bool, rounding: Rounding, last: int = 0
    ) -> list[Values]:
        """Each update's numbers: the person's own, with the blanks worked out."""
        problem, cells, decimals = self.working.problem, self.working.cells, self.working.decimals
        walk = Walk(self.working, decimals, theory)
        updates, state = [], self.working.initial
        for update in range(1, (last or max(self.working.by_update)) + 1):
            known = state | given(problem, update)
            for target, formula in mistaken(self.shorthand, walk.habits, update).lines:
                key = Key(update, target)
                if key in cells and (not miscopied or walk[key].holds):
                    known[target] = cells[key].value
                else:
                    known[target] = rounding(value_or_nan(formula, known), decimals)
            updates.append(known)
            state = handed_on(problem.model, known)
        return updates

    def _lines(self, cause: Cause, theory: Theory, values: list[Values]) -> list[Line]:
        keys = dict.fromkeys([self._origin(cause), cause.cells[0]])
        return [self._line(key, theory, values) for key in keys]

    def _line(self, key: Key, theory: Theory, values: list[Values]) -> Line:
        line = self._equation(key, theory)
        faults = list(differences(line.formula, self._equation(key, ()).formula))
        return Line(line, values[key.update - 1], self.working.notation, key.update, faults)

    def _equation(self, key: Key, theory: Theory) -> Equation:
        habits = tuple(h for h in self.working.conventions + theory if h is not SHORT_E)
        return mistaken(self.shorthand, habits, key.update).line(key.quantity)

    def _origin(self, cause: Cause) -> Key:
        """Where the mistake was made: in the cell, in a blank line before it, or at the start."""
        key = cause.cells[0]
        if not cause.mistakes:
            return key
        mistake = cause.mistakes[-1]
        if mistake.line and mistake.update:
            return Key(mistake.update, mistake.line)
        changed = changes(self.shorthand, (mistake,))
        if key.quantity in changed:
            return key
        written = frozenset(self.working.by_update[key.update])
        sources = blank_sources(self.shorthand, key.quantity, written)
        nearby = (Key(key.update, quantity) for quantity in changed if quantity in sources)
        return next(nearby, Key(1, next(iter(changed))))
