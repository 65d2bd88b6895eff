"""Evaluating a formula when each value is only known to lie between two bounds."""

import math
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from xordoc.engine.algebra import SUMS
from xordoc.engine.expression import GUARDS, Op, Term
from xordoc.engine.operations import COMPUTE, JUMPS
from xordoc.engine.quantities import Quantity

Interval = tuple[float, float]
Bounds = dict[Quantity, Interval]

LEAST = 1e-300  # in place of zero, where that would fail
NOISE = 1e-12
TURNS = -math.pi / 2, math.pi / 2  # of the sine
NEVER_ROUNDED = (*SUMS, *JUMPS, "-", "neg", "max", "min", "abs", "relu")  # they add no digits


def _product(a: Interval, b: Interval) -> Interval:
    corners = [a[0] * b[0], a[0] * b[1], a[1] * b[0], a[1] * b[1]]
    corners.sort()  # quicker than min and max
    return corners[0], corners[3]


def _square(a: Interval) -> Interval:
    low, high = _product(a, a)
    return max(0.0, min(low, a[0] * a[0], a[1] * a[1])), high


def _sum(*terms: Interval) -> Interval:
    low = high = 0.0
    for term in terms:
        low, high = low + term[0], high + term[1]
    return low, high


def _reciprocal(b: Interval) -> Interval:
    """Whoever divides by a number that might round to zero has kept some of its digits."""
    low, high = b
    if middle(b) < 0:
        return _opposite(_reciprocal(_opposite(b)))
    return 1 / max(high, LEAST), 1 / max(low if low > 0 else high / 10, LEAST)


def _opposite(a: Interval) -> Interval:
    return -a[1], -a[0]


def _size(a: Interval) -> Interval:
    return max(0.0, a[0], -a[1]), max(-a[0], a[1])


def _exp(a: Interval) -> Interval:
    return math.exp(min(a[0], 700)), math.exp(min(a[1], 700))


def _ln(a: Interval) -> Interval:
    return math.log(max(a[0], LEAST)), math.log(max(a[1], LEAST))


def _power(a: Interval, b: Interval) -> Interval:
    """Only a whole exponent can have a negative base."""
    if b[0] != b[1] or not float(b[0]).is_integer():
        return _exp(_product(b, _ln(a)))
    if b[0] < 0:
        return _reciprocal(_power(a, _opposite(b)))
    if b[0] % 2 == 0:
        return _exp(_product(b, _ln(_size(a))))

    def odd_power(x: float) -> float:
        size, _ = _exp(_product(b, _ln((abs(x), abs(x)))))
        return math.copysign(size, x)

    return odd_power(a[0]), odd_power(a[1])


def _sine(a: Interval) -> Interval:
    low, high = a
    if not high - low < math.tau:
        return -1, 1
    ends = math.sin(low), math.sin(high)
    has_trough, has_peak = ((turn - low) % math.tau <= high - low for turn in TURNS)
    return -1 if has_trough else min(ends), 1 if has_peak else max(ends)


def _increasing(name: str) -> Callable[..., Interval]:
    """An increasing operation is applied to each bound."""
    operation = COMPUTE[name]

    def rule(*args: Interval) -> Interval:
        lows, highs = zip(*args)
        return operation(*lows), operation(*highs)

    return rule


ON_INTERVALS: dict[str, Callable[..., Interval]] = {
    **{name: _increasing(name) for name in ("tanh", "sigmoid", "relu", "step", "sign")},
    **{name: _increasing(name) for name in ("max", "min", "max over layer")},
    **dict.fromkeys(SUMS, _sum),
    "-": lambda a, b: (a[0] - b[1], a[1] - b[0]),
    "*": _product,
    "/": lambda a, b: _product(a, _reciprocal(b)),
    "neg": _opposite,
    "square": _square,
    "^": _power,
    "exp": _exp,
    "ln": _ln,
    "sqrt": lambda a: (math.sqrt(max(a[0], 0)), math.sqrt(max(a[1], 0))),
    "sin": _sine,
    "cos": lambda a: _sine((a[0] + math.pi / 2, a[1] + math.pi / 2)),
    "abs": _size,
    ">": lambda a, b: (COMPUTE[">"](a[0], b[1]), COMPUTE[">"](a[1], b[0])),
    "≥": lambda a, b: (COMPUTE["≥"](a[0], b[1]), COMPUTE["≥"](a[1], b[0])),
}


@lru_cache(maxsize=2**15)
def bounds(formula: Term, decimals: int = 0) -> Callable[[Bounds], Interval]:
    """The least and the most that a formula can come to, as a function of what it reads.

    With `decimals`, each of its parts may have been rounded to those on the way.

    >>> f = Quantity("output")
    >>> bounds(1 - f * f)({f: (0.25, 0.5)})
    (0.75, 0.9375)
    """
    return _bounds(formula, decimals)


def _bounds(term: Term, decimals: int) -> Callable[[Bounds], Interval]:
    if isinstance(term, Quantity):
        return itemgetter(term)
    if not isinstance(term, Op):
        return lambda _: (term, term)
    if term.name in SUMS and len(term.args) == 1:
        return _bounds(term.args[0], decimals)
    parts = [_part(arg, decimals) for arg in term.args]
    if term.name in GUARDS:
        size, limit, plain, safe = parts
        return lambda known: plain(known) if size(known) < limit(known) else safe(known)
    rule = ON_INTERVALS[term.name]
    match parts:
        case [a]:
            return lambda known: rule(a(known))
        case [a, b]:
            return lambda known: rule(a(known), b(known))
    return lambda known: rule(*[part(known) for part in parts])


def _part(term: Term, decimals: int) -> Callable[[Bounds], Interval]:
    exact = _bounds(term, decimals)
    if decimals and isinstance(term, Op) and term.name not in NEVER_ROUNDED:
        return lambda known: as_written(exact(known), decimals)
    return exact


def rounded(interval: Interval, decimals: int) -> Interval:
    """A step that is not written may have been rounded too, unless it comes out exact."""
    (low, high), unit = interval, 10.0**-decimals
    if high - low < NOISE and abs(round(low, decimals) - low) < NOISE:
        return interval
    lower, higher = low - unit, high + unit
    if lower < 0 <= low:  # no rounding turns a sign round
        lower = 0
    if high <= 0 < higher:
        higher = 0
    return lower, higher


def as_written(interval: Interval, decimals: int) -> Interval:
    """The same, but only as far as rounding or truncating could really take it.

    A graph has many steps that only hand a number on, and a unit for each would let anything pass.

    >>> as_written((0.127, 0.132), 2), as_written((-0.127, -0.127), 2)
    ((0.12, 0.132), (-0.13, -0.12))
    """
    reached = list(interval)
    for end in (end for end in interval if abs(end) < 1e15):
        size = abs(end) * (1 + NOISE)  # so that 0.125 rounds up, and 0.3 is not cut to 0.29
        kept = [math.floor(size * 10**decimals) / 10**decimals]
        kept += (round(size, places) for places in (decimals, decimals + 1))
        reached += (math.copysign(each, end) for each in kept)
    return min(reached), max(reached)


def around(value: float, radius: float) -> Interval:
    return value - radius, value + radius


def middle(interval: Interval) -> float:
    return (interval[0] + interval[1]) / 2


def meet(a: Interval, b: Interval) -> bool:
    return a[0] <= b[1] and b[0] <= a[1]
