"""Every operation that a formula can use, and how it is computed."""

import math
from collections.abc import Callable
from operator import mul, neg, truediv

# In floats 0.1*3 - 0.3 is not 0. By hand it is, and the slope of a ReLU depends on it.
NOISE = 1e-15  # as a share of the terms of a sum
TINY = 1e-12  # what the noise of earlier lines and updates can come to


def add(*terms: float) -> float:
    """A sum that cancels down to noise is zero.

    >>> add(0.1 * 3, -0.3)
    0.0
    """
    result = sum(terms)
    return 0.0 if abs(result) < NOISE * sum(map(abs, terms)) else result


OPERATIONS: dict[str, Callable[..., float]] = {
    "+": add,
    "-": lambda a, b: add(a, -b),
    "*": mul,
    "/": truediv,
    "neg": neg,
    "square": lambda a: a * a,
    "exp": math.exp,
    "tanh": math.tanh,
    "ln": lambda a: math.log(a) if a > 0 else -math.inf,
    "max": max,
    "step": lambda a: float(a > TINY),
    # In a matrix, these run along one axis.
    "sum over rows": add,
    "sum over layer": add,
    "max over layer": lambda *terms: max(terms),
}
