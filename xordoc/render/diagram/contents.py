"""What a diagram has to say, before any of it has a place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from xordoc.engine.quantities import Neuron, Quantity
from xordoc.notation.names import Notation
from xordoc.notation.naming import Naming, Symbol, made_of
from xordoc.problems.solving import Step
from xordoc.render.diagram.text_sizes import Label

PARTIAL, CHANGE = Symbol.of("∂"), Symbol.of("Delta")


class Fact(NamedTuple):
    """A name and its value."""

    name: Label
    value: str
    multiplies: bool = False

    @property
    def equation(self) -> Label:
        return (*self.name, f" = {self.value}")

    @property
    def line(self) -> Label:
        return ("× ", *self.equation) if self.multiplies else self.equation

    @property
    def stack(self) -> list[Label]:
        return [("× ", *self.name) if self.multiplies else self.name, (self.value,)]


class Listing(NamedTuple):
    """Facts that go under the network, each by the quantity that it is about."""

    heading: str
    facts: list[tuple[Quantity, Fact]]


@dataclass(frozen=True)
class Contents:
    step: Step  # its weights give the edges their thickness and their colour
    lang: str
    title: str
    parameters: dict[Quantity, Fact]
    inside: dict[Neuron, list[Label]]
    remarks: list[Label]
    factors: dict[Neuron, list[Fact]] = field(default_factory=dict)  # on the way back
    results: Listing | None = None  # likewise

    @property
    def notation(self) -> Notation:
        return self.step.problem.net_naming

    @property
    def backward(self) -> bool:
        return self.results is not None

    def note(self, neuron: Neuron) -> list[Fact]:
        """What stands beside a neuron: its bias or, on the way back, its factors."""
        if self.backward:
            return self.factors.get(neuron, [])
        arriving = self.notation.net.into[neuron]
        return [self.parameters[p] for p, source, _ in arriving if not isinstance(source, Neuron)]


def stacked(facts: Iterable[Fact]) -> Iterator[Label]:
    return (line for fact in facts for line in fact.stack)


def label_of(notation: Naming, q: Quantity) -> Label:
    """A quantity's name, on one level."""
    if notation.has_letter(q):
        return (notation.symbol(q),)
    form, operands = made_of(q)
    first, *second = map(notation.symbol, operands)
    match form:
        case "new value":
            return first, "*"
        case "last change":
            return CHANGE, first._replace(high=f"{first.high}prev")
    return (CHANGE, first) if form == "change" else (PARTIAL, first, "/", PARTIAL, *second)
