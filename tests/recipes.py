"""Ways to fill in a sheet without doing the work, and a search for the one that earns most."""

import random
import re

import xordoc
from tests import oracle, simulation
from tests.support import problem_of

KINDS = {"z": r"z", "f": r"f", "E": r"E", "delta": r"dE/dz", "gradient": r"dE/d[wb]"}
FILLERS = [0, 0, 0.0001, 0.0001, -0.0001, 0.0003, 0.001, 0.002, 0.01, 0.1, 0.125, 0.5, 0.5, 1, 9]
COPIES = ["the cell above", "the target", "an input", "a guess"]
NUDGES = [0, 0, 0.0001, -0.0001, 0.0005, 0.001, -0.001, 0.0011, 0.002, 0.01]


def recipe(rng):
    """What goes in each kind of cell, what is added to each weight, and the decimals written."""
    choices = FILLERS + COPIES
    same = rng.choice(choices)
    fill = {kind: same if rng.random() < 0.5 else rng.choice(choices) for kind in KINDS}
    return {"fill": fill, "nudge": rng.choice(NUDGES), "format": rng.choice([".4f", ".3f", "g"])}


def sheet(spec, fill, nudge, format, rng=None):
    weights, cells, above = problem_of(spec).parameters, {}, 0
    copies = {"the target": spec["targets"][0][0], "an input": spec["inputs"][0][0]}
    for name in oracle.by_name(oracle.work(spec)):
        if "*" in name:
            weights[name.partition("*")[0]] += nudge
            above = weights[name.partition("*")[0]]
        else:
            [how] = (fill[kind] for kind, start in KINDS.items() if re.match(start, name))
            above = (
                rng.random() if how == "a guess" else (copies | {COPIES[0]: above}).get(how, how)
            )
        cells[name] = f"{above:{format}}"
    return cells


def earns(how, shape, cells, count, seed):
    """The mean grade of a recipe, over dealt exercises."""
    rng, specs = random.Random(seed), simulation.dealt(shape, count, seed)
    sheets = (simulation.asked(sheet(spec, **how, rng=rng), cells) for spec in specs)
    reports = map(xordoc.check, map(problem_of, specs), sheets)
    return sum(report.people[0].grade for report in reports) / count


def best(shape, cells, tries, seed):
    """The highest mean grade and its recipe. The most promising are tried on fresh exercises."""
    rng = random.Random(f"{shape} {cells} {seed}")
    recipes = [recipe(rng) for _ in range(tries)]
    recipes.sort(key=lambda how: earns(how, shape, cells, 3, seed), reverse=True)
    finalists = ((earns(how, shape, cells, 20, seed + 1), how) for how in recipes[: tries // 10])
    return max(finalists, key=lambda pair: pair[0])
