"""Follow-through: going down the equations with a person's own values."""

from functools import lru_cache
from itertools import islice
from typing import Literal

from xordoc.engine.backprop import Equations, equations
from xordoc.engine.expression import Quantity, evaluate, quantities
from xordoc.engine.network import Network, updated
from xordoc.engine.problem import Problem
from xordoc.engine.steps import Step, Values, given, handed_on, initial, steps
from xordoc.marking.cells import Written, least_decimals, tolerance
from xordoc.marking.intervals import Interval, around, bounds, meet
from xordoc.marking.mistakes import Mistake, changes, mistaken

State = Literal["correct", "follows", "wrong", "blank", "unreadable"]
Key = tuple[int, Quantity]  # the update, and the quantity in it
Bounds = dict[Quantity, Interval]

# Bounds compound from one update to the next far faster than real rounding does. So a weight that
# is not written down may drift by this many roundings and one more per update, and no further.
DRIFT = 16


@lru_cache(maxsize=16)
def reads(net: Network) -> dict[Quantity, frozenset[Quantity]]:
    return {line.target: frozenset(quantities(line.formula)) for line in equations(net)}


@lru_cache(maxsize=64)
def _truth(problem: Problem, lines: Equations, updates: int) -> list[Step]:
    return list(islice(steps(problem, lines), updates))


def _exactly(values: Values) -> Bounds:
    return {q: (value, value) for q, value in values.items()}


class Working:
    """A person's cells, judged by the right equations under one sign `convention`."""

    def __init__(
        self, problem: Problem, cells: dict[Key, Written], convention: tuple[Mistake, ...] = ()
    ) -> None:
        self.problem, self.cells, self.convention = problem, cells, convention
        self.net = problem.network
        self.lines = mistaken(self.net, convention)
        self.truth = _truth(problem, self.lines, max((update for update, _ in cells), default=0))
        least = least_decimals(cells.values())
        self.spans = {key: around(c.value, tolerance(c, least)) for key, c in cells.items()}
        # What was left blank may have been rounded, as coarsely as anything that was written.
        rounded = [
            cell.decimals
            for key, cell in cells.items()
            if cell.decimals >= least and abs(cell.value - self.true(key)) > 1e-12
        ]
        finest = max([least, *(cell.decimals for cell in cells.values())])
        self.decimals = min(rounded, default=finest)
        self.states: dict[Key, State] = {}
        # What the person may have had in hand, in each update. `own` takes a wrong cell as
        # written, and `meant` takes it as miscopied from the right result.
        self.own: list[Bounds] = []
        self.meant: list[Bounds] = []
        self._judge()
        self.wrong = [key for key, state in self.states.items() if state == "wrong"]

    def true(self, key: Key) -> float:
        return self.truth[key[0] - 1].known[key[1]]

    def _judge(self) -> None:
        own = meant = _exactly(initial(self.problem))
        astray: set[Quantity] = set()  # what depends on a wrong cell
        inputs = reads(self.net)
        for step in self.truth:
            row = _exactly(given(self.problem, step.number))
            own, meant = handed_on(self.net, own) | row, handed_on(self.net, meant) | row
            astray = {p for p in self.net.parameters if updated(p) in astray}
            for target, formula, _ in self.lines:
                key, doubtful = (step.number, target), not astray.isdisjoint(inputs[target])
                expected = bounds(formula, own)
                otherwise = bounds(formula, meant) if doubtful else expected
                span = self.spans.get(key)
                if span is None:
                    own[target] = self._unwritten(expected, key)
                    meant[target] = self._unwritten(otherwise, key) if doubtful else own[target]
                elif span[0] <= self.true(key) <= span[1]:
                    self.states[key], doubtful = "correct", False
                    own[target] = meant[target] = self._written(expected, key)
                elif meet(span, expected) or meet(span, otherwise):
                    self.states[key] = "follows" if doubtful else "correct"
                    own[target] = meant[target] = self._written(expected, key)
                else:
                    self.states[key], doubtful = "wrong", True
                    own[target], meant[target] = span, self._unwritten(otherwise, key)
                if doubtful:
                    astray.add(target)
            self.own.append(own)
            self.meant.append(meant)

    def _written(self, expected: Interval, key: Key) -> Interval:
        value = self.cells[key].value
        exact = abs(expected[0] - value) + abs(expected[1] - value) < 1e-12
        return (value, value) if exact else self.spans[key]

    def _unwritten(self, expected: Interval, key: Key) -> Interval:
        (low, high), (update, target) = expected, key
        if high - low < 1e-12 and abs(round(low, self.decimals) - low) < 1e-12:
            return expected
        rounding = 0.5 * 10.0**-self.decimals
        radius = (high - low) / 2 + rounding
        if "*" in target.kind and update > 1:
            radius = min(radius, (DRIFT + update) * rounding)
        return around((low + high) / 2, radius)

    def unexplained(self, mistakes: tuple[Mistake, ...]) -> set[Key]:
        """The cells that would still be wrong if these mistakes were the right equations."""
        return self._still_wrong(mistakes, self.own) & self._still_wrong(mistakes, self.meant)

    def _still_wrong(self, mistakes: tuple[Mistake, ...], in_hand: list[Bounds]) -> set[Key]:
        wrong, inputs = set(self.wrong), reads(self.net)
        moved: Bounds = {}  # blank quantities that the mistakes reach
        for update, held in enumerate(in_hand, 1):
            changed = changes(self.net, mistakes, update == 1)
            moved = {
                p: moved[updated(p)] for p in self.net.parameters if moved and updated(p) in moved
            }
            known = held | moved
            for target, formula, _ in mistaken(self.net, self.convention + mistakes, update == 1):
                if target not in changed and moved.keys().isdisjoint(inputs[target]):
                    continue
                key, expected = (update, target), bounds(formula, known)
                if key not in self.spans:
                    known[target] = moved[target] = self._unwritten(expected, key)
                elif meet(self.spans[key], expected):
                    wrong.discard(key)
                else:
                    wrong.add(key)
        return wrong

    def unwritten_sources(self, key: Key) -> set[Quantity]:
        """The cell's quantity, and the blank ones of its update that lead straight to it."""
        (update, target), inputs = key, reads(self.net)
        found, pending = {target}, [target]
        while pending:
            for q in inputs.get(pending.pop(), frozenset()) - found:
                if (update, q) not in self.cells:
                    found.add(q)
                    pending.append(q)
        return found

    def values(self, mistakes: tuple[Mistake, ...]) -> list[Values]:
        """Each update's numbers for display: the person's own, with the blanks worked out."""
        updates, known = [], initial(self.problem)
        for update in range(1, len(self.truth) + 1):
            known = handed_on(self.net, known) | given(self.problem, update)
            for target, formula, _ in mistaken(self.net, self.convention + mistakes, update == 1):
                cell = self.cells.get((update, target))
                known[target] = cell.value if cell else evaluate(formula, known)
            updates.append(known)
        return updates
