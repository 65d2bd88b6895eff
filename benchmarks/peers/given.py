"""A peer's arguments: a problem file of logistic layers and, for many starts, how many."""

import random
import sys
import tomllib

with open(sys.argv[1], "rb") as file:  # noqa: PTH123
    problem = tomllib.load(file)
inputs, targets, layers = problem["inputs"], problem["targets"], problem["layers"]
rate, epochs, batch = problem["learning_rate"], problem["epochs"], problem["update"] != "per-row"


def starts() -> list[list[float]]:
    """The nine parameters of each start, drawn as `xordoc train --starts` draws them."""
    rng = random.Random(0)
    return [[rng.uniform(-1, 1) for _ in range(9)] for _ in range(int(sys.argv[2]))]
