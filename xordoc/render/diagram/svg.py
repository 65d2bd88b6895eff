"""A diagram's shapes as SVG elements."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from xordoc.render.diagram.shapes import (
    OUTLINE,
    TINT,
    Box,
    Circle,
    Polygon,
    Shape,
    Stroke,
    Text,
)
from xordoc.render.diagram.text_sizes import SMALL, Label, runs

INK = "currentColor"  # follows the page's theme
# The attributes that the elements inherit.
STYLE = (
    f'font-family="Helvetica, Arial, sans-serif" font-size="{SMALL}" text-anchor="middle" '
    f'text-rendering="geometricPrecision" fill="{INK}" stroke-width="{OUTLINE}"'
)


def element(shape: Shape | Box) -> str:
    match shape:
        case Text(at, label, direction, bold, colour):
            place = f'x="{_short(at.real)}" y="{_short(at.imag)}"'
            if direction != 1:
                place = f'transform="translate({_points([at])})rotate({_short(shape.degrees)})"'
            weight = ' font-weight="bold"' if bold else ""
            kind = f' class="xd-{colour}"' if colour else ""
            return f"<text {place}{weight}{kind}>{''.join(_spans(label))}</text>"
        case Stroke(points, colour, width):
            fill = ' fill="none"' if len(points) > 2 else ""
            pen = f'stroke="{colour}" stroke-width="{_short(width)}"'
            return f'<path d="{path(points)}" {pen}{fill}/>'
        case Polygon(points, colour, opacity):
            return f'<polygon points="{_points(points)}" {_paint(colour, opacity)}/>'
        case Circle(at, radius, colour):
            centre = f'cx="{_short(at.real)}" cy="{_short(at.imag)}"'
            return f'<circle {centre} r="{radius:g}" {_paint(colour, TINT)}/>'
        case Box(at, (width, height), role):
            place = f'x="{_short(at.real - width / 2)}" y="{_short(at.imag - height / 2)}"'
            size = f'width="{_short(width)}" height="{_short(height)}" rx="7"'
            return f'<rect class="{role}" {place} {size}/>'


def elements(shapes: Iterable[Shape | Box]) -> str:
    return "".join(map(element, shapes))


def path(points: Sequence[complex]) -> str:
    return f"M{_points(points)}"


def _spans(label: Label) -> Iterator[str]:
    right = drop = 0.0
    for run in runs(label):
        changes = {"dx": run.left - right, "dy": run.drop - drop}
        changes["font-size"] = 0 if run.size == SMALL else run.size
        written = "".join(f' {key}="{_short(value)}"' for key, value in changes.items() if value)
        yield f"<tspan{written}>{escape(run.text)}</tspan>" if written else escape(run.text)
        right, drop = run.right, run.drop


def _paint(colour: str, opacity: float) -> str:
    solid = f'stroke="{colour}" fill="{colour}"'
    return f'{solid} fill-opacity="{opacity}"' if opacity < 1 else solid


def _points(points: Sequence[complex]) -> str:
    return " ".join(f"{_short(point.real)},{_short(point.imag)}" for point in points)


def _short(number: float) -> str:
    return f"{number:.1f}".removesuffix(".0")
