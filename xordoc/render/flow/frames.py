"""Every state of the figure, as groups of shapes that say when they show. flow.js chooses."""

from collections.abc import Collection, Iterator, Sequence
from html import escape
from typing import NamedTuple

from xordoc.engine.expression import Equation
from xordoc.engine.quantities import Quantity, root, updated
from xordoc.notation.shorthand import is_forward
from xordoc.problems.solving import Step
from xordoc.render.diagram import svg
from xordoc.render.diagram.contents import Fact
from xordoc.render.diagram.shapes import GREY, Box, Stroke, arrow, lines_at, weighted
from xordoc.render.diagram.text_sizes import Size, width
from xordoc.render.flow.places import Drawn, Facts, Link, Placement, Position
from xordoc.render.flow.traffic import SENT_BACK, as_placed, cargo, links_used
from xordoc.render.typeset.outlines import outline
from xordoc.render.typeset.parts import colour_of

GIVEN, UPDATED, AFTER = ":given", ":updated", ":after"  # the frames that are no line's
MOST_TRAVELLING = 2  # at once; more would hide each other, so then the edges only light up

GOING, RETURNING = ("given", "forward"), ("backward",)
OLD, NEW = (*GOING, *RETURNING), ("updated", "after")  # with the weights before, and after
PHASES = (*OLD, *NEW)


class When(NamedTuple):
    phases: tuple[str, ...] = PHASES
    needs: str = ""  # the name of a line that has to be done
    row: int = 0  # of a batch


class Frames:
    def __init__(self, step: Step, facts: Facts, places: Placement) -> None:
        self.step, self.facts, self.places = step, facts, places
        self.name, self.lines = step.problem.naming.name, step.shorthand.lines
        self.results = {line.target for line in self.lines}
        self.last_row = max(q.row for q in self.results)
        self.last_phase = phase_of(self.lines[-1].target)
        self.renewed = [p for p in step.problem.model.trained if updated(p) in self.results]

    def layers(self) -> Iterator[str]:
        """What stays written, from the bottom up."""
        forward, backward = self.places.ground
        yield self._group(forward, When((*GOING, *NEW)))
        yield self._group(backward, When(RETURNING))
        for line in self.lines:
            crossed = links_used(line, self.places.links) if line.target.kind in SENT_BACK else ()
            trail: Drawn = [Stroke(link.points, "var(--xd-trail)", 9) for link in crossed]
            yield self._group(trail, When(RETURNING, self.name(line.target)))
        yield self._group(self._arrows(), When(GOING))
        yield self._group(self._arrows(turned=True), When(RETURNING))
        yield self._group(self._arrows(renewed=self.renewed), When(NEW))
        yield self._group(self.places.fixed, When())
        for q in self.facts:
            if q not in self.results:
                yield from self._given(q)
        for line in self.lines:
            yield from self._result(line)

    def of_line(self, line: Equation) -> str:
        """Its edges lit, its operands marked, its result, and what travels on the edges."""
        q, links = line.target, list(links_used(line, self.places.links))
        weights = [link.weight for link in links if link.weight]
        parts = [self._lit(q, links, weights)]
        for operand, place, is_seen in self._operands(line, weights):
            role = f"xd-operand xd-{colour_of(operand)}"
            parts.append(_mark(place, self.facts[operand], role, is_seen))
        parts.append(self._marked(q, "xd-found", self.facts[q]))
        if len(links) <= MOST_TRAVELLING:
            parts += (self._traveller(line, link) for link in links)
        return frame(self.name(q), "".join(parts))

    def asking(self, line: Equation) -> str:
        """Where its result will go. The window has the operands in view, but none is marked."""
        q, operands = line.target, self._operands(line, [])
        sought = (place.box(self.facts[o], "xd-seen") for o, place, is_seen in operands if is_seen)
        asked = self._marked(q, "xd-asked", self.facts[q]._replace(value="?"))
        return frame(f"{self.name(q)}?", f'{asked}<g fill="none">{svg.elements(sought)}</g>')

    def of_update(self) -> str:
        moved = [p for p in self.renewed if self.facts[p].value != self.facts[updated(p)].value]
        marks = (
            _mark(place, self.facts[updated(p)], "xd-found xd-weight", True)
            for p in moved
            for place in self._places(p)
            if not place.is_aside
        )
        return frame(UPDATED, "".join(marks))

    def of_error(self, q: Quantity, fact: Fact) -> str:
        return frame(AFTER, self._marked(q, "xd-found", fact))

    def _places(self, q: Quantity, passing: bool = False) -> list[Position]:
        return [place for place in self.places.of[as_placed(q)] if passing or not place.is_passing]

    def _group(self, drawn: Drawn, when: When) -> str:
        if not drawn:
            return ""
        is_final = self.last_phase in when.phases and when.row in (0, self.last_row)
        marks = f'data-phases="{" ".join(when.phases)}"'
        marks += f' data-needs="{escape(when.needs)}"' if when.needs else ""
        marks += f' data-row="{when.row}"' if when.row else ""
        marks += ' class="xd-final"' if is_final else ""
        return f"<g {marks}>{svg.elements(drawn)}</g>"

    def _arrows(self, turned: bool = False, renewed: Collection[Quantity] = ()) -> Drawn:
        held = filter(None, (link.weight for link in self.places.links))
        weights = {w: self.step.known[updated(w) if w in renewed else w] for w in held}
        heaviest, drawn = max([1, *map(abs, weights.values())]), Drawn()
        for link in self.places.links:
            pen = weighted(weights[link.weight] / heaviest) if link.weight else (GREY, 1.3)
            drawn += arrow(link.points[::-1] if turned else link.points, *pen)
        return drawn

    def _written(self, q: Quantity, fact: Fact) -> Drawn:
        return [shape for place in self._places(q) for shape in place.written(fact, colour_of(q))]

    def _given(self, q: Quantity) -> Iterator[str]:
        for place in self._places(q):
            is_replaced = q in self.renewed and not place.is_aside
            drawn = place.written(self.facts[q], colour_of(q))
            yield self._group(drawn, When(OLD if is_replaced else PHASES, row=q.row))
            if is_replaced:
                yield self._group(place.written(self.facts[updated(q)], colour_of(q)), When(NEW))

    def _result(self, line: Equation) -> Iterator[str]:
        q, fact, colour = line.target, self.facts[line.target], colour_of(line.target)
        places = self._places(q)
        is_aside = places[0].is_aside
        if is_aside or not is_forward(q):
            phases = PHASES if is_aside else RETURNING
            yield self._group(self._written(q, fact), When(phases, self.name(q), q.row))
            return
        names, values = zip(*(place.name_and_value(fact) for place in places))
        waiting: Drawn = [p.box(fact, f"xd-cell xd-{colour}") for p in places if p.cell]
        waiting += [name._replace(colour=colour) for name in names]
        yield self._group(waiting, When(row=q.row))
        filled: Drawn = [value._replace(colour=colour) for value in values]
        lasts = (*OLD, "updated") if q is self.step.problem.model.result else OLD
        yield self._group(filled, When(lasts, self.name(q), q.row))

    def _marked(self, q: Quantity, role: str, fact: Fact) -> str:
        """A result. A small window looks for it in the drawing, if it is there at all."""
        places, marks = self._places(q, passing=True), []
        for place in places:
            covered = [self.facts[root(q)]] if place.is_passing else []
            is_seen = not place.is_aside or len(places) == 1
            marks.append(_mark(place, fact, f"{role} xd-{colour_of(q)}", is_seen, *covered))
        return "".join(marks)

    def _operands(
        self, line: Equation, crossed: Collection[Quantity]
    ) -> Iterator[tuple[Quantity, Position, bool]]:
        """Each where it is written, and whether the window is to look there.

        It looks in the drawing, or at the list for a line that is worked in its column. A line
        about a whole batch has none of a single row's, which would not add up to its result.
        """
        result = line.target
        for q in dict.fromkeys(outline(line.formula).operands):
            places = self._places(q, passing=q in crossed) if q.row in (0, result.row) else []
            is_update = result.kind in ("change", "new value") and root(q) is root(result)
            in_column = is_update and any(place.is_aside for place in places)
            yield from ((q, place, place.is_aside == in_column) for place in places)

    def _lit(self, q: Quantity, links: list[Link], weights: list[Quantity]) -> str:
        """The edges that a line uses, and over them their labels, which they would strike out."""
        edges, labels = Drawn(), Drawn()
        for link in links:
            points = _as_travelled(q, link.points)
            edges += [Stroke(points, svg.INK, 9), *arrow(points, svg.INK, 2.4)]
        for w in weights:
            for place in self._places(w):
                if place.is_on_edge:
                    labels += place.written(self.facts[w], colour_of(w))
        return f'<g class="xd-used {_tint(q)}">{svg.elements(edges)}</g>{svg.elements(labels)}'

    def _traveller(self, line: Equation, link: Link) -> str:
        carried = cargo(line, link)
        label = (" × ".join(self.facts[q].value for q in carried),)
        drawn: Drawn = [Box(0, Size(width(label) + 12, 17), ""), *lines_at(0, [label])]
        path = svg.path(_as_travelled(line.target, link.way or link.points))
        return (
            f'<g class="xd-traveller {_tint(line.target)}" '
            f"style=\"offset-path:path('{path}')\">{svg.elements(drawn)}</g>"
        )


def _mark(place: Position, fact: Fact, role: str, is_seen: bool, *covered: Fact) -> str:
    box = place.box(fact, "xd-seen" if is_seen else "", *covered)
    return f'<g class="{role}">{svg.elements([box, *place.texts(fact)])}</g>'


def _as_travelled(q: Quantity, points: Sequence[complex]) -> Sequence[complex]:
    return points if is_forward(q) else points[::-1]


def _tint(q: Quantity) -> str:
    """Values travel in the outputs' colour, and gradients in the error's."""
    return "xd-out" if is_forward(q) else "xd-error"


def phase_of(q: Quantity) -> str:
    return "forward" if is_forward(q) else "backward"


def frame(name: str, content: str) -> str:
    return f'<g data-frame="{escape(name)}">{content}</g>'
