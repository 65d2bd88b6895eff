"""Where along a line there is room for a label. A point is x + yj, and y grows downwards."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

Stretch = tuple[float, float]
Segment = tuple[complex, complex]

ENDS, SIDES = 4, 4.5  # from a label to the middle of a line that is not its own


class Disc(NamedTuple):
    centre: complex
    radius: float


class Band(NamedTuple):
    """The strip from `top` to `bottom` beside a line, which runs from `origin` in `direction`."""

    origin: complex
    direction: complex
    top: float
    bottom: float

    def local(self, point: complex) -> complex:
        return (point - self.origin) / self.direction

    def point(self, along: float, across: float) -> complex:
        return self.origin + complex(along, across) * self.direction

    def outline(self, start: float, end: float) -> list[Segment]:
        corners = [(start, self.top), (end, self.top), (end, self.bottom), (start, self.bottom)]
        return list(pairwise(self.point(*corner) for corner in [*corners, corners[0]]))


@dataclass(frozen=True)
class Obstacles:
    segments: list[Segment]
    discs: list[Disc]

    def free(self, band: Band, within: Stretch, own: Sequence[Segment] = ()) -> Iterator[Stretch]:
        """The stretches of a band that nothing comes near.

        >>> crossed = Obstacles([(50 - 20j, 50 + 20j)], [])
        >>> list(crossed.free(Band(0, 1, -10, 0), (0, 100)))
        [(0, 46.0), (54.0, 100)]
        """
        taken = [_crossed(band, segment) for segment in self.segments if segment not in own]
        taken += [_covered(band, disc) for disc in self.discs]
        start, end = within
        for low, high in [*sorted(filter(None, taken)), (end, end)]:
            if start < min(low, end):
                yield start, min(low, end)
            start = max(start, high)


def _crossed(band: Band, segment: Segment) -> Stretch | None:
    a, b = band.local(segment[0]), band.local(segment[1])
    if a.imag > b.imag:
        a, b = b, a
    top, bottom = band.top - SIDES, band.bottom + SIDES
    if b.imag < top or a.imag > bottom:
        return None
    run, rise = b.real - a.real, b.imag - a.imag
    enters = a.real + run * (top - a.imag) / rise if a.imag < top else a.real
    leaves = b.real - run * (b.imag - bottom) / rise if b.imag > bottom else b.real
    return min(enters, leaves) - ENDS, max(enters, leaves) + ENDS


def _covered(band: Band, disc: Disc) -> Stretch | None:
    centre = band.local(disc.centre)
    away = max(band.top - centre.imag, centre.imag - band.bottom, 0)
    if away >= disc.radius:
        return None
    half = math.sqrt(disc.radius**2 - away**2)
    return centre.real - half, centre.real + half


def unit(vector: complex) -> complex:
    return vector / abs(vector)


def distance(point: complex, segment: Segment) -> float:
    """
    >>> distance(1 + 2j, (0, 4))
    2.0
    """
    start, end = segment
    share = min(1, max(0, ((point - start) / (end - start)).real))
    return abs(start + share * (end - start) - point)
