"""Which edges a line uses, and which numbers go along each."""

from collections.abc import Iterator, Sequence

from xordoc.engine.algebra import operations, quantities
from xordoc.engine.expression import Equation
from xordoc.engine.quantities import Quantity, in_row, net_input_of, root
from xordoc.notation.shorthand import GRADIENTS, is_forward
from xordoc.render.flow.places import Link

SENT_BACK = GRADIENTS | {"delta"}


def links_used(line: Equation, links: Sequence[Link]) -> Iterator[Link]:
    """Those that arrive at a value or, for a derivative, those that leave what it is by."""
    q = line.target
    if is_forward(q):
        yield from (link for link in links if link.end is as_placed(q))
        return
    by = as_placed(net_input_of(q) if q.kind == "slope" else root(q))
    if q.kind in ("change", "new value") and not any(
        map(_is_a_neurons_gradient, quantities(line.formula))
    ):
        return  # a step, with no gradient worked out on the way
    leaving = (link for link in links if by in (link.start, link.weight))
    if q.numerator and q.kind != "gradient":  # a factor of one link alone
        leaving = (link for link in leaving if link.end is as_placed(q.numerator))
    yield from leaving


def cargo(line: Equation, link: Link) -> list[Quantity]:
    """What sets out along a link, and the factors that it is multiplied by on the way."""
    for q in quantities(line.formula):
        if is_forward(line.target):
            sets_out = as_placed(q) is link.start
        else:
            sets_out = q.kind in SENT_BACK and as_placed(root(q)) is link.end
        if sets_out and q.row == line.target.row:
            return _product_with(q, line)
    return [line.target]


def as_placed(q: Quantity) -> Quantity:
    """In a batch, the first row's places and links serve every row."""
    return in_row(q, 1) if q.row else q


def _is_a_neurons_gradient(q: Quantity) -> bool:
    return q.kind in ("delta", "net gradient")


def _product_with(q: Quantity, line: Equation) -> list[Quantity]:
    for op in operations(line.formula):
        factors = [arg for arg in op.args if isinstance(arg, Quantity)]
        if op.name == "*" and q in factors and len(factors) == len(op.args):
            return factors
    return [q]
