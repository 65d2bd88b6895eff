"""Backpropagation, written once: the equations of one update, in the order of the lesson."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from xordoc.engine.expression import Quantity, Term, call, quantity, total
from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.engine.network import ALPHA, BATCH_SIZE, Network, gradient, updated


class Equation(NamedTuple):
    """`target = formula`, a line of the working in one layer."""

    target: Quantity
    formula: Term
    layer: int


Equations = tuple[Equation, ...]


@lru_cache(maxsize=16)
def equations(net: Network) -> Equations:
    """Forward through the layers, the error, then back through them."""
    lines: list[Equation] = []
    for row in net.rows:
        for layer in net.layers:
            lines += forward(net, layer, row)
        lines.append(error(net, row))
    if net.update != "per-row":
        errors = (quantity("E", row=row) for row in net.rows)
        lines.append(Equation(quantity("E"), over_rows(net, errors), net.depth))
    for layer in reversed(net.layers):
        for row in net.rows:
            lines += backward(net, layer, row)
        lines += descend(net, layer)
    return tuple(lines)


def forward(net: Network, layer: int, row: int) -> Iterator[Equation]:
    """Each neuron's net input z and output f."""
    activation = net.activations[layer - 1]
    sources = net.outputs(layer - 1, row)
    zs = [quantity("z", n, row) for n in net.neurons(layer)]
    lines = []
    for z, f, weights in zip(zs, net.outputs(layer, row), zip(*net.weights[layer])):
        weighted = total((w * x for w, x in zip(weights, sources)), "sources")
        lines.append(Equation(z, call("+", weighted, quantity("b", z.index), role="bias"), layer))
        lines.append(Equation(f, ACTIVATIONS[activation].value(z, zs), layer))
    # A softmax output needs every z of its layer first.
    yield from lines[::2] + lines[1::2] if activation == "softmax" else lines


def error(net: Network, row: int) -> Equation:
    """How far one row's outputs are from its targets."""
    zs = [quantity("z", n, row) for n in net.neurons(net.depth)]
    loss = LOSSES[net.loss](net.targets(row), net.outputs(net.depth, row), zs, net.activations[-1])
    return Equation(quantity("E", row=row), loss, net.depth)


def backward(net: Network, layer: int, row: int) -> Iterator[Equation]:
    """∂E/∂z = ∂E/∂f · ∂f/∂z for each neuron."""
    slope = ACTIVATIONS[net.activations[layer - 1]].slope
    for j, f in enumerate(net.outputs(layer, row)):
        if layer == net.depth:
            formula = call("-", f, net.targets(row)[j], role="gap")
        else:
            later = (quantity("dE/dz", n, row) for n in net.neurons(layer + 1))
            formula = total((d * w for d, w in zip(later, net.weights[layer + 1][j])), "paths")
        z = quantity("z", f.index, row)
        cancelled = layer == net.depth and net.loss == "cross-entropy"
        if slope and not cancelled:
            formula = call("*", formula, slope(z, f), role="slope")
        yield Equation(gradient(z), formula, layer)


def descend(net: Network, layer: int) -> Iterator[Equation]:
    """For each neuron, the gradients of its parameters, then a step against each gradient."""
    sources = list(zip(*(net.outputs(layer - 1, row) for row in net.rows)))
    for n, weights in zip(net.neurons(layer), zip(*net.weights[layer])):
        deltas = [quantity("dE/dz", n, row) for row in net.rows]
        slopes = {
            w: over_rows(net, (d * x for d, x in zip(deltas, xs)))
            for w, xs in zip(weights, sources)
        }
        if net.train_biases:
            slopes[quantity("b", n)] = over_rows(net, deltas)
        for p, formula in slopes.items():
            yield Equation(gradient(p), formula, layer)
        for p in slopes:
            move = call("*", ALPHA, gradient(p), role="rate")
            yield Equation(updated(p), call("-", p, move, role="descent"), layer)


def over_rows(net: Network, terms: Iterable[Term]) -> Term:
    """The sum or the mean of one term per row."""
    summed = total(terms, "rows")
    return mean(summed) if net.update == "batch-mean" else summed


def mean(summed: Term) -> Term:
    return call("*", 1 / BATCH_SIZE, summed, role="mean")


def line_count(net: Network) -> int:
    """`len(equations(net))`, without making them."""
    neurons = sum(net.sizes[1:])
    trained = len(net.parameters) - (0 if net.train_biases else neurons)
    return net.batch * (3 * neurons + 1) + (net.update != "per-row") + 2 * trained
