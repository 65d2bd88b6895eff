"""What a diagram has to say, before any of it has a place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from xordoc.engine.quantities import Neuron, Quantity
from xordoc.engine.steps import Values
from xordoc.notation.names import Notation
from xordoc.render.diagram.text_sizes import Label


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
        return ("× ",) * self.multiplies + self.equation

    @property
    def stack(self) -> list[Label]:
        return [("× ",) * self.multiplies + self.name, (self.value,)]


class Listing(NamedTuple):
    """Facts that go under the network, each by the quantity that it is about."""

    heading: str
    facts: list[tuple[Quantity, Fact]]


@dataclass(frozen=True)
class Contents:
    notation: Notation
    lang: str
    title: str
    values: Values  # the parameters', which give the edges their thickness and their colour
    parameters: dict[Quantity, Fact]
    inside: dict[Neuron, list[Label]]
    remarks: list[Label]
    backward: bool = False
    factors: dict[Neuron, list[Fact]] = field(default_factory=dict)  # on the way back
    listings: list[Listing] = field(default_factory=list)

    def note(self, neuron: Neuron) -> list[Fact]:
        """What stands beside a neuron: its bias or, on the way back, its factors."""
        if self.backward:
            return self.factors.get(neuron, [])
        arriving = self.notation.net.into[neuron]
        return [self.parameters[p] for p, source, _ in arriving if not isinstance(source, Neuron)]


def stacked(facts: Iterable[Fact]) -> Iterator[Label]:
    return (line for fact in facts for line in fact.stack)
