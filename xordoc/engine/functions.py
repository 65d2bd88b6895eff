"""The activations and the losses, each beside its derivative."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from xordoc.engine.expression import Op, Quantity, Term, call, guarded
from xordoc.engine.quantities import OUTPUT_COUNT

Layer = Sequence[Quantity]  # one quantity of each neuron

EXP_LIMIT = 200  # a pocket calculator overflows at exp(231)
LN_LIMIT = 10  # further out, 1 - f has lost the digits that ln(1 - f) needs
HALF = call("/", 1, 2)


def exp(x: Term) -> Op:
    return call("exp", x)


def ln(x: Term) -> Op:
    return call("ln", x)


def larger(a: Term, b: Term) -> Op:
    return call("max", a, b)


def step(x: Term) -> Op:
    """1 above zero, and otherwise 0."""
    return call("step", x)


def largest(terms: Iterable[Term]) -> Op:
    return call("max over layer", *terms)


def over_layer(terms: Iterable[Term]) -> Op:
    return call("sum over layer", *terms)


class Activation(NamedTuple):
    """A neuron's output f from its net input z, and the slope ∂f/∂z from both."""

    value: Callable[[Quantity, Layer], Term]
    slope: Callable[[Quantity, Quantity], Term]


def logistic(z: Quantity, height: float = 1) -> Op:
    far_left = (exp(z) if height == 1 else height * exp(z)) / (1 + exp(z))
    return guarded(height / (1 + exp(-z)), -z, EXP_LIMIT, far_left, "overflow guard")


def softmax(z: Quantity, zs: Layer) -> Term:
    plain = exp(z) / over_layer(map(exp, zs))
    return guarded(plain, _size(zs), EXP_LIMIT, exp(z - largest(zs)) / _shifted_sum(zs))


def leaky_relu(leak: float = 0.01) -> Activation:
    return Activation(lambda z, _: larger(leak * z, z), slope=lambda z, f: larger(leak, step(z)))


ACTIVATIONS = {
    "sigmoid": Activation(lambda z, _: logistic(z), slope=lambda z, f: f * (1 - f)),
    "bipolar-sigmoid": Activation(
        lambda z, _: logistic(z, 2) - 1, slope=lambda z, f: HALF * (1 - f**2)
    ),
    "tanh": Activation(lambda z, _: call("tanh", z), slope=lambda z, f: 1 - f**2),
    "relu": Activation(lambda z, _: larger(0, z), slope=lambda z, f: step(z)),
    "leaky-relu": leaky_relu(),
    "identity": Activation(lambda z, _: z, slope=lambda z, f: 1),
    "softmax": Activation(softmax, slope=lambda z, f: f * (1 - f)),
}


class Loss(NamedTuple):
    """The error E from the targets y and the outputs f, and ∂E/∂f for one output."""

    value: Callable[[Layer, Layer, Layer], Term]  # both also get z, for their safer forms
    derivative: Callable[[Quantity, Quantity, Quantity], Term]
    cancels_slope: bool = False  # so that ∂E/∂z comes to f - y


def squares(ys: Layer, fs: Layer) -> list[Op]:
    return [(y - f) ** 2 for y, f in zip(ys, fs)]


def binary_entropy(y: Quantity, f: Quantity, z: Quantity) -> Term:
    size = larger(z, -z)
    safe = larger(0, z) - y * z + ln(1 + exp(-size))
    return guarded(-(y * ln(f) + (1 - y) * ln(1 - f)), size, LN_LIMIT, safe)


def binary_entropy_derivative(y: Quantity, f: Quantity, z: Quantity) -> Term:
    safe = (1 - y) * (1 + exp(z)) - y * (1 + exp(-z))
    return guarded((f - y) / (f * (1 - f)), larger(z, -z), LN_LIMIT, safe)


def softmax_entropy(ys: Layer, fs: Layer, zs: Layer) -> Term:
    plain = -over_layer(y * ln(f) for y, f in zip(ys, fs))
    safe = over_layer(y * (largest(zs) - z) for y, z in zip(ys, zs)) + ln(_shifted_sum(zs))
    return guarded(plain, _size(zs), EXP_LIMIT, safe)


LOSSES = {
    "half-squared": Loss(
        lambda ys, fs, _: over_layer(HALF * square for square in squares(ys, fs)),
        derivative=lambda y, f, _: f - y,
    ),
    "squared": Loss(
        lambda ys, fs, _: over_layer(squares(ys, fs)),
        derivative=lambda y, f, _: 2 * (f - y),
    ),
    "mean-squared": Loss(
        lambda ys, fs, _: 1 / OUTPUT_COUNT * over_layer(squares(ys, fs)),
        derivative=lambda y, f, _: 2 / OUTPUT_COUNT * (f - y),
    ),
    "cross-entropy": Loss(
        lambda ys, fs, zs: over_layer(map(binary_entropy, ys, fs, zs)),
        derivative=binary_entropy_derivative,
        cancels_slope=True,
    ),
}
SOFTMAX_ENTROPY = Loss(softmax_entropy, derivative=lambda y, f, _: -(y / f), cancels_slope=True)


def _size(zs: Layer) -> Op:
    return largest([*zs, *(-z for z in zs)])


def _shifted_sum(zs: Layer) -> Op:
    top = largest(zs)
    return over_layer(exp(z - top) for z in zs)
