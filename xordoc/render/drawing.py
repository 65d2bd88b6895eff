"""A few kinds of shape, and their SVG."""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from xordoc.engine.network import Edge
from xordoc.render.html import styled
from xordoc.render.lettering import SMALL, Label, runs

INK = "currentColor"  # follows the page's theme
TINT = 0.18  # a fill this faint reads on white and on black
OUTLINE = 1.4
PHONE = 340  # a diagram this wide is shown on a phone at one pixel to the unit, or more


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


Shape = Text | Stroke | Polygon | Circle
Parts = dict[str, list[Shape]]


@dataclass(frozen=True, repr=False)
class Diagram:
    """A picture of a network. It displays itself in Jupyter."""

    width: float
    height: float
    description: str
    parts: Parts
    top: float = 0  # the y of its upper side
    title: str = ""
    unlabelled: Sequence[Edge] = ()  # the edges whose labels found no room on them

    @property
    def shapes(self) -> Iterator[Shape]:
        return (shape for shapes in self.parts.values() for shape in shapes)

    @property
    def zoom(self) -> float:
        """How much larger it is shown where there is room."""
        return max(1, min(1.5, 680 / self.height, 900 / self.width))

    def svg(self, background: str = "") -> str:
        """SVG in the text colour of the page around it."""
        groups = "".join(
            f'<g data-part="{name}">{"".join(map(_element, shapes))}</g>'
            for name, shapes in self.parts.items()
        )
        paper = f'<rect y="{self.top:.0f}" width="100%" height="100%" fill="{background}"/>'
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="xd-diagram" role="img" '
            f'aria-label="{escape(self.description)}" width="{self.zoom * self.width:.0f}" '
            f'height="{self.zoom * self.height:.0f}" '
            f'viewBox="0 {self.top:.0f} {self.width:.0f} {self.height:.0f}" '
            f'font-family="Helvetica, Arial, sans-serif" font-size="{SMALL}" text-anchor="middle" '
            f'text-rendering="geometricPrecision" fill="{INK}" stroke-width="{OUTLINE}">'
            f"{paper * bool(background)}{groups}</svg>"
        )

    def html(self) -> str:
        """The SVG in a frame, which scrolls where the text would otherwise be too small."""
        return (
            f'<div class="xd-figure{" xd-wide" * (self.width > PHONE)}" role="group" tabindex="0" '
            f'aria-label="{escape(self.title)}" '
            f'style="--xd-width:{self.width:.0f}px;--xd-height:{self.height:.0f}px">'
            f"{self.svg()}</div>"
        )

    def __repr__(self) -> str:
        return self.description

    def _repr_html_(self) -> str:
        return styled(self.html())


def _element(shape: Shape) -> str:
    match shape:
        case Text(at, label, direction, bold, colour):
            place = f'x="{_short(at.real)}" y="{_short(at.imag)}"'
            if direction != 1:
                place = f'transform="translate({_points([at])})rotate({_short(shape.degrees)})"'
            weight = ' font-weight="bold"' * bold + f' class="xd-{colour}"' * bool(colour)
            return f"<text {place}{weight}>{''.join(_spans(label))}</text>"
        case Stroke(points, colour, width):
            fill = ' fill="none"' * (len(points) > 2)
            pen = f'stroke="{colour}" stroke-width="{_short(width)}"'
            return f'<path d="M{_points(points)}" {pen}{fill}/>'
        case Polygon(points, colour, opacity):
            return f'<polygon points="{_points(points)}" {_paint(colour, opacity)}/>'
        case Circle(at, radius, colour):
            centre = f'cx="{_short(at.real)}" cy="{_short(at.imag)}"'
            return f'<circle {centre} r="{radius:g}" {_paint(colour, TINT)}/>'


def _spans(label: Label) -> Iterator[str]:
    right = drop = 0.0
    for run in runs(label):
        changes = {"dx": run.left - right, "dy": run.drop - drop}
        changes["font-size"] = run.size * (run.size != SMALL)
        written = "".join(f' {key}="{_short(value)}"' for key, value in changes.items() if value)
        yield f"<tspan{written}>{escape(run.text)}</tspan>" if written else escape(run.text)
        right, drop = run.right, run.drop


def _paint(colour: str, opacity: float) -> str:
    return f'stroke="{colour}" fill="{colour}"' + f' fill-opacity="{opacity}"' * (opacity < 1)


def _points(points: Sequence[complex]) -> str:
    return " ".join(f"{_short(point.real)},{_short(point.imag)}" for point in points)


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
