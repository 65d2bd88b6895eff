"""Where the neurons, edges and labels of a network diagram go."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
Segment = tuple[Point, Point]
Edge = tuple[int, int, int]  # layer, source, neuron

RADIUS = 36
PITCH = 164  # from one neuron to the next, with room for a bias between them
TOP = 158  # room for the title and the first bias
SIDE = RADIUS + 14
LABEL = (35, 18)  # half the width and half the height of an edge's label
GAPS = (190, 230, 280, 340, 420, 520)
FAN = math.radians(34)  # edges spread over this much of each side, so arrowheads stay apart
MOST_LABELS = 16


class Layout(NamedTuple):
    width: float
    height: float
    centres: list[list[Point]]
    edges: dict[Edge, Segment]
    labels: dict[Edge, Point]  # only for the layers where all of them fit


@lru_cache(maxsize=16)
def layout(sizes: tuple[int, ...]) -> Layout:
    """Set each layer as close to the last as its edges' labels allow."""
    tallest = max(sizes)

    def column(x: float, count: int) -> list[Point]:
        return [(x, TOP + PITCH * (i + (tallest - count) / 2)) for i in range(count)]

    centres = [column(SIDE, sizes[0])]
    edges: dict[Edge, Segment] = {}
    labels: dict[Edge, Point] = {}
    for layer, count in enumerate(sizes[1:], 1):
        left = centres[-1]
        least = max(GAPS[0], 0.2 * PITCH * (len(left) + count))
        roomy = [gap for gap in GAPS if gap >= least and len(left) * count <= MOST_LABELS]
        for gap in [*roomy, least]:
            right = column(left[0][0] + gap, count)
            segments = dict(_segments(layer, left, right))
            if gap in roomy and (placed := _place_labels(segments)):
                labels |= placed
                break
        centres.append(right)
        edges |= segments
    height = TOP + PITCH * (tallest - 1) + RADIUS + 52
    return Layout(centres[-1][0][0] + SIDE, height, centres, edges, labels)


def _segments(layer: int, left: list[Point], right: list[Point]) -> Iterator[tuple[Edge, Segment]]:
    def port(centre: Point, side: int, index: int, count: int) -> Point:
        angle = min(FAN, 0.22 * count) * (2 * index + 1 - count) / max(count - 1, 1)
        return centre[0] + side * RADIUS * math.cos(angle), centre[1] + RADIUS * math.sin(angle)

    for i, source in enumerate(left):
        for j, neuron in enumerate(right):
            yield (layer, i, j), (port(source, 1, j, len(right)), port(neuron, -1, i, len(left)))


def _place_labels(segments: dict[Edge, Segment]) -> dict[Edge, Point]:
    """A spot on each edge that no other edge or label touches. Empty if one has none."""
    placed: dict[Edge, Point] = {}
    # Edges that cross do so half-way, so their labels go nearer the source.
    best = 30 if any(source and neuron for _, source, neuron in segments) else 48
    for edge, segment in segments.items():
        (x0, _), (x1, _) = segment
        others = [other for other in segments.values() if other != segment]
        for percent in sorted(range(10, 91, 2), key=lambda p: abs(p - best)):
            x, y = spot = along(segment, percent / 100)
            if (
                x0 + LABEL[0] + 6 <= x <= x1 - LABEL[0] - 12
                and not any(crossing(other, spot) for other in others)
                and all(
                    abs(x - a) > 2 * LABEL[0] or abs(y - b) > 2 * LABEL[1]
                    for a, b in placed.values()
                )
            ):
                placed[edge] = spot
                break
        else:
            return {}
    return placed


def along(segment: Segment, share: float) -> Point:
    (x0, y0), (x1, y1) = segment
    return x0 + share * (x1 - x0), y0 + share * (y1 - y0)


def crossing(segment: Segment, label: Point) -> tuple[float, float] | None:
    """From and to which share of its length a segment runs inside a label, if it does."""
    enter, leave = 0.0, 1.0
    for start, end, centre, half in zip(*segment, label, LABEL):
        run = (end - start) or 1e-9
        low, high = sorted(((centre - half - start) / run, (centre + half - start) / run))
        enter, leave = max(enter, low), min(leave, high)
    return (enter, leave) if enter < leave else None
