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

from xordoc.engine.functions import ACTIVATIONS
from xordoc.engine.network import Network
from xordoc.engine.quantities import Quantity, owner
from xordoc.errors import InputError, Place
from xordoc.marking.written import read_number
from xordoc.problems import validation as valid
from xordoc.problems.file import GATES, TRUTH_TABLE
from xordoc.problems.layer import LEAK, MISSING, Layer
from xordoc.problems.problem import RULES, Problem
from xordoc.words import Phrase
from xordoc.words import browser as words
from xordoc.words.problem import AT, PARAMETERS

T = TypeVar("T")
Matrix = list[list[Any]]

MOST_ROWS = 24  # that have fields
LABEL = "{label}"  # in a complaint, where the page puts the field's own label
FIELD_KEYS = {"learning_rate": "rate"}  # a field for any other key of a problem has that key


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
            self.complain(key, error.reason)
            return given

    def checked(self, key: str, given: T, check: valid.Check = valid.number) -> T:
        """A number where a number was given, and otherwise text."""
        parse = str if isinstance(given, str) else _number
        return self.read(key, given, lambda text: check(parse(text), Place(key)))

    def optional(
        self, key: str, given: float | None, check: valid.Check = valid.number
    ) -> float | None:
        """A number, or nothing in an empty field."""

        def parse(text: str) -> float | None:
            return check(_number(text), Place(key)) if text.strip() else None

        return self.read(key, given, parse)

    def whole(self, key: str, given: int, low: int, high: int) -> int:
        return self.checked(key, given, partial(valid.whole, low=low, high=high))

    def choice(self, key: str, given: str, choices: Collection[str]) -> str:
        return self.checked(key, given, partial(valid.choice, choices=choices))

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
        hidden = _padded(sizes[1:-1], 2, self.depth - 1)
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
            refusal = valid.too_many(count, valid.MAX_PARAMETERS, PARAMETERS)
            self.complaints["hidden"] = refusal.phrase
            self.sizes = [min(size, 2) for size in self.sizes]

    def _problem(self) -> Problem:
        """The problem's own checks say what does not go together."""
        keys = self._keys()
        try:
            return self.base.replace(**keys)
        except InputError as error:
            if not error.place:
                raise
            self.complain(self._field_at(error.place), error.reason)
        plain = [replace(layer, activation="sigmoid", leak=LEAK) for layer in keys["layers"]]
        return self.base.replace(**keys | {"layers": plain, "loss": "half-squared"})

    def _keys(self) -> dict[str, Any]:
        """Those with fields of their own kind, and then a field for each of the rest."""
        keys: dict[str, Any] = {"layers": self._layers(), "names": {}}
        keys["inputs"], keys["targets"] = self._rows()
        biases = "trained" if self.base.train_biases else "fixed"
        keys["learning_rate"] = self.optional("rate", self.base.learning_rate, valid.positive)
        keys["train_biases"] = self.choice("biases", biases, words.BIASING) == "trained"
        for key, rule in RULES.items():
            if key not in keys:
                given = getattr(self.base, key)
                keys[key] = self.checked(FIELD_KEYS.get(key, key), given, rule.check)
        return keys

    def _field_at(self, place: Place) -> str:
        if place.layer:
            return f"{place.key}.{layer_key(place.layer, self.depth)}"
        if place.row > len(self.rows):  # it has no fields, and only the loss limits a target
            return "loss"
        if place.row:
            return f"{self.table}.y.{self.rows[place.row - 1]}.{place.column}"
        return FIELD_KEYS.get(place.key, place.key)

    def _layers(self) -> list[Layer]:
        layers = [self._layer(n) for n in range(1, self.depth + 1)]
        if all(w == MISSING for each in layers for row in (*each.weights, *each.skip) for w in row):
            self.complain("link.w.out.1.1", words.NEEDS_LINK)
            weights = [list(row) for row in layers[-1].weights]
            weights[0][0] = self.checked("w.out.1.1", 0.0)
            layers[-1] = replace(layers[-1], weights=weights)
        return layers

    def _named(self, problem: Problem) -> Problem:
        """Each notation keeps its own names."""
        key = f"names.{problem.notation}"
        names = self.base.names if problem.notation == self.base.notation else {}
        given = ", ".join(f"{old} = {new}" for old, new in names.items())
        text = self.read(key, given, str)
        try:
            return problem.replace(names=_names(text)) if text else problem
        except InputError as error:
            self.complain(key, error.reason)
            return problem

    def _rows(self) -> tuple[Matrix, Matrix | None]:
        xs: Sequence[Sequence[float]] = self.base.inputs
        ys = self.base.targets
        if self.table in GATES:
            xs, ys = TRUTH_TABLE, [[y] for y in GATES[self.table]]
        count = self.whole(f"{self.table}.rows", len(xs), 1, valid.MAX_ROWS)
        numbers = range(1, count + 1)
        kept = [n for n in numbers if self.typed.get(f"{self.table}.drop.{n}") != "on"] or [1]
        self.rows = kept[:MOST_ROWS]

        def row(letter: str, given: Sequence[Sequence[float]], n: int, width: int) -> list[Any]:
            values = _padded(given[n - 1] if n <= len(given) else (), 0.0 if given else None, width)
            if n > self.rows[-1]:
                return values
            read = self.optional if letter == "y" else self.checked
            return [read(f"{self.table}.{letter}.{n}.{i}", v) for i, v in enumerate(values, 1)]

        inputs = [row("x", xs, n, self.sizes[0]) for n in kept]
        return inputs, self._all_or_none([row("y", ys, n, self.sizes[-1]) for n in kept])

    def _all_or_none(self, targets: Matrix) -> Matrix | None:
        """With every field empty, there are no targets."""
        fields = [(n, i, y) for n, ys in zip(self.rows, targets) for i, y in enumerate(ys, 1)]
        empty = [f"{self.table}.y.{n}.{i}" for n, i, y in fields if y is None]
        if len(empty) == len(fields):
            return None
        for key in empty:
            self.complain(key, words.ALL_TARGETS)
        return [[y or 0.0 for y in ys] for ys in targets]

    def _layer(self, n: int) -> Layer:
        key, size, layers = layer_key(n, self.depth), self.sizes[n], self.base.layers
        old = layers[-1] if key == "out" else layers[n - 1] if n < len(layers) else Layer(())
        activation = self.choice(f"activation.{key}", old.activation, ACTIVATIONS)
        leaks = activation == "leaky-relu"
        skips = n > 1 and self.flag(f"skip.{key}", bool(old.skip))
        return Layer(
            self._weights(f"w.{key}", old.weights, size, self.sizes[n - 1]),
            activation=activation,
            leak=self.checked(f"leak.{key}", old.leak, valid.fraction) if leaks else LEAK,
            skip=self._weights(f"s.{key}", old.skip, size, self.sizes[0]) if skips else (),
            **self._offsets(key, old, size),
        )

    def _weights(
        self, prefix: str, old: Sequence[Sequence[Any]], size: int, sources: int
    ) -> Matrix:
        seed = self.typed.get("seed", "")

        def weight(j: int, i: int) -> float | str:
            key = f"{prefix}.{j + 1}.{i + 1}"
            given: Any = old[j][i] if j < len(old) and i < len(old[j]) else None
            if not self.flag(f"link.{key}", given != MISSING):
                return MISSING
            is_kept = type(given) is float and not seed
            return self.checked(key, given if is_kept else _drawn(seed + key))

        return [[weight(j, i) for i in range(sources)] for j in range(size)]

    def _offsets(self, key: str, old: Layer, size: int) -> dict[str, Any]:
        name = "biases" if old.thresholds == () else "thresholds"
        given = getattr(old, name)
        was = "none" if given is False else f"shared-{name}" if type(given) is float else name
        kind = self.choice(f"offsets.{key}", was, words.OFFSETS)
        if kind == "none":
            return {"biases": False}
        values = _padded(given, 0.0, size) if was == name else [float(given)] * size
        if kind.startswith("shared-"):
            return {kind.removeprefix("shared-"): self.checked(f"b.{key}.1", values[0])}
        return {kind: [self.checked(f"b.{key}.{j + 1}", values[j]) for j in range(size)]}


def _padded(values: Sequence[Any], filler: object, length: int) -> list[Any]:
    """Cut or filled to that length."""
    return list(values[:length]) + [filler] * (length - len(values))


def _number(text: str) -> float:
    if not (cell := read_number(text)):
        raise valid.expected("", words.JUST_A_NUMBER, text)
    return int(cell.value) if cell.value.is_integer() and abs(cell.value) < 1e15 else cell.value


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
