"""The equations with a whole layer to a line.

Each layer is taken as a single neuron, whose quantities are matrices with one row per example.
A product along an edge then becomes a matrix product. That holds for layers in which every source
reaches every neuron, so a missing connection is a weight of 0 whose gradient is masked out.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from xordoc.engine.backprop import Equation, equations
from xordoc.engine.expression import Op, Term, call
from xordoc.engine.network import Links, Network
from xordoc.engine.quantities import Neuron, Quantity, derived, of_neuron, origin, owner, weight
from xordoc.notation.algebra import rewrite
from xordoc.notation.names import Notation, Symbol
from xordoc.notation.styles import Index

ONES_BY_ROW = Quantity("ones")  # a column, with a 1 for each row


def ones_by_neuron(layer: int) -> Quantity:
    """A column, with a 1 for each neuron."""
    return of_neuron("ones", Neuron(layer, 0))


def mask(weights: Quantity) -> Quantity:
    """1 where there is a connection, and 0 where it is missing."""
    return derived("mask", weights)


def collapsed(net: Network) -> Network:
    """The network with one neuron standing for each layer."""
    one = ((True,),)
    wirings = tuple(w._replace(links=one, skips=one if w.skips else ()) for w in net.wirings)
    return replace(net, inputs=1, wirings=wirings, batch=1)


def links_of(net: Network, weights: Quantity) -> Links:
    """Which of the connections that a matrix of weights stands for are there."""
    wiring = net.wirings[owner(weights).layer - 1]
    return wiring.links if origin(weights).layer == owner(weights).layer - 1 else wiring.skips


def matrix_equations(net: Network) -> Iterator[Equation]:
    """Those of `collapsed(net)`, with the operations `@` and `T` where matrices need them."""
    for target, formula in equations(collapsed(net)):
        if target.kind == "net input":
            formula = rewrite(formula, _forward)
        elif target.kind == "output gradient" and owner(target).layer < net.depth:
            formula = rewrite(formula, _backward)
        elif target.kind == "gradient" and target.of:
            formula = _gradient(net, target.of, formula)
        yield Equation(target, formula)


def _forward(node: Term) -> Term:
    match node:
        case Op("*", (weights, outputs)):
            return call("@", outputs, weights)
    return node


def _backward(node: Term) -> Term:
    match node:
        case Op("*", (gradients, weights)):
            return call("@", gradients, call("T", weights))
    return node


def _gradient(net: Network, parameter: Quantity, formula: Term) -> Term:
    formula = rewrite(formula, partial(_summed_over_rows, parameter))
    layer = owner(parameter).layer
    if parameter.kind == "weight":
        complete = all(map(all, links_of(net, parameter)))
        return formula if complete else call("*", formula, mask(parameter))
    shared = net.wirings[layer - 1].shared and net.sizes[layer] > 1
    return call("@", formula, ones_by_neuron(layer)) if shared else formula


def _summed_over_rows(parameter: Quantity, node: Term) -> Term:
    """A matrix product adds up the rows by itself."""
    match node:
        case Op("*", (Quantity() as gradients, Quantity() as outputs)):
            return call("@", call("T", outputs), gradients)
        case Op("sum over rows", (term,)):
            return term if parameter.kind == "weight" else call("@", call("T", ONES_BY_ROW), term)
    return node


def entries(net: Network, q: Quantity) -> list[list[Quantity | float]]:
    """What a quantity of the collapsed network stands for, row by row."""
    if q.kind == "ones":
        return [[1]] * (net.sizes[q.neuron.layer] if q.neuron else net.batch)
    if q.of:
        cells = entries(net, q.of)
        return [[_derived(q, cell) for cell in row] for row in cells]
    layer = owner(q).layer
    neurons = net.neurons(layer)
    if q.kind == "weight":
        by_source = zip(net.neurons(origin(q).layer), zip(*links_of(net, q)))
        return [
            [weight(source, n) if linked else 0 for n, linked in zip(neurons, reached)]
            for source, reached in by_source
        ]
    if q.kind in ("bias", "threshold"):
        return [
            [of_neuron(q.kind, n) for n in neurons[: 1 if net.wirings[layer - 1].shared else None]]
        ]
    return [[of_neuron(q.kind, neuron, row) for neuron in neurons] for row in net.rows]


def _derived(q: Quantity, cell: Quantity | float) -> Quantity | float:
    if not isinstance(cell, Quantity):
        return 0
    return 1 if q.kind == "mask" else derived(q.kind, cell)


class MatrixNotation(Notation):
    """A notation's letters for whole layers: `W_2` holds the weights that reach layer 2."""

    @staticmethod
    def of(scalar: Notation) -> "MatrixNotation":
        return MatrixNotation(collapsed(scalar.net), scalar.style_name, scalar.renamed, False)

    def has_letter(self, q: Quantity) -> bool:
        return q.kind in ("ones", "mask") or super().has_letter(q)

    def symbol(self, q: Quantity) -> Symbol:
        if q.kind == "ones":
            return Symbol("ones", "1")
        if q.neuron is None:
            return super().symbol(q)
        letter = self._capital(q)
        if q.kind in ("input", "target"):
            return Symbol.of(letter)
        return Symbol.of(letter, Index(f"_{q.neuron.layer}", high=f"({q.neuron.layer})"))

    def _capital(self, q: Quantity) -> str:
        skips = bool(q.source and origin(q).layer < owner(q).layer - 1)
        if q.kind == "mask":
            return "M_s" if skips else "M"
        letter = self.letter(q.kind)
        if q.kind not in ("bias", "threshold") and len(letter) == 1 and letter.isascii():
            letter = "X" if letter == "i" else letter.upper()  # I is the identity
        return f"{letter}_s" if skips else letter
