"""The lab's form, in which every given has to be typed."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from xordoc.browser.lab.form import Form, T, layer_key
from xordoc.problems import validation as valid
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem
from xordoc.words import own as words

# What a new exercise starts from: a problem's defaults, with numbers that are never read.
NETWORK = Problem([[0, 0]], layers=[Layer([[0, 0], [0, 0]]), Layer([[0, 0]])])
FORMULAS = Problem(formulas=["L = a"], given={"a": 0})

GIVEN = re.compile(r"([wsb]|own\.x)\.")


class BlankForm(Form):
    """A layer whose biases are all left empty has none."""

    def __init__(self, base: Problem, typed: Mapping[str, str]) -> None:
        self.empty: list[str] = []
        super().__init__(base, typed)
        self.unbiased = [n for n in range(1, self.depth + 1) if self._lacks_every_bias(n)]
        excused = tuple(f"b.{layer_key(n, self.depth)}." for n in self.unbiased)
        if lacking := [key for key in self.empty if not key.startswith(excused)]:
            self.complain(lacking[0], words.LACKING[lacking[0][0]])

    @property
    def as_stated(self) -> Problem:
        """`problem` keeps every bias, so that it keeps their fields."""
        layers = list(self.problem.layers)
        for n in self.unbiased:
            layers[n - 1] = replace(layers[n - 1], biases=False, thresholds=())
        return self.problem.replace(layers=layers)

    def checked(self, key: str, given: T, check: valid.Check = valid.number) -> T:
        if not GIVEN.match(key):
            return super().checked(key, given, check)
        if self.typed.get(key, "").strip():
            given = super().checked(key, given, check)
        else:
            self.empty.append(key)
        self.given[key] = None
        return given

    def choice(self, key: str, given: str, choices: Collection[str]) -> str:
        """The rows are the student's own, so there is no menu of tables."""
        if key == "table":
            return given
        chosen = super().choice(key, given, words.BIASING if key == "biases" else choices)
        is_unbiased = key.startswith("offsets.") and self.typed.get("biases") == "none"
        return "none" if is_unbiased else chosen

    def _lacks_every_bias(self, n: int) -> bool:
        prefix = f"b.{layer_key(n, self.depth)}."
        return all(key in self.empty for key in self.given if key.startswith(prefix))
