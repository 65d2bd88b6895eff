"""How a weight's arrow is drawn, and how lines of text are set."""

from collections.abc import Sequence

from xordoc.render.drawing import Polygon, Shape, Stroke, Text
from xordoc.render.lettering import BOLDER, LEADING, Label, ascent, height, size_of, width
from xordoc.render.placing import HEAD
from xordoc.render.room import unit

# Told apart with any colour vision and, since one is darker, in grey. Both show on either theme.
POSITIVE, NEGATIVE, GREY = "#2563eb", "#e8890c", "#8a8f98"


def weighted(share: float) -> tuple[str, float]:
    """The colour and the thickness for a weight that is this share of the heaviest."""
    return POSITIVE if share > 0 else NEGATIVE if share < 0 else GREY, 0.9 + 2.9 * abs(share)


def arrow(points: Sequence[complex], colour: str, thickness: float) -> list[Shape]:
    """A negative weight's head is hollow, so that its sign does not rest on colour alone."""
    direction = unit(points[-1] - points[-2])
    tip, base = points[-1] - 2 * direction, points[-1] - HEAD * direction
    barb = 1j * direction * (2.3 + thickness / 3)
    head = Polygon([tip, base + barb, base - barb], colour, int(colour != NEGATIVE))
    return [Stroke([*points[:-1], base], colour, thickness), head]


def lines_at(centre: complex, lines: Sequence[Label], direction: complex = 1) -> list[Text]:
    """Lines of text, one under another, around a point."""
    texts, top = [], -size_of(lines).height / 2
    for line in lines:
        texts.append(Text(centre + 1j * direction * (top + ascent(line)), line, direction))
        top += height(line) + LEADING
    return texts


def starting_at(start: complex, label: Label, bold: bool = False) -> Text:
    return Text(start + width(label) * (BOLDER if bold else 1) / 2, label, bold=bold)
