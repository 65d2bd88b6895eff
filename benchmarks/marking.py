"""How often the checker is right on simulated sheets, and how long a class takes."""

import csv
import random
import shutil
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import HOME, race, row, table, xordoc
from tests import oracle, simulation
from tests.support import spec_of
from xordoc import exercises

CELLS = ("every cell", "last weights")


def filled_class(count: int, only: str) -> Path:
    """Each student has a problem of their own, and every other one makes a mistake."""
    folder, rng = HOME / f"class-{count}", random.Random(0)
    shutil.rmtree(folder, ignore_errors=True)
    problems = exercises(count=count, out=folder)
    names = sorted(path.stem for path in (folder / "problems").iterdir())
    rows = []
    for n, (name, problem) in enumerate(zip(names, problems)):
        mistake = rng.choice(simulation.KINDS[:9]) if n % 2 else None
        values = oracle.by_name(oracle.work(spec_of(problem), digits=4, mistake=mistake))
        rows.append(
            {"student": f"s{n}", "problem": name} | {k: v for k, v in values.items() if only in k}
        )
    with (folder / "answers.csv").open("w", newline="") as file:
        csv.writer(file).writerows([rows[0], *(student.values() for student in rows)])
    return folder


def main() -> None:
    table("class", "40 students, s", "4,000 students, s")
    for title, only, forms in [
        ("every cell", "", ("text", "html")),
        ("new weights only", "*", ("text",)),
    ]:
        folders = [filled_class(count, only) for count in (40, 4000)]
        for form in forms:
            lines = [
                xordoc("check", f / "problems", f / "answers.csv", "--format", form)
                for f in folders
            ]
            row(
                f"{title}, {form}",
                *(race({"": line}, runs)[""].seconds for line, runs in zip(lines, (7, 1))),
            )

    students()
    mistakes()


def students(count: int = 100, seed: int = 100) -> None:
    """Each kind of student, on exercises dealt in every shape."""

    def report(title: str, student: object, measure: Callable[[list], str], **keys: int) -> None:
        groups = (simulation.cohort(student, cells, count, seed, **keys) for cells in CELLS)
        row(title, *map(measure, groups))

    def full_marks(people: list) -> str:
        return (
            f"{sum(m.credit == len(m.cells) for m in people):,} of {len(people):,} get full marks"
        )

    def credit(people: list) -> str:
        return f"{simulation.share_of_credit(people):.1%} of the credit"

    def accused(people: list) -> str:
        return f"{simulation.share_accused(people):.2%} are told of a mistake of understanding"

    def only_too_few(people: list) -> str:
        told = sum([m.kind for m in marks.mistakes] == ["too-few-decimals"] for marks in people)
        return f"{told:,} of {len(people):,} are told that alone"

    table("student", *CELLS)
    for habit, student in simulation.HONEST.items():
        report(habit, student, full_marks)
    report("works to 2, as asked", simulation.two_decimals, full_marks, decimals=2)
    report("works to 2: too few decimals", simulation.two_decimals, only_too_few)
    report("writes zeros and copies the weights", simulation.no_work, credit)
    report("makes one small slip", simulation.slips, accused)


def mistakes() -> None:
    table("on any problem", "count", "result")
    row("honest", "10,000", f"{len(simulation.honest(10_000, seed=101))} rejected")
    made, named = simulation.mistaken(5000, seed=102)
    worst = min(made, key=lambda kind: named[kind] / made[kind])
    shares = f"{named.total() / made.total():.1%} named"
    shares += f"; least, `{worst}`, {named[worst] / made[worst]:.1%}"
    row("with a visible mistake", f"{made.total():,}", shares)
