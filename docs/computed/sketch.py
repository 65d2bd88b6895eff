"""A little SVG, for the figures that explain an idea. It is drawn a phone's width across."""

from collections.abc import Iterable
from html import escape
from math import atan2, cos, sin

Point = tuple[float, float]

WIDTH = 344
RADIUS = 19
COLOURS = {"X": "data", "y": "data", "w": "weight", "z": "net", "f": "out", "E": "error"}


def svg(height: float, description: str, shapes: Iterable[str]) -> str:
    return (
        f'<svg class="xd-sketch" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'aria-label="{escape(description)}">{"".join(shapes)}</svg>'
    )


def text(at: Point, content: str, classes: str = "") -> str:
    return f'<text x="{at[0]:.0f}" y="{at[1]:.0f}" class="{classes}">{content}</text>'


def tinted(symbol: str) -> str:
    """A symbol such as w₅, in its kind's colour."""
    return f'<tspan class="xd-{COLOURS[symbol[0]]}">{symbol}</tspan>'


def path(points: Iterable[Point], classes: str) -> str:
    return f'<path class="{classes}" d="M{"L".join(f"{x:.1f} {y:.1f}" for x, y in points)}"/>'


def dot(at: Point, classes: str, radius: float = 5) -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius}" class="{classes}"/>'


def arrow(start: Point, end: Point, classes: str = "xd-stroke", gap: float = 0) -> str:
    """It stops `gap` short of each end."""
    angle = atan2(end[1] - start[1], end[0] - start[0])

    def back(point: Point, length: float, turn: float = 0) -> Point:
        return point[0] - length * cos(angle + turn), point[1] - length * sin(angle + turn)

    tip = back(end, gap)
    return path([back(start, -gap), tip], classes) + path(
        [back(tip, 8, 0.45), tip, back(tip, 8, -0.45)], classes
    )


def node(at: Point, symbol: str) -> str:
    colour = f"xd-{COLOURS[symbol[0]]}"
    return dot(at, f"xd-node {colour}", RADIUS) + text(
        (at[0], at[1] + 6), symbol, f"xd-big {colour}"
    )
