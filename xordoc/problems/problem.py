"""A problem: a network, its initial values and the rows that it learns from."""

from __future__ import annotations

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from xordoc.engine.network import Network
from xordoc.engine.quantities import ALPHA, MU
from xordoc.engine.steps import Values
from xordoc.errors import InputError
from xordoc.notation import names as notations
from xordoc.notation.styles import STYLES
from xordoc.problems import layer as layers_of
from xordoc.problems import synonyms
from xordoc.problems import validation as valid
from xordoc.problems.layer import Layer
from xordoc.words import problem as words

UPDATES = ("per-row", "batch-sum", "batch-mean")
MAX_DECIMALS = 12

_network = lru_cache(maxsize=64)(Network)  # a class's problems share one, and all that it works out


@dataclass(frozen=True)
class Problem:
    """The keys of a problem file, as lists or NumPy arrays. Bad values raise `InputError`.

    Examples:
        >>> layers = [Layer([[0.3, -0.1]])]
        >>> gate = Problem([[0, 1], [1, 1]], [0, 1], learning_rate=0.5, layers=layers)
        >>> gate.parameters
        {'w1': 0.3, 'w2': -0.1, 'b1': 0.0}
        >>> gate.replace(notation="nodes").parameters
        {'w13': 0.3, 'w23': -0.1, 'b3': 0.0}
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
    momentum: float = 0.0
    notation: str = "lesson"
    names: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        inputs = valid.matrix(self.inputs, "inputs")
        vars(self).update(
            inputs=inputs,
            targets=valid.matrix(_as_rows(self.targets), "targets"),
            learning_rate=valid.number(self.learning_rate, "learning_rate"),
            layers=_checked_layers(self.layers, len(inputs[0])),
            epochs=valid.whole(self.epochs, "epochs", 1, valid.MAX_EPOCHS),
            update=valid.choice(self.update, "update", UPDATES),
            loss=synonyms.loss(self.loss),
            train_biases=valid.boolean(self.train_biases, "train_biases"),
            decimals=valid.whole(self.decimals, "decimals", 1, MAX_DECIMALS),
            momentum=valid.fraction(self.momentum, "momentum"),
            notation=valid.choice(self.notation, "notation", STYLES),
        )
        if self.learning_rate <= 0:
            raise valid.expected("learning_rate", words.A_POSITIVE, self.learning_rate)
        valid.at_most(len(self.network.parameters), valid.MAX_PARAMETERS, words.PARAMETERS)
        if not self.network.trained:
            raise InputError(words.NOTHING_TO_TRAIN)
        _check_activations(self)
        _check_targets(self)
        if self.names != {}:
            from xordoc.problems.renaming import check_renaming, checked_table

            vars(self).update(names=checked_table(self.names))
            check_renaming(self.naming)

    @cached_property
    def network(self) -> Network:
        return _network(
            inputs=len(self.inputs[0]),
            wirings=tuple(map(layers_of.wiring, self.layers)),
            loss_name=self.loss,
            update=self.update,
            batch=1 if self.update == "per-row" else len(self.inputs),
            train_biases=self.train_biases,
            settings=(ALPHA, MU) if self.momentum else (ALPHA,),
        )

    @cached_property
    def naming(self) -> notations.Notation:
        return notations.notation(self.network, self.notation, tuple(self.names.items()))

    @cached_property
    def start(self) -> Values:
        return {
            parameter: value
            for n, layer in enumerate(self.layers, 1)
            for parameter, value in layers_of.parameters(layer, n)
        }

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
        return self.named(self.start)

    def named(self, values: Values) -> dict[str, float]:
        return {self.naming.name(p): values[p] for p in self.naming.parameters}

    def epoch_of(self, update: int) -> int:
        return (update - 1) // self.updates_per_epoch + 1

    def replace(self, **changes: Any) -> Problem:
        """A copy with other keys, weights or biases. Another `notation` drops the old `names`.

        Examples:
            >>> import xordoc
            >>> xordoc.example("lesson").replace(w3=-12, epochs=1).parameters["w3"]
            -12.0
        """
        keys = [key.name for key in dataclasses.fields(self)]
        values = {name: changes.pop(name) for name in list(changes) if name not in keys}
        if values:
            changes.setdefault("layers", self.layers_with(self._changed_start(values, keys)))
        if valid.hyphenated(changes.get("notation", self.notation)) != self.notation:
            changes.setdefault("names", {})
        return dataclasses.replace(self, **changes)

    def layers_with(self, values: Values) -> list[Layer]:
        return [layers_of.with_values(layer, n, values) for n, layer in enumerate(self.layers, 1)]

    def _changed_start(self, values: dict[str, object], keys: list[str]) -> Values:
        by_name = {self.naming.name(p): p for p in self.naming.parameters}
        for key in values.keys() - by_name.keys():
            known = ", ".join([*keys, f"{next(iter(by_name))}…"])
            raise valid.suggesting(words.UNKNOWN_KEY(key=key, choices=known), key, keys)
        return self.start | {by_name[name]: valid.number(v, name) for name, v in values.items()}


def _as_rows(targets: object) -> list[Any]:
    """With one output, a row of targets may be a bare number."""
    rows = map(valid.plain, valid.items(targets, "targets", words.A_MATRIX))
    return [row if isinstance(row, list | tuple) else [row] for row in rows]


def _checked_layers(given: object, inputs: int) -> tuple[Layer, ...]:
    layers = valid.items(given, "layers", words.SOME_LAYERS)
    valid.at_most(len(layers), valid.MAX_LAYERS, words.LAYERS)
    checked, sources = [], inputs
    for n, layer in enumerate(layers, 1):
        if not isinstance(layer, Layer):
            raise valid.expected("layers", words.SOME_LAYERS, layer)
        checked.append(layers_of.checked(layer, n, sources, inputs))
        sources = len(layer.weights)
    return tuple(checked)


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
