"""The parts of the diagram that a line's number travels through."""

from collections.abc import Iterator

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import Neuron
from xordoc.engine.network import Network
from xordoc.engine.quantities import output
from xordoc.notation.algebra import quantities
from xordoc.notation.shorthand import GRADIENTS
from xordoc.render.parts import part_of

MOST_TRACED = 60  # parameters, beyond which the way to the outputs is most of the network


def path_of(net: Network, line: Equation) -> list[str]:
    """Its own part and its operands'. A gradient adds the way from there to the outputs."""
    own = line.target
    met = [q for q in (own, *quantities(line.formula)) if q.neuron and q.kind != "target"]
    parts = [part_of(net, q) for q in met]
    if own.kind in (*GRADIENTS, "delta") and own.neuron and len(net.parameters) <= MOST_TRACED:
        parts += _onwards(net, own.neuron)
    return list(dict.fromkeys(parts))


def _onwards(net: Network, neuron: Neuron) -> Iterator[str]:
    reached = [neuron]
    for here in reached:
        yield part_of(net, output(here))
        for edge in net.out_of[here]:
            yield part_of(net, edge.parameter)
            if edge.neuron not in reached:
                reached.append(edge.neuron)
