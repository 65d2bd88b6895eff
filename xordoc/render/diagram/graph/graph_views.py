"""The shapes of a graph: its givens alone, its values, or its gradients as well."""

from collections import defaultdict

from xordoc.engine.quantities import Quantity
from xordoc.notation.naming import Symbol
from xordoc.problems.solving import Step
from xordoc.render.diagram.drawing import NEURON
from xordoc.render.diagram.figure import Diagram
from xordoc.render.diagram.graph.gates import gate_label
from xordoc.render.diagram.graph.panels import Panel, Room, panels
from xordoc.render.diagram.layout import RIM
from xordoc.render.diagram.shapes import (
    GREY,
    Circle,
    Parts,
    Shape,
    Stroke,
    Text,
    arrow,
    lines_at,
    starting_at,
)
from xordoc.render.diagram.text_sizes import BOLDER, Label, plain, width
from xordoc.render.typeset.numerals import pretty
from xordoc.render.typeset.parts import part_of
from xordoc.words import diagram as words

THICKNESS = 1.3
ABOVE, BELOW, LINE = 7, 13, 16  # from an edge to its labels' baselines, and between other lines
SUMMED = (Symbol.of("Sigma"), " ")  # before a gradient with paths that are in another panel


class GraphView:
    def __init__(self, step: Step, view: str, lang: str, digits: int) -> None:
        self.graph, self.lang = step.problem.graph, lang
        self.gates = {line.target: gate_label(line) for line in self.graph.formulas}
        self.above: dict[Quantity, Label] = {}
        self.below: dict[Quantity, Label] = {}
        for q in self.graph.readers:
            is_known = view != "before" or q.kind == "given"
            value = [f" = {pretty(step.known[q], digits)}"] if is_known else []
            self.above[q] = (Symbol.of(q.name), *value)
            if view == "backward":
                gradient = 1 if q is self.graph.result else step.known[self.graph.gradient(q)]
                self.below[q] = (pretty(gradient, digits),)
        self.rooms = {q: self._room(q) for q in self.graph.readers}
        self.parts: Parts = defaultdict(list)

    def diagram(self, title: str) -> Diagram:
        every = list(panels(self.graph, self.rooms, LINE))
        key = self._key(every)
        texts = [BOLDER * width((title,)), *map(width, key)]
        across, y = max(*(panel.width for panel in every), max(texts) + 2 * RIM), every[-1].bottom
        self.parts["title"].append(Text(complex(across / 2, 12), (title,), bold=True))
        for n, panel in enumerate(every):
            if n:
                rule = [complex(RIM, panel.top), complex(across - RIM, panel.top)]
                self.parts["key"].append(Stroke(rule, GREY, 0.6))
            self._draw(panel)
        for label in key:
            self.parts["key"].append(starting_at(complex(RIM, y := y + LINE), label))
        return Diagram(
            round(across), round(y) + 7, self._description(title), dict(self.parts), 0, title
        )

    def _room(self, q: Quantity) -> Room:
        labels = [self.above[q]]
        if self.below:
            labels.append((*SUMMED, *self.below[q]) if self.graph.readers[q][1:] else self.below[q])
        radius = max(12, width(self.gates[q]) / 2 + 3) if q in self.gates else 0
        return Room(radius, max(map(width, labels)) + 8)

    def _key(self, every: list[Panel]) -> list[Label]:
        key: list[Label] = []
        if self.below:
            result = Symbol.of(self.graph.result.name)
            key.append((words.ABOVE.to(self.lang),))
            key.append((words.BELOW.to(self.lang), result, words.BY_THAT_VALUE.to(self.lang)))
        if self.below and any(self._is_parted(panel, q) for panel in every for q in panel.readers):
            key.append((*SUMMED, words.ALL_ITS_EDGES.to(self.lang)))
        if len(every) > 1:
            key.append((words.GOES_ON.to(self.lang),))
        return key

    def _is_parted(self, panel: Panel, q: Quantity) -> bool:
        """Whether a panel shows some of the edges that leave a name, and not all."""
        return 0 < len(panel.readers[q]) < len(self.graph.readers[q])

    def _draw(self, panel: Panel) -> None:
        for q, readers in panel.readers.items():
            drawn, middle = self.parts[part_of(self.graph, q)], panel.middle(q)
            drawn.append(Text(middle - ABOVE * 1j, self.above[q], colour="out"))
            if q in self.below:
                gradient = (*SUMMED, *self.below[q]) if self._is_parted(panel, q) else self.below[q]
                drawn.append(Text(middle + BELOW * 1j, gradient, colour="error"))
            if q in panel.gates:
                drawn += self.gate(panel, q)
            trunk = panel.trunk(q)
            drawn += [Stroke(trunk, GREY, THICKNESS)] if readers else arrow(trunk, GREY, THICKNESS)
            for reader in readers:
                drawn += arrow(panel.branch(q, reader), GREY, THICKNESS)

    def gate(self, panel: Panel, q: Quantity) -> list[Shape]:
        centre = panel.centre(q)
        return [Circle(centre, self.rooms[q].radius, NEURON), *lines_at(centre, [self.gates[q]])]

    def _description(self, title: str) -> str:
        def said(q: Quantity) -> str:
            value, name = plain(self.above[q]), f"∂{self.graph.result.name}/∂{q.name}"
            return f"{value}, {name} = {plain(self.below[q])}" if self.below else value

        return f"{title}. {'; '.join(map(said, self.above))}"
