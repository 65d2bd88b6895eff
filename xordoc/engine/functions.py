"""The activations and the losses, each beside its derivative, as a textbook writes them."""

from collections.abc import Callable, Sequence
from math import inf
from typing import NamedTuple

from xordoc.engine.expression import Term, call, exp, larger, ln, over_layer, step
from xordoc.engine.quantities import OUTPUT_COUNT, Quantity

PerNeuron = Sequence[Quantity]  # one quantity of each neuron in a layer
HALF = call("/", 1, 2)


class Loss(NamedTuple):
    """The error E from the targets y and the outputs f, and ∂E/∂f for one output."""

    value: Callable[[PerNeuron, PerNeuron], Term]
    derivative: Callable[[Quantity, Quantity], Term]
    cancels_slope: bool = False  # so that ∂E/∂z comes to f - y


BINARY_ENTROPY = Loss(
    lambda ys, fs: over_layer(-(y * ln(f) + (1 - y) * ln(1 - f)) for y, f in zip(ys, fs)),
    derivative=lambda y, f: (f - y) / (f * (1 - f)),
    cancels_slope=True,
)
SOFTMAX_ENTROPY = Loss(
    lambda ys, fs: -over_layer(y * ln(f) for y, f in zip(ys, fs)),
    derivative=lambda y, f: -(y / f),
    cancels_slope=True,
)
LOSSES = {
    "half-squared": Loss(
        lambda ys, fs: over_layer(HALF * (y - f) ** 2 for y, f in zip(ys, fs)),
        derivative=lambda y, f: f - y,
    ),
    "squared": Loss(
        lambda ys, fs: over_layer((y - f) ** 2 for y, f in zip(ys, fs)),
        derivative=lambda y, f: 2 * (f - y),
    ),
    "mean-squared": Loss(
        lambda ys, fs: 1 / OUTPUT_COUNT * over_layer((y - f) ** 2 for y, f in zip(ys, fs)),
        derivative=lambda y, f: 2 / OUTPUT_COUNT * (f - y),
    ),
    "cross-entropy": BINARY_ENTROPY,  # the output's activation says which form it takes
}


class Activation(NamedTuple):
    """A neuron's output f from its net input z, and the slope ∂f/∂z from either."""

    value: Callable[..., Term]
    slope: Callable[[Quantity, Quantity], Term]
    bounds: tuple[float, float] = (-inf, inf)  # of f
    has_corner: bool = False  # at z = 0, where its slope jumps
    cross_entropy: Loss | None = None  # if its outputs are probabilities
    is_joint: bool = False  # its value also takes every z of the layer, whose outputs add up to 1

    def output(self, z: Quantity, zs: PerNeuron) -> Term:
        return self.value(z, zs) if self.is_joint else self.value(z)


def leaky_relu(leak: float = 0.01) -> Activation:
    return Activation(
        lambda z: larger(leak * z, z), slope=lambda z, f: larger(leak, step(z)), has_corner=True
    )


ACTIVATIONS = {
    "sigmoid": Activation(
        lambda z: 1 / (1 + exp(-z)),
        slope=lambda z, f: f * (1 - f),
        bounds=(0, 1),
        cross_entropy=BINARY_ENTROPY,
    ),
    "bipolar-sigmoid": Activation(
        lambda z: 2 / (1 + exp(-z)) - 1, slope=lambda z, f: HALF * (1 - f**2), bounds=(-1, 1)
    ),
    "tanh": Activation(lambda z: call("tanh", z), slope=lambda z, f: 1 - f**2, bounds=(-1, 1)),
    "relu": Activation(
        lambda z: larger(0, z), slope=lambda z, f: step(z), bounds=(0, inf), has_corner=True
    ),
    "leaky-relu": leaky_relu(),
    "identity": Activation(lambda z: z, slope=lambda z, f: 1),
    "softmax": Activation(
        lambda z, zs: exp(z) / over_layer(map(exp, zs)),
        slope=lambda z, f: f * (1 - f),
        bounds=(0, 1),
        cross_entropy=SOFTMAX_ENTROPY,
        is_joint=True,
    ),
}
