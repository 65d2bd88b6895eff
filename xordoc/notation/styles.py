"""The four notations: a letter for each kind of quantity, and a way to number them."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from xordoc.engine.network import Network
from xordoc.engine.quantities import OFFSETS, SETTINGS, Kind, Neuron, Quantity, origin, owner


class Index(NamedTuple):
    """What follows a letter: as it is typed, and below and above it in print."""

    text: str = ""
    low: str = ""
    high: str = ""


def numbered(*parts: object) -> Index:
    text = "".join(map(str, parts))
    return Index(text, text)


class Numbering:
    """The ways to count a network's parts."""

    def __init__(self, net: Network, by_neuron: bool = False) -> None:
        self.net, self.by_neuron = net, by_neuron

    @cached_property
    def weights(self) -> dict[Quantity, int]:
        """By layer, its skips last, and then by the source or the neuron that it joins."""
        weights = [p for p in self.net.parameters if p.kind == "weight"]
        if self.by_neuron:
            weights.sort(key=lambda w: (owner(w).layer, -origin(w).layer, w.neuron))
        return {w: n for n, w in enumerate(weights, 1)}

    def node(self, neuron: Neuron) -> int:
        """Counting on through the layers, from the inputs."""
        return sum(self.net.sizes[: neuron.layer]) + neuron.place + 1

    def neuron(self, neuron: Neuron) -> int:
        """The same, without the inputs, which are counted apart."""
        return self.node(neuron) - (self.net.inputs if neuron.layer else 0)

    def role(self, neuron: Neuron, input: str, hidden: str, output: str) -> tuple[str, int]:
        """Such as h2 for the second hidden neuron."""
        if neuron.layer == self.net.depth:
            return output, neuron.place + 1
        return hidden if neuron.layer else input, self.neuron(neuron)


def _lesson(count: Numbering, q: Quantity) -> Index:
    if q.kind == "weight":
        return numbered(count.weights[q])
    if q.kind == "target":
        return numbered(owner(q).place + 1) if count.net.sizes[-1] > 1 else Index()
    return numbered(count.neuron(owner(q)))


def _net_out(count: Numbering, q: Quantity) -> Index:
    neuron = owner(q)
    if q.kind in ("weight", "input"):
        return _lesson(count, q)
    if q.kind in OFFSETS and count.net.wirings[neuron.layer - 1].shared:
        return numbered(neuron.layer)
    name = numbered(*count.role(neuron, "i", "h", "o")).text
    return Index(f"_{name}", name)


def _nodes(count: Numbering, q: Quantity) -> Index:
    if q.kind == "weight":
        return _pair(count.node(origin(q)), count.node(owner(q)), sum(count.net.sizes))
    return numbered(count.node(owner(q)))


def _layers(count: Numbering, q: Quantity) -> Index:
    (layer, place), net = owner(q), count.net
    if q.kind in ("input", "target"):
        return numbered(place + 1)
    within = numbered(place + 1)
    if q.kind == "weight":  # the inputs that skip are counted on from the layer's other sources
        before, source = net.sizes[layer - 1], origin(q)
        sources = before + (net.inputs if net.wirings[layer - 1].skips else 0)
        number = source.place + 1 + (0 if source.layer == layer - 1 else before)
        within = _pair(place + 1, number, max(net.sizes[layer], sources))
    return Index(f"{layer}_{within.text}", within.low, f"({layer})")


def _pair(first: int, second: int, highest: int) -> Index:
    """Two numbers, kept apart where either could have two digits."""
    if highest > 9:
        return Index(f"{first}_{second}", f"{first},{second}")
    return numbered(first, second)


class Style(NamedTuple):
    letters: dict[Kind, str]
    index_of: Callable[[Numbering, Quantity], Index]
    roles: tuple[str, str, str] | None = None  # its letters for input, hidden and output neurons
    by_neuron: bool = False


_COMMON: dict[Kind, str] = {"weight": "w", "bias": "b", "threshold": "theta", "error": "E"}
_COMMON |= {setting.kind: letter for setting, letter in SETTINGS.items()}
STYLES = {
    "lesson": Style(
        {**_COMMON, "input": "X", "target": "y", "net input": "z", "output": "f", "rate": "alpha"},
        _lesson,
        roles=("X", "h", "O"),
    ),
    "net-out": Style(
        {**_COMMON, "input": "i", "target": "target", "net input": "net", "output": "out"},
        _net_out,
        roles=("i", "h", "o"),
        by_neuron=True,
    ),
    "nodes": Style(
        {**_COMMON, "input": "x", "target": "t", "net input": "net", "output": "o"}
        | {"delta": "delta"},
        _nodes,
    ),
    "layers": Style(
        {**_COMMON, "input": "x", "target": "y", "net input": "z", "output": "a"}
        | {"net gradient": "delta"},
        _layers,
    ),
}
