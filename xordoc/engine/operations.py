"""Every operation that a formula can use: how it is computed, and how it is compiled."""

import math
from collections.abc import Callable
from operator import mul, neg, truediv
from typing import NamedTuple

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


class Operation(NamedTuple):
    """In the code, `{0}` is the first argument, `{sum}` their sum and `{all}` a list of them."""

    compute: Callable[..., float]
    code: str
    numpy: str = ""  # where arrays need other code


OPERATIONS = {
    "+": Operation(add, "({sum})"),
    "-": Operation(lambda a, b: add(a, -b), "({0} - {1})"),
    "*": Operation(mul, "({0} * {1})"),
    "/": Operation(truediv, "({0} / {1})"),
    "neg": Operation(neg, "(-{0})"),
    "square": Operation(lambda a: a * a, "({0} * {0})"),
    "exp": Operation(math.exp, "exp({0})"),
    "tanh": Operation(math.tanh, "tanh({0})"),
    "ln": Operation(lambda a: math.log(a) if a > 0 else -math.inf, "log({0})"),
    "max": Operation(max, "({0} if {0} > {1} else {1})", "maximum({0}, {1})"),
    "step": Operation(lambda a: float(a > TINY), f"({{0}} > {TINY})"),
    # In a matrix, these run along one axis.
    "sum over rows": Operation(add, "({sum})"),
    "sum over layer": Operation(add, "({sum})"),
    "max over layer": Operation(lambda *a: max(a), "max([{all}])", "reduce(maximum, [{all}])"),
}
