"""A very small expression tree: quantities, constants and operations on them."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from operator import mul, neg, truediv
from typing import TypeAlias, cast


class Expr:
    """Python's operators build the tree, so a formula is written as it is read."""

    def __add__(self, other: Term) -> Op:
        return call("+", self, other)

    def __radd__(self, other: float) -> Op:
        return call("+", other, self)

    def __sub__(self, other: Term) -> Op:
        return call("-", self, other)

    def __rsub__(self, other: float) -> Op:
        return call("-", other, self)

    def __mul__(self, other: Term) -> Op:
        return call("*", self, other)

    def __truediv__(self, other: Term) -> Op:
        return call("/", self, other)

    def __rtruediv__(self, other: float) -> Op:
        return call("/", other, self)

    def __neg__(self) -> Op:
        return call("neg", self)


Term: TypeAlias = "Quantity | Op | float"


@dataclass(frozen=True, eq=False)
class Quantity(Expr):
    """A named number of one update. Make it with `quantity`, which gives one object per name."""

    kind: str
    index: int
    row: int

    @cached_property
    def name(self) -> str:
        """The name that people type.

        >>> quantity("w*", 5).name, quantity("dE/dz", 3, row=4).name
        ('w5*', 'dE/dz3[4]')
        """
        stem, star, _ = self.kind.partition("*")
        return f"{stem}{self.index or ''}{star}" + (f"[{self.row}]" if self.row else "")


_interned = cache(Quantity)


def quantity(kind: str, index: int = 0, row: int = 0) -> Quantity:
    """The quantity of that kind (`z`, `dE/dw`, `w*`…) and number; in a batch, for that row."""
    return _interned(kind, index, row)


@dataclass(frozen=True, eq=False)
class Op(Expr):
    """An operation. Its `role` says what it stands for, to readers that treat it specially."""

    name: str
    args: tuple[Term, ...]
    role: str = ""


def call(name: str, *args: Expr | float, role: str = "") -> Op:
    """One of the `OPERATIONS`, applied to `args`."""
    return Op(name, cast("tuple[Term, ...]", args), role)


def total(terms: Iterable[Term], over: str) -> Op:
    """A sum, whose role is what it runs over: sources, paths, rows or neurons."""
    return Op("+", tuple(terms), over)


def guarded(plain: Term, size: Term, limit: float, safe: Term, role: str = "") -> Op:
    """The textbook's form while `size` is below `limit`, and then an equal, safer one."""
    return Op("guard", (size, limit, plain, safe), role)


# In floats 0.1*3 - 0.3 is not 0. By hand it is, and the slope of a ReLU depends on it.
NOISE = 1e-15  # as a share of the terms of a sum
TINY = 1e-12  # what the noise of earlier lines and updates can come to


def _add(*terms: float) -> float:
    result = sum(terms)
    return 0.0 if abs(result) < NOISE * sum(map(abs, terms)) else result


OPERATIONS: dict[str, Callable[..., float]] = {
    "+": _add,
    "-": lambda a, b: _add(a, -b),
    "*": mul,
    "/": truediv,
    "neg": neg,
    "square": lambda a: a * a,
    "exp": math.exp,
    "tanh": math.tanh,
    "ln": lambda a: math.log(a) if a > 0 else -math.inf,
    "max": max,
    "step": lambda a: float(a > TINY),
}


def evaluate(term: Term, values: Mapping[Quantity, float]) -> float:
    """The value of a formula.

    >>> f = quantity("f", 1)
    >>> evaluate(f * (1 - f), {f: 0.25})
    0.1875
    """
    if isinstance(term, Quantity):
        return values[term]
    if not isinstance(term, Op):
        return term
    if term.name == "guard":
        return evaluate(branch(term, values), values)
    args = term.args
    if term.role == "bias" and isinstance(args[0], Op):  # one sum, whose noise is that of them all
        args = (*args[0].args, args[1])
    return OPERATIONS[term.name](*[evaluate(arg, values) for arg in args])


def branch(guard: Op, values: Mapping[Quantity, float]) -> Term:
    """The form of a guarded formula that applies to these values."""
    size, limit, plain, safe = guard.args
    return plain if evaluate(size, values) < evaluate(limit, values) else safe


def quantities(term: Term) -> Iterator[Quantity]:
    """Every quantity that a formula reads."""
    if isinstance(term, Quantity):
        yield term
    elif isinstance(term, Op):
        for arg in term.args:
            yield from quantities(arg)


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """The formula with `change` applied to each node, leaves first. Unchanged nodes are shared."""
    if isinstance(term, Op):
        args = tuple(rewrite(arg, change) for arg in term.args)
        if args != term.args:
            term = Op(term.name, args, term.role)
    return change(term)
