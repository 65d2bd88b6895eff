"""Where the neurons and the edges of a diagram go, given how far apart they are to be."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from xordoc.engine.network import Edge, Network
from xordoc.engine.quantities import Neuron
from xordoc.render.diagram.geometry import Disc, Segment, unit

RIM = 2  # from the outer neurons to the sides
STEM, TRIANGLE = 13, 22  # the length of a bias's arrow, and the height of its triangle
LANE = 52  # how far a skip connection runs straight on each side of the layers that it passes
BEND = 16
PORT = 7  # how far above or below its middle an edge may meet a card


class Spacing(NamedTuple):
    gaps: tuple[float, ...]  # between the rims of one layer and the next
    pitches: tuple[float, ...]  # between the centres within each layer
    lanes: float  # between skip connections


class Route(NamedTuple):
    points: list[complex]  # from rim to rim
    straight: Segment  # the part that its label lies along


@dataclass(frozen=True)
class Layout:
    """The layers are columns, centred on y = 0. A neuron is a circle, or a card as wide as one."""

    net: Network
    radii: tuple[float, ...]
    headroom: float  # what a neuron has over it: a bias, or its slope
    has_offsets: bool
    spacing: Spacing
    has_cards: bool = False

    @cached_property
    def columns(self) -> list[float]:
        steps = (a + gap + b for (a, b), gap in zip(pairwise(self.radii), self.spacing.gaps))
        return list(accumulate(steps, initial=RIM + self.radii[0]))

    @property
    def width(self) -> float:
        return self.columns[-1] + self.radii[-1] + RIM

    @cached_property
    def neurons(self) -> dict[Neuron, Disc]:
        layers = zip(self.net.sizes, self.columns, self.spacing.pitches, self.radii)
        return {
            Neuron(layer, place): Disc(complex(x, pitch * (place - (size - 1) / 2)), radius)
            for layer, (size, x, pitch, radius) in enumerate(layers)
            for place in range(size)
        }

    def outwards(self, neuron: Neuron) -> complex:
        """Up, but down from the last of several, which keeps the middle clear for the edges."""
        return 1j if 0 < neuron.place == self.net.sizes[neuron.layer] - 1 else -1j

    @cached_property
    def triangles(self) -> dict[Edge, complex]:
        """The middle of each constant input."""
        offsets = (edge for edge in self.routes if not isinstance(edge.source, Neuron))
        return {edge: self.off_rim(edge.neuron, STEM + TRIANGLE / 2) for edge in offsets}

    def off_rim(self, neuron: Neuron, distance: float) -> complex:
        centre, radius = self.neurons[neuron]
        return centre + self.outwards(neuron) * (radius + distance)

    @cached_property
    def routes(self) -> dict[Edge, Route]:
        drawn = (e for e in self.net.edges if self.has_offsets or isinstance(e.source, Neuron))
        return {edge: self._route(edge) for edge in drawn}

    def _route(self, edge: Edge) -> Route:
        if not isinstance(edge.source, Neuron):
            stem = self.off_rim(edge.neuron, STEM), self.off_rim(edge.neuron, 0)
            return Route(list(stem), stem)
        source, neuron = edge.source, edge.neuron
        if edge not in self._lanes:
            start = self._rim(source, self.neurons[neuron].centre)
            end = self._rim(neuron, self.neurons[source].centre)
            return Route([start, end], (start, end))
        reach = max(self.radii) + 2 * BEND if self.has_cards else LANE
        left = complex(self.columns[1] - reach, self._lanes[edge])
        right = complex(self.columns[neuron.layer - 1] + reach, self._lanes[edge])
        start, end = self._rim(source, left), self._rim(neuron, right)
        first, second = _rounded(start, left, right), _rounded(left, right, end)
        return Route([start, *first, *second, end], (first[-1], second[0]))

    def _rim(self, neuron: Neuron, towards: complex) -> complex:
        centre, radius = self.neurons[neuron]
        direction = unit(towards - centre)
        if not self.has_cards:
            return centre + radius * direction
        drop = max(-PORT, min(PORT, 3 * PORT * direction.imag))
        return centre + complex(math.copysign(radius, direction.real), drop)

    @cached_property
    def _lanes(self) -> dict[Edge, float]:
        """The height at which each skip connection goes over or under the layers between."""
        return dict(lane for side in (-1, 1) for lane in self._lanes_on(side))

    def _lanes_on(self, side: int) -> Iterator[tuple[Edge, float]]:
        heights = {
            edge: [side * self.neurons[end].centre.imag for end in (edge.source, edge.neuron)]
            for edge in self.net.edges
            if isinstance(edge.source, Neuron) and edge.source.layer < edge.neuron.layer - 1
        }
        nearer = [edge for edge, ends in heights.items() if _passes_on(side, *ends)]
        if not nearer:
            return
        passed = range(1, max(edge.neuron.layer for edge in nearer))
        tops = [self.neurons[Neuron(layer, 0)] for layer in passed]
        lane = max(radius - centre.imag for centre, radius in tops) + self.headroom + 14
        for edge in sorted(nearer, key=heights.__getitem__):
            lane = max(lane, heights[edge][0])
            yield edge, side * lane
            lane += self.spacing.lanes


def _passes_on(side: int, start: float, end: float) -> bool:
    """On the side where it starts, or else where it ends, or else over the top."""
    return (start or end or -side) > 0


def _rounded(before: complex, corner: complex, after: complex) -> Sequence[complex]:
    """The points of a curve that takes the place of a corner."""
    back, on = BEND * unit(before - corner), BEND * unit(after - corner)
    return [corner + (1 - t) ** 2 * back + t**2 * on for t in (0, 0.25, 0.5, 0.75, 1)]
