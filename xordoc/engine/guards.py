"""Safer forms of the formulas that can overflow or lose their digits.

A guarded formula has the textbook's form and an equal one. In a worked line, the values choose
which is evaluated and printed. Compiled code does not choose: see the two kinds of guard.
"""

from collections.abc import Callable

from xordoc.engine.expression import Op, Term, call, exp, larger, largest, ln, over_layer
from xordoc.engine.functions import BINARY_ENTROPY, SOFTMAX_ENTROPY, PerNeuron
from xordoc.engine.quantities import Quantity, net_input_of

EXP_LIMIT = 200  # a pocket calculator overflows at exp(231)
LN_LIMIT = 10  # further out, 1 - f has lost the digits that ln(1 - f) needs


def guarded(plain: Term, safe: Term, size: Term, limit: float) -> Op:
    """Plain while `size` is below `limit`. Training always takes `safe`, so it must suit any z."""
    return call("guard", size, limit, plain, safe)


def unless_overflowing(plain: Term, safe: Term, exponent: Term) -> Op:
    """Only for a formula that is right even at e^exponent = ∞, since NumPy always takes `plain`."""
    return call("overflow guard", exponent, EXP_LIMIT, plain, safe)


def sigmoid(plain: Term, z: Quantity) -> Term:
    return unless_overflowing(plain, exp(z) / (1 + exp(z)), exponent=-z)


def bipolar_sigmoid(plain: Term, z: Quantity) -> Term:
    return unless_overflowing(plain, 2 * exp(z) / (1 + exp(z)) - 1, exponent=-z)


def softmax(plain: Term, z: Quantity, zs: PerNeuron) -> Term:
    return guarded(plain, exp(z - largest(zs)) / _shifted_sum(zs), _size(zs), EXP_LIMIT)


ACTIVATION_GUARDS: dict[str, Callable[..., Term]] = {
    "sigmoid": sigmoid,
    "bipolar-sigmoid": bipolar_sigmoid,
    "softmax": softmax,
}


def binary_entropy(y: Quantity, f: Quantity) -> Term:
    """What one output adds."""
    z, plain = net_input_of(f), BINARY_ENTROPY.value([y], [f])
    assert isinstance(plain, Op)
    size = larger(z, -z)
    return guarded(plain.args[0], larger(0, z) - y * z + ln(1 + exp(-size)), size, LN_LIMIT)


def binary_entropy_derivative(y: Quantity, f: Quantity) -> Term:
    z = net_input_of(f)
    safe = (1 - y) * (1 + exp(z)) - y * (1 + exp(-z))
    return guarded(BINARY_ENTROPY.derivative(y, f), safe, larger(z, -z), LN_LIMIT)


def softmax_entropy(ys: PerNeuron, fs: PerNeuron) -> Term:
    zs = [net_input_of(f) for f in fs]
    safe = over_layer(y * (largest(zs) - z) for y, z in zip(ys, zs)) + ln(_shifted_sum(zs))
    return guarded(SOFTMAX_ENTROPY.value(ys, fs), safe, _size(zs), EXP_LIMIT)


def _size(zs: PerNeuron) -> Op:
    return largest([*zs, *(-z for z in zs)])


def _shifted_sum(zs: PerNeuron) -> Op:
    top = largest(zs)
    return over_layer(exp(z - top) for z in zs)


GUARDED_LOSSES = {
    BINARY_ENTROPY: BINARY_ENTROPY._replace(
        value=lambda ys, fs: over_layer(map(binary_entropy, ys, fs)),
        derivative=binary_entropy_derivative,
    ),
    SOFTMAX_ENTROPY: SOFTMAX_ENTROPY._replace(value=softmax_entropy),
}
