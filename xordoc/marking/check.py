"""Marking one person's answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from xordoc.engine.backprop import Equation, equations
from xordoc.engine.expression import evaluate
from xordoc.engine.network import Network
from xordoc.engine.problem import Problem
from xordoc.engine.steps import Values, check_length, full_name
from xordoc.marking.cells import read_number
from xordoc.marking.diagnose import Cause, diagnose
from xordoc.marking.follow import Key, State, Working
from xordoc.marking.mistakes import Mistake, changes
from xordoc.render.lines import Line


class Finding(NamedTuple):
    """A mistake, at the cell where it first shows."""

    at: str
    kind: str
    alternatives: list[str]
    again: list[str]  # the later wrong cells that it accounts for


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
    working: Working
    causes: list[Cause]

    @cached_property
    def mistakes(self) -> list[Finding]:
        """Each mistake and slip, with its `at`, `kind` and `alternatives`."""
        return [
            Finding(_name(first), cause.kinds[0], cause.kinds[1:], list(map(_name, rest)))
            for cause in self.causes
            for first, *rest in [cause.cells]
        ]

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
        return bool(self.working.convention)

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

    def should_be(self, cause: Cause) -> list[Line]:
        """The lines that went wrong, worked properly from the person's own numbers."""
        return self._lines(cause, (), self._own_values)

    def as_done(self, cause: Cause) -> list[Line]:
        """The same lines, as the person seems to have worked them."""
        return self._lines(cause, cause.mistakes, self.working.values(cause.mistakes))

    def too_coarse(self, cause: Cause) -> bool:
        """Whether a slip is only the right value with too few decimals."""
        cell, line = self.working.cells[cause.cells[0]], self.should_be(cause)[-1]
        gap = abs(evaluate(line.equation.formula, line.known) - cell.value)
        return (
            not cause.mistakes and cell.decimals < 3 and gap <= 0.5 * 10.0 ** -max(cell.decimals, 0)
        )

    def __repr__(self) -> str:
        return f"Marks({self.as_dict()})"

    @cached_property
    def _own_values(self) -> list[Values]:
        return self.working.values(())

    def _lines(self, cause: Cause, made: tuple[Mistake, ...], values: list[Values]) -> list[Line]:
        """The cell's line, after the blank line in which the mistake was made, if there is one."""
        working, key = self.working, cause.cells[0]
        origin = key
        if changed := changes(working.net, cause.mistakes[-1:]):
            sources = working.unwritten_sources(key)
            nearby = [(key[0], q) for q in changed if q in sources]
            origin = key if key in nearby else [*nearby, (1, next(iter(changed)))][0]
        lines = []
        for update, target in dict.fromkeys([origin, key]):
            line = _by_name(working.net)[target.name]
            theirs = changes(working.net, working.convention + made, update == 1)
            line = line._replace(formula=theirs.get(target, line.formula))
            lines.append(Line(line, values[update - 1], update))
        return lines


def _name(key: Key) -> str:
    return full_name(key[1].name, key[0])


@lru_cache(maxsize=16)
def _by_name(net: Network) -> dict[str, Equation]:
    return {line.target.name: line for line in equations(net)}


def key_of(problem: Problem, name: str) -> Key | None:
    """Where a name belongs in a problem's working, if it does."""
    bare, _, suffix = name.partition("@")
    update, line = int(suffix or 1), _by_name(problem.network).get(bare)
    return (update, line.target) if line and update <= problem.updates else None


def mark(
    problem: Problem, answers: Mapping[str, str], student: str = "", problem_name: str = ""
) -> Marks:
    """Mark the answers whose names belong to the problem."""
    check_length(problem, 1)
    keys = {name: key for name in answers if (key := key_of(problem, name))}
    cells = {key: cell for name, key in keys.items() if (cell := read_number(answers[name]))}
    check_length(problem, max((update for update, _ in cells), default=1))
    working, causes = diagnose(problem, cells)
    states: dict[str, State] = {
        name: working.states.get(key) or ("unreadable" if answers[name].strip() else "blank")
        for name, key in keys.items()
    }
    return Marks(student, problem_name, {n: answers[n] for n in keys}, states, working, causes)
