"""Follow-through: going down the equations with a person's own values."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from xordoc.engine.algebra import rewrite
from xordoc.engine.expression import Equation, Op, Term, exp, ln
from xordoc.engine.operations import FAILURES
from xordoc.engine.quantities import Quantity, Values
from xordoc.engine.steps import handed_on
from xordoc.marking.intervals import (
    NOISE,
    Bounds,
    Interval,
    around,
    as_written,
    bounds,
    meet,
    middle,
    rounded,
)
from xordoc.marking.mistakes.edits import Mistake, mistaken, worked_with
from xordoc.marking.working import COARSEST, Key, Working
from xordoc.marking.written import Written
from xordoc.notation.shorthand import Shorthand
from xordoc.problems.solving import given
from xordoc.training.compile import straight_line

# Bounds compound from one update to the next far faster than real rounding does. So a weight that
# is not written down may drift by this many units and one more per update, and no further.
DRIFT = 16
LONG_GAP = 8  # blank updates in a row, past which the drift is all that their bounds say
CHAINS = ("net gradient", "delta")  # their factors are rounded on the way, though not written


class Fit(NamedTuple):
    """What a cell's line gives from the person's earlier values, and whether the cell agrees."""

    expected: Interval
    holds: bool


def span(cell: Written, decimals: int) -> Interval:
    """What a cell may stand for: one whole unit either way, since people truncate."""
    return around(cell.value, 10.0**-decimals + NOISE * (1 + abs(cell.value)))


class Walk:
    """The `Fit` of each cell for someone who works to `decimals` and makes these `mistakes`.

    It goes only as far as it is asked, since most guesses at a mistake fail early.
    """

    def __init__(self, working: Working, decimals: int, mistakes: tuple[Mistake, ...] = ()) -> None:
        self.working, self.decimals, self.unit = working, decimals, 10.0**-decimals
        self.habits = working.conventions + mistakes
        self._seen: dict[Key, Fit] = {}
        self._known: dict[int, Bounds] = {}
        # A person's own formula can be long, and is worked in parts.
        self._in_parts = decimals if working.problem.formulas else 0
        self._chains = CHAINS if "slope" in working.shorthand.hidden else ()
        self._widened = as_written if working.problem.formulas else rounded
        self._ahead = self._fits()

    def __getitem__(self, key: Key) -> Fit:
        while key not in self._seen:
            reached, fit = next(self._ahead)
            self._seen[reached] = fit
        return self._seen[key]

    def known(self, update: int, by: Key) -> Bounds:
        """The bounds of an update's quantities, as far as a cell in it or after it."""
        self[by]
        return self._known[update]

    def expected(self, target: Quantity, formula: Term, known: Bounds) -> Interval:
        """What a line gives."""
        result = bounds(formula, self._in_parts)(known)
        return rounded(result, self.decimals) if target.kind in self._chains else result

    def has_other_sign(self, key: Key) -> bool:
        """Whether the cell would hold with its sign changed."""
        low, high = self[key].expected
        return meet(span(self.working.cells[key], self.decimals), (-high, -low))

    def stands_for(self, key: Key, decimals: int) -> Interval:
        """A cell's span. No rounding turns a sign round, or the way in which a weight has moved."""
        cell = self.working.cells[key]
        low, high = span(cell, decimals)
        start = self.working.unworked.get(key.quantity, 0) if key.update == 1 else 0
        if not (low <= start <= high and round(start, decimals) == start):
            return low, high
        if abs(cell.value - start) < 10 * NOISE:
            return low, high
        if cell.value > start:
            return max(low, start + NOISE), high
        return low, min(high, start - NOISE)

    def _fits(self) -> Iterator[tuple[Key, Fit]]:
        """Carry a cell that does not fit both as written, and as miscopied from what was meant."""
        model, shorthand = self.working.problem.model, self.working.shorthand
        own = meant = _exactly(self.working.initial)
        for skipped, update in self._route():
            written = self.working.by_update.get(update, {})
            parted = meant is not own and meant != own
            own = self._known[update] = self._start(own, skipped, update)
            meant = self._start(meant, skipped, update) if parted else own
            for target, formula in worked_with(shorthand, self.habits, update).items():
                expected = self.expected(target, formula, own)
                otherwise = expected if meant is own else self.expected(target, formula, meant)
                cell = written.get(target)
                if cell is None:
                    own[target] = self.blank(expected, update, target)
                    if meant is not own:
                        meant[target] = self.blank(otherwise, update, target)
                    continue
                key = Key(update, target)
                held = self.held(key, expected) or self.held(key, otherwise)
                if held:
                    own[target] = meant[target] = held
                else:
                    meant = meant | {target: self.blank(otherwise, update, target)}
                    own[target] = span(cell, self._leniently(key))
                yield key, Fit(expected, bool(held))
            own, meant = handed_on(model, own), handed_on(model, meant)

    def _route(self) -> Iterator[tuple[range, int]]:
        """Each update to go through line by line, after those to leap over."""
        done = 0
        for update in sorted({1, *self.working.by_update}):
            gap = range(done + 1, update)
            if len(gap) > LONG_GAP and not self.working.problem.formulas:  # they are not compiled
                yield gap, update
            else:
                yield from ((range(0), n) for n in (*gap, update))
            done = update

    def _start(self, state: Bounds, skipped: range, update: int) -> Bounds:
        """All that an update is given."""
        problem = self.working.problem
        if skipped:
            values = {p: middle(interval) for p, interval in state.items()}
            work = _compiled(mistaken(self.working.shorthand, self.habits, skipped[0]))
            try:
                for number in skipped:
                    values = work(values | given(problem, number))
            except FAILURES:  # nobody who made this mistake has got so far
                values = dict.fromkeys(values, math.nan)
            drift = (DRIFT + skipped[-1]) * self.unit
            moving = (q for q, left in problem.model.state.items() if left is not q)
            state = state | {q: around(values[q], drift) for q in moving}
        return state | _exactly(given(problem, update))

    def _leniently(self, key: Key) -> int:
        """A number that is shorter than the rest is taken at its own length, within reason."""
        length = self.working.cells[key].decimals
        shorter = COARSEST <= length < self.decimals and key not in self.working.idle
        return length if shorter else self.decimals

    def held(self, key: Key, expected: Interval) -> Interval | None:
        """What the person may have gone on with, if the cell agrees with `expected`."""
        cell = self.working.cells[key]
        is_exact = abs(expected[0] - cell.value) + abs(expected[1] - cell.value) < NOISE
        if is_exact and round(cell.value, self.decimals) == cell.value:
            return expected
        if not meet(close := self.stands_for(key, self.decimals), expected):
            loose = self.stands_for(key, self._leniently(key))
            return loose if meet(loose, expected) else None
        if cell.decimals <= self.decimals:
            return close
        low, high = span(cell, cell.decimals)  # every digit, or those rounded up or down
        return self.unit * math.floor(low / self.unit), self.unit * math.ceil(high / self.unit)

    def blank(self, expected: Interval, update: int, target: Quantity) -> Interval:
        """What the person may have gone on with, from a line that is not written."""
        low, high = self._widened(expected, self.decimals)
        if update > 1 and target.kind in ("new value", "change"):
            return around(middle(expected), min((high - low) / 2, (DRIFT + update) * self.unit))
        return low, high


@lru_cache(maxsize=64)
def _compiled(shorthand: Shorthand) -> Callable[[Values], Values]:
    """The compiler knows no power but that of e, which is all that a right network has."""

    def of_e(node: Term) -> Term:
        match node:
            case Op("^", (base, exponent)):
                return exp(exponent * ln(base))
        return node

    lines = (Equation(target, rewrite(formula, of_e)) for target, formula in shorthand.full)
    return straight_line(replace(shorthand, edited=tuple(lines)))


def _exactly(values: Values) -> Bounds:
    return {q: (value, value) for q, value in values.items()}
