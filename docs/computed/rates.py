"""A figure with a slider for the learning rate. Every stop is drawn here, and a script chooses."""

from typing import NamedTuple

from computed.sketch import svg
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

FIRST_SHOWN = 1  # the second stop
NAME = Phrase("Tasa de aprendizaje", "Learning rate")


class Stop(NamedTuple):
    rate: float
    shapes: str
    caption: str


def rate_slider(height: float, description: str, ground: str, stops: list[Stop], lang: str) -> str:
    shapes, captions = [ground], []
    for n, stop in enumerate(stops):
        frame = f'data-frame="{n}"' + ("" if n == FIRST_SHOWN else ' hidden="hidden"')
        shapes.append(f"<g {frame}>{stop.shapes}</g>")
        captions.append(f'<div {frame} data-value="α = {pretty(stop.rate)}">{stop.caption}</div>')
    return (
        f'<div class="xd-slider">{svg(height, description, shapes)}'
        f"<label hidden><span>α = {pretty(stops[FIRST_SHOWN].rate)}</span>"
        f'<input type="range" aria-label="{NAME.to(lang)}" autocomplete="off" min="0" '
        f'max="{len(stops) - 1}" value="{FIRST_SHOWN}"></label>'
        f'<div aria-live="polite">{"".join(captions)}</div></div>'
    )
