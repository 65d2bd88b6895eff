"""The few kinds of shape that a diagram is made of, and its arrows and text in those."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from xordoc.render.diagram.geometry import unit
from xordoc.render.diagram.text_sizes import (
    BOLDER,
    LEADING,
    Label,
    Size,
    ascent,
    height,
    size_of,
    width,
)

TINT = 0.18  # a fill this faint reads on white and on black
OUTLINE = 1.4
HEAD = 9  # the length of an arrowhead
# Told apart with any colour vision and, since one is darker, in grey. Both show on either theme.
POSITIVE, NEGATIVE, GREY = "#2563eb", "#e8890c", "#8a8f98"


class Text(NamedTuple):
    at: complex  # the middle of its baseline
    label: Label
    direction: complex = 1
    bold: bool = False
    colour: str = ""  # that of its kind of quantity, on a page that has the styles

    @property
    def degrees(self) -> float:
        """Clockwise."""
        return math.degrees(cmath.phase(self.direction))


class Stroke(NamedTuple):
    points: Sequence[complex]
    colour: str
    width: float


class Polygon(NamedTuple):
    """An arrowhead, or a bias."""

    points: Sequence[complex]
    colour: str
    opacity: float  # of its inside


class Circle(NamedTuple):
    at: complex
    radius: float
    colour: str


class Box(NamedTuple):
    """A rounded rectangle, which only SVG has. A page's styles paint it by its `role`."""

    at: complex  # its middle
    size: Size
    role: str


Shape = Text | Stroke | Polygon | Circle
Parts = dict[str, list[Shape]]


def weighted(share: float) -> tuple[str, float]:
    """The colour and the thickness for a weight that is this share of the heaviest."""
    return POSITIVE if share > 0 else NEGATIVE if share < 0 else GREY, 0.9 + 2.9 * abs(share)


def arrow(points: Sequence[complex], colour: str, thickness: float) -> list[Shape]:
    """A negative weight's head is hollow, so that its sign does not rest on colour alone."""
    direction = unit(points[-1] - points[-2])
    tip, base = points[-1] - 2 * direction, points[-1] - HEAD * direction
    barb = 1j * direction * (2.3 + thickness / 3)
    head = Polygon([tip, base + barb, base - barb], colour, 0 if colour == NEGATIVE else 1)
    return [Stroke([*points[:-1], base], colour, thickness), head]


def on_curve(a: complex, b: complex, c: complex, d: complex, t: float) -> complex:
    """The point at that share of the cubic Bézier curve from a to d."""
    return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d


def lines_at(centre: complex, lines: Sequence[Label], direction: complex = 1) -> list[Text]:
    """Lines of text, one under another, around a point."""
    texts, top = [], -size_of(lines).height / 2
    for line in lines:
        texts.append(Text(centre + 1j * direction * (top + ascent(line)), line, direction))
        top += height(line) + LEADING
    return texts


def starting_at(start: complex, label: Label, bold: bool = False) -> Text:
    return Text(start + width(label) * (BOLDER if bold else 1) / 2, label, bold=bold)


def constant(centre: complex, size: float, is_negative: bool) -> list[Shape]:
    """The triangle that a bias comes from."""
    half, value = size / 2, "−1" if is_negative else "1"
    corners = [-half * 1j, complex(-half - 2, half), complex(half + 2, half)]
    return [Polygon([centre + c for c in corners], GREY, TINT), Text(centre + 8.5j, (value,))]


def heights_of(shape: Shape) -> Iterator[float]:
    """The y of its outermost points."""
    match shape:
        case Text(at, label, direction):
            half, rises = width(label) / 2, (-ascent(label), height(label) - ascent(label))
            yield from ((at + complex(x, y) * direction).imag for x in (-half, half) for y in rises)
        case Circle(at, radius):
            yield from (at.imag - radius, at.imag + radius)
        case Stroke(points) | Polygon(points):
            yield from (point.imag for point in points)
