"""How often the checker is right on simulated sheets, and how long a class takes."""

import csv
import random
import shutil
from pathlib import Path

from benchmarks.harness import HOME, race, row, table, xordoc
from tests import oracle, simulation
from tests.support import spec_of
from xordoc import exercises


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

    table("simulated sheets", "count", "result")
    row("honest", "10,000", f"{len(simulation.honest(10_000, seed=101))} rejected")
    made, named = simulation.mistaken(5000, seed=102)
    worst = min(made, key=lambda kind: named[kind] / made[kind])
    shares = f"{named.total() / made.total():.1%} named"
    shares += f"; least, `{worst}`, {named[worst] / made[worst]:.1%}"
    row("with a mistake that moves a cell by 0.002", f"{made.total():,}", shares)
