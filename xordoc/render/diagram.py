"""The network diagram: weights, values on the way forward, and gradients on the way back."""

import math
from collections.abc import Iterator

from xordoc.engine.expression import Neuron, Quantity
from xordoc.engine.network import Network
from xordoc.engine.quantities import dE_d, net_input, output
from xordoc.engine.steps import Values, handed_on
from xordoc.notation.names import Notation
from xordoc.problems.solving import Step, step_from
from xordoc.render.drawing import Circle, Diagram, Polygon, Shape, Stroke, Text
from xordoc.render.layout import LABEL, RADIUS, Layout, Point, Segment, along, crossing, layout
from xordoc.render.numerals import DIGITS, pretty
from xordoc.render.parts import part_of
from xordoc.words import Phrase
from xordoc.words import solution as words

INPUT, HIDDEN, OUTPUT, BIAS = "#3b82f6", "#14a394", "#f08c00", "#8a8f98"
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
SIZE = 14
MOST_DESCRIBED = 40


def before(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The weights and inputs that an update starts from, with nothing worked out."""
    title = words.NETWORK_AFTER(n=step.number - 1) if step.number > 1 else words.INITIAL_NETWORK
    given = {q: value for q, value in step.known.items() if q.kind != "output"}
    return _diagram(step.problem.naming, given, title, lang, digits)


def forward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The same, with each neuron's output."""
    title = words.FORWARD_TITLE(n=step.number)
    return _diagram(step.problem.naming, step.known, title, lang, digits)


def backward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """∂E/∂z in each neuron, and ∂E/∂w on each edge."""
    title = words.BACKWARD_TITLE(n=step.number)
    return _diagram(step.problem.naming, step.known, title, lang, digits, back=True)


def after(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The weights that an update leaves, and what they make of the same row."""
    net = step.problem.network
    again = step_from(step.problem, step.number, handed_on(net, step.known))
    return _diagram(
        step.problem.naming, again.known, words.NETWORK_AFTER(n=step.number), lang, digits
    )


VIEWS = {"before": before, "forward": forward, "backward": backward, "after": after}


def _diagram(
    notation: Notation, known: Values, title: Phrase, lang: str, digits: int, back: bool = False
) -> Diagram:
    net = notation.net
    plan, row = layout(net.sizes), net.rows[0]
    described: list[str] = []

    def label(at: Point, name: str, q: Quantity, width: float, bold: bool = False) -> list[Shape]:
        """A name over its value, or on the way back over its gradient."""
        if back and dE_d(q) in known:
            name, q = f"∂E/∂{notation.symbol(q).text}", dE_d(q)
        name, (x, y) = name.translate(SUBSCRIPTS), at
        if q not in known:
            return [Text(at, name, SIZE + 2, bold)]
        value = pretty(known[q], digits)
        described.append(f"{name} = {value}")
        return [_fitted((x, y - 9), name, width, bold), _fitted((x, y + 9), value, width)]

    heading = title.to(lang) + (f" ({words.ROW(n=row).to(lang).lower()})" if row else "")
    parts: dict[str, list[Shape]] = {
        "title": [_fitted((plan.width / 2, 16), heading, plan.width, True)]
    }
    for p, source, neuron in net.edges:
        centre, name = plan.centres[neuron.layer][neuron.place], notation.name(p)
        if not isinstance(source, Neuron):
            above = (centre[0], centre[1] - RADIUS - 62)
            shapes = [*_bias(centre, back), *label(above, name, p, 62)]
            parts.setdefault(part_of(net, p), []).extend(shapes)
        elif source.layer == neuron.layer - 1:
            edge = neuron.layer, source.place, neuron.place
            segment, spot = plan.edges[edge], plan.labels.get(edge)
            shapes = list(_arrow(segment[::-1] if back else segment, spot))
            parts[part_of(net, p)] = shapes + (label(spot, name, p, 2 * LABEL[0]) if spot else [])
    for layer, centres in enumerate(plan.centres):
        tint = INPUT if layer == 0 else OUTPUT if layer == net.depth else HIDDEN
        for neuron, centre in zip(net.neurons(layer), centres):
            q = net_input(neuron, row) if back and layer else output(neuron, row)
            inside = label(centre, notation.neuron(neuron).text, q, 62, bold=True)
            parts[part_of(net, q)] = [Circle(centre, RADIUS, tint), *inside]
    parts["captions"] = list(_captions(net, plan, lang))
    description = words.DIAGRAM_ALT(
        title=heading,
        shape="-".join(map(str, net.sizes)),
        labels="; ".join(described) if len(described) <= MOST_DESCRIBED else "",
    )
    return Diagram(plan.width, plan.height, description.to(lang), parts)


def _fitted(at: Point, text: str, width: float, bold: bool = False) -> Text:
    return Text(at, text, min(SIZE + bold, width / (0.55 * len(text))), bold)


def _arrow(segment: Segment, label: Point | None = None) -> Iterator[Shape]:
    """A line that stops short of its label, and a head that stops at the neuron's rim."""
    start, (x, y) = segment
    if label and (gap := crossing(segment, label)):
        yield Stroke(start, along(segment, gap[0]))
        yield Stroke(along(segment, gap[1]), (x, y))
    else:
        yield Stroke(*segment)
    angle = math.atan2(y - start[1], x - start[0])
    barbs = [(x - 9 * math.cos(angle + a), y - 9 * math.sin(angle + a)) for a in (-0.36, 0.36)]
    yield Polygon([(x, y), *barbs])


def _bias(neuron: Point, back: bool) -> Iterator[Shape]:
    """A triangle above the neuron, whose input is always 1."""
    x, rim = neuron[0], neuron[1] - RADIUS
    yield Polygon([(x, rim - 42), (x - 14, rim - 16), (x + 14, rim - 16)], BIAS)
    yield Text((x, rim - 24), "1", 12)
    stem = ((x, rim - 16), (x, rim))
    yield from _arrow(stem[::-1] if back else stem)


def _captions(net: Network, plan: Layout, lang: str) -> Iterator[Shape]:
    names = [words.INPUT_LAYER, *[words.HIDDEN_LAYER] * (net.depth - 1), words.OUTPUT_LAYER]
    for name, size, centres in zip(names, net.sizes, plan.centres):
        x = centres[0][0]
        yield Text((x, plan.height - 30), name.to(lang), SIZE)
        yield Text((x, plan.height - 12), "ℝ" + str(size).translate(SUPERSCRIPTS), SIZE)
