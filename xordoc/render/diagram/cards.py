"""The layout of neurons that are cards: low, and wide enough for a level label on each edge."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from xordoc.engine.network import Edge, Network
from xordoc.render.diagram.geometry import Band, Obstacles
from xordoc.render.diagram.labels import LEVEL_FORMS, Sizes, Spot
from xordoc.render.diagram.layout import Layout, Spacing
from xordoc.render.diagram.shapes import HEAD
from xordoc.render.diagram.spacing import MOST_LABELS

NARROWEST_GAP, UNLABELLED_GAP, WIDEST_GAP = 60, 110, 290
SHARES = (0.5, 0.42, 0.58, 0.35, 0.31, 0.28, 0.25, 0.2, 0.65, 0.69, 0.72, 0.75, 0.8)  # of an edge


@lru_cache(maxsize=64)
def fitted_cards(
    net: Network,
    radii: tuple[float, ...],
    pitch: float,
    sizes: Sizes,
    widest_gap: int = WIDEST_GAP,
) -> tuple[Layout, dict[Edge, Spot]]:
    """`pitch` is the height of a card. A layer whose labels never fit gets no spots."""
    alike = (pitch,) * len(net.sizes)
    spread = tuple(pitch * max(net.sizes) / size for size in net.sizes)
    tries = []
    for pitches in dict.fromkeys([alike, spread]):
        spacing = Spacing((UNLABELLED_GAP,) * net.depth, pitches, lanes=32)
        layout = Layout(net, radii, headroom=8, has_offsets=False, spacing=spacing, has_cards=True)
        tries.append(_widened(layout, sizes, range(NARROWEST_GAP, widest_gap, 8)))
    return max(tries, key=_merit)


def _merit(fitted: tuple[Layout, dict[Edge, Spot]]) -> tuple[int, int]:
    """More labels come first, and then being clearly narrower."""
    layout, spots = fitted
    return len(spots), -round(layout.width / 60)


def _widened(layout: Layout, sizes: Sizes, widths: range) -> tuple[Layout, dict[Edge, Spot]]:
    """Each gap in turn, until its labels fit as well as those before."""
    labelled: list[Edge] = []
    spots: dict[Edge, Spot] = {}
    for layer in layout.net.layers:
        edges = [edge for edge in layout.routes if edge.neuron.layer == layer]
        gaps = list(layout.spacing.gaps)
        for gap in widths if len(edges) <= MOST_LABELS else ():
            gaps[layer - 1] = gap
            trial = replace(layout, spacing=layout.spacing._replace(gaps=tuple(gaps)))
            if found := _spots(trial, edges + labelled, sizes):
                layout, spots, labelled = trial, found, edges + labelled
                break
    return layout, spots


def _spots(layout: Layout, edges: list[Edge], sizes: Sizes) -> dict[Edge, Spot] | None:
    """The steepest edges choose first, since they cross the others."""

    def rise(edge: Edge) -> float:
        start, end = layout.routes[edge].straight
        return abs((end - start).imag)

    segments = [part for route in layout.routes.values() for part in pairwise(route.points)]
    taken, spots = Obstacles(segments, []), {}
    for edge in sorted(edges, key=rise, reverse=True):
        if not (spot := next(_free_on(layout, edge, sizes, taken), None)):
            return None
        width, height = sizes.of(spot.form)
        segments += Band(spot.at, 1, -height / 2, height / 2).outline(-width / 2, width / 2)
        spots[edge] = spot
    return spots


def _free_on(layout: Layout, edge: Edge, sizes: Sizes, taken: Obstacles) -> Iterator[Spot]:
    """Places that leave room for an arrowhead at either end."""
    points, (start, end) = layout.routes[edge]
    for form in LEVEL_FORMS:
        width, height = sizes.of(form)
        for at in (start + share * (end - start) for share in SHARES):
            if min((at - start).real, (end - at).real) < width / 2 + HEAD + 3:
                continue
            band, wanted = Band(at, 1, -height / 2, height / 2), (-width / 2, width / 2)
            if wanted in taken.free(band, wanted, list(pairwise(points))):
                yield Spot(at, 1, form)
