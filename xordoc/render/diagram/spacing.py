"""The most compact layout that has room for its labels: as wide as a phone, if any is."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from xordoc.engine.network import Network
from xordoc.render.diagram.figure import PHONE
from xordoc.render.diagram.labels import Needs, Spots, is_clear, place
from xordoc.render.diagram.layout import RIM, STEM, TRIANGLE, Layout, Spacing

PITCHES = (104, 118, 134, 152, 172, 196, 224, 256)
FAN_PITCH = 64  # enough for the inputs of a single neuron
SHARES = (0.44, 0.5, 0.55, 0.6, 0.65)  # the first gap's share of the width, where there are two
# Wider than a phone: gaps, with their pitches.
ROOMY = ((80, 190), (110, 120), (150, 134), (190, 160), (250, 190), (320, 230))
NARROWEST, TALLEST = 44, 520  # a gap on a phone, and a column
MOST_LABELS = 12  # in one layer
MOST_TRIED = 120  # with more edges than this, no label would fit


@lru_cache(maxsize=64)
def fitted(
    net: Network, radii: tuple[float, ...], needs: tuple[Needs, ...], has_offsets: bool
) -> tuple[Layout, Spots]:
    """A label that gets no spot is left for a table."""
    slopes = max((need.notes.stack.height + 5 for need in needs[:-1]), default=0)
    headroom = STEM + TRIANGLE if has_offsets else slopes
    few = tuple(layer for layer in net.layers if _weight_count(net, layer) <= MOST_LABELS)
    attempts = [few, few[-1:], ()] if len(net.edges) <= MOST_TRIED else []  # the layers to label
    for labelled in dict.fromkeys(attempts):
        for spacing in _spacings(net, radii):
            layout = Layout(net, radii, headroom, has_offsets, spacing)
            spots = place(layout, needs, labelled) if _has_headroom(layout) else None
            if spots is not None and is_clear(layout):
                return layout, spots
    pitch = 2 * max(radii) + (headroom if has_offsets else 0) + 8
    return Layout(net, radii, headroom, has_offsets, _unlabelled(net, pitch)), {}


def _weight_count(net: Network, layer: int) -> int:
    wiring = net.wirings[layer - 1]
    return sum(map(sum, wiring.links + wiring.skips))


def _has_headroom(layout: Layout) -> bool:
    """Whether each layer's neurons stay apart, with what stands over those in the middle."""
    layers = enumerate(zip(layout.net.sizes, layout.radii, layout.spacing.pitches))
    return all(
        size == 1 or pitch >= 2 * radius + 8 + (layout.headroom if layer and size > 2 else 0)
        for layer, (size, radius, pitch) in layers
    )


def _spacings(net: Network, radii: tuple[float, ...]) -> Iterator[Spacing]:
    free, tallest = PHONE - 2 * (RIM + sum(radii)), max(net.sizes)
    even = [(free / net.depth,) * net.depth]
    best = 0.6 if net.sizes[-1] == 1 else 0.5  # edges that cross need more room
    shares = sorted(SHARES, key=lambda share: abs(share - best))
    splits = [(free * s, free * (1 - s)) for s in shares] if net.depth == 2 else even
    narrow = [
        (gaps, pitch)
        for pitch in ((FAN_PITCH, *PITCHES) if net.sizes[1:] == (1,) else PITCHES)
        for gaps in splits
        if min(gaps) >= NARROWEST and pitch * (tallest - 1) <= TALLEST
    ]
    wide = [((max(gap, free / net.depth),) * net.depth, pitch) for gap, pitch in ROOMY]
    for gaps, pitch in narrow + wide:
        alike = (pitch,) * len(net.sizes)
        spread = tuple(pitch * tallest / size if size > 1 else pitch for size in net.sizes)
        yield from (Spacing(gaps, pitches, 32) for pitches in dict.fromkeys([alike, spread]))


def _unlabelled(net: Network, pitch: float) -> Spacing:
    """Gaps wide enough for the steepest edge to miss the neurons beside its own."""
    skips = sum(sum(map(sum, wiring.skips)) for wiring in net.wirings)
    lanes = min(6, TALLEST / max(skips, 1))
    rises = (pitch * (a + b - 2) / 2 + lanes * skips for a, b in pairwise(net.sizes))
    gaps = tuple(max(110, rise / 2) for rise in rises)
    return Spacing(gaps, (pitch,) * len(net.sizes), lanes)
