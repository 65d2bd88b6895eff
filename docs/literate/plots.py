"""A plot, for a web page."""

import re
from html import escape

from xordoc.render.diagram.svg import INK
from xordoc.render.plots.charts import Plot


def inline_svg(figure: Plot, description: str) -> str:
    """A figure for a web page, in the page's own text colour."""
    figure.patch.set_visible(False)
    svg = figure.saved("svg").decode()
    svg = re.sub(r"(?s)<metadata>.*?</metadata>|<style.*?</style>|(?<=<g) id=\"[^\"]*\"", "", svg)
    svg = re.sub(r"(?<=\d\.\d\d)\d+(?![^<]*</text>)", "", svg[svg.index("<svg ") + 5 :])
    label = f'class="xd-diagram" role="img" aria-label="{escape(description)}" fill="{INK}"'
    return f"<svg {label} " + " ".join(svg.replace("#000000", INK).split())
