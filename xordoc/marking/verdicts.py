"""The state of each written cell."""

from functools import lru_cache
from typing import Literal, NamedTuple

from xordoc.engine.algebra import quantities
from xordoc.engine.quantities import Quantity
from xordoc.marking.follow import Walk
from xordoc.marking.working import Key, Working
from xordoc.notation.shorthand import Shorthand

CellState = Literal["correct", "follows", "wrong", "blank", "unreadable"]


def verdict(*, true: bool, fits: bool, astray: bool) -> CellState:
    """One cell's state.

    Args:
        true: It is the solution's value.
        fits: Its line gives it from the person's earlier values.
        astray: One of those values is wrong.

    >>> verdict(true=False, fits=True, astray=True)
    'follows'
    >>> verdict(true=False, fits=True, astray=False)  # the rounding of earlier steps
    'correct'
    """
    if true:
        return "correct"
    if not fits:
        return "wrong"
    return "follows" if astray else "correct"


class Verdicts(NamedTuple):
    """A person's cells, judged in the order of the working."""

    walk: Walk
    states: dict[Key, CellState]
    blame: dict[Key, Key]  # for a cell that is astray, a wrong cell that leads to it

    @property
    def wrong(self) -> list[Key]:
        return [key for key, state in self.states.items() if state == "wrong"]


@lru_cache(maxsize=16)
def reads(shorthand: Shorthand) -> dict[Quantity, list[Quantity]]:
    """What each line reads, in the order of the working."""
    return {line.target: list(quantities(line.formula)) for line in shorthand.lines}


@lru_cache(maxsize=256)
def blank_sources(
    shorthand: Shorthand, target: Quantity, written: frozenset[Quantity]
) -> set[Quantity]:
    """A quantity, and those of its update that lead to it through no written cell."""
    found, pending = {target}, [target]
    while pending:
        fresh = set(reads(shorthand).get(pending.pop(), ())) - found - written
        found |= fresh
        pending += fresh
    return found


def judge(working: Working, decimals: int) -> Verdicts:
    model, walk = working.problem.model, Walk(working, decimals)
    verdicts = Verdicts(walk, {}, {})
    spoilt: dict[Quantity, Key] = {}
    for update in range(1, max(working.by_update, default=0) + 1):
        written = working.by_update.get(update, {})
        spoilt = {q: spoilt[left] for q, left in model.state.items() if left in spoilt}
        for target, inputs in reads(working.shorthand).items():
            culprit = next(filter(None, map(spoilt.get, inputs)), None) if spoilt else None
            if target in written:
                key = Key(update, target)
                low, high = walk.stands_for(key, decimals)
                true = low <= working.truth[key] <= high
                state = verdict(true=true, fits=walk[key].holds, astray=bool(culprit))
                verdicts.states[key] = state
                if culprit:
                    verdicts.blame[key] = culprit
                culprit = {"correct": None, "wrong": key}.get(state, culprit)
            if culprit:
                spoilt[target] = culprit
    return verdicts
