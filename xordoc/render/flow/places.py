"""Where a figure writes each quantity, and which edges join them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xordoc.engine.quantities import Quantity
from xordoc.render.diagram.contents import Fact
from xordoc.render.diagram.drawing import label_at
from xordoc.render.diagram.labels import Spot
from xordoc.render.diagram.shapes import Box, Shape, Text, starting_at
from xordoc.render.diagram.text_sizes import Size, largest, size_of, width

Drawn = list[Shape | Box]
Facts = dict[Quantity, Fact]


class Position(NamedTuple):
    spot: Spot
    cell: Size | None = None  # the box that it has to itself
    is_on_edge: bool = False
    is_passing: bool = False  # it is borrowed, while the quantity's own line is on show
    is_aside: bool = False  # it is out of the drawing, and a small window need not show it

    def texts(self, fact: Fact) -> list[Text]:
        return label_at(self.spot, [fact])

    def written(self, fact: Fact, colour: str) -> Drawn:
        drawn: Drawn = [self.box(fact, f"xd-cell xd-{colour}")] if self.cell else []
        drawn += [self.box(fact, "xd-clearing")] if self.is_on_edge else []
        return drawn + [text._replace(colour=colour) for text in self.texts(fact)]

    def name_and_value(self, fact: Fact) -> tuple[Text, Text]:
        """Apart, so that the name can be there first."""
        first, *second = self.texts(fact)
        if second:
            return first, second[0]
        left = first.at - width(first.label) / 2
        value = starting_at(left + width((*fact.name, " ")), (f"= {fact.value}",))
        return starting_at(left, fact.name), value

    def box(self, fact: Fact, role: str, *covered: Fact) -> Box:
        sizes = (size_of([text.label for text in self.texts(each)]) for each in (fact, *covered))
        across, down = largest(sizes)
        return Box(self.spot.at, self.cell or Size(across + 8, down + 4), role)


class Link(NamedTuple):
    """An edge, from an operand to the result that reads it."""

    start: Quantity
    end: Quantity
    points: Sequence[complex]
    weight: Quantity | None = None
    way: Sequence[complex] = ()  # for a number to travel, if its points are too close together


@dataclass
class Placement:
    """In a batch, those of the first row serve every row."""

    width: float
    top: float
    bottom: float
    of: dict[Quantity, list[Position]] = field(default_factory=lambda: defaultdict(list))
    links: list[Link] = field(default_factory=list)
    fixed: Drawn = field(default_factory=list)
    # What lies under all the rest: on the way forward, and on the way back.
    ground: tuple[Drawn, Drawn] = field(default_factory=lambda: ([], []))

    def write(self, q: Quantity, at: complex, cell: Size | None = None, **how: bool) -> None:
        """On one level line or, in a cell, the name over the value."""
        self.of[q].append(Position(Spot(at, 1, "stack" if cell else "line"), cell, **how))
