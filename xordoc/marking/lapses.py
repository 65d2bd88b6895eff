"""Trying a mistake on the lines that lead to one cell: in all of them, in a layer or in one."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from xordoc.engine.quantities import Quantity
from xordoc.marking.follow import Walk
from xordoc.marking.intervals import Bounds
from xordoc.marking.mistakes import applying
from xordoc.marking.mistakes.edits import Mistake, changes, confined, worked_with
from xordoc.marking.verdicts import blank_sources, reads
from xordoc.marking.working import Key, Working
from xordoc.notation.shorthand import Shorthand


class Search:
    """A lapse shows in the first wrong cell that it reaches, so each is tried there and no more."""

    def __init__(self, walk: Walk) -> None:
        self._walk, self._working = walk, walk.working
        self._searched: set[Key] = set()
        self._tried: set[Mistake] = set()

    def giving(self, key: Key) -> list[Mistake]:
        """The lapses that may give this cell, and of each the widest form first."""
        route = route_to(self._working, key)
        fresh = [line for line in route if line not in self._searched]
        self._searched.update(fresh)
        lapses = applying(self._working.shorthand)
        return [form for lapse in lapses for form in self._forms_giving(lapse, route, fresh)]

    def _forms_giving(
        self, lapse: Mistake, route: list[Key], fresh: list[Key]
    ) -> Iterator[Mistake]:
        changed = changes(self._working.shorthand, (lapse,))
        made_in: dict[Mistake, tuple[Key, ...]] = {}
        for line in (line for line in fresh if line.quantity in changed):
            for form in confined(lapse, *line):
                if form not in self._tried:
                    made_in[form] = (*made_in.get(form, ()), line)
        self._tried.update(made_in)
        giving = {at for at in set(made_in.values()) if may_give(self._walk, lapse, at, route)}
        return (form for form, at in made_in.items() if at in giving)


def may_give(walk: Walk, mistake: Mistake, made_in: Collection[Key], route: list[Key]) -> bool:
    """Whether a route's cell would hold, were one more mistake made in some of its lines.

    It starts from the bounds that `walk` has found, and works only the lines that are moved.
    """
    shorthand, key = walk.working.shorthand, route[-1]
    inputs = reads(shorthand)
    moved: Bounds = {}
    for update in range(route[0].update, key.update + 1):
        state = shorthand.model.state.items() if moved else ()
        moved = {start: moved[left] for start, left in state if left in moved}
        known = walk.known(update, key) | moved
        changed = changes(shorthand, (mistake,), update)
        right = worked_with(shorthand, walk.habits, update)
        wrong = worked_with(shorthand, (*walk.habits, mistake), update)
        for line in route:
            q = line.quantity
            is_made = q in changed and line in made_in
            if line.update == update and (is_made or not moved.keys().isdisjoint(inputs[q])):
                expected = walk.expected(q, (wrong if is_made else right)[q], known)
                if line == key:
                    return bool(walk.held(key, expected))
                known[q] = moved[q] = walk.blank(expected, update, q)
    return False


def route_to(working: Working, key: Key) -> list[Key]:
    """The blank lines that lead to a cell, in order, and then the cell.

    It starts in the update before, if that is partly written.
    """
    shorthand, written = working.shorthand, working.by_update
    own = blank_sources(shorthand, key.quantity, frozenset(written[key.update]))
    earlier: set[Quantity] = set()
    if before := frozenset(written.get(key.update - 1, ())):
        for start, left in shorthand.model.state.items():
            if start in own and left not in before:
                earlier |= blank_sources(shorthand, left, before)
    return _in_order(shorthand, key.update - 1, earlier) + _in_order(shorthand, key.update, own)


def _in_order(shorthand: Shorthand, update: int, quantities: set[Quantity]) -> list[Key]:
    position = _positions(shorthand)
    return [Key(update, q) for q in sorted(position.keys() & quantities, key=position.__getitem__)]


@lru_cache(maxsize=16)
def _positions(shorthand: Shorthand) -> dict[Quantity, int]:
    return {line.target: n for n, line in enumerate(shorthand.lines)}
