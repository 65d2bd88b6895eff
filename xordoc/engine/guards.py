"""Safer forms of the formulas that can overflow or lose their digits.

A guarded formula has the textbook's form and an equal one. The values choose which is evaluated
and printed. A network uses the guarded activations and losses in place of the plain ones.
"""

from xordoc.engine import functions as textbook
from xordoc.engine.expression import Op, Term, call, exp, larger, largest, ln, over_layer
from xordoc.engine.functions import PerNeuron
from xordoc.engine.quantities import Quantity, net_input_of

EXP_LIMIT = 200  # a pocket calculator overflows at exp(231)
LN_LIMIT = 10  # further out, 1 - f has lost the digits that ln(1 - f) needs


def guarded(plain: Term, safe: Term, size: Term, limit: float) -> Op:
    """The textbook's form while `size` is below `limit`, and then the safe one."""
    return call("guard", size, limit, plain, safe)


def unless_overflowing(plain: Term, safe: Term, exponent: Term) -> Op:
    """The same, where an infinite e^exponent would still be right. NumPy does without it."""
    return call("overflow guard", exponent, EXP_LIMIT, plain, safe)


def sigmoid(z: Quantity) -> Term:
    return unless_overflowing(textbook.SIGMOID.value(z), exp(z) / (1 + exp(z)), exponent=-z)


def bipolar_sigmoid(z: Quantity) -> Term:
    return unless_overflowing(
        textbook.BIPOLAR_SIGMOID.value(z), 2 * exp(z) / (1 + exp(z)) - 1, exponent=-z
    )


def softmax(z: Quantity, zs: PerNeuron) -> Term:
    safe = exp(z - largest(zs)) / _shifted_sum(zs)
    return guarded(textbook.SOFTMAX.value(z, zs), safe, _size(zs), EXP_LIMIT)


def binary_entropy(y: Quantity, f: Quantity) -> Term:
    """What one output adds."""
    z, plain = net_input_of(f), textbook.BINARY_ENTROPY.value([y], [f])
    assert isinstance(plain, Op)
    size = larger(z, -z)
    return guarded(plain.args[0], larger(0, z) - y * z + ln(1 + exp(-size)), size, LN_LIMIT)


def binary_entropy_derivative(y: Quantity, f: Quantity) -> Term:
    z = net_input_of(f)
    safe = (1 - y) * (1 + exp(z)) - y * (1 + exp(-z))
    return guarded(textbook.BINARY_ENTROPY.derivative(y, f), safe, larger(z, -z), LN_LIMIT)


def softmax_entropy(ys: PerNeuron, fs: PerNeuron) -> Term:
    zs = [net_input_of(f) for f in fs]
    safe = over_layer(y * (largest(zs) - z) for y, z in zip(ys, zs)) + ln(_shifted_sum(zs))
    return guarded(textbook.SOFTMAX_ENTROPY.value(ys, fs), safe, _size(zs), EXP_LIMIT)


def _size(zs: PerNeuron) -> Op:
    return largest([*zs, *(-z for z in zs)])


def _shifted_sum(zs: PerNeuron) -> Op:
    top = largest(zs)
    return over_layer(exp(z - top) for z in zs)


GUARDED_ACTIVATIONS = {
    textbook.SIGMOID: textbook.SIGMOID._replace(value=sigmoid),
    textbook.BIPOLAR_SIGMOID: textbook.BIPOLAR_SIGMOID._replace(value=bipolar_sigmoid),
    textbook.SOFTMAX: textbook.SOFTMAX._replace(value=softmax),
}
GUARDED_LOSSES = {
    textbook.BINARY_ENTROPY: textbook.BINARY_ENTROPY._replace(
        value=lambda ys, fs: over_layer(map(binary_entropy, ys, fs)),
        derivative=binary_entropy_derivative,
    ),
    textbook.SOFTMAX_ENTROPY: textbook.SOFTMAX_ENTROPY._replace(value=softmax_entropy),
}
