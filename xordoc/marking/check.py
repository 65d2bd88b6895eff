"""Marking one person's answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from xordoc.engine.backprop import equations
from xordoc.engine.expression import Quantity
from xordoc.engine.network import Network
from xordoc.marking.cells import read_number
from xordoc.marking.diagnose import SLIP, TOO_FEW
from xordoc.marking.mistakes import ADDING_CONVENTION
from xordoc.marking.readings import Reading, best_reading
from xordoc.marking.verdicts import State
from xordoc.marking.working import Key, Working
from xordoc.problems.problem import Problem
from xordoc.problems.solving import check_length


class Finding(NamedTuple):
    """A mistake, at the cell where it first shows."""

    at: str
    kind: str
    alternatives: list[str]
    again: list[str]  # the later wrong cells that it accounts for

    @property
    def of_understanding(self) -> bool:
        return self.kind not in (SLIP, TOO_FEW)


@dataclass(frozen=True, repr=False)
class Marks:
    """One person's marks.

    Attributes:
        student: The name, or nothing on a one-person sheet.
        problem_name: What the sheet's `problem` column says.
        answers: What was written, by quantity.
        cells: `correct`, `follows`, `wrong`, `blank` or `unreadable`, by quantity.
    """

    student: str
    problem_name: str
    answers: dict[str, str]
    cells: dict[str, State]
    reading: Reading

    @cached_property
    def mistakes(self) -> list[Finding]:
        """Each mistake and slip, with its `at`, `kind` and `alternatives`."""
        names = {key: name for name, key in self.reading.keys.items()}
        findings = []
        for cause in self.reading.causes:
            kind, *alternatives = cause.kinds
            at, *again = (names[key] for key in cause.cells)
            findings.append(Finding(at, kind, alternatives, again))
        return findings

    @property
    def first_wrong(self) -> str | None:
        """The first wrong cell, in the order of the working."""
        return self.mistakes[0].at if self.mistakes else None

    @property
    def credit(self) -> int:
        """How many cells are correct or follow."""
        return sum(state in ("correct", "follows") for state in self.cells.values())

    @property
    def adds(self) -> bool:
        """Whether the gradients follow the convention (y − ŷ), under which the update adds."""
        return ADDING_CONVENTION in self.reading.working.conventions

    def as_dict(self) -> dict[str, Any]:
        """This person's object in `check --format json`."""
        mistakes = [
            {"at": m.at, "kind": m.kind, **({"or": m.alternatives} if m.alternatives else {})}
            for m in self.mistakes
        ]
        return {
            "student": self.student,
            "cells": self.cells,
            "first_wrong": self.first_wrong,
            "mistakes": mistakes,
        }

    def __repr__(self) -> str:
        return f"Marks({self.as_dict()})"


@lru_cache(maxsize=16)
def _by_name(net: Network) -> dict[str, Quantity]:
    return {line.target.name: line.target for line in equations(net)}


def key_of(problem: Problem, name: str) -> Key | None:
    """Where a name belongs in a problem's working, if it does."""
    bare, _, suffix = name.partition("@")
    update, quantity = int(suffix or 1), _by_name(problem.network).get(bare)
    return Key(update, quantity) if quantity and update <= problem.updates else None


def mark(
    problem: Problem, answers: Mapping[str, str], student: str = "", problem_name: str = ""
) -> Marks:
    """Mark the answers whose names belong to the problem."""
    check_length(problem, 1)
    keys = {name: key for name in answers if (key := key_of(problem, name))}
    cells = {key: cell for name, key in keys.items() if (cell := read_number(answers[name]))}
    check_length(problem, max((key.update for key in cells), default=1))
    reading = best_reading(Reading(keys, Working(problem, cells)))
    judged = reading.verdicts.states
    states: dict[str, State] = {
        name: judged.get(key) or ("unreadable" if answers[name].strip() else "blank")
        for name, key in reading.keys.items()
    }
    return Marks(student, problem_name, {name: answers[name] for name in keys}, states, reading)
