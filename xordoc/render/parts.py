"""What ties a worked line to the diagram: the name of the part that it is about."""

from functools import lru_cache

from xordoc.engine.expression import Quantity
from xordoc.engine.network import Network
from xordoc.notation.names import notation


@lru_cache(maxsize=2**13)
def part_of(net: Network, q: Quantity) -> str:
    """`w5`, `b3`, `X1`, `n3` (a neuron) or `E`, as in the lesson, whatever the notation."""
    lesson = notation(net)
    while q.of:
        q = q.of
    if q.kind in ("net input", "output") and q.neuron:
        return f"n{lesson.numbering.neuron(q.neuron)}"
    return lesson.symbol(q).text
