"""The trainer in NumPy, which is imported only for the jobs that repay it."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, Literal

import numpy as np

from xordoc.engine.quantities import Quantity, Values
from xordoc.notation.collapse import entries
from xordoc.problems.problem import Problem
from xordoc.problems.solving import settings
from xordoc.training.compile import Program, program
from xordoc.training.trainers import Answers, matrix_cost


class ArrayTrainer:
    """One or many starts. Each start gives a value to every parameter."""

    def __init__(
        self, problem: Problem, dialect: Literal["arrays", "matrices"], starts: Sequence[Values]
    ) -> None:
        net, given = problem.network, settings(problem)
        compiled, self.dialect = program(net, dialect), dialect
        self.count, self.cost = len(starts), matrix_cost(problem)
        self._train, self._answer = compiled.functions(self._scope(compiled))

        def laid_out(q: Quantity) -> list[list[Quantity | float]]:
            return entries(net, q) if dialect == "matrices" else [[q]]

        layout = [laid_out(q) for q in compiled.state]
        self.state: Sequence[Any] = [self._stacked(cells, starts) for cells in layout]
        position = {q: n for n, q in enumerate(q for cells in layout for r in cells for q in r)}
        self.order = np.array([position[p] for p in problem.naming.parameters])
        self.constants = [
            np.array(given[q] if q in given else laid_out(q), float) for q in compiled.constants
        ]
        x, y = np.array(problem.inputs), np.array(problem.targets)
        self.table: list[Sequence[Any]]  # all the rows at once
        if dialect == "arrays":
            self.table = [list(np.hstack([x, y]).T[:, :, None].repeat(self.count, axis=2))]
            single_rows: list[Any] = np.hstack([x, y]).tolist()
        else:
            self.table = [(x, y)]
            single_rows = list(zip(x[:, None], y[:, None]))
        self.rows = single_rows if net.update == "per-row" else self.table

    def run(self, epochs: int) -> None:
        with np.errstate(all="ignore"):
            self.state = self._train(self.state, self.constants, self.rows, epochs)

    def results(self) -> tuple[Any, Any]:
        """The outputs by start, row and neuron, and each start's error."""
        with np.errstate(all="ignore"):
            [outputs], errors = self._answer(self.state, self.constants, self.table)
        if self.dialect == "arrays":
            return np.array(outputs).T, errors
        return outputs[0].reshape(self.count, *outputs[0].shape[-2:]), errors.ravel()

    def parameters(self) -> list[float]:
        """Those of a single start."""
        return list(np.concatenate(self.state, axis=None)[self.order].tolist())

    def is_finite(self) -> bool:
        return bool(np.isfinite(np.concatenate(self.state, axis=None)).all())

    def answers(self) -> Answers:
        """Those of a single start."""
        outputs, errors = self.results()
        return Answers(outputs[0], float(errors[0]))

    def _scope(self, compiled: Program) -> dict[str, Any]:
        """An operation with no code of its own is NumPy's function of that name."""
        numbers = {name: np.array(number) for number, name in compiled.literals.items()}
        product = np.matmul if self.count > 1 else np.ndarray.dot  # the second is quicker to call
        return vars(np) | numbers | {"product": product, "reduce": reduce}

    def _stacked(self, cells: list[list[Any]], starts: Sequence[Values]) -> Any:
        """A missing connection and a last change start at 0."""
        array = np.array([[[start.get(q, 0.0) for q in row] for row in cells] for start in starts])
        if self.dialect == "arrays":
            return array.ravel()
        return array if self.count > 1 else array[0]
