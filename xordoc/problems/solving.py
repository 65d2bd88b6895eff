"""Evaluating the equations, one update after another."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from xordoc.engine.backprop import Equation, Equations, equations, line_count
from xordoc.engine.expression import Quantity, evaluate
from xordoc.engine.network import ALPHA, BATCH_SIZE, Network, updated
from xordoc.errors import DivergenceError, InputError
from xordoc.problems import validation as valid
from xordoc.problems.problem import Problem
from xordoc.words import problem as words

Values = dict[Quantity, float]
T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Step(Mapping[str, float]):
    """One update, as a mapping from names (`z1`, `dE/dw5`, `w5*`) to values."""

    problem: Problem
    number: int
    equations: Equations
    known: Values  # the results, and the values that the update started from

    @cached_property
    def by_name(self) -> dict[str, Equation]:
        return {equation.target.name: equation for equation in self.equations}

    @property
    def epoch(self) -> int:
        return (self.number - 1) // self.problem.updates_per_epoch + 1

    @property
    def after(self) -> dict[str, float]:
        """The weights and biases that the update leaves."""
        return {p.name: v for p, v in handed_on(self.problem.network, self.known).items()}

    def __getitem__(self, name: str) -> float:
        return self.known[self.by_name[name].target]

    def __iter__(self) -> Iterator[str]:
        return iter(self.by_name)

    def __len__(self) -> int:
        return len(self.equations)

    def __repr__(self) -> str:
        return f"Step({dict(self)})"


def full_name(name: str, update: int) -> str:
    """`z3` in the first update, `z3@2` in the second."""
    return name if update == 1 else f"{name}@{update}"


def initial(problem: Problem) -> Values:
    return dict(zip(problem.network.parameters, problem.parameters.values()))


def given(problem: Problem, update: int) -> Values:
    """The inputs, targets and rate of an update."""
    net = problem.network
    values = {ALPHA: problem.learning_rate, BATCH_SIZE: float(net.batch)}
    for index, row in enumerate(net.rows, (update - 1) % problem.updates_per_epoch):
        values.update(zip(net.outputs(0, row), problem.inputs[index]))
        values.update(zip(net.targets(row), problem.targets[index]))
    return values


def handed_on(net: Network, known: Mapping[Quantity, T]) -> dict[Quantity, T]:
    """The next update's parameters: w5* becomes w5."""
    return {p: known.get(updated(p), known[p]) for p in net.parameters}


def check_length(problem: Problem, updates: int) -> None:
    lines = updates * line_count(problem.network)
    if lines > valid.MAX_LINES:
        raise InputError(words.TOO_LONG(found=lines, limit=valid.MAX_LINES))


def work(problem: Problem, number: int, parameters: Values, lines: Equations) -> Step:
    """One update, starting from `parameters`."""
    step = Step(problem, number, lines, parameters | given(problem, number))
    known = step.known
    for target, formula, _ in lines:
        known[target] = evaluate(formula, known) + 0.0  # -0.0 becomes 0.0
        if not math.isfinite(known[target]):
            raise DivergenceError(words.DIVERGED(epoch=step.epoch))
    return step


def steps(problem: Problem, lines: Equations | None = None) -> Iterator[Step]:
    """Every update of a problem, by the right equations or by `lines`."""
    lines = lines or equations(problem.network)
    parameters = initial(problem)
    for number in range(1, problem.updates + 1):
        step = work(problem, number, parameters, lines)
        parameters = handed_on(problem.network, step.known)
        yield step
