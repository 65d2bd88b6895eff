"""The shapes of a diagram: its neurons, its arrows and their labels."""

import math
from collections import defaultdict
from collections.abc import Sequence

from xordoc.engine.network import Edge
from xordoc.engine.quantities import Neuron, dE_d, net_input, output
from xordoc.render.diagram import shapes
from xordoc.render.diagram.contents import Contents, Fact, stacked
from xordoc.render.diagram.figure import Diagram
from xordoc.render.diagram.footer import Footer
from xordoc.render.diagram.labels import OFF, Needs, Sizes, Spot, Spots
from xordoc.render.diagram.layout import TRIANGLE, Layout
from xordoc.render.diagram.shapes import GREY, Circle, Parts, Stroke, Text, arrow, lines_at
from xordoc.render.diagram.spacing import MOST_TRIED, fitted
from xordoc.render.diagram.text_sizes import Label, ascent, height, largest, size_of, width
from xordoc.render.typeset.parts import colour_of, part_of

NEURON = "#14a394"


def draw(contents: Contents, description: str, digits: int, tables: bool = True) -> Diagram:
    """With `tables`, what finds no room in the network goes under it."""
    net = contents.notation.net
    radii = tuple(_radius(contents, layer, digits) for layer in range(net.depth + 1))
    needs = tuple(_needs(contents, layer) for layer in net.layers)
    layout, spots = fitted(net, radii, needs, not contents.backward)
    parts: Parts = defaultdict(list)
    _draw_edges(parts, contents, layout, spots)
    _draw_neurons(parts, contents, layout, spots)
    heights = [y for drawn in parts.values() for shape in drawn for y in shapes.heights_of(shape)]
    top = math.floor(min(heights)) - 21
    parts["title"] = [Text(complex(layout.width / 2, top + 12), (contents.title,), bold=True)]
    unlabelled = [edge for edge in layout.routes if _spot(edge, spots) is None]
    footer = Footer(parts, contents, layout, max(heights))
    crowded = [neuron for neuron in contents.factors if neuron not in spots]
    bottom = footer.draw(unlabelled if tables else [], crowded)
    size = round(layout.width), math.ceil(bottom) - top
    return Diagram(*size, description, dict(parts), top, contents.title, unlabelled)


def _radius(contents: Contents, layer: int, digits: int) -> float:
    """A neuron keeps room for an output, so that it stays put when it gets one."""
    inside = [contents.inside[neuron] for neuron in contents.notation.net.neurons(layer)]
    if layer:
        inside.append([inside[0][0], ("0." + "0" * digits,)])
    corners = (
        complex(width(text.label) / 2, text.at.imag - rise)
        for lines in inside
        for text in _inside(0, lines)
        for rise in (0, 0.8 * ascent(text.label))
    )
    return max(17, math.ceil(max(map(abs, corners)) + 2.5))


def _inside(centre: complex, lines: Sequence[Label]) -> list[Text]:
    """A little above the middle, since the value below is wider than the name."""
    return lines_at(centre - 2j if len(lines) > 1 else centre, lines)


def _needs(contents: Contents, layer: int) -> Needs:
    net = contents.notation.net
    arriving = (edge for neuron in net.neurons(layer) for edge in net.into[neuron])
    weights = [[contents.parameters[p]] for p, source, _ in arriving if isinstance(source, Neuron)]
    notes = [facts for neuron in net.neurons(layer) if (facts := contents.note(neuron))]
    return Needs(sizes_of(weights if len(net.edges) <= MOST_TRIED else []), sizes_of(notes))


def sizes_of(labels: list[list[Fact]]) -> Sizes:
    line = largest(size_of([facts[0].line]) for facts in labels)
    return Sizes(line, largest(size_of(list(stacked(facts))) for facts in labels))


def _draw_edges(parts: Parts, contents: Contents, layout: Layout, spots: Spots) -> None:
    net = layout.net
    heaviest = max(1, *(abs(contents.step.known[p]) for p in net.parameters))
    for edge, (points, _) in layout.routes.items():
        drawn, fact = parts[part_of(net, edge.parameter)], contents.parameters[edge.parameter]
        pen = shapes.weighted(contents.step.known[edge.parameter] / heaviest)
        if not contents.backward:
            drawn += arrow(points, *pen)
        elif fact.multiplies:
            drawn += arrow(points[::-1], *pen)
        else:  # nothing goes back to an input
            drawn.append(Stroke(points, *pen))
        if edge in layout.triangles:
            drawn += shapes.constant(layout.triangles[edge], TRIANGLE, edge.source == -1)
        if spot := _spot(edge, spots):
            drawn += _coloured(label_at(spot, [fact]), colour_of(edge.parameter))


def _draw_neurons(parts: Parts, contents: Contents, layout: Layout, spots: Spots) -> None:
    net = layout.net
    for neuron, (centre, radius) in layout.neurons.items():
        held = dE_d(net_input(neuron)) if contents.backward and neuron.layer else output(neuron)
        drawn = parts[part_of(net, output(neuron))]
        drawn += [Circle(centre, radius, NEURON if neuron.layer else GREY)]
        drawn += _coloured(_inside(centre, contents.inside[neuron]), colour_of(held))
        if contents.backward and neuron in spots:
            drawn += label_at(spots[neuron], contents.note(neuron))


def _coloured(texts: list[Text], colour: str) -> list[Text]:
    return [text._replace(colour=colour) for text in texts]


def _spot(edge: Edge, spots: Spots) -> Spot | None:
    return spots.get(edge if isinstance(edge.source, Neuron) else edge.neuron)


def label_at(spot: Spot, facts: list[Fact]) -> list[Text]:
    at, direction, form = spot
    lines = [facts[0].line] if form == "line" else list(stacked(facts))
    if form != "astride":
        return lines_at(at, lines, direction)
    return [
        text
        for side, line in zip((-1j, 1j), lines)
        for text in lines_at(at + side * direction * (OFF + height(line) / 2), [line], direction)
    ]
