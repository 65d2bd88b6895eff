"""A problem's numbers, laid out for one dialect of the compiled equations."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, Literal, NamedTuple

from xordoc.problems.problem import Problem
from xordoc.training.compile import program


class Answers(NamedTuple):
    """What a network says to each row, and its error summed over the rows."""

    outputs: Any  # by row and neuron: lists, or an array
    error: float


class FloatTrainer:
    """One network in plain floats. It needs the standard library only."""

    def __init__(self, problem: Problem) -> None:
        self.program, self.cost = program(problem.network, "floats"), float_cost(problem)
        self.rows = [(*x, *y) for x, y in zip(problem.inputs, problem.targets)]
        self.settings = (problem.learning_rate, float(problem.network.batch))
        self.state: Sequence[Any] = list(problem.parameters.values())

    def run(self, epochs: int) -> None:
        self.state = self.program.train(self.state, self.rows, *self.settings, epochs)

    def parameters(self) -> list[float]:
        return list(self.state)

    def answers(self) -> Answers:
        rows = self.program.answer(self.state, self.rows)
        return Answers([list(row[1:]) for row in rows], sum([row[0] for row in rows]))


class ArrayTrainer:
    """One or many starts in NumPy. `starts` has one row of parameters per start."""

    def __init__(
        self,
        problem: Problem,
        dialect: Literal["arrays", "matrices"],
        starts: Sequence[Sequence[float]],
    ) -> None:
        import numpy as np

        net = problem.network
        self.program, self.dialect = program(net, dialect), dialect
        self.settings = (problem.learning_rate, float(net.batch))
        self.count, self.cost = len(starts), matrix_cost(problem)
        x, y, table = np.array(problem.inputs), np.array(problem.targets), np.array(starts)
        self.state: Sequence[Any]
        self.table: list[Sequence[Any]]
        if dialect == "arrays":
            self.state = list(table.T.copy())
            self.table = [list(np.hstack([x, y]).T[:, :, None].repeat(self.count, axis=2))]
            single_rows: list[Any] = np.hstack([x, y]).tolist()
        else:
            shapes = [*zip(net.sizes, net.sizes[1:]), *((1, width) for width in net.sizes[1:])]
            parts = np.split(table, np.cumsum([a * b for a, b in shapes])[:-1], axis=1)
            stack = (self.count,) if self.count > 1 else ()
            self.state = [part.reshape(stack + shape) for part, shape in zip(parts, shapes)]
            self.table = [(x, y)]
            single_rows = list(zip(x[:, None], y[:, None]))
        self.rows = single_rows if net.update == "per-row" else self.table

    def run(self, epochs: int) -> None:
        import numpy as np

        with np.errstate(all="ignore"):
            self.state = self.program.train(self.state, self.rows, *self.settings, epochs)

    def results(self) -> tuple[Any, Any]:
        """The outputs by start, row and neuron, and each start's error."""
        import numpy as np

        with np.errstate(all="ignore"):
            [(errors, *outputs)] = self.program.answer(self.state, self.table)
            if self.dialect == "arrays":
                return np.array(outputs).T, errors.sum(axis=0)
            by_start = outputs[0].reshape(self.count, *outputs[0].shape[-2:])
            return by_start, errors.reshape(self.count, -1).sum(axis=1)

    def parameters(self) -> list[float]:
        """Those of a single start."""
        return list(chain.from_iterable(part.ravel().tolist() for part in self.state))

    def answers(self) -> Answers:
        """Those of a single start."""
        outputs, errors = self.results()
        return Answers(outputs[0], float(errors[0]))


Trainer = FloatTrainer | ArrayTrainer

# Rough costs in microseconds, measured with the jobs in benchmarks/. They only choose a dialect.
NUMPY_IMPORT = 90_000


def float_cost(problem: Problem) -> float:
    """Of one epoch in floats."""
    net = problem.network
    return len(problem.inputs) * (0.06 * len(net.parameters) + 0.15 * sum(net.sizes[1:]))


def matrix_cost(problem: Problem) -> float:
    """Of one epoch in matrices."""
    net = problem.network
    return problem.updates_per_epoch * 13 * net.depth + float_cost(problem) / 60


def fastest(problem: Problem) -> Trainer:
    """Floats, unless matrices save more time than it takes to import NumPy."""
    if problem.epochs * (float_cost(problem) - matrix_cost(problem)) > NUMPY_IMPORT:
        return ArrayTrainer(problem, "matrices", [list(problem.parameters.values())])
    return FloatTrainer(problem)
