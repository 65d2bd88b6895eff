"""A graph's places, as in its diagram: each name's value over its edge, and its gradient under."""

from xordoc.engine.quantities import Quantity, updated
from xordoc.problems.solving import Step
from xordoc.render.diagram.graph.graph_views import THICKNESS, GraphView
from xordoc.render.diagram.graph.panels import Room, panels
from xordoc.render.diagram.layout import RIM
from xordoc.render.diagram.shapes import GREY, Stroke
from xordoc.render.diagram.text_sizes import width
from xordoc.render.flow.places import Facts, Link, Placement

WIDEST = 660  # about that of the lesson's network
OFF_EDGE = 11j  # from an edge to the middle of its labels


def graph_places(step: Step, facts: Facts, lang: str) -> Placement:
    graph, view = step.problem.graph, GraphView(step, "before", lang, 1)

    def room(q: Quantity) -> Room:
        own = (graph.own(reader, q) for reader in graph.readers[q])
        held = (facts[each] for each in (q, updated(q), graph.gradient(q), *own) if each in facts)
        return view.rooms[q]._replace(width=max(width(fact.equation) for fact in held) + 12)

    every = list(panels(graph, {q: room(q) for q in graph.readers}, 0, WIDEST))
    places = Placement(max(panel.width for panel in every), 0, every[-1].bottom)
    for panel in every:
        if panel.top:
            ends = [complex(x, panel.top) for x in (RIM, places.width - RIM)]
            places.fixed.append(Stroke(ends, GREY, 0.6))
        for q, readers in panel.readers.items():
            places.write(q, panel.middle(q) - OFF_EDGE)
            places.write(graph.gradient(q), panel.middle(q) + OFF_EDGE)
            if q in panel.gates:
                places.fixed += view.gate(panel, q)
            if not readers:
                places.fixed.append(Stroke(panel.trunk(q), GREY, THICKNESS))
            for reader in readers:
                points = panel.trunk(q, reader) + panel.branch(q, reader)[1:]
                places.links.append(Link(q, reader, points))
                places.write(graph.own(reader, q), panel.middle(q) + OFF_EDGE, is_passing=True)
    return places
