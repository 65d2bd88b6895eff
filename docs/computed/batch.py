"""One batch update on the whole truth table, as matrices."""

import numpy as np

import xordoc
from xordoc.render.numerals import numeral

problem = xordoc.example("xor").replace(update="batch-sum", epochs=1)
batch = xordoc.solve(problem)
averaged = xordoc.solve(problem.replace(update="batch-mean"))
error_after = xordoc.train(problem).error
alpha = problem.learning_rate

_values = problem.parameters | dict(batch.steps[0])
_HIDDEN, _OUTPUT = [[1, 2], [3, 4]], [[5], [6]]


def _named(pattern: str, numbers: list[list[int]]) -> np.ndarray:
    return np.array([[_values[pattern.format(n)] for n in row] for row in numbers])


def _by_row(kind: str, *neurons: int) -> np.ndarray:
    return np.array([[batch[f"{kind}{n}[{row}]"] for n in neurons] for row in range(1, 5)])


X, Y = np.array(problem.inputs), np.array(problem.targets)
W, V = _named("w{}", _HIDDEN), _named("w{}", _OUTPUT)
b, c = _named("b{}", [[1, 2]]), _named("b{}", [[3]])
Z, F, O = _by_row("z", 1, 2), _by_row("f", 1, 2), _by_row("f", 3)  # noqa: E741
D_hidden, D_output = _by_row("dE/dz", 1, 2), _by_row("dE/dz", 3)
dW, dV = _named("dE/dw{}", _HIDDEN), _named("dE/dw{}", _OUTPUT)
new_W, new_V = _named("w{}*", _HIDDEN), _named("w{}*", _OUTPUT)

# The page's matrix formulas, each beside the engine's values that it is printed with.
formulas_hold = all(
    np.allclose(formula, values)
    for formula, values in [
        (X @ W + b, Z),
        (1 / (1 + np.exp(-(F @ V + c))), O),
        ((O - Y) * O * (1 - O), D_output),
        (D_output @ V.T * F * (1 - F), D_hidden),
        (F.T @ D_output, dV),
        (X.T @ D_hidden, dW),
        (W - alpha * dW, new_W),
        (V - alpha * dV, new_V),
    ]
)


def m(matrix: np.ndarray) -> str:
    """A matrix in LaTeX."""
    rows = (" & ".join(numeral(value) for value in row) for row in matrix.tolist())
    return r"\begin{bmatrix}" + r" \\ ".join(rows) + r"\end{bmatrix}"
