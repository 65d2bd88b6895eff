"""Simulated answer sheets, made by the oracle, and how the checker fares on them."""

import random
from collections import Counter

import xordoc
from tests import oracle
from tests.support import problem_of

SHAPES = [(2, 2, 1), (2, 2, 1), (2, 2, 2), (3, 2, 1), (2, 3, 2), (2, 2, 2, 1)]
KINDS = [
    *("sign", "updated-weights", "no-derivative", "derivative-at-z", "factor-two", "no-bias"),
    *("frozen-biases", "no-learning-rate", "swapped-weights", "one-path", "sum-for-mean"),
]
COVERAGE = ["all", "all", "some", "weights"]


def draw(rng):
    """A problem, the digits written, whether each step is rounded, and which cells are filled."""
    classic = {"hidden": "sigmoid", "head": oracle.HEADS[0]} if rng.random() < 0.5 else {}
    spec = oracle.random_spec(rng, rng.choice(SHAPES), rows=rng.randint(1, 2), **classic)
    digits, coverage = rng.randint(3, 6), rng.choice(COVERAGE)
    truth = oracle.by_name(oracle.work(spec))
    if max(map(abs, truth.values())) > 100:
        return draw(rng)
    names = [
        name
        for name in truth
        if {"all": True, "some": rng.random() < 0.6, "weights": "*" in name}[coverage]
    ]
    return (spec, digits, rng.choice([digits, None]), names, truth) if names else draw(rng)


def marked(rng, spec, values, names, digits):
    """Half of the sheets have been through a spreadsheet, which drops trailing zeros."""
    zeros = rng.choice(["", "0"])
    sheet = {name: f"{values[name]:.{digits}f}".rstrip(zeros) for name in names}
    return xordoc.check(problem_of(spec), sheet, lang="en").people[0]


def honest(count, seed):
    """The honest sheets that were rejected."""
    rng, rejected = random.Random(seed), []
    for _ in range(count):
        spec, digits, stepwise, names, _ = draw(rng)
        values = oracle.by_name(oracle.work(spec, digits=stepwise, adds=rng.random() < 0.5))
        marks = marked(rng, spec, values, names, digits)
        if set(marks.cells.values()) != {"correct"}:
            rejected.append((spec, marks))
    return rejected


def mistaken(count, seed):
    """Of mistakes that move a written cell by 0.002: how many were made, and how many named."""
    rng, made, named = random.Random(seed), Counter(), Counter()
    while made.total() < count:
        spec, digits, stepwise, names, truth = draw(rng)
        kind = rng.choice(KINDS)
        how = {
            "layer": rng.choice([None, rng.randrange(len(spec["layers"]))]),
            "path": rng.randrange(3),
        }
        if kind == "factor-two" and spec["loss"] != "half-squared":
            continue
        exact = oracle.by_name(oracle.work(spec, mistake=kind, **how))
        if not 0.002 <= max(abs(exact[name] - truth[name]) for name in names) < 1000:
            continue
        values = oracle.by_name(oracle.work(spec, digits=stepwise, mistake=kind, **how))
        # With its gradients negated and its weights left out, a sheet just has another convention.
        if kind == "sign" and not any("*" in name or "@" in name for name in names):
            continue
        found = marked(rng, spec, values, names, digits).mistakes
        made[kind] += 1
        named[kind] += bool(found) and kind in (found[0].kind, *found[0].alternatives)
    return made, named
