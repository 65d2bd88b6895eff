"""The lab's network: the lesson's cards, narrowed to one cell and a map.

Nothing in it moves with the numbers, so it can be watched and pressed.
"""

from collections.abc import Mapping
from html import escape

from xordoc.browser.lab.form import key_of
from xordoc.engine.network import Edge
from xordoc.engine.quantities import Neuron, Quantity, dE_d, output
from xordoc.problems.solving import Step
from xordoc.render.diagram import svg
from xordoc.render.diagram.cards import fitted_cards
from xordoc.render.diagram.contents import Fact, label_of
from xordoc.render.diagram.drawing import sizes_of
from xordoc.render.diagram.labels import Spot
from xordoc.render.diagram.shapes import Box, Stroke, arrow, weighted
from xordoc.render.diagram.text_sizes import Size, largest, size_of
from xordoc.render.flow.places import Drawn, Position
from xordoc.render.typeset.numerals import pretty
from xordoc.render.typeset.parts import colour_of, part_of

DIGITS, ROOM = 2, "−0.000"  # what a number is given room for, whatever it is now
MAP, NOTE, PAD = 33, 17, 3
WIDEST_GAP = 240  # labels that would need more lie over other edges
MOST_DRAWN = 300  # edges; with more, they cannot be pressed


class NetworkSvg:
    """With `backward`, the arrows turn, and gradients take the place of weights and maps."""

    def __init__(self, step: Step, maps: Mapping[Neuron, str], backward: bool) -> None:
        self.step, self.maps, self.backward = step, maps, backward
        self.net, self.naming = step.problem.network, step.problem.net_naming
        self.row, last = self.net.rows[0], self.net.every_neuron[-1]
        self.input = self._cell(output(self.net.neurons(0)[-1]))
        self.shown = {
            p: dE_d(p) if backward and self.net.trains(p) else p for p in self.net.parameters
        }
        weights = dict.fromkeys(e.parameter for e in self.net.edges if isinstance(e.source, Neuron))
        offsets = [q for p, q in self.shown.items() if p not in weights]
        self.cell = self._cell(output(last), self.naming.shorthand.sent_back(last), *offsets)
        self.header = self.cell.height + 1 if offsets else PAD
        self.top = -self.cell.height / 2 - self.header
        self.bottom = self.cell.height / 2 + MAP + 2 * PAD
        radii = (self.input.width / 2, *[self.cell.width / 2 + PAD] * self.net.depth)
        pitch = self.bottom + 4 - self.top
        sizes = sizes_of([[Fact(label_of(self.naming, self.shown[p]), ROOM)] for p in weights])
        headroom = max(self.bottom, -self.top) - radii[-1] + PAD  # under a skip connection's label
        self.layout, self.spots = fitted_cards(
            self.net, radii, pitch, sizes, WIDEST_GAP, headroom, may_cross=True
        )
        self.values = {p: step.value(q) for p, q in self.shown.items()}
        heaviest = max(abs(self.values[edge.parameter]) for edge in self.layout.routes)
        # Weights are not scaled to the largest while they are small, so that they are seen to grow.
        self.largest = (heaviest or 1) if backward else max(3, heaviest)

    @property
    def is_crowded(self) -> bool:
        """Whether some label shows only when its edge is pressed."""
        return len(self.spots) < len(self.layout.routes) and len(self.net.edges) <= MOST_DRAWN

    def svg(self, title: str) -> str:
        parts = [*map(self._edge, self.layout.routes), *map(self._neuron, self.net.every_neuron)]
        if len(self.net.edges) <= MOST_DRAWN:
            parts += map(self._label, self.net.edges)
        ys = [centre.imag for centre, _ in self.layout.neurons.values()]
        lanes = [route.straight[0].imag for route in self.layout.routes.values()]
        top = min(min(ys) + self.top, min(lanes) - NOTE) - PAD
        down = max(max(ys) + self.bottom, max(lanes) + NOTE) + PAD - top
        across = self.layout.width
        return (
            f'<svg viewBox="0 {top:.0f} {across:.0f} {down:.0f}" role="group" {svg.STYLE} '
            f'aria-label="{escape(title)}" style="--xd-width:{across:.0f}px;'
            f'--xd-height:{down:.0f}px">{"".join(parts)}</svg>'
        )

    def _cell(self, *held: Quantity) -> Size:
        across, down = largest(size_of([label_of(self.naming, q), (ROOM,)]) for q in held)
        return Size(across + 8, down + 5)

    def _written(self, q: Quantity, position: Position) -> Drawn:
        fact = Fact(label_of(self.naming, q), _within_room(self.step.value(q)))
        return position.written(fact, colour_of(q))

    def _owned(self, p: Quantity, kind: str) -> str:
        return (
            f'class="{kind}" data-part="{part_of(self.net, p)}" data-weight="{key_of(self.net, p)}"'
        )

    def _edge(self, edge: Edge) -> str:
        """Under it is a wide stroke, to be pressed and lit."""
        points = self.layout.routes[edge].points
        colour, thickness = weighted(self.values[edge.parameter] / self.largest)
        if self.backward:
            points, colour = points[::-1], svg.INK
        drawn: Drawn = [Stroke(points, "transparent", 13), *arrow(points, colour, 1.3 * thickness)]
        kind = "xd-edge xd-error" if self.backward else "xd-edge"
        return f"<g {self._owned(edge.parameter, kind)}>{svg.elements(drawn)}</g>"

    def _label(self, edge: Edge) -> str:
        """A bias stands over its neuron."""
        spot = self.spots.get(edge)
        if not isinstance(edge.source, Neuron):
            above = self.layout.neurons[edge.neuron].centre + (self.top + self.header / 2 - 1) * 1j
            spot = Spot(above, 1, "stack")
        # One with no spot is out of the keyboard's way, since the fields serve that as well.
        kind, order = ("xd-label", 0) if spot else ("xd-label xd-crowded", -1)
        spot = spot or Spot(sum(self.layout.routes[edge].straight) / 2, 1, "line")
        drawn = self._written(self.shown[edge.parameter], Position(spot, is_on_edge=True))
        marks = f'{self._owned(edge.parameter, kind)} role="button" tabindex="{order}"'
        return f"<g {marks}>{svg.elements(drawn)}</g>"

    def _neuron(self, neuron: Neuron) -> str:
        (centre, half), image = self.layout.neurons[neuron], ""
        cell = self.cell if neuron.layer else self.input
        drawn = self._written(output(neuron, self.row), Position(Spot(centre, 1, "stack"), cell))
        below = centre + (cell.height / 2 + PAD + MAP / 2) * 1j
        if neuron.layer:
            middle = centre + (self.top + self.bottom) / 2 * 1j
            drawn.insert(0, Box(middle, Size(2 * half, self.bottom - self.top), "xd-card"))
        if neuron.layer and self.backward:
            gradient = self.naming.shorthand.sent_back(neuron, self.row)
            drawn += self._written(gradient, Position(Spot(below, 1, "stack"), cell))
        elif neuron in self.maps:
            corner = f'x="{below.real - MAP / 2:.1f}" y="{below.imag - MAP / 2:.1f}"'
            square = f'{corner} width="{MAP}" height="{MAP}"'
            image = (
                f'<rect class="xd-clearing" {square}/><image {square} href="{self.maps[neuron]}"/>'
            )
        marks = f'class="xd-neuron" data-part="{part_of(self.net, output(neuron))}"'
        return f"<g {marks}>{svg.elements(drawn)}{image}</g>"


def _within_room(value: float) -> str:
    """With fewer digits, if it would spill over its neighbours.

    >>> [_within_room(value) for value in (0.0096, -0.0096, -0.00021, -123.456, 3e7)]
    ['0.0096', '−0.010', '−2e−4', '−123.5', '3e7']
    """
    for digits in (DIGITS, 1):
        if len(text := pretty(value, digits)) <= len(ROOM):
            return text
    mantissa, exponent = f"{value:.0e}".split("e")
    return f"{mantissa}e{int(exponent)}".replace("-", "−")
