"""A diagram's shapes in matplotlib, for PNG and PDF."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D

from xordoc.render.diagram import text_sizes
from xordoc.render.diagram.figure import Diagram
from xordoc.render.diagram.shapes import OUTLINE, TINT, Circle, Polygon, Stroke, Text
from xordoc.render.plots.charts import DPI, Plot

MOST_PIXELS = 25_000_000
PAD = 6  # around a diagram


def diagram_figure(diagram: Diagram) -> Plot:
    """The diagram's own shapes, for the formats that are not SVG."""
    scale = _points_per_unit(diagram)
    left, top = -PAD, diagram.top - PAD
    width, height = diagram.width + 2 * PAD, diagram.height + 2 * PAD
    figure = Plot((width * scale / 72, height * scale / 72))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, left + width), ylim=(top + height, top))
    axes.set_axis_off()
    _paint(axes, diagram, scale)
    return figure


def _points_per_unit(diagram: Diagram) -> float:
    """No less than one pixel, at which the text can still be read, unless memory forbids it."""
    pixels = min(1, math.sqrt(MOST_PIXELS / (diagram.width * diagram.height)))
    return max(pixels * 72 / DPI, min(1.5, 1200 / max(diagram.width, diagram.height)))


def _paint(axes: Axes, diagram: Diagram, scale: float) -> None:
    """`scale` is in points to the unit."""
    shapes, outline = list(diagram.shapes), OUTLINE * scale
    strokes = [shape for shape in shapes if isinstance(shape, Stroke)]
    lines = LineCollection([_xy(stroke.points) for stroke in strokes], capstyle="butt", zorder=0)
    lines.set(color=[s.colour for s in strokes], linewidth=[s.width * scale for s in strokes])
    polygons = [shape for shape in shapes if isinstance(shape, Polygon)]
    heads = PolyCollection([_xy(p.points) for p in polygons], linewidth=outline, joinstyle="miter")
    heads.set(ec=[p.colour for p in polygons], fc=[to_rgba(p.colour, p.opacity) for p in polygons])
    for at, radius, colour in (shape for shape in shapes if isinstance(shape, Circle)):
        fill = to_rgba(colour, TINT)
        axes.add_artist(patches.Circle((at.real, at.imag), radius, fc=fill, ec=colour, lw=outline))
    texts = (shape for shape in shapes if isinstance(shape, Text))
    for collection in (lines, heads, *_glyphs(axes, texts, scale)):
        axes.add_collection(collection, autolim=False)


def _xy(points: Iterable[complex]) -> list[tuple[float, float]]:
    return [(point.real, point.imag) for point in points]


def _glyphs(axes: Axes, texts: Iterable[Text], scale: float) -> Iterator[PathCollection]:
    """Each character is traced once and stamped wherever it goes, as a large net has thousands."""
    stamps = defaultdict(list)
    for text in texts:
        stretch = text_sizes.BOLDER if text.bold else 1
        for run in text_sizes.runs(text.label):
            x = run.left - text_sizes.width(text.label) / 2
            for character in run.text:
                at = text.at + complex(x * stretch, run.drop) * text.direction
                stamps[character, run.size, text.bold, text.degrees].append(at)
                x += run.size * text_sizes.ems(character)
    for (character, size, bold, degrees), places in stamps.items():
        if character != " ":
            turned = Affine2D().scale(size * scale / 72).rotate_deg(-degrees)
            glyph = [turned.transform_path(_glyph(character, bold))]
            stamp = PathCollection(glyph, offsets=_xy(places), offset_transform=axes.transData)
            stamp.set(transform=axes.figure.dpi_scale_trans, fc="black", lw=0, snap=False)
            yield stamp


@cache
def _glyph(character: str, bold: bool) -> Path:
    """One em high, and as wide as the layout took it to be: matplotlib's font is wider."""
    font = FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal")
    face = get_font(findfont(font))
    face.set_size(100, 72)
    advance = face.load_char(ord(character)).linearHoriAdvance / 2**16 / 100
    wanted = text_sizes.ems(character) * (text_sizes.BOLDER if bold else 1)
    traced = TextPath((0, 0), character, 1, font)
    return Affine2D().scale(wanted / advance, 0.97).transform_path(traced)
