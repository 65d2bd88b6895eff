"""Evaluating a formula when each value is only known to lie between two bounds."""

import math
from collections.abc import Callable, Mapping

from xordoc.engine.expression import OPERATIONS, Op, Quantity, Term

Interval = tuple[float, float]

TINY = 1e-300


def _product(a: Interval, b: Interval) -> Interval:
    corners = a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]
    return min(corners), max(corners)


def _square(a: Interval) -> Interval:
    low, high = _product(a, a)
    return max(0.0, min(low, a[0] * a[0], a[1] * a[1])), high


# The other operations never fall when an argument rises, so they are applied to each bound.
RULES: dict[str, Callable[..., Interval]] = {
    "-": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "*": _product,
    "/": lambda a, b: _product(a, (1 / max(b[1], TINY), 1 / max(b[0], TINY))),  # b is positive
    "neg": lambda a: (-a[1], -a[0]),
    "square": _square,
    "exp": lambda a: (math.exp(min(a[0], 700)), math.exp(min(a[1], 700))),
    "ln": lambda a: (math.log(max(a[0], TINY)), math.log(max(a[1], TINY))),
}


def bounds(term: Term, known: Mapping[Quantity, Interval]) -> Interval:
    """The least and the most that a formula can come to.

    >>> from xordoc.engine.expression import quantity
    >>> f = quantity("f", 1)
    >>> bounds(1 - f * f, {f: (0.25, 0.5)})
    (0.75, 0.9375)
    """
    if isinstance(term, Quantity):
        return known[term]
    if not isinstance(term, Op):
        return term, term
    if term.name == "guard":
        size, limit, plain, safe = term.args
        return bounds(plain if bounds(size, known) < bounds(limit, known) else safe, known)
    args = [bounds(arg, known) for arg in term.args]
    if rule := RULES.get(term.name):
        return rule(*args)
    if len(args) == 1 and term.name in ("+", "max"):
        return args[0]
    lows, highs = zip(*args)
    return OPERATIONS[term.name](*lows), OPERATIONS[term.name](*highs)


def around(value: float, radius: float) -> Interval:
    return value - radius, value + radius


def meet(a: Interval, b: Interval) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]
