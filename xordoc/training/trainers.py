"""A problem's numbers, laid out for one dialect of the compiled equations."""

import math
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from xordoc.engine.expression import Quantity
from xordoc.engine.steps import Values
from xordoc.problems.problem import Problem
from xordoc.problems.solving import initial, settings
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
        self.constants = list(settings(problem).values())
        self.state: Sequence[Any] = list(initial(problem).values())
        position = {q: n for n, q in enumerate(self.program.state)}
        self.order = [position[p] for p in problem.naming.parameters]

    def run(self, epochs: int) -> None:
        self.state = self.program.train(self.state, self.constants, self.rows, epochs)

    def parameters(self) -> list[float]:
        """In the order of the problem's."""
        return [self.state[n] for n in self.order]

    def is_finite(self) -> bool:
        return all(map(math.isfinite, self.state))

    def answers(self) -> Answers:
        rows = self.program.answer(self.state, self.constants, self.rows)
        return Answers([list(row[1:]) for row in rows], sum([row[0] for row in rows]))


class ArrayTrainer:
    """One or many starts in NumPy. Each start gives a value to every parameter."""

    def __init__(
        self, problem: Problem, dialect: Literal["arrays", "matrices"], starts: Sequence[Values]
    ) -> None:
        import numpy as np

        from xordoc.notation.collapse import entries

        net = problem.network
        self.program, self.dialect = program(net, dialect, len(starts) > 1), dialect
        self.count, self.cost = len(starts), matrix_cost(problem)

        def laid_out(q: Quantity) -> list[list[Quantity | float]]:
            return entries(net, q) if dialect == "matrices" else [[q]]

        def by_start(cells: list[list[Any]]) -> Any:
            """A missing connection and a last change start at 0."""
            array = np.array([[[s.get(q, 0.0) for q in row] for row in cells] for s in starts])
            return array.ravel() if dialect == "arrays" else array if self.count > 1 else array[0]

        layout = [laid_out(q) for q in self.program.state]
        self.state: Sequence[Any] = list(map(by_start, layout))
        position = {q: n for n, q in enumerate(q for cells in layout for r in cells for q in r)}
        self.order = np.array([position[p] for p in problem.naming.parameters])
        given = settings(problem)
        self.constants = [
            np.array(given[q] if q in given else laid_out(q), float) for q in self.program.constants
        ]
        x, y = np.array(problem.inputs), np.array(problem.targets)
        self.table: list[Sequence[Any]]
        if dialect == "arrays":
            self.table = [list(np.hstack([x, y]).T[:, :, None].repeat(self.count, axis=2))]
            single_rows: list[Any] = np.hstack([x, y]).tolist()
        else:
            self.table = [(x, y)]
            single_rows = list(zip(x[:, None], y[:, None]))
        self.rows = single_rows if net.update == "per-row" else self.table

    def run(self, epochs: int) -> None:
        import numpy as np

        with np.errstate(all="ignore"):
            self.state = self.program.train(self.state, self.constants, self.rows, epochs)

    def results(self) -> tuple[Any, Any]:
        """The outputs by start, row and neuron, and each start's error."""
        import numpy as np

        with np.errstate(all="ignore"):
            [(errors, *outputs)] = self.program.answer(self.state, self.constants, self.table)
            if self.dialect == "arrays":
                return np.array(outputs).T, errors.sum(axis=0)
            by_start = outputs[0].reshape(self.count, *outputs[0].shape[-2:])
            return by_start, errors.reshape(self.count, -1).sum(axis=1)

    def parameters(self) -> list[float]:
        """Those of a single start, in the order of the problem's."""
        import numpy as np

        values: list[float] = np.concatenate(self.state, axis=None)[self.order].tolist()
        return values

    def is_finite(self) -> bool:
        import numpy as np

        return bool(np.isfinite(np.concatenate(self.state, axis=None)).all())

    def answers(self) -> Answers:
        """Those of a single start."""
        outputs, errors = self.results()
        return Answers(outputs[0], float(errors[0]))


Trainer = FloatTrainer | ArrayTrainer

# Rough costs in microseconds, measured on many shapes. They only choose a dialect.
NUMPY_IMPORT = 40_000
COMPILING = 70  # for each parameter, in floats


def float_cost(problem: Problem) -> float:
    """Of one epoch in floats."""
    net = problem.network
    row = 0.04 * len(net.parameters) + 0.05 * sum(net.sizes[1:])
    momentum = 0.02 * len(net.trained) * net.momentum
    return len(problem.inputs) * row + problem.updates_per_epoch * momentum


def matrix_cost(problem: Problem) -> float:
    """Of one epoch in matrices. Calling NumPy costs more than a small network's arithmetic."""
    net = problem.network
    row = 0.00005 * len(net.parameters) + 0.004 * sum(net.sizes[1:])
    return len(problem.inputs) * row + problem.updates_per_epoch * 5 * net.depth


def fastest(problem: Problem) -> Trainer:
    """Floats, unless matrices save more time than it takes to import NumPy."""
    in_floats = COMPILING * len(problem.network.parameters) + problem.epochs * float_cost(problem)
    if NUMPY_IMPORT + problem.epochs * matrix_cost(problem) < in_floats:
        return ArrayTrainer(problem, "matrices", [problem.start])
    return FloatTrainer(problem)
