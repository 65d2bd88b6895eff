"""Choosing among the fair ways to read a sheet: its numbering, its sign and its value of e."""

from dataclasses import dataclass, replace
from functools import cached_property

from xordoc.engine.network import gradient, updated
from xordoc.marking.diagnose import Cause, diagnose
from xordoc.marking.intervals import around, meet
from xordoc.marking.mistakes import ADDING_CONVENTION, SHORT_E, Mistake, by_neuron
from xordoc.marking.verdicts import Verdicts, judge
from xordoc.marking.working import Key, Working

NEAR_MISS = 0.001  # taking e as 2.718 moves a cell by less


@dataclass(frozen=True)
class Reading:
    """One way to read a sheet."""

    keys: dict[str, Key]  # where each of the sheet's names belongs
    working: Working
    renumbered: bool = False

    @cached_property
    def verdicts(self) -> Verdicts:
        return judge(self.working, self.working.decimals)

    @cached_property
    def causes(self) -> list[Cause]:
        return diagnose(self.verdicts)

    @property
    def strain(self) -> tuple[int, int, int]:
        """How much has to have gone wrong: the slips, then the mistakes, then the cells."""
        mistakes = sum(bool(cause.mistakes) for cause in self.causes)
        return len(self.causes) - mistakes, mistakes, len(self.verdicts.wrong)

    def is_fairer_than(self, other: "Reading") -> bool:
        costs_marks = len(self.verdicts.wrong) > len(other.verdicts.wrong)
        return not costs_marks and (not self.verdicts.wrong or self.strain < other.strain)

    def under(self, convention: Mistake) -> "Reading":
        conventions = (*self.working.conventions, convention)
        return replace(self, working=replace(self.working, conventions=conventions))


def best_reading(plain: Reading) -> Reading:
    """Start from the plain one, and take each other that leaves less to explain."""
    best = plain
    for other_than in (_by_neuron, _adding, _short_e):
        if best.verdicts.wrong and (other := other_than(best)) and other.is_fairer_than(best):
            best = other
    return best


def _by_neuron(reading: Reading) -> Reading | None:
    """Weights numbered by the neuron that they reach, if that brings them nearer the solution."""
    working = reading.working
    ours = {
        form(theirs): form(weight)
        for weight, theirs in by_neuron(working.problem.network).items()
        for form in (gradient, updated)
    }

    def moved(key: Key) -> Key:
        return Key(key.update, ours.get(key.quantity, key.quantity))

    def distance(of: Working) -> float:
        return sum(abs(abs(cell.value) - abs(of.truth[key])) for key, cell in of.cells.items())

    other = replace(working, cells={moved(key): cell for key, cell in working.cells.items()})
    if distance(other) >= distance(working) / 2:
        return None
    return Reading({name: moved(key) for name, key in reading.keys.items()}, other, True)


def _adding(reading: Reading) -> Reading | None:
    """(target − output), under which the update adds, if some gradient has the other sign."""
    cells, truth = reading.working.cells, reading.working.truth
    gradients = (key for key in cells if key.quantity.kind.startswith("dE"))
    negated = any(cells[key].value * truth[key] < 0 for key in gradients)
    return reading.under(ADDING_CONVENTION) if negated else None


def _short_e(reading: Reading) -> Reading | None:
    cells, walk = reading.working.cells, reading.verdicts.walk
    unexplained = (cause.cells[0] for cause in reading.causes if not cause.mistakes)
    near = any(meet(around(cells[key].value, NEAR_MISS), walk[key].expected) for key in unexplained)
    return reading.under(SHORT_E) if near else None
