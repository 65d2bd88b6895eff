"""A network's places. A neuron is a card: z and f side by side, each over its gradient."""

from collections.abc import Iterable
from functools import cached_property

from xordoc.engine import quantities as the
from xordoc.engine.quantities import Neuron, Quantity, dE_d, df_dz, net_input, output
from xordoc.problems.solving import Step
from xordoc.render.diagram.cards import fitted_cards
from xordoc.render.diagram.drawing import sizes_of
from xordoc.render.diagram.labels import Sizes, Spot
from xordoc.render.diagram.layout import RIM
from xordoc.render.diagram.shapes import Box, starting_at
from xordoc.render.diagram.text_sizes import Size, height, largest, size_of, width
from xordoc.render.flow.places import Facts, Link, Placement, Position
from xordoc.render.flow.traffic import as_placed

PAD, BETWEEN = 3, 16  # round a card's cells, and from z to f
TO_ERROR = 26
ON_THE_EDGE = ("gradient", "third factor")  # a new value stays off it, as it is not to be used yet


class NetworkPlaces:
    def __init__(self, step: Step, facts: Facts) -> None:
        self.net, self.naming, self.facts = step.problem.network, step.problem.net_naming, facts
        self.shorthand, self.row = step.shorthand, self.net.rows[0]
        self.neurons = self.net.every_neuron[self.net.inputs :]
        self.input = self._cell(q for n in self.net.neurons(0) for q in self._of_input(n))
        self.cell = self._cell(q for n in self.neurons for q in self._of_neuron(n))
        self.note = max(height(fact.equation) for fact in facts.values()) + 2  # a line of text
        self.top = -self.cell.height / 2 - self.note - 1
        self.bottom = 1.5 * self.cell.height + self.note + 3
        radii = (self.input.width / 2, *[self._card_width / 2] * self.net.depth)
        pitch = self.bottom + 3 - self.top
        self.layout, self.spots = fitted_cards(self.net, radii, pitch, self._label_sizes())

    def places(self) -> Placement:
        centres = [centre.imag for centre, _ in self.layout.neurons.values()]
        lanes = [point.imag for route in self.layout.routes.values() for point in route.points]
        top = min(min(centres) + self.top, min(lanes, default=0) - 22)
        bottom = max(max(centres) + self.bottom, max(lanes, default=0) + 22)
        places = Placement(self.layout.width, top, bottom)
        for neuron in self.net.neurons(0):
            for n, q in enumerate(self._of_input(neuron)):
                at = self.layout.neurons[neuron].centre + n * (self.input.height + 2) * 1j
                places.write(q, at, self.input)
        for neuron in self.neurons:
            self._card(places, neuron)
        self._edges(places)
        if self.net.has_targets:
            self._error(places)
        return places

    def _of_input(self, neuron: Neuron) -> tuple[Quantity, Quantity]:
        return output(neuron, self.row), dE_d(output(neuron, self.row))

    def _of_neuron(self, neuron: Neuron) -> tuple[Quantity, Quantity, Quantity, Quantity]:
        z, f = net_input(neuron, self.row), output(neuron, self.row)
        return z, f, self.shorthand.sent_back(neuron, self.row), dE_d(f)

    def _offsets(self, neuron: Neuron) -> list[Quantity]:
        return [p for p, source, _ in self.net.into[neuron] if not isinstance(source, Neuron)]

    def _in_turn(self, quantities: Iterable[Quantity]) -> list[Quantity]:
        """All that their places will hold: their other rows, and their new values."""
        held = [the.in_row(q, row) for q in quantities for row in (self.net.rows if q.row else [0])]
        return [q for q in (*held, *map(the.updated, held)) if q in self.facts]

    def _cell(self, quantities: Iterable[Quantity]) -> Size:
        across, down = largest(size_of(self.facts[q].stack) for q in self._in_turn(quantities))
        return Size(max(32, across + 7), down + 5)

    def _widest(self, quantities: Iterable[Quantity]) -> float:
        return max((width(self.facts[q].equation) for q in self._in_turn(quantities)), default=0)

    @cached_property
    def _card_width(self) -> float:
        slopes = self._widest(df_dz(output(neuron, self.row)) for neuron in self.neurons)
        offsets = self._widest(p for neuron in self.neurons for p in self._offsets(neuron))
        return max(2 * self.cell.width + BETWEEN, slopes + 6, offsets + 30) + 2 * PAD

    def _label_sizes(self) -> Sizes:
        weights = (p for p in self.net.parameters if p.kind == "weight")
        return sizes_of([[self.facts[q]] for q in self._in_turn(weights)])

    def _card(self, places: Placement, neuron: Neuron) -> None:
        centre, half = self.layout.neurons[neuron]
        z, f, z_gradient, f_gradient = self._of_neuron(neuron)
        aside, below = half - PAD - self.cell.width / 2, (self.cell.height + 2) * 1j
        for q, gradient, at in ((z, z_gradient, centre - aside), (f, f_gradient, centre + aside)):
            places.write(q, at, self.cell)
            places.write(gradient, at + below, self.cell)
        places.write(df_dz(f), centre + (self.bottom - self.note / 2 + 1.5) * 1j)
        above = centre + (self.top + self.note / 2 + 1) * 1j
        for p in self._offsets(neuron):
            room = max(self._widest([p]), self.cell.width - 2 * PAD)
            places.write(p, above - half + 2 * PAD + room / 2)
        if self.naming.style.roles:
            name = (self.naming.neuron(neuron),)
            text = starting_at(above + half - width(name) - 7 + 3j, name)
            places.fixed.append(text._replace(colour="data"))
        bottoms = self.cell.height / 2 + PAD, self.bottom
        for ground, bottom in zip(places.ground, bottoms):
            middle = centre + (self.top + bottom) / 2 * 1j
            ground.append(Box(middle, Size(2 * half, bottom - self.top), "xd-card"))
        inner = aside - self.cell.width / 2
        way = [centre - aside, centre + aside]
        places.links.append(Link(z, f, [centre - inner, centre + inner], way=way))

    def _edges(self, places: Placement) -> None:
        for edge, route in self.layout.routes.items():
            assert isinstance(edge.source, Neuron)
            ends = output(edge.source, self.row), net_input(edge.neuron, self.row)
            places.links.append(Link(*ends, route.points, edge.parameter))
            if edge in self.spots:
                places.of[edge.parameter].append(Position(self.spots[edge], is_on_edge=True))
            else:
                middle = Spot(sum(route.straight) / 2, 1, "stack")
                places.of[edge.parameter].append(Position(middle, is_passing=True))
        for q in self.facts:
            if q.of in self.net.uses and q.kind in ON_THE_EDGE:
                lent = [place._replace(is_passing=True) for place in places.of[the.root(q)]]
                places.of[as_placed(q)] = lent

    def _error(self, places: Placement) -> None:
        """One more card, with the targets over E. In a batch, the total is under the row's own."""
        error, targets = the.error(self.row), self.net.targets(self.row)
        settings = [q for q in the.SETTINGS if q in self.facts]
        cell = Size(self._cell([error, the.error()]).width, self.cell.height)
        across = max(cell.width, self._widest([*targets, *settings]) + 4) + 2 * PAD
        gap = TO_ERROR if len(targets) == 1 else 2 * TO_ERROR
        centre, top = places.width + gap + across / 2, self.top - self.note * (len(targets) - 1)
        places.write(error, centre, cell)
        for n, y in enumerate(targets):
            places.write(y, centre + (top + self.note * (n + 0.5) + 1) * 1j)
        bottom = cell.height / 2 + PAD
        if self.row:
            places.write(the.error(), centre + (cell.height + 2) * 1j, cell)
            bottom += cell.height + 2
        for n, setting in enumerate(settings, 1):
            places.write(setting, centre + (bottom + self.note * n) * 1j, is_aside=True)
        card = Box(centre + (top + bottom) / 2 * 1j, Size(across, bottom - top), "xd-card")
        for ground in places.ground:
            ground.append(card)
        for neuron in self.net.neurons(self.net.depth):
            start, half = self.layout.neurons[neuron]
            points = [start + half, centre - across / 2 + start.imag / 6 * 1j]
            way = [start + half - cell.width / 2, centre]
            places.links.append(Link(output(neuron, self.row), error, points, way=way))
        places.bottom = max(places.bottom, bottom + self.note * (len(settings) + 1))
        places.width, places.top = centre + across / 2 + RIM, min(places.top, top)
