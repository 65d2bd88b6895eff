"""The network diagram: weights, values on the way forward, and gradients on the way back."""

import math
from collections.abc import Iterator

from xordoc.engine.backprop import equations
from xordoc.engine.expression import Quantity, quantity
from xordoc.engine.network import Network, gradient
from xordoc.problems.solving import Step, Values, handed_on, work
from xordoc.render.drawing import Circle, Diagram, Polygon, Shape, Stroke, Text
from xordoc.render.layout import LABEL, RADIUS, Layout, Point, Segment, along, crossing, layout
from xordoc.render.numerals import DIGITS, pretty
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
    given = {q: value for q, value in step.known.items() if q.kind != "f"}
    return _diagram(step.problem.network, given, title, lang, digits)


def forward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The same, with each neuron's output."""
    title = words.FORWARD_TITLE(n=step.number)
    return _diagram(step.problem.network, step.known, title, lang, digits)


def backward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """∂E/∂z in each neuron, and ∂E/∂w on each edge."""
    title = words.BACKWARD_TITLE(n=step.number)
    return _diagram(step.problem.network, step.known, title, lang, digits, back=True)


def after(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The weights that an update leaves, and what they make of the same row."""
    net = step.problem.network
    again = work(step.problem, step.number, handed_on(net, step.known), equations(net))
    return _diagram(net, again.known, words.NETWORK_AFTER(n=step.number), lang, digits)


VIEWS = {"before": before, "forward": forward, "backward": backward, "after": after}


def _diagram(
    net: Network, known: Values, title: Phrase, lang: str, digits: int, back: bool = False
) -> Diagram:
    plan, row = layout(net.sizes), net.rows[0]
    described: list[str] = []

    def label(at: Point, name: str, q: Quantity, width: float, bold: bool = False) -> list[Shape]:
        """A name over its value, or on the way back over its gradient."""
        if back and gradient(q) in known:
            name, q = f"∂E/∂{q.kind}{q.index}", gradient(q)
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
    for edge, segment in plan.edges.items():
        layer, source, neuron = edge
        w, spot = net.weights[layer][source][neuron], plan.labels.get(edge)
        parts[w.name] = list(_arrow(segment[::-1] if back else segment, spot))
        if spot:
            parts[w.name] += label(spot, w.name, w, 2 * LABEL[0])
    for x, centre in zip(net.outputs(0, row), plan.centres[0]):
        name = f"X{x.index}"
        parts[name] = [Circle(centre, RADIUS, INPUT), *label(centre, name, x, 62, bold=True)]
    for layer in net.layers:
        for n, centre in zip(net.neurons(layer), plan.centres[layer]):
            inside = label(
                centre, net.neuron_name(n), quantity("z" if back else "f", n, row), 62, True
            )
            parts[f"n{n}"] = [
                Circle(centre, RADIUS, OUTPUT if layer == net.depth else HIDDEN),
                *inside,
            ]
            above = (centre[0], centre[1] - RADIUS - 62)
            parts[f"b{n}"] = [*_bias(centre, back), *label(above, f"b{n}", quantity("b", n), 62)]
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
