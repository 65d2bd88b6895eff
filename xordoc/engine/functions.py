"""Activations, each beside its derivative, and losses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from xordoc.engine.expression import Op, Quantity, Term, call, guarded, total

Neurons = Sequence[Quantity]

EXP_LIMIT = 200  # a pocket calculator overflows at exp(231)
LN_LIMIT = 10  # further out, 1 - f has lost the digits that ln(1 - f) needs
HALF = call("/", 1, 2)


def exp(x: Term) -> Op:
    return call("exp", x)


def ln(x: Term) -> Op:
    return call("ln", x)


def _largest(terms: Sequence[Term]) -> Op:
    return call("max", *terms, role="neurons")


def _size(zs: Neurons) -> Op:
    return _largest([*zs, *(-z for z in zs)])


def _shifted_sum(zs: Neurons) -> Op:
    top = _largest(zs)
    return total((exp(z - top) for z in zs), "neurons")


def sigmoid(z: Quantity, layer: Neurons) -> Term:
    return guarded(1 / (1 + exp(-z)), -z, EXP_LIMIT, exp(z) / (1 + exp(z)), role="overflow")


def softmax(z: Quantity, layer: Neurons) -> Term:
    plain = exp(z) / total(map(exp, layer), "neurons")
    return guarded(plain, _size(layer), EXP_LIMIT, exp(z - _largest(layer)) / _shifted_sum(layer))


class Activation(NamedTuple):
    """A neuron's output from its net input z, and its slope from z and the output f."""

    value: Callable[[Quantity, Neurons], Term]
    slope: Callable[[Quantity, Quantity], Term] | None = None


ACTIVATIONS = {
    "sigmoid": Activation(sigmoid, slope=lambda z, f: f * (1 - f)),
    "tanh": Activation(lambda z, _: call("tanh", z), slope=lambda z, f: 1 - call("square", f)),
    "relu": Activation(lambda z, _: call("max", 0, z), slope=lambda z, f: call("step", z)),
    "identity": Activation(lambda z, _: z),
    "softmax": Activation(softmax),  # only with cross-entropy, which cancels its slope
}


def half_squared(ys: Neurons, fs: Neurons, zs: Neurons, activation: str) -> Term:
    return total((call("*", HALF, call("square", y - f)) for y, f in zip(ys, fs)), "neurons")


def cross_entropy(ys: Neurons, fs: Neurons, zs: Neurons, activation: str) -> Term:
    if activation == "softmax":
        plain = -total((y * ln(f) for y, f in zip(ys, fs)), "neurons")
        top = _largest(zs)
        safe = total((y * (top - z) for y, z in zip(ys, zs)), "neurons") + ln(_shifted_sum(zs))
        return guarded(plain, _size(zs), EXP_LIMIT, safe)
    return total(map(_binary_cross_entropy, ys, fs, zs), "neurons")


def _binary_cross_entropy(y: Quantity, f: Quantity, z: Quantity) -> Term:
    size = call("max", z, -z)
    safe = call("max", 0, z) - y * z + ln(1 + exp(-size))
    return guarded(-(y * ln(f) + (1 - y) * ln(1 - f)), size, LN_LIMIT, safe)


LOSSES = {"half-squared": half_squared, "cross-entropy": cross_entropy}
