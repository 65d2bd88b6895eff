"""Training one problem from many random starts at once."""

import math
import random
from collections.abc import Iterator

from xordoc.engine.quantities import Values
from xordoc.problems.problem import Problem
from xordoc.training.arrays import ArrayTrainer
from xordoc.training.run import SOLVED_WITHIN, STRETCH, Progress
from xordoc.training.trainers import float_cost

BLOCK = 200_000  # numbers in play at once, which bounds the memory
SMALL = 40  # parameters up to which an array per quantity beats a stack of small matrices


def draw_start(problem: Problem, rng: random.Random) -> Values:
    """Parameters uniform in (−1, 1). Frozen biases are part of the problem, so they stay."""
    return problem.start | {p: rng.uniform(-1, 1) for p in problem.network.trained}


def outcomes(
    problem: Problem, count: int, seed: int, progress: Progress | None = None
) -> Iterator[tuple[float, bool]]:
    """Each start's final error (infinite if it diverged), and whether it solved the problem."""
    net, rng = problem.network, random.Random(seed)
    size = max(1, BLOCK // (len(problem.inputs) * sum(net.sizes) + len(net.parameters)))
    complete = all(all(links) for wiring in net.wirings for links in wiring.links)
    for first in range(0, count, size):
        starts = [draw_start(problem, rng) for _ in range(min(size, count - first))]
        small = len(net.parameters) <= SMALL and len(starts) * net.batch >= 100
        trainer = ArrayTrainer(problem, "arrays" if small and complete else "matrices", starts)
        stretch = math.ceil(20 * STRETCH / (float_cost(problem) * len(starts)))
        for done in range(0, problem.epochs, stretch):
            epochs = min(stretch, problem.epochs - done)
            trainer.run(epochs)
            if progress:
                progress(epochs * len(starts) / count)
        outputs, errors = trainer.results()
        solved = (abs(outputs - problem.targets) <= SOLVED_WITHIN).all(axis=(1, 2))
        for error, success in zip(errors.tolist(), solved.tolist()):
            yield (error if math.isfinite(error) else math.inf), success
