"""A problem: a network, its initial values and the rows that it learns from."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.engine.network import Network
from xordoc.errors import InputError
from xordoc.problems import validation as valid
from xordoc.words import problem as words

UPDATES = ("per-row", "batch-sum", "batch-mean")
MAX_DECIMALS = 12


@dataclass(frozen=True)
class Layer:
    """One layer of neurons. It is checked when it becomes part of a `Problem`.

    Attributes:
        weights: One row per neuron, one column per source.
        biases: One per neuron. Zeros when left out.
        activation: `sigmoid`, `tanh`, `relu`, `identity` or `softmax`.
    """

    weights: Sequence[Sequence[float]]
    biases: Sequence[float] = ()
    activation: str = "sigmoid"


@dataclass(frozen=True)
class Problem:
    """The keys of a problem file, as lists or NumPy arrays. Bad values raise `InputError`.

    >>> gate = Problem([[0, 1], [1, 1]], [0, 1], learning_rate=0.5, layers=[Layer([[0.3, -0.1]])])
    >>> gate.parameters
    {'w1': 0.3, 'w2': -0.1, 'b1': 0.0}
    """

    inputs: Sequence[Sequence[float]]
    targets: Sequence[Sequence[float]]
    learning_rate: float
    layers: Sequence[Layer]
    epochs: int = 1
    update: str = "per-row"
    loss: str = "half-squared"
    train_biases: bool = True
    decimals: int = 4

    def __post_init__(self) -> None:
        inputs = valid.matrix(self.inputs, "inputs")
        vars(self).update(
            inputs=inputs,
            targets=valid.matrix(_as_rows(self.targets), "targets"),
            learning_rate=valid.number(self.learning_rate, "learning_rate"),
            layers=_checked_layers(self.layers, len(inputs[0])),
            epochs=valid.whole(self.epochs, "epochs", 1, valid.MAX_EPOCHS),
            update=valid.choice(self.update, "update", UPDATES),
            loss=valid.choice(self.loss, "loss", LOSSES),
            train_biases=valid.boolean(self.train_biases, "train_biases"),
            decimals=valid.whole(self.decimals, "decimals", 1, MAX_DECIMALS),
        )
        if self.learning_rate <= 0:
            raise valid.expected("learning_rate", words.A_POSITIVE, self.learning_rate)
        valid.at_most(len(self.network.parameters), valid.MAX_PARAMETERS, words.PARAMETERS)
        _check_activations(self)
        _check_targets(self)

    @cached_property
    def network(self) -> Network:
        return Network(
            sizes=(len(self.inputs[0]), *(len(layer.weights) for layer in self.layers)),
            activations=tuple(layer.activation for layer in self.layers),
            loss=self.loss,
            update=self.update,
            train_biases=self.train_biases,
            batch=1 if self.update == "per-row" else len(self.inputs),
        )

    @property
    def updates_per_epoch(self) -> int:
        return len(self.inputs) // self.network.batch

    @property
    def updates(self) -> int:
        """How many times the weights change, over all the epochs."""
        return self.epochs * self.updates_per_epoch

    @property
    def parameters(self) -> dict[str, float]:
        """The initial weights and biases, by name."""
        weights = [w for layer in self.layers for source in zip(*layer.weights) for w in source]
        biases = [b for layer in self.layers for b in layer.biases]
        return {p.name: value for p, value in zip(self.network.parameters, weights + biases)}

    def replace(self, **changes: Any) -> Problem:
        """A copy with other keys, weights or biases.

        >>> import xordoc
        >>> xordoc.example("lesson").replace(w3=-12, epochs=1).parameters["w3"]
        -12.0
        """
        net, values = self.network, self.parameters
        values |= {name: valid.number(changes.pop(name), name) for name in values.keys() & changes}
        keys = [field.name for field in dataclasses.fields(self)]
        for key in changes.keys() - keys:
            message = words.UNKNOWN_KEY(key=key, choices=", ".join([*keys, "w1…", "b1…"]))
            raise valid.suggesting(message, key, keys)
        layers = [
            Layer(
                [[values[w.name] for w in neuron] for neuron in zip(*net.weights[layer])],
                [values[f"b{n}"] for n in net.neurons(layer)],
                activation,
            )
            for layer, activation in enumerate(net.activations, 1)
        ]
        return dataclasses.replace(self, **{"layers": layers, **changes})


def _as_rows(targets: object) -> list[Any]:
    """With one output, a row of targets may be a bare number."""
    rows = map(valid.plain, valid.items(targets, "targets", words.A_MATRIX))
    return [row if isinstance(row, list | tuple) else [row] for row in rows]


def _checked_layers(given: object, sources: int) -> tuple[Layer, ...]:
    layers = valid.items(given, "layers", words.SOME_LAYERS)
    valid.at_most(len(layers), valid.MAX_LAYERS, words.LAYERS)
    checked = []
    for n, layer in enumerate(layers, 1):
        if not isinstance(layer, Layer):
            raise valid.expected("layers", words.SOME_LAYERS, layer)
        checked.append(_checked_layer(layer, n, sources))
        sources = len(layer.weights)
    return tuple(checked)


def _checked_layer(layer: Layer, n: int, sources: int) -> Layer:
    place = words.IN_LAYER(n=n, key="weights")
    weights = valid.matrix(layer.weights, place)
    valid.at_most(len(weights), valid.MAX_WIDTH, words.WIDTH(place=place))
    if len(weights[0]) != sources:
        raise valid.expected(place, words.PER_SOURCE(n=sources), len(weights[0]))
    place = words.IN_LAYER(n=n, key="biases")
    left_out = valid.plain(layer.biases) == ()
    biases = (0.0,) * len(weights) if left_out else valid.vector(layer.biases, place)
    if len(biases) != len(weights):
        raise valid.expected(place, words.PER_NEURON(n=len(weights)), len(biases))
    place = words.IN_LAYER(n=n, key="activation")
    return Layer(weights, biases, valid.choice(layer.activation, place, ACTIVATIONS))


def _check_activations(problem: Problem) -> None:
    for n, layer in enumerate(problem.layers, 1):
        place = words.IN_LAYER(n=n, key="activation")
        classifies = n == len(problem.layers) and problem.loss == "cross-entropy"
        if layer.activation == "softmax" and not (classifies and len(layer.weights) > 1):
            raise InputError(words.SOFTMAX_PLACE(place=place))
        if classifies and layer.activation not in ("sigmoid", "softmax"):
            raise valid.expected(place, words.A_CLASSIFIER, layer.activation)


def _check_targets(problem: Problem) -> None:
    targets, outputs = problem.targets, problem.network.sizes[-1]
    if len(targets) != len(problem.inputs):
        raise valid.expected("targets", words.PER_ROW(n=len(problem.inputs)), len(targets))
    if len(targets[0]) != outputs:
        raise valid.expected("targets", words.PER_NEURON(n=outputs), len(targets[0]))
    if problem.loss != "cross-entropy":
        return
    for n, row in enumerate(targets, 1):
        if min(row) < 0 or max(row) > 1:
            raise valid.expected(words.IN_ROW(place="targets", n=n), words.A_PROBABILITY, list(row))
        if problem.layers[-1].activation == "softmax" and abs(sum(row) - 1) > 1e-9:
            raise valid.expected(words.IN_ROW(place="targets", n=n), words.A_DISTRIBUTION, sum(row))
