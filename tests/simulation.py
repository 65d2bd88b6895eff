"""Simulated students, worked by the oracle, and how the checker fares on their sheets."""

import random
import re
from collections import Counter
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from functools import cache, partial

import xordoc
from tests import lecture, oracle
from tests.support import problem_of, spec_of

SHAPES = [(2, 2, 1), (2, 2, 1), (2, 2, 2), (3, 2, 1), (2, 3, 2), (2, 2, 2, 1)]
KINDS = [
    *("sign", "updated-weights", "no-derivative", "derivative-at-z", "factor-two", "no-bias"),
    *("frozen-biases", "no-learning-rate", "swapped-weights", "one-path", "sum-for-mean"),
]
LINES_OF = {  # those in which a lapse is made, or in which one divides by something
    **dict.fromkeys(oracle.KEYS, "f"),
    **dict.fromkeys(["no-weight", "extra-derivative", "slope", "weight"], "dE/dz"),
    **dict.fromkeys(["weight-for-input", "input"], "dE/dw"),
    **dict.fromkeys(["change-for-weight", "rate"], r".*\*"),
    "no-half": "E",
}
COVERAGE = ["all", "all", "some", "weights"]
# The shapes that exercises are dealt in: sizes, hidden activation, head, update and rows.
DEALT = {
    "2-2-1": ((2, 2, 1), "sigmoid", oracle.HEADS[0], "per-row", 1),
    "2-2-1, four rows": ((2, 2, 1), "sigmoid", oracle.HEADS[0], "per-row", 4),
    "2-2-1, a batch": ((2, 2, 1), "sigmoid", oracle.HEADS[0], "batch-mean", 3),
    "3-2-2, tanh": ((3, 2, 2), "tanh", oracle.HEADS[0], "per-row", 1),
    "2-3-2, softmax": ((2, 3, 2), "sigmoid", oracle.HEADS[-1], "per-row", 1),
    "2-2-2-1": ((2, 2, 2, 1), "sigmoid", oracle.HEADS[0], "per-row", 1),
    "2-2-1, ReLU": ((2, 2, 1), "relu", oracle.HEADS[0], "per-row", 1),
    "2-3-1, ReLU and linear": ((2, 3, 1), "relu", oracle.HEADS[3], "per-row", 1),
}


@cache
def dealt(shape, count, seed):
    *form, rows = DEALT[shape]
    spec = oracle.random_spec(random.Random(0), *form, rows=rows, epochs=1, train_biases=True)
    return [spec_of(problem) for problem in xordoc.exercises(problem_of(spec), count, seed=seed)]


def cut(value, decimals, how=ROUND_HALF_UP):
    return f"{Decimal(f'{value:.13f}').quantize(Decimal(10) ** -decimals, how):f}"


def by_hand(spec, keeps, writes=None, **how):
    """The sheet of someone who goes on from `keeps(value)`, and writes that or `writes(value)`."""
    sheet = {}

    def pen(name, value):
        kept = keeps(value)
        sheet[name] = writes(value) if writes else kept
        return float(kept)

    oracle.work(spec, pen=pen, **how)
    return sheet


def to(decimals, how=ROUND_HALF_UP):
    return partial(cut, decimals=decimals, how=how)


# Each student takes a problem and a random generator, and gives every cell.
HONEST = {
    "rounds to 4": lambda spec, _: by_hand(spec, to(4)),
    "rounds to 3": lambda spec, _: by_hand(spec, to(3)),
    "rounds only at the end": lambda spec, _: by_hand(spec, repr, to(4)),
    "writes the calculator's digits": lambda spec, _: by_hand(spec, to(4), to(9)),
    "truncates to 4": lambda spec, _: by_hand(spec, to(4, ROUND_DOWN)),
    "truncates to 3": lambda spec, _: by_hand(spec, to(3, ROUND_DOWN)),
    "mixes 4 to 9": lambda spec, rng: by_hand(spec, lambda value: cut(value, rng.randint(4, 9))),
    "uses 2.718": lambda spec, _: by_hand(spec, to(4), e=2.718),
    "uses 2.718 and truncates": lambda spec, _: by_hand(spec, to(4, ROUND_DOWN), e=2.718),
    "adds": lambda spec, _: by_hand(spec, to(4), adds=True),
}


def two_decimals(spec, rng, **how):
    return by_hand(spec, to(2, rng.choice([ROUND_HALF_UP, ROUND_DOWN])), **how)


def no_work(spec, _):
    """Zeros, and the initial weights."""
    start = problem_of(spec).parameters
    return {
        name: str(start.get(name.partition("*")[0], 0))
        for name in oracle.by_name(oracle.work(spec))
    }


def slips(spec, rng):
    """One digit goes wrong in any one line, written or not, and is carried on or only miscopied."""
    victim = rng.choice(list(oracle.by_name(oracle.work(spec))))
    error = rng.choice([-1, 1]) * rng.randint(1, 9) * 10 ** -rng.randint(2, 3)
    carried, sheet = rng.random() < 0.5, {}

    def pen(name, value):
        sheet[name] = cut(value + error * (name == victim), 4)
        return float(sheet[name] if carried else cut(value, 4))

    oracle.work(spec, pen=pen)
    return sheet


def asked(sheet, cells):
    """`every cell`, the `weights` of each update, the `last weights`, or `a few` of each kind."""
    weights = [name for name in sheet if "*" in name]
    last = [name for name in weights if name.split("*")[1] == weights[-1].split("*")[1]]
    few = [name for name in sheet if name in ("f3", "E", "dE/dz3", "dE/dw1", "w1*", "w5*", "w7*")]
    names = {"every cell": sheet, "weights": weights, "last weights": last, "a few": few}[cells]
    return {name: sheet[name] for name in names}


def marked(rng, spec, sheet, **options):
    """Half of the sheets have been through a spreadsheet, which drops trailing zeros."""
    if rng.random() < 0.5:
        sheet = {name: f"{float(text):.15g}" for name, text in sheet.items()}
    return xordoc.check(problem_of(spec), sheet, lang="en", **options).people[0]


def cohort(student, cells, count, seed, shapes=DEALT, **options):
    """The marks of `count` such students on each shape."""
    rng = random.Random(seed)
    return [
        marked(rng, spec, asked(student(spec, rng), cells), **options)
        for shape in shapes
        for spec in dealt(shape, count, seed)
    ]


def share_of_credit(people):
    return sum(marks.credit / len(marks.cells) for marks in people) / len(people)


def share_accused(people):
    """Told of a mistake of understanding."""
    return sum(any(m.of_understanding for m in marks.mistakes) for marks in people) / len(people)


def draw(rng):
    """Any problem, the digits written, whether each step is rounded, and the cells filled in."""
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


def honest(count, seed):
    """The honest sheets that were rejected, on problems that were not dealt."""
    rng, rejected = random.Random(seed), []
    for _ in range(count):
        spec, digits, stepwise, names, truth = draw(rng)
        start = problem_of(spec).parameters
        moves = (abs(truth[n] - start[n[:-1]]) for n in names if n.endswith("*"))
        adds = rng.random() < 0.5 and max(moves, default=0) > 0.005  # or nothing would show it
        values = oracle.by_name(oracle.work(spec, digits=stepwise, adds=adds))
        marks = marked(rng, spec, {name: cut(values[name], digits) for name in names})
        if set(marks.cells.values()) != {"correct"} or marks.grade != 100:
            rejected.append((spec, marks))
    return rejected


def with_mistakes(count, seed):
    """The kind and the marks of mistakes that move a written cell by 20 units of its precision."""
    rng = random.Random(seed)
    while count:
        spec, digits, stepwise, names, truth = draw(rng)
        kind = rng.choice(KINDS)
        how = {
            "layer": rng.choice([None, rng.randrange(len(spec["layers"]))]),
            "path": rng.randrange(3),
        }
        if kind == "factor-two" and spec["loss"] != "half-squared":
            continue
        exact = oracle.by_name(oracle.work(spec, mistake=kind, **how))
        visible = 20 * 10 ** -min(digits, 4)
        if not visible <= max(abs(exact[name] - truth[name]) for name in names) < 1000:
            continue
        values = oracle.by_name(oracle.work(spec, digits=stepwise, mistake=kind, **how))
        count -= 1
        yield kind, marked(rng, spec, {name: cut(values[name], digits) for name in names})


def mistaken(count, seed):
    """By kind: how many mistakes were made, and how many named."""
    made, named = Counter(), Counter()
    for kind, marks in with_mistakes(count, seed):
        made[kind] += 1
        named[kind] += any(kind in (m.kind, *m.alternatives) for m in marks.mistakes[:1])
    return made, named


SHEETS = ["every cell", "some cells", "the weights", "a few values"]


def typed(names, sheet, rng):
    """The cells of one of the `SHEETS`. A few values are three to six, from the first update."""
    first = [name for name in names if "@" not in name]
    few = rng.sample(first, rng.randint(3, 6))
    chosen = {
        "every cell": names,
        "some cells": [name for name in names if rng.random() < 0.6] or few,
        "the weights": [name for name in names if "*" in name],
        "a few values": few,
    }
    return [name for name in names if name in chosen[sheet]]


def any_exercise(rng, seed):
    """Half are dealt, and half have any numbers of two decimals."""
    if rng.random() < 0.5:
        return draw(rng)[0]
    return rng.choice(dealt(rng.choice(list(DEALT)), 8, seed))


def lapse_cases(kind):
    """In one line and in all, on each sheet that can show it. E moves no weight."""
    sheets = [sheet for sheet in SHEETS if (kind, sheet) != ("no-half", "the weights")]
    return [(kind, alone, sheet) for alone in (False, True) for sheet in sheets]


def with_lapse(kind, alone, sheet, count, seed):
    """The marks of those whose lapse, in one line `alone` or in all, moves a cell by 20 units."""
    rng = random.Random(seed)
    while count:
        spec, how = (
            any_exercise(rng, seed),
            {"mistake": kind, "divisor": rng.choice(oracle.DIVISORS)},
        )
        truth = oracle.by_name(oracle.work(spec))
        names = typed(list(truth), sheet, rng)
        if alone:
            line = LINES_OF[how["divisor"] if kind == "divided" else kind]
            how["cell"] = rng.choice([name for name in truth if re.match(line, name)])
        exact = oracle.by_name(oracle.work(spec, **how))
        moves = {name: abs(exact[name] - truth[name]) for name in truth}
        if not all(move < 1000 for move in moves.values()) or max(map(moves.get, names)) < 0.002:
            continue
        values = oracle.by_name(oracle.work(spec, digits=rng.choice([4, None]), **how))
        if all(abs(value) < 1000 for value in values.values()):
            count -= 1
            yield marked(rng, spec, {name: cut(values[name], 4) for name in names})


def share_named(kind, people):
    """Whose first finding is of that kind, or ties with it."""
    firsts = [marks.mistakes[0] for marks in people if marks.mistakes]
    return sum(kind in (m.kind, *m.alternatives) for m in firsts) / len(people)


def with_slip(sheet, count, seed):
    """The marks of those whose slip makes some cell wrong."""
    rng = random.Random(seed)
    while count:
        spec = any_exercise(rng, seed)
        whole = slips(spec, rng)
        marks = marked(rng, spec, {name: whole[name] for name in typed(list(whole), sheet, rng)})
        if marks.mistakes:
            count -= 1
            yield marks


ASKED = ["", "weights", "f3,E,w5*,w6*,w1*"]


def flagged(folder, count, ask, seed):
    """Whether each copier is flagged or left in doubt, and whether each other student is."""
    rng, names = random.Random(seed), [f"s{n}" for n in range(count)]
    problems = xordoc.exercises(students=names, ask=ask, seed=seed, out=folder)
    cells = list(lecture.read_csv(folder / "answers.csv")[0])[2:]
    workers = [*HONEST.values(), slips, slips]
    workers += [lambda spec, _, k=kind: by_hand(spec, to(4), mistake=k) for kind in KINDS[:9]]

    def guesses(spec, _):
        return {name: cut(rng.uniform(-1, 1), rng.choice([2, 4])) for name in cells}

    copiers, idlers = range(0, count, 10), range(5, count, 5)
    sheets = [
        rng.choice([no_work, guesses, two_decimals] if n in idlers else workers)(spec_of(each), rng)
        for n, each in enumerate(problems)
    ]
    for n in copiers:  # half take a neighbour's numbers, and half work that neighbour's problem
        sheets[n] = sheets[n + 1] if n % 20 else by_hand(spec_of(problems[n + 1]), to(3))
    rows = [[name, *(sheet[cell] for cell in cells)] for name, sheet in zip(names, sheets)]
    lecture.write_csv(folder / "form.csv", [["student", *cells], *rows])
    people = xordoc.check(folder, folder / "form.csv").people[:count]
    found = ["other-problem" in each.flags or each.grade is None for each in people]
    return found[::10], [each for n, each in enumerate(found) if n not in copiers]
