"""A few kinds of shape, and their SVG."""

from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from xordoc.render.layout import Point

INK = "currentColor"  # follows the page's theme
TINT = 0.22  # a fill this faint reads on white and on black


class Text(NamedTuple):
    at: Point
    text: str
    size: float
    bold: bool = False


class Stroke(NamedTuple):
    start: Point
    end: Point


class Polygon(NamedTuple):
    """An arrowhead, or with a `tint` a bias."""

    points: list[Point]
    tint: str = ""


class Circle(NamedTuple):
    at: Point
    radius: float
    tint: str


Shape = Text | Stroke | Polygon | Circle


@dataclass(frozen=True, repr=False)
class Diagram:
    """A picture of a network. It displays itself in Jupyter."""

    width: float
    height: float
    description: str
    parts: dict[str, list[Shape]]

    def svg(self, background: str = "") -> str:
        """SVG in the text colour of the page around it."""
        groups = "".join(
            f'<g data-part="{name}">{"".join(map(_element, shapes))}</g>'
            for name, shapes in self.parts.items()
        )
        paper = f'<rect width="100%" height="100%" fill="{background}"/>' if background else ""
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="xd-diagram" role="img" '
            f'aria-label="{escape(self.description)}" width="{self.width:.0f}" '
            f'height="{self.height:.0f}" viewBox="0 0 {self.width:.0f} {self.height:.0f}" '
            f'font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="{INK}">'
            f"{paper}{groups}</svg>"
        )

    def __repr__(self) -> str:
        return self.description

    def _repr_html_(self) -> str:
        return self.svg()


def _element(shape: Shape) -> str:
    match shape:
        case Text((x, y), text, size, bold):
            weight = ' font-weight="bold"' * bold
            return (
                f'<text x="{x:.0f}" y="{y + 0.35 * size:.0f}" font-size="{size:.3g}"{weight}>'
                f"{escape(text)}</text>"
            )
        case Stroke((x0, y0), (x1, y1)):
            return f'<path d="M{x0:.1f} {y0:.1f}L{x1:.1f} {y1:.1f}" stroke="{INK}" opacity=".7"/>'
        case Polygon(points, tint):
            corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
            return f'<polygon points="{corners}"{_tinted(tint)}/>'
        case Circle((x, y), radius, tint):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}"{_tinted(tint)}/>'


def _tinted(tint: str) -> str:
    return f' fill="{tint}" fill-opacity="{TINT}" stroke="{tint}" stroke-width="2"' if tint else ""
