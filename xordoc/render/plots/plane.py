"""The plane of the first two inputs, over which the plots and the lab map a network's outputs."""

from collections.abc import Sequence
from typing import NamedTuple

from xordoc.problems.problem import Problem

LOW, HIGH = "#d9dce1", "#14a394"  # the higher an output, the more it has of the outputs' colour


class Axis(NamedTuple):
    low: float
    high: float

    @staticmethod
    def around(values: Sequence[float]) -> "Axis":
        margin = (max(values) - min(values)) / 4 or max(1, abs(values[0]))
        return Axis(min(values) - margin, max(values) + margin)

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low or 1)

    def middles(self, count: int) -> list[float]:
        """Of so many equal parts."""
        return [self.low + (self.high - self.low) * (n + 0.5) / count for n in range(count)]


def input_ranges(problem: Problem) -> list[Axis]:
    return [Axis.around(column) for column in list(zip(*problem.inputs))[:2]]


def target_range(problem: Problem) -> Axis:
    targets = [y for row in problem.targets for y in row]
    return Axis(min([0, *targets]), max([1, *targets]))
