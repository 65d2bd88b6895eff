"""What the lab's fields say, as a problem.

A field's key gives its place, such as `w.out.1.2`, and not its name. So what was typed in it
outlasts a change of shape or of notation.
"""

import zlib
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar

from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.engine.network import Network
from xordoc.engine.quantities import Quantity, owner
from xordoc.errors import InputError
from xordoc.marking.written import read_number
from xordoc.notation.styles import STYLES
from xordoc.problems import validation as valid
from xordoc.problems.file import GATES, TRUTH_TABLE
from xordoc.problems.layer import LEAK, MISSING, Layer
from xordoc.problems.problem import MAX_DECIMALS, UPDATES, Problem
from xordoc.words import Phrase
from xordoc.words import browser as words
from xordoc.words.problem import A_POSITIVE, AT, PARAMETERS

T = TypeVar("T")
Matrix = list[list[Any]]

MOST_ROWS = 24  # that have fields
LABEL = "{label}"  # in a complaint, where the page puts the field's own label
# A phone's numeric keypad may have no minus, so these are plain text fields.
TYPING = 'type="text" autocomplete="off" autocapitalize="off" spellcheck="false"'


def number(name: str, text: str) -> float:
    cell = read_number(text)
    if cell is None:
        raise valid.expected(name, words.JUST_A_NUMBER, text)
    return cell.value


def layer_key(n: int, depth: int) -> str:
    return "out" if n == depth else str(n)


def key_of(net: Network, parameter: Quantity) -> str:
    layer, place = owner(parameter)
    neuron = f"{layer_key(layer, net.depth)}.{place + 1}"
    if source := parameter.source:
        return f"{'w' if source.layer == layer - 1 else 's'}.{neuron}.{source.place + 1}"
    return f"b.{neuron}"


class Fields:
    """Reads fields. One that is wrong gets a complaint, and counts as untouched."""

    def __init__(self, typed: Mapping[str, str]) -> None:
        self.typed = typed
        self.given: dict[str, object] = {}  # what each field holds until it is typed in
        self.complaints: dict[str, Phrase] = {}

    def read(self, key: str, given: T, parse: Callable[[str], T]) -> T:
        self.given[key] = given
        try:
            return parse(self.typed[key]) if key in self.typed else given
        except InputError as error:
            self.complaints[key] = error.phrase
            return given

    def number(self, key: str, given: float, check: Callable[..., float] = valid.number) -> float:
        return self.read(key, given, lambda text: check(number(LABEL, text), LABEL))

    def whole(self, key: str, given: int, low: int, high: int) -> int:
        return int(self.number(key, given, partial(_whole, low=low, high=high)))

    def choice(self, key: str, given: str, choices: Collection[str]) -> str:
        return self.read(key, given, lambda text: valid.choice(text, LABEL, choices))

    def flag(self, key: str, given: bool) -> bool:
        return self.read(key, given, lambda text: text == "on")

    def complain(self, key: str, message: Phrase) -> None:
        self.complaints.setdefault(key, AT(place=LABEL, message=message))


class Form(Fields):
    """A problem, with what was typed over it. With complaints, `problem` only has the shape."""

    def __init__(self, base: Problem, typed: Mapping[str, str]) -> None:
        super().__init__(typed)
        self.base, sizes = base, base.network.sizes
        self.depth = 1 + self.whole("hidden", len(sizes) - 2, 0, valid.MAX_LAYERS - 1)
        hidden = [*sizes[1:-1], *[2] * self.depth][: self.depth - 1]
        self.sizes = [
            self.whole(f"size.{layer_key(n, self.depth)}", size, 1, valid.MAX_WIDTH)
            for n, size in enumerate([sizes[0], *hidden, sizes[-1]])
        ]
        self._keep_within_limit()
        fits_a_gate = (self.sizes[0], self.sizes[-1]) == (2, 1)
        self.table = self.choice("table", "own", ["own", *GATES]) if fits_a_gate else "own"
        self.rows: list[int] = []  # the numbers in the keys of those that have fields
        self.problem = self._named(self._problem())

    def _keep_within_limit(self) -> None:
        count = sum((sources + 1) * size for sources, size in pairwise(self.sizes))
        if count > valid.MAX_PARAMETERS and tuple(self.sizes) != self.base.network.sizes:
            self.complaints["hidden"] = valid.too_many(
                count, valid.MAX_PARAMETERS, PARAMETERS
            ).phrase
            self.sizes = [min(size, 2) for size in self.sizes]

    def _problem(self) -> Problem:
        base, (inputs, targets) = self.base, self._rows()
        layers = [self._layer(n) for n in range(1, self.depth + 1)]
        if all(w == MISSING for each in layers for row in (*each.weights, *each.skip) for w in row):
            self.complain("link.w.out.1.1", words.NEEDS_LINK)
            weights = [list(row) for row in layers[-1].weights]
            weights[0][0] = self.number("w.out.1.1", 0.0)
            layers[-1] = replace(layers[-1], weights=weights)
        loss = self.choice("loss", base.loss, LOSSES)
        if not self._agree(layers, loss, targets):
            layers = [replace(layer, activation="sigmoid", leak=LEAK) for layer in layers]
            loss = "half-squared"
        biases = self.choice("biases", "trained" if base.train_biases else "fixed", words.BIASING)
        return Problem(
            inputs,
            targets,
            self.number("rate", base.learning_rate, _positive),
            layers,
            self.whole("epochs", base.epochs, 1, valid.MAX_EPOCHS),
            self.choice("update", base.update, UPDATES),
            loss,
            biases == "trained",
            self.whole("decimals", base.decimals, 1, MAX_DECIMALS),
            self.number("momentum", base.momentum, valid.fraction),
            self.choice("notation", base.notation, STYLES),
        )

    def _named(self, problem: Problem) -> Problem:
        """Each notation keeps its own names."""
        key = f"names.{problem.notation}"
        names = self.base.names if problem.notation == self.base.notation else {}
        given = ", ".join(f"{old} = {new}" for old, new in names.items())
        text = self.read(key, given, str)
        try:
            return problem.replace(names=_names(text)) if text else problem
        except InputError as error:
            unkeyed = (said.removeprefix("names").lstrip(":, ") for said in error.phrase)
            self.complain(key, Phrase(*unkeyed))
            return problem

    def _rows(self) -> tuple[Matrix, Matrix]:
        xs: Sequence[Sequence[float]] = self.base.inputs
        ys = self.base.targets
        if self.table in GATES:
            xs, ys = TRUTH_TABLE, [[y] for y in GATES[self.table]]
        count = self.whole(f"{self.table}.rows", len(xs), 1, valid.MAX_ROWS)
        kept = [n for n in range(1, count + 1) if f"{self.table}.drop.{n}" not in self.typed] or [1]
        self.rows = kept[:MOST_ROWS]

        def row(letter: str, given: Sequence[Sequence[float]], n: int, width: int) -> list[float]:
            values = [*(given[n - 1] if n <= len(given) else ()), *[0.0] * width][:width]
            if n > self.rows[-1]:
                return values
            key = f"{self.table}.{letter}.{n}"
            return [self.number(f"{key}.{i}", value) for i, value in enumerate(values, 1)]

        inputs = [row("x", xs, n, self.sizes[0]) for n in kept]
        return inputs, [row("y", ys, n, self.sizes[-1]) for n in kept]

    def _layer(self, n: int) -> Layer:
        key, size, layers = layer_key(n, self.depth), self.sizes[n], self.base.layers
        old = layers[-1] if key == "out" else layers[n - 1] if n < len(layers) else Layer(())
        activation = self.choice(f"activation.{key}", old.activation, ACTIVATIONS)
        leaks = activation == "leaky-relu"
        skips = n > 1 and self.flag(f"skip.{key}", bool(old.skip))
        return Layer(
            self._weights(f"w.{key}", old.weights, size, self.sizes[n - 1]),
            activation=activation,
            leak=self.number(f"leak.{key}", old.leak, valid.fraction) if leaks else LEAK,
            skip=self._weights(f"s.{key}", old.skip, size, self.sizes[0]) if skips else (),
            **self._offsets(key, old, size),
        )

    def _weights(
        self, prefix: str, old: Sequence[Sequence[Any]], size: int, sources: int
    ) -> Matrix:
        seed = self.typed.get("seed", "")

        def weight(j: int, i: int) -> float | str:
            key = f"{prefix}.{j + 1}.{i + 1}"
            given = old[j][i] if j < len(old) and i < len(old[j]) else None
            if not self.flag(f"link.{key}", given != MISSING):
                return MISSING
            return self.number(
                key, given if type(given) is float and not seed else _drawn(seed + key)
            )

        return [[weight(j, i) for i in range(sources)] for j in range(size)]

    def _offsets(self, key: str, old: Layer, size: int) -> dict[str, Any]:
        name = "biases" if old.thresholds == () else "thresholds"
        given = getattr(old, name)
        was = "none" if given is False else f"shared-{name}" if type(given) is float else name
        kind = self.choice(f"offsets.{key}", was, words.OFFSETS)
        if kind == "none":
            return {"biases": False}
        values = [*(given if was == name else [float(given)] * size), *[0.0] * size]
        if kind.startswith("shared-"):
            return {kind.removeprefix("shared-"): self.number(f"b.{key}.1", values[0])}
        return {kind: [self.number(f"b.{key}.{j + 1}", values[j]) for j in range(size)]}

    def _agree(self, layers: list[Layer], loss: str, targets: Matrix) -> bool:
        """A `Problem` checks the same, but speaks of the file's keys."""
        entropy = loss == "cross-entropy"
        for n, layer in enumerate(layers, 1):
            key, classifies = f"activation.{layer_key(n, self.depth)}", entropy and n == self.depth
            if layer.activation == "softmax" and not (classifies and self.sizes[n] > 1):
                self.complain(key, words.SOFTMAX_PLACE)
            elif classifies and layer.activation not in ("sigmoid", "softmax"):
                self.complain("loss", words.NEEDS_CLASSIFIER)
        for n, row in enumerate(targets if entropy else ()):
            place = f"{self.table}.y.{self.rows[n]}" if n < len(self.rows) else ""
            for i, target in enumerate(row, 1):
                if not 0 <= target <= 1:
                    self.complain(f"{place}.{i}" if place else "loss", words.NEEDS_PROBABILITY)
            if layers[-1].activation == "softmax" and abs(sum(row) - 1) > 1e-9:
                self.complain(f"{place}.1" if place else "loss", words.NEEDS_DISTRIBUTION)
        return not self.complaints


def _whole(value: float, place: str, low: int, high: int) -> int:
    return valid.whole(int(value) if value.is_integer() else value, place, low, high)


def _positive(value: float, place: str) -> float:
    if value <= 0:
        raise valid.expected(place, A_POSITIVE, value)
    return value


def _names(text: str) -> dict[str, str]:
    """
    >>> _names('o = "y", w14 = v11,')
    {'o': 'y', 'w14': 'v11'}
    """
    pairs = [pair.split("=") for pair in text.strip("{} ").split(",") if pair.strip()]
    if any(len(pair) != 2 for pair in pairs):
        raise InputError(words.NEEDS_PAIRS)
    return {old.strip('" '): new.strip('" ') for old, new in pairs}


def _drawn(key: str) -> float:
    """A new weight: some tenths other than 0, and the same wherever the link is opened."""
    tenths = [n for n in range(-9, 10) if n]
    return tenths[zlib.crc32(key.encode()) % len(tenths)] / 10
