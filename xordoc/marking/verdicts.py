"""The state of each written cell."""

from functools import lru_cache
from typing import Literal, NamedTuple

from xordoc.engine.expression import Quantity
from xordoc.marking.follow import NOISE, Walk, span
from xordoc.marking.working import Key, Working
from xordoc.notation.algebra import quantities
from xordoc.notation.shorthand import Shorthand

State = Literal["correct", "follows", "wrong", "blank", "unreadable"]


def verdict(*, true: bool, fits: bool, astray: bool, idle: bool, shows_work: bool = True) -> State:
    """One cell's state.

    Args:
        true: It is the solution's value.
        fits: Its line gives it from the person's earlier values.
        astray: One of those values is wrong.
        idle: It is a zero or an unchanged weight, and the solution's is not.
        shows_work: The sheet is more than such cells.

    >>> verdict(true=False, fits=True, astray=True, idle=False)
    'follows'
    >>> verdict(true=False, fits=True, astray=True, idle=True)  # zeros breed zeros
    'wrong'
    >>> verdict(true=False, fits=True, astray=False, idle=True)  # a small change, rounded away
    'correct'
    >>> verdict(true=True, fits=True, astray=False, idle=True, shows_work=False)  # only copied
    'wrong'
    """
    if idle and not shows_work:
        return "wrong"
    if true:
        return "correct"
    if not fits or (idle and astray):
        return "wrong"
    return "follows" if astray else "correct"


class Verdicts(NamedTuple):
    """A person's cells, judged in the order of the working."""

    walk: Walk
    shows_work: bool
    states: dict[Key, State]
    blame: dict[Key, Key]  # for a cell that is astray, a wrong cell that leads to it

    @property
    def wrong(self) -> list[Key]:
        return [key for key, state in self.states.items() if state == "wrong"]


@lru_cache(maxsize=16)
def reads(shorthand: Shorthand) -> dict[Quantity, list[Quantity]]:
    """What each line reads, in the order of the working."""
    return {line.target: list(quantities(line.formula)) for line in shorthand.lines}


def _shows_work(walk: Walk) -> bool:
    """Whether some cell took work to get right, or else the solution asks for none."""
    idle = walk.working.idle
    worked = any(walk[key].holds for key in walk.working.cells if key not in idle)
    return worked or all(cell.true_change <= walk.unit for cell in idle.values())


def judge(working: Working, decimals: int) -> Verdicts:
    net, walk = working.problem.network, Walk(working, decimals)
    shows_work = _shows_work(walk)
    unnoticed = walk.unit if shows_work else NOISE
    verdicts = Verdicts(walk, shows_work, {}, {})
    spoilt: dict[Quantity, Key] = {}
    for update in range(1, max(working.by_update, default=0) + 1):
        written = working.by_update.get(update, {})
        spoilt = {q: spoilt[left] for q, left in net.state.items() if left in spoilt}
        for target, inputs in reads(working.shorthand).items():
            culprit = next(filter(None, map(spoilt.get, inputs)), None) if spoilt else None
            if target in written:
                key = Key(update, target)
                low, high = span(written[target], decimals)
                true = low <= working.truth[key] <= high
                idle = key in working.idle and working.idle[key].true_change > unnoticed
                verdicts.states[key] = state = verdict(
                    true=true,
                    fits=walk[key].holds,
                    astray=bool(culprit),
                    idle=idle,
                    shows_work=shows_work,
                )
                if culprit:
                    verdicts.blame[key] = culprit
                culprit = {"correct": None, "wrong": key}.get(state, culprit)
            if culprit:
                spoilt[target] = culprit
    return verdicts
