"""Naming the mistake behind each wrong cell."""

from dataclasses import dataclass, field
from functools import cache

from xordoc.engine.network import updated
from xordoc.engine.problem import Problem
from xordoc.marking.cells import Written
from xordoc.marking.follow import Key, Working
from xordoc.marking.mistakes import ADDING_CONVENTION, Mistake, changes, possible


@dataclass
class Cause:
    """One mistake or slip, and the wrong cells that it accounts for, in order."""

    kinds: list[str]  # several, where they fit equally well
    mistakes: tuple[Mistake, ...] = ()  # all that were at work, this one last
    cells: list[Key] = field(default_factory=list)


def diagnose(problem: Problem, cells: dict[Key, Written]) -> tuple[Working, list[Cause]]:
    """Judge the cells under the sign convention that makes the most sense of them."""
    plain = Working(problem, cells)
    negated = any(
        key[1].kind.startswith("dE") and cells[key].value * plain.true(key) < 0 for key in cells
    )
    if not (plain.wrong and negated):
        return plain, causes(plain)
    adding = Working(problem, cells, (ADDING_CONVENTION,))
    if not adding.wrong:
        return adding, []
    return min([(plain, causes(plain)), (adding, causes(adding))], key=_strain)


def _strain(reading: tuple[Working, list[Cause]]) -> tuple[int, int, int]:
    working, found = reading
    return sum(not cause.mistakes for cause in found), len(found), len(working.wrong)


def causes(working: Working) -> list[Cause]:
    """Take the wrong cells in order, and give each the mistake that explains most of the sheet."""
    unexplained = cache(working.unexplained)
    slips: list[Cause] = []
    found: list[Cause] = []
    active: tuple[Mistake, ...] = ()
    for key in working.wrong:
        earlier = [c for c in found if key not in unexplained(c.mistakes)]
        if earlier:
            earlier[0].cells.append(key)
            continue
        suspects = _suspects(working, key)
        theories = [(*(a for a in active if a.kind != m.kind), m) for m in suspects]
        fitting = [t for t in theories if key not in unexplained(t)]
        fitting = fitting or [(m,) for m in suspects if key not in unexplained((m,))]
        if not fitting:
            slips.append(Cause(["slip"], cells=[key]))
            continue
        fewest = min(len(unexplained(theory)) for theory in fitting)
        best = [theory for theory in fitting if len(unexplained(theory)) == fewest]
        kinds = list(dict.fromkeys(theory[-1].kind for theory in best))
        if repeated := [cause for cause in found if cause.kinds[0] in kinds]:
            repeated[0].cells.append(key)
        else:
            active = best[0]
            found.append(Cause(kinds, active, [key]))
    order = {key: position for position, key in enumerate(working.wrong)}
    return sorted(found + slips, key=lambda cause: order[cause.cells[0]])


def _suspects(working: Working, key: Key) -> list[Mistake]:
    """The mistakes that can reach a cell without passing through another written one."""
    net, update = working.net, key[0]
    sources = working.unwritten_sources(key)
    inherits = update > 1 and any(
        q.kind in ("w", "b") and (update - 1, updated(q)) not in working.cells for q in sources
    )
    return [
        mistake
        for mistake in possible(net)
        if not (working.convention and mistake.kind == "sign")
        and (inherits or not changes(net, (mistake,), update == 1).keys().isdisjoint(sources))
    ]
