"""One layer of a problem: its keys, their checks, and the wiring that they describe."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from xordoc.engine.network import Links, Wiring
from xordoc.engine.quantities import Neuron, Quantity, of_neuron, weight
from xordoc.errors import InputError, Place
from xordoc.problems import synonyms
from xordoc.problems import validation as valid
from xordoc.words import Phrase
from xordoc.words import problem as words

MISSING = "-"
LEAK = 0.01

Weights = Sequence[Sequence[float | str]]
Offsets = Sequence[float] | float | Literal[False]


@dataclass(frozen=True, eq=False)
class Layer:
    """One layer of neurons. It is checked when it becomes part of a `Problem`.

    Attributes:
        weights: One row per neuron, one column per source. `"-"` is a missing connection.
        biases: One per neuron, one number that they share, or `False` for none. Zeros when
            left out.
        activation: `sigmoid`, `bipolar-sigmoid`, `tanh`, `relu`, `leaky-relu`, `identity` or
            `softmax`.
        leak: The slope of a `leaky-relu` up to 0.
        thresholds: In place of `biases`. They are subtracted.
        skip: Weights straight from the inputs: one row per neuron, one column per input.
    """

    weights: Weights
    biases: Offsets = ()
    activation: str = "sigmoid"
    leak: float = LEAK
    thresholds: Sequence[float] | float = ()
    skip: Weights = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Layer) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        """To Python False is 0, but no bias is not a shared bias of 0."""
        return (*vars(self).values(), self.biases is False)


def checked(layer: Layer, n: int, sources: int, inputs: int) -> Layer:
    """Layer `n`, with plain values."""
    place = partial(Place, layer=n)
    weights = _weights(layer.weights, place("weights"), words.PER_SOURCE(n=sources), sources)
    width = len(weights)
    activation = synonyms.activation(layer.activation, place("activation"))
    leak = valid.fraction(layer.leak, place("leak"))
    if leak != LEAK and activation != "leaky-relu":
        raise InputError(words.LEAK_PLACE, place("leak"))
    biases, thresholds, skip = valid.plain(layer.biases), (), ()
    if _is_given(layer.thresholds):
        if _is_given(biases) and biases is not False:
            raise InputError(words.BOTH_OFFSETS, place("thresholds"))
        biases, thresholds = (), _offsets(layer.thresholds, place("thresholds"), width)
    elif biases is not False:
        biases = _offsets(biases, place("biases"), width) if _is_given(biases) else (0.0,) * width
    if _is_given(layer.skip):
        if n == 1:
            raise InputError(words.SKIP_PLACE, place("skip"))
        skip = _weights(layer.skip, place("skip"), words.PER_INPUT(n=inputs), inputs)
        if len(skip) != width:
            raise valid.expected(place("skip"), words.ROW_PER_NEURON(n=width), len(skip))
    return Layer(weights, biases, activation, leak, thresholds, skip)


def _is_given(value: object) -> bool:
    return bool(valid.plain(value) != ())


def _weights(value: object, place: Place, wanted: Phrase, sources: int) -> Any:
    weights = valid.matrix(value, place, _weight)
    valid.at_most(len(weights), valid.MAX_WIDTH, words.WIDTH(place=place.phrase))
    if len(weights[0]) != sources:
        raise valid.expected(place, wanted, len(weights[0]))
    return weights


def _weight(value: object, place: Place) -> float | str:
    missing = isinstance(value, str) and value.strip() in (MISSING, "−", "–", "—")
    return MISSING if missing else valid.number(value, place)


def _offsets(value: object, place: Place, width: int) -> Any:
    if type(valid.plain(value)) in (int, float):
        return valid.number(value, place)
    offsets = valid.vector(valid.items(value, place, words.SOME_OFFSETS), place)
    if len(offsets) != width:
        raise valid.expected(place, words.PER_NEURON(n=width), len(offsets))
    return offsets


def wiring(layer: Layer) -> Wiring:
    """Of a checked layer."""

    def links(weights: Weights) -> Links:
        return tuple([tuple([w != MISSING for w in row]) for row in weights])

    key, kind = _offset_key(layer)
    offsets = getattr(layer, key)
    weights, skips, shared = links(layer.weights), links(layer.skip), isinstance(offsets, float)
    offset = None if offsets is False else kind
    return Wiring(weights, skips, offset, shared, layer.activation, layer.leak)


def _offset_key(layer: Layer) -> tuple[str, Literal["bias", "threshold"]]:
    return ("biases", "bias") if layer.thresholds == () else ("thresholds", "threshold")


def mapped(layer: Layer, n: int, change: Callable[[Quantity, float], float]) -> Layer:
    """Layer `n`, with `change` applied to each parameter and its value, in the file's order."""

    def grid(weights: Weights, source: int) -> Weights:
        def entry(j: int, i: int, w: float | str) -> float | str:
            return w if isinstance(w, str) else change(weight(Neuron(source, i), Neuron(n, j)), w)

        return [[entry(j, i, w) for i, w in enumerate(row)] for j, row in enumerate(weights)] or ()

    keys: dict[str, Any] = {"weights": grid(layer.weights, n - 1), "skip": grid(layer.skip, 0)}
    key, kind = _offset_key(layer)
    if isinstance(offsets := getattr(layer, key), float):
        keys[key] = change(of_neuron(kind, Neuron(n, 0)), offsets)
    elif offsets:
        keys[key] = [change(of_neuron(kind, Neuron(n, j)), b) for j, b in enumerate(offsets)]
    return dataclasses.replace(layer, **keys)
