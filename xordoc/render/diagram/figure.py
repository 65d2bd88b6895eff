"""A finished diagram, which displays itself."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from xordoc.engine.network import Edge
from xordoc.render.diagram.shapes import Parts, Shape
from xordoc.render.diagram.svg import STYLE, elements
from xordoc.render.diagram.tikz import picture
from xordoc.render.html import styled

PHONE = 340  # a diagram this wide is shown on a phone at one pixel to the unit, or more
WIDEST, TALLEST = 470, 600  # in points: what fits within the margins of A4 and of Letter
LARGEST, LEAST_LEGIBLE = 0.9, 0.7  # points to the unit, where the text is of 10 units


@dataclass(frozen=True, repr=False)
class Diagram:
    """A picture of a network or of a graph. It displays itself in Jupyter."""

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
            f'<g data-part="{name}">{elements(shapes)}</g>' for name, shapes in self.parts.items()
        )
        paper = f'<rect y="{self.top:.0f}" width="100%" height="100%" fill="{background}"/>'
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" class="xd-diagram" role="img" '
            f'aria-label="{escape(self.description)}" width="{self.zoom * self.width:.0f}" '
            f'height="{self.zoom * self.height:.0f}" '
            f'viewBox="0 {self.top:.0f} {self.width:.0f} {self.height:.0f}" '
            f"{STYLE}>{paper if background else ''}{groups}</svg>"
        )

    def html(self) -> str:
        """The SVG in a frame, which scrolls where the text would otherwise be too small."""
        classes = "xd-figure xd-wide" if self.width > PHONE else "xd-figure"
        return (
            f'<div class="{classes}" role="group" tabindex="0" aria-label="{escape(self.title)}" '
            f'style="--xd-width:{self.width:.0f}px;--xd-height:{self.height:.0f}px">'
            f"{self.svg()}</div>"
        )

    def tikz(self) -> str:
        """A centred TikZ picture that fits the page."""
        corners = [1j * self.top, complex(self.width, self.top + self.height)]
        drawn = picture(list(self.shapes), corners, self._points_per_unit)
        return f"\\begin{{center}}\n{drawn}\n\\end{{center}}\n"

    @property
    def is_legible_in_latex(self) -> bool:
        return self._points_per_unit >= LEAST_LEGIBLE

    @property
    def _points_per_unit(self) -> float:
        return min(LARGEST, WIDEST / self.width, TALLEST / self.height)

    def __repr__(self) -> str:
        return self.description

    def _repr_html_(self) -> str:
        return styled(self.html())
