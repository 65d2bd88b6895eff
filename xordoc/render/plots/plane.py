"""What a network with two inputs answers over the plane around its rows."""

from collections.abc import Sequence
from typing import NamedTuple

from xordoc.problems.problem import Problem
from xordoc.training.run import predict


class DecisionMap(NamedTuple):
    xs: list[float]
    ys: list[float]
    shares: list[list[float]]  # the first output by y and x: 0 at the low target, 1 at the high one
    high: list[bool]  # for each row, whether its target is high


def decision_map(problem: Problem, size: int) -> DecisionMap:
    def axis(values: Sequence[float]) -> list[float]:
        low, high = min(values), max(values)
        margin = (high - low) / 4 or 1
        return [low - margin + (high - low + 2 * margin) * i / (size - 1) for i in range(size)]

    xs, ys = map(axis, zip(*problem.inputs))
    targets = [row[0] for row in problem.targets]
    bottom, top = min(0, *targets), max(1, *targets)
    outputs = predict(problem, [(x, y) for y in ys for x in xs])
    flat = [min(1, max(0, (row[0] - bottom) / (top - bottom))) for row in outputs]
    shares = [flat[first : first + size] for first in range(0, size * size, size)]
    return DecisionMap(xs, ys, shares, [target > (bottom + top) / 2 for target in targets])
