"""How far a result is from every answer that takes no work."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from xordoc.engine.quantities import Kind, Quantity, Values, owner
from xordoc.marking.verdicts import blank_sources, reads
from xordoc.marking.working import Key
from xordoc.notation.shorthand import Shorthand
from xordoc.problems.problem import MAX_DECIMALS, Problem
from xordoc.problems.solving import Step, given, initial

Formula = tuple[Kind, bool]  # a kind of quantity, and whether it is an output's δ

CONSTANTS = (0, 0.5, 1)  # what an activation gives for zero, or for anything large
CLEAR = 20  # units in the last decimal, at which a solution's cell surely shows its formula
EXACT = 1e-13  # a margin below this is floating-point noise


def formula_of(shorthand: Shorthand, q: Quantity) -> Formula:
    is_delta = q.kind in ("net gradient", "delta", "output gradient")
    return q.kind, is_delta and owner(q).layer == shorthand.net.depth


class Margins:
    """What can be had with no work on one sheet: 0, ½, 1, or a copy of a given or of a cell.

    A weight counts as given as it was last written, so the old weight is among them.
    """

    def __init__(self, problem: Problem, shorthand: Shorthand, cells: Mapping[Key, float]) -> None:
        self._shorthand = shorthand
        written: dict[int, Values] = {}
        for (update, quantity), value in cells.items():
            written.setdefault(update, {})[quantity] = value
        self._written = {update: frozenset(values) for update, values in written.items()}
        self._at_hand: dict[int, Values] = {}
        stood = initial(problem)
        for update in sorted(written):
            self._at_hand[update] = known = stood | given(problem, update) | written[update]
            stood = {q: known.get(left, known[q]) for q, left in problem.model.state.items()}

    def of(self, key: Key, result: float) -> float:
        """A copy with the other sign takes no work either."""
        at_hand, size = self._at_hand[key.update], abs(result)
        copies = [abs(size - abs(at_hand[q])) for q in self.operands(key) if q in at_hand]
        return min(*copies, *[abs(result - constant) for constant in CONSTANTS])

    def operands(self, key: Key) -> set[Quantity]:
        return _operands(self._shorthand, key.quantity, self._written[key.update])


@lru_cache(maxsize=4096)
def _operands(
    shorthand: Shorthand, target: Quantity, written: frozenset[Quantity]
) -> set[Quantity]:
    """What a line reads, and the cells that reach it through blank lines."""
    lines = reads(shorthand)
    behind = (q for line in blank_sources(shorthand, target, written) for q in lines.get(line, ()))
    return {*lines[target], *written.intersection(behind)}


class Clearest(NamedTuple):
    """The asked cell in which the solution is furthest from no work, for one formula."""

    margin: float
    key: Key
    least: float  # the margin of the formula's faintest cell

    @property
    def is_a_copy(self) -> bool:
        """No precision could show it, as with f = z."""
        return self.margin < EXACT

    @property
    def decimals(self) -> int:
        """The fewest at which it shows its formula.

        >>> Clearest(0.0346, None, 0).decimals
        3
        """
        enough = (n for n in range(1, MAX_DECIMALS) if self.margin >= CLEAR * 10.0**-n)
        return next(enough, MAX_DECIMALS)


def clearest_cells(solution: Sequence[Step], asked: Sequence[Key]) -> dict[Formula, Clearest]:
    truth = {key: solution[key.update - 1].value(key.quantity) for key in asked}
    shorthand = solution[0].shorthand.unedited
    margins = Margins(solution[0].problem, shorthand, truth)
    by_formula: dict[Formula, dict[Key, float]] = {}
    for key, value in truth.items():
        by_formula.setdefault(formula_of(shorthand, key.quantity), {})[key] = margins.of(key, value)
    return {
        formula: Clearest(max(of.values()), max(of, key=of.__getitem__), min(of.values()))
        for formula, of in by_formula.items()
    }
