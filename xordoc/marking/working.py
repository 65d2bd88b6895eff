"""A person's numbers, placed in a problem's working, and the precision that they are held to."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from math import isclose
from typing import NamedTuple

from xordoc.engine.expression import Quantity
from xordoc.engine.quantities import updated
from xordoc.engine.steps import Values
from xordoc.marking.cells import Written
from xordoc.marking.edits import Mistake, mistaken
from xordoc.notation.names import Notation
from xordoc.notation.shorthand import Shorthand
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, initial, steps

COARSEST = 3  # the fewest decimals to which a sheet can relax its problem's


class Key(NamedTuple):
    """A place in the working."""

    update: int
    quantity: Quantity


class Idle(NamedTuple):
    """A cell that takes no work: a zero, or a weight as it last stood."""

    true_change: float  # how far the solution is from doing the same


@lru_cache(maxsize=64)
def _solved(problem: Problem, lines: Shorthand, updates: int) -> list[Step]:
    return list(islice(steps(problem, lines), updates))


@dataclass(frozen=True, eq=False)
class Working:
    """What a person wrote, read under some `conventions`, which are not mistakes."""

    problem: Problem
    notation: Notation
    cells: dict[Key, Written]
    conventions: tuple[Mistake, ...] = ()

    @cached_property
    def shorthand(self) -> Shorthand:
        """The notation's usual lines, and any others that the person wrote."""
        return self.notation.shorthand.showing({key.quantity.kind for key in self.cells})

    @cached_property
    def by_update(self) -> dict[int, dict[Quantity, Written]]:
        """The updates that have something written, in order."""
        updates: dict[int, dict[Quantity, Written]] = {}
        for (update, quantity), cell in self.cells.items():
            updates.setdefault(update, {})[quantity] = cell
        return dict(sorted(updates.items()))

    @cached_property
    def only_weights(self) -> bool:
        """Whether nothing but new values was written."""
        return all(key.quantity.kind == "new value" for key in self.cells)

    @cached_property
    def initial(self) -> Values:
        return initial(self.problem)

    @cached_property
    def truth(self) -> dict[Key, float]:
        lines = mistaken(self.shorthand, self.conventions)
        solved = _solved(self.problem, lines, max(self.by_update, default=0))
        return {key: solved[key.update - 1].known[key.quantity] for key in self.cells}

    @cached_property
    def idle(self) -> dict[Key, Idle]:
        stood = {updated(p): (value, value) for p, value in self.problem.start.items()}
        found = {}
        for update, written in self.by_update.items():
            for quantity, cell in written.items():
                key = Key(update, quantity)
                as_written, in_truth = stood.get(quantity, (0.0, 0.0))
                if cell.value == as_written:
                    found[key] = Idle(abs(self.truth[key] - in_truth))
                if quantity in stood:
                    stood[quantity] = cell.value, self.truth[key]
        return found

    @cached_property
    def decimals(self) -> int:
        """The problem's decimals, or the person's own if they are fewer."""
        rounded = [
            cell.decimals
            for key, cell in self.cells.items()
            if cell.decimals >= COARSEST
            and key not in self.idle
            and not isclose(cell.value, self.truth[key], rel_tol=1e-13)
        ]
        return min(self.problem.decimals, habitual(rounded)) if rounded else self.problem.decimals


def habitual(lengths: list[int]) -> int:
    """The decimals that a person works to: their usual number, or without one the fewest.

    A spreadsheet drops the zeros at the end, so a few short numbers say nothing.

    >>> habitual([4, 4, 3, 4, 4, 4]), habitual([9, 6, 4, 7, 6, 5])
    (4, 4)
    """
    [(commonest, count)] = Counter(lengths).most_common(1)
    return commonest if 3 * count >= 2 * len(lengths) else min(lengths)
