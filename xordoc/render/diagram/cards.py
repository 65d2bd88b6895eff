"""The layout of neurons that are cards: low, and wide enough for a level label on each edge."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise

from xordoc.engine.network import Edge, Network
from xordoc.render.diagram.geometry import Band, Obstacles, Segment, distance
from xordoc.render.diagram.labels import LEVEL_FORMS, Sizes, Spot
from xordoc.render.diagram.layout import Layout, Spacing
from xordoc.render.diagram.shapes import HEAD
from xordoc.render.diagram.spacing import MOST_LABELS

NARROWEST_GAP, UNLABELLED_GAP, WIDEST_GAP = 60, 110, 290
SHARES = (0.5, 0.42, 0.58, 0.35, 0.31, 0.28, 0.25, 0.2, 0.65, 0.69, 0.72, 0.75, 0.8)  # of an edge
CLEARING = 4  # how far a label's box reaches past each end of its text


@lru_cache(maxsize=64)
def fitted_cards(
    net: Network,
    radii: tuple[float, ...],
    pitch: float,
    sizes: Sizes,
    widest_gap: int = WIDEST_GAP,
    headroom: float = 8,
    may_cross: bool = False,
) -> tuple[Layout, dict[Edge, Spot]]:
    """`pitch` is the height of a card. A layer whose labels never fit gets no spots.

    With `may_cross`, they may then lie over other edges, though never over each other.
    """
    alike = (pitch,) * len(net.sizes)
    spread = tuple(pitch * max(net.sizes) / size for size in net.sizes)
    tries = []
    for pitches in dict.fromkeys([alike, spread]):
        spacing = Spacing((UNLABELLED_GAP,) * net.depth, pitches, lanes=32)
        layout = Layout(net, radii, headroom, has_offsets=False, spacing=spacing, has_cards=True)
        tries.append(_widened(layout, sizes, range(NARROWEST_GAP, widest_gap, 8)))
    layout, spots = max(tries, key=_merit)
    return _crossing(layout, spots, sizes, widest_gap) if may_cross else (layout, spots)


def _merit(fitted: tuple[Layout, dict[Edge, Spot]]) -> tuple[int, int]:
    """More labels come first, and then being clearly narrower."""
    layout, spots = fitted
    return len(spots), -round(layout.width / 60)


def _widened(layout: Layout, sizes: Sizes, widths: range) -> tuple[Layout, dict[Edge, Spot]]:
    """Each gap in turn, until its labels fit as well as those before."""
    spots: dict[Edge, Spot] = {}
    for layer in layout.net.layers:
        edges = _into(layout, layer)
        for gap in widths if len(edges) <= MOST_LABELS else ():
            trial = _with_gap(layout, layer, gap)
            if found := _spots(trial, [*edges, *spots], sizes):
                layout, spots = trial, found
                break
    return layout, spots


def _crossing(
    layout: Layout, spots: dict[Edge, Spot], sizes: Sizes, gap: int
) -> tuple[Layout, dict[Edge, Spot]]:
    """The layers that have no spots, at the widest gap."""
    lenient: list[Edge] = []
    for layer in layout.net.layers:
        edges = [edge for edge in _into(layout, layer) if edge not in spots]
        if 0 < len(edges) <= MOST_LABELS:
            trial = _with_gap(layout, layer, gap)
            if found := _spots(trial, [*edges, *spots], sizes, [*edges, *lenient]):
                layout, spots, lenient = trial, found, [*edges, *lenient]
    return layout, spots


def _into(layout: Layout, layer: int) -> list[Edge]:
    return [edge for edge in layout.routes if edge.neuron.layer == layer]


def _with_gap(layout: Layout, layer: int, gap: float) -> Layout:
    gaps = list(layout.spacing.gaps)
    gaps[layer - 1] = gap
    return replace(layout, spacing=layout.spacing._replace(gaps=tuple(gaps)))


def _spots(
    layout: Layout, edges: list[Edge], sizes: Sizes, lenient: Collection[Edge] = ()
) -> dict[Edge, Spot] | None:
    """The steepest edges choose first, since they cross the others."""

    def rise(edge: Edge) -> float:
        start, end = layout.routes[edge].straight
        return abs((end - start).imag)

    lines = [part for route in layout.routes.values() for part in pairwise(route.points)]
    labels: list[Segment] = []
    spots = {}
    for edge in sorted(edges, key=rise, reverse=True):
        own = list(pairwise(layout.routes[edge].points))
        others, places = [line for line in lines if line not in own], _places(layout, edge, sizes)
        if edge in lenient:
            apart = (spot for spot in places if _is_free(spot, sizes, labels))
            spot = min(apart, key=partial(_crossings, sizes=sizes, lines=others), default=None)
        else:
            spot = next((spot for spot in places if _is_free(spot, sizes, others + labels)), None)
        if not spot:
            return None
        width, height = sizes.of(spot.form)
        reach = width / 2 + CLEARING
        labels += Band(spot.at, 1, -height / 2, height / 2).outline(-reach, reach)
        spots[edge] = spot
    return spots


def _places(layout: Layout, edge: Edge, sizes: Sizes) -> Iterator[Spot]:
    """Those that leave room for an arrowhead at either end."""
    start, end = layout.routes[edge].straight
    for form in LEVEL_FORMS:
        for at in (start + share * (end - start) for share in SHARES):
            if min((at - start).real, (end - at).real) >= sizes.of(form).width / 2 + HEAD + 3:
                yield Spot(at, 1, form)


def _is_free(spot: Spot, sizes: Sizes, segments: list[Segment]) -> bool:
    width, height = sizes.of(spot.form)
    band, wanted = Band(spot.at, 1, -height / 2, height / 2), (-width / 2, width / 2)
    return wanted in Obstacles(segments, []).free(band, wanted)


def _crossings(spot: Spot, sizes: Sizes, lines: list[Segment]) -> float:
    """More for a line that passes near the label's middle, since it could be taken for its own."""
    crossed = (line for line in lines if not _is_free(spot, sizes, [line]))
    return sum(1 / (1 + distance(spot.at, line)) for line in crossed)
