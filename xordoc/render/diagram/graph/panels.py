"""Where a graph's gates and edges go: left to right, in panels that are each as wide as a phone.

A name's edge runs level across its column, with its labels. Edges only bend between two columns,
so none of them can cross a label or a gate.
"""

import cmath
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from xordoc.engine.graph import Graph
from xordoc.engine.quantities import Quantity
from xordoc.render.diagram.figure import PHONE
from xordoc.render.diagram.layout import RIM
from xordoc.render.diagram.shapes import HEAD, on_curve

PITCH = 44  # between two edges, which leaves room for a label under one and over the next
GAP, WIDE_GAP = 24, 40  # between two columns, and where more than a few edges cross it
FEW_EDGES, MOST_GATES = 6, 8
MARGIN = 24  # over and under a panel's outermost edges
STEEPEST = 0.8  # radians, at which an edge comes into a gate


class Room(NamedTuple):
    """What a name needs: the radius of its gate, and the width of its labels."""

    radius: float
    width: float


class Column(NamedTuple):
    left: float
    labels: float  # where its gates end
    right: float


@dataclass(frozen=True)
class Panel:
    """Some formulas in a row. What they take from an earlier panel comes in as a given does."""

    graph: Graph
    gates: list[Quantity]
    rooms: Mapping[Quantity, Room]
    top: float

    @cached_property
    def readers(self) -> dict[Quantity, list[Quantity]]:
        """Of every name in it, the gates that take it."""
        found: dict[Quantity, list[Quantity]] = {}
        for gate in self.gates:
            for q in self.graph.operands[gate]:
                found.setdefault(q, []).append(gate)
            found[gate] = []
        return found

    def operands(self, q: Quantity) -> list[Quantity]:
        return self.graph.operands[q] if q in self.gates else []

    @cached_property
    def column_of(self) -> dict[Quantity, int]:
        """As far to the right as it can be, so that its edges are short."""
        found: dict[Quantity, int] = {}
        for q in self.readers:
            found[q] = max((found[operand] + 1 for operand in self.operands(q)), default=0)
        for q, readers in reversed(self.readers.items()):
            found[q] = min((found[reader] - 1 for reader in readers), default=found[q])
        return found

    def span(self, q: Quantity) -> range:
        """The columns that its edge runs across."""
        first = self.column_of[q]
        return range(first, max((self.column_of[r] for r in self.readers[q]), default=first + 1))

    @cached_property
    def columns(self) -> list[Column]:
        found: list[Column] = []
        left = float(RIM)
        for n in range(max(self.column_of.values()) + 1):
            own = [q for q, column in self.column_of.items() if column == n]
            if found:
                arriving = sum(len(self.operands(q)) for q in own)
                left = found[-1].right + (GAP if arriving <= FEW_EDGES else WIDE_GAP)
            labels = left + 2 * max(
                (self.rooms[q].radius for q in own if q in self.gates), default=0
            )
            found.append(Column(left, labels, labels + max(self.rooms[q].width for q in own)))
        return found

    @property
    def width(self) -> float:
        return self.columns[-1].right + RIM

    @cached_property
    def heights(self) -> dict[tuple[Quantity, int], float]:
        """Of each edge in each of its columns. A gate is level with the middle of its operands."""
        rank = {q: n for n, q in enumerate(self._sources())}
        found: dict[tuple[Quantity, int], float] = {}

        def wanted(q: Quantity, n: int) -> float:
            before = self.operands(q) if self.column_of[q] == n else [q]
            if not before:
                return PITCH * rank[q]
            return sum(found[each, n - 1] for each in before) / len(before)

        for n in range(len(self.columns)):
            wishes = {q: wanted(q, n) for q in self.readers if n in self.span(q)}
            order = sorted(wishes, key=wishes.__getitem__)
            found |= zip(((q, n) for q in order), _apart([wishes[q] for q in order]))
        highest = min(found.values())
        return {place: self.top + MARGIN + (y - highest) for place, y in found.items()}

    @property
    def bottom(self) -> float:
        return max(self.heights.values()) + MARGIN

    def centre(self, gate: Quantity) -> complex:
        n = self.column_of[gate]
        return complex(sum(self.columns[n][:2]) / 2, self.heights[gate, n])

    def middle(self, q: Quantity) -> complex:
        """The point of a name's edge that its labels are above and below."""
        n = self.column_of[q]
        return complex((self.columns[n].labels + self.columns[n].right) / 2, self.heights[q, n])

    def trunk(self, q: Quantity, reader: Quantity | None = None) -> list[complex]:
        """A name's edge, as far as it goes, or to where it branches off to that reader."""
        first, *others = (
            range(self.column_of[q], self.column_of[reader]) if reader else self.span(q)
        )
        points = [complex(x, self.heights[q, first]) for x in self.columns[first][1:]]
        if q in self.gates:
            points[0] = self.centre(q) + self.rooms[q].radius
        for n in others:
            points += _curve(points[-1], complex(self.columns[n].left, self.heights[q, n]), 1)[1:]
            points.append(complex(self.columns[n].right, self.heights[q, n]))
        return points

    def branch(self, q: Quantity, reader: Quantity) -> list[complex]:
        """From the trunk to the reader's rim. It ends straight, for the arrow's head."""
        start, centre = self.trunk(q, reader)[-1], self.centre(reader)
        direction = cmath.rect(1, max(-STEEPEST, min(STEEPEST, cmath.phase(centre - start))))
        tip = centre - self.rooms[reader].radius * direction
        return [*_curve(start, tip - (HEAD + 1) * direction, direction), tip]

    def _sources(self) -> list[Quantity]:
        """The names with nothing before them, in an order in which a tree has no crossings."""
        seen: dict[Quantity, None] = {}

        def visit(q: Quantity) -> None:
            if q not in seen:
                seen[q] = None
                for operand in self.operands(q):
                    visit(operand)

        for gate in self.gates:
            if not self.readers[gate]:
                visit(gate)
        return [q for q in seen if not self.operands(q)]


def _curve(start: complex, end: complex, direction: complex) -> list[complex]:
    """It leaves level, and arrives in that direction."""
    if abs(start.imag - end.imag) < 0.5:
        return [start, end]
    reach = (end - start).real / 2
    return [on_curve(start, start + reach, end - reach * direction, end, n / 8) for n in range(9)]


def _apart(wishes: list[float]) -> list[float]:
    """Rising heights a pitch apart: each pushed down, each pushed up, and the middle of the two."""
    down, up = list(wishes), list(wishes)
    for n in range(1, len(wishes)):
        down[n] = max(down[n], down[n - 1] + PITCH)
        up[-1 - n] = min(up[-1 - n], up[-n] - PITCH)
    return [(low + high) / 2 for low, high in zip(down, up)]


def panels(
    graph: Graph, rooms: Mapping[Quantity, Room], top: float, widest: float = PHONE
) -> Iterator[Panel]:
    """One under another. Each takes as many formulas as fit, and one at least."""
    first, *rest = graph.operands
    panel = Panel(graph, [first], rooms, top)
    for gate in rest:
        longer = replace(panel, gates=[*panel.gates, gate])
        if longer.width > widest or len(longer.gates) > MOST_GATES:
            yield panel
            longer = Panel(graph, [gate], rooms, panel.bottom)
        panel = longer
    yield panel
