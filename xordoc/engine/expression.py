"""A very small expression tree: quantities, constants and operations on them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, cast

from xordoc.engine.operations import OPERATIONS

Term: TypeAlias = "Quantity | Op | float"
Kind = Literal[
    "input", "target", "weight", "bias", "threshold", "rate", "momentum", "rows", "outputs",
    "net input", "output", "error",
    "output gradient", "slope", "net gradient", "delta",
    "gradient", "change", "last change", "new value",
    "ones", "mask",  # only matrices have these
]  # fmt: skip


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

    def __rmul__(self, other: float) -> Op:
        return call("*", other, self)

    def __truediv__(self, other: Term) -> Op:
        return call("/", self, other)

    def __rtruediv__(self, other: float) -> Op:
        return call("/", other, self)

    def __neg__(self) -> Op:
        return call("neg", self)

    def __pow__(self, _: Literal[2]) -> Op:
        return call("square", self)


class Neuron(NamedTuple):
    """Layer 0 is the inputs."""

    layer: int
    place: int


@dataclass(frozen=True, eq=False)
class Quantity(Expr):
    """A number in the working: what it is, and whose. A notation gives it a name."""

    kind: Kind
    neuron: Neuron | None = None  # the one that it belongs to, or that a weight reaches
    source: Neuron | None = None  # the one that a weight leaves
    row: int = 0  # in a batch
    of: Quantity | None = None  # what it is the gradient, the change or the new value of


@dataclass(frozen=True, eq=False)
class Op(Expr):
    """One of the `OPERATIONS` with its arguments, or one of the `GUARDS`."""

    name: str
    args: tuple[Term, ...]


def call(name: str, *args: Expr | float) -> Op:
    return Op(name, cast("tuple[Term, ...]", args))


def total(terms: Iterable[Term]) -> Term:
    """Σ."""
    listed = tuple(terms)
    return Op("+", listed) if listed else 0


# The second only keeps e^x from overflowing, where an infinity would give the right answer too.
GUARDS = ("guard", "overflow guard")


def guarded(plain: Term, size: Term, limit: float, safe: Term, name: str = "guard") -> Op:
    """The textbook's form while `size` is below `limit`, and then an equal, safer one."""
    return call(name, size, limit, plain, safe)


def evaluate(term: Term, values: Mapping[Quantity, float]) -> float:
    """The value of a formula.

    >>> f = Quantity("output")
    >>> evaluate(f * (1 - f), {f: 0.25})
    0.1875
    """
    if isinstance(term, Quantity):
        return values[term]
    if not isinstance(term, Op):
        return term
    if term.name in GUARDS:
        return evaluate(branch(term, values), values)
    return OPERATIONS[term.name].compute(*[evaluate(arg, values) for arg in term.args])


def branch(guard: Op, values: Mapping[Quantity, float]) -> Term:
    """The form of a guarded formula that applies to these values."""
    size, limit, plain, safe = guard.args
    return plain if evaluate(size, values) < evaluate(limit, values) else safe
