"""A spot for each label of a layout, which no other label, edge or neuron touches."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from xordoc.engine.network import Edge
from xordoc.engine.quantities import Neuron
from xordoc.render.diagram.geometry import Band, Disc, Obstacles, Stretch, distance, unit
from xordoc.render.diagram.layout import TRIANGLE, Layout
from xordoc.render.diagram.shapes import HEAD
from xordoc.render.diagram.text_sizes import LEADING, Size

# A name and its value: side by side, one over the other, or with the edge between them.
Arrangement = Literal["line", "stack", "astride"]

OFF = 4  # from the middle of an edge to its label
# A layer reads best when all its labels have one form.
FORMS: tuple[tuple[Arrangement, ...], ...] = (("line",), ("astride",), ("line", "astride"))
LEVEL_FORMS: tuple[Arrangement, ...] = ("line", "stack")


class Sizes(NamedTuple):
    """What the largest of some labels needs, on one line and on more."""

    line: Size
    stack: Size

    def of(self, form: Arrangement) -> Size:
        return self.line if form == "line" else self.stack


class Needs(NamedTuple):
    """The labels of one layer. A note belongs to a neuron: it is its bias, or its slope."""

    weights: Sizes
    notes: Sizes


class Spot(NamedTuple):
    at: complex  # the middle of the label, or where it is astride its edge
    direction: complex
    form: Arrangement


class Wish(NamedTuple):
    """Where a level label would go, and how far it may slide from there."""

    at: complex
    slack: float
    form: Arrangement


Spots = dict[Edge | Neuron, Spot]
Found = tuple[Band, float, Arrangement]  # and how far along the band


def is_clear(layout: Layout) -> bool:
    """Whether the edges keep off the biases, and touch no neurons but their ends."""
    triangles = {edge: Disc(centre, TRIANGLE / 2 + 3) for edge, centre in layout.triangles.items()}
    discs = [*triangles.items(), *layout.neurons.items()]
    return all(
        distance(disc.centre, segment) > disc.radius + (-0.1 if whose in edge else 3)
        for edge, route in layout.routes.items()
        if isinstance(edge.source, Neuron)
        for whose, disc in discs
        for segment in pairwise(route.points)
    )


def place(layout: Layout, needs: Sequence[Needs], labelled: Iterable[int]) -> Spots | None:
    """Spots for all the labels of the `labelled` layers, and for the others' notes if they fit."""
    taken, spots = _obstacles(layout), Spots()
    for layer in reversed(layout.net.layers):  # the last has the side of the picture to mind
        notes = _notes(layout, layer, needs[layer - 1].notes, taken)
        if notes is None and layer in labelled:
            return None
        spots |= notes or {}
    for layer in labelled:
        tries = (_weights(layout, layer, needs[layer - 1].weights, f, taken) for f in FORMS)
        weights = next((found for found in tries if found is not None), None)
        if weights is None:
            return None
        spots |= weights
    return spots


def _obstacles(layout: Layout) -> Obstacles:
    segments = [part for route in layout.routes.values() for part in pairwise(route.points)]
    discs = [Disc(centre, radius + 3) for centre, radius in layout.neurons.values()]
    discs += [Disc(centre + 4j, TRIANGLE / 2 + 4) for centre in layout.triangles.values()]
    for points, _ in layout.routes.values():
        tip, behind = (points[-1], points[-2]) if layout.has_offsets else points[:2]
        discs.append(Disc(tip + (HEAD - 2) * unit(behind - tip), 6))
    return Obstacles(segments, discs)


def _weights(
    layout: Layout, layer: int, sizes: Sizes, forms: Sequence[Arrangement], taken: Obstacles
) -> Spots | None:
    trial, spots = Obstacles([*taken.segments], taken.discs), Spots()
    for edge in layout.routes:
        if edge.neuron.layer == layer and isinstance(edge.source, Neuron):
            found = next(_along(layout, edge, sizes, forms, trial), None)
            if found is None:
                return None
            spots[edge] = _take(trial, *found, sizes)
    taken.segments[:] = trial.segments
    return spots


def _along(
    layout: Layout, edge: Edge, sizes: Sizes, forms: Sequence[Arrangement], taken: Obstacles
) -> Iterator[Found]:
    """The middle of each stretch beside an edge that is long enough, the outer side first."""
    points, (start, end) = layout.routes[edge]
    reach = 12 if len(points) == 2 else 20  # past its ends, where a neuron or a bend curves away
    is_low = (round((start + end).imag) or start.imag) > 0  # by its middle, or else by its start
    for form in forms:
        width, height = sizes.of(form)
        sides = _sides(form, height, sizes.line.height)
        for top, bottom in reversed(sides) if is_low else sides:
            is_outer = top > 0 if is_low else bottom < 0  # a skip connection bends away from it
            own = list(pairwise(points)) if is_outer else [(start, end)]
            band = Band(start, unit(end - start), top, bottom)
            for low, high in taken.free(band, (-reach, abs(end - start) + reach), own):
                if high - low >= width:
                    yield band, (low + high) / 2, form


def _sides(form: Arrangement, height: float, first_line: float) -> list[Stretch]:
    if form == "astride":
        return [(-OFF - first_line, OFF + height - first_line - LEADING)]
    return [(-OFF - height, -OFF), (OFF, OFF + height)]


def _notes(layout: Layout, layer: int, sizes: Sizes, taken: Obstacles) -> Spots | None:
    trial, spots = Obstacles([*taken.segments], taken.discs), Spots()
    nearby = _by_triangle if layout.has_offsets else _by_neuron
    for neuron in layout.net.neurons(layer) if sizes.line.width else ():
        found = next(_granted(nearby(layout, neuron, sizes), sizes, layout.width, trial), None)
        if found is None:
            return None
        spots[neuron] = _take(trial, *found, sizes)
    taken.segments[:] = trial.segments
    return spots


def _by_triangle(layout: Layout, neuron: Neuron, sizes: Sizes) -> list[Wish]:
    """Beside a bias's triangle, or beyond it, which comes first if that adds no height."""
    centre = layout.triangles[layout.net.into[neuron][-1]]
    beside, beyond = [], []
    # A long line would reach the next triangle, and could be taken for its label.
    longest = min(66, centre.real - layout.columns[neuron.layer - 1] - 60)
    for form in reversed(LEVEL_FORMS) if sizes.line.width > longest else LEVEL_FORMS:
        width, height = sizes.of(form)
        beside += [Wish(centre + side * (width + TRIANGLE + 10) / 2, 4, form) for side in (-1, 1)]
        beyond += [Wish(centre + layout.outwards(neuron) * (height + TRIANGLE + 12) / 2, 6, form)]
    is_alone = layout.net.sizes[neuron.layer] == 1 < max(layout.net.sizes[1:])
    return beyond + beside if is_alone else beside + beyond


def _by_neuron(layout: Layout, neuron: Neuron, sizes: Sizes) -> list[Wish]:
    width, height = sizes.stack
    gaps = (5, 14, 28, 44) if layout.net.sizes[neuron.layer] == 1 else (5, 14)
    return [Wish(layout.off_rim(neuron, gap + height / 2), width / 3, "stack") for gap in gaps]


def _granted(wishes: list[Wish], sizes: Sizes, room: float, taken: Obstacles) -> Iterator[Found]:
    for at, slack, form in wishes:
        width, height = sizes.of(form)
        band = Band(1j * at.imag, 1, -height / 2, height / 2)
        for low, high in taken.free(band, (1, room - 1)):
            x = min(max(at.real, low + width / 2), high - width / 2)
            if high - low >= width and abs(x - at.real) <= slack:
                yield band, x, form


def _take(taken: Obstacles, band: Band, along: float, form: Arrangement, sizes: Sizes) -> Spot:
    half = sizes.of(form).width / 2
    taken.segments.extend(band.outline(along - half, along + half))
    across = 0 if form == "astride" else (band.top + band.bottom) / 2
    return Spot(band.point(along, across), band.direction, form)
