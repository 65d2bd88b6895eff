"""A generated class, taken from its list to its gradebook by the real commands."""

import csv
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import xordoc
from computed.show import run
from xordoc.classroom.exercises import VISIBLE
from xordoc.classroom.formats.grid import MAX_CELLS
from xordoc.classroom.students import MAX_STUDENTS
from xordoc.marking.mistakes import ROUNDED_E

visible, short_e = VISIBLE, ROUNDED_E
max_students, max_cells = MAX_STUDENTS, MAX_CELLS

DEAL = "xordoc exercises --students list.txt --seed 1 --out quiz"
MARK = "xordoc check quiz/problems quiz/answers.csv"
GRADE = MARK + " --format csv"
# What each generated student does. The last one miscopies a cell.
HABITS = {"A": None, "B": "sign", "C": "no-bias", "D": None, "E": "sign", "F": None}

third = xordoc.exercises(count=3, seed=1)[-1]
without_biases = xordoc.solve(third, mistake="no-bias").steps[0]
thirds_answers = {name: f"{value:.4f}" for name, value in without_biases.items()}


class Session(NamedTuple):
    dealt: str
    marked: str
    gradebook: str
    named: list[str | None]


def _fill_in(folder: Path) -> None:
    with (folder / "answers.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    for row, habit in zip(rows, HABITS.values()):
        solution = xordoc.solve(xordoc.load(folder / "problems" / f"{row[1]}.toml"), mistake=habit)
        row[2:] = [f"{solution[name]:.4f}" for name in header[2:]]
    rows[-1][header.index("f2")] = f"{float(rows[-1][header.index('f2')]) + 0.09:.4f}"
    with (folder / "answers.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])


@cache
def sample(lang: str) -> Session:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "list.txt").write_text("\n".join(HABITS), encoding="utf-8")
        dealt = run(DEAL, lang, folder)
        _fill_in(folder / "quiz")
        people = xordoc.check(folder / "quiz" / "problems", folder / "quiz" / "answers.csv").people
        book = [
            ",".join(line.split(",")[:9]) + ",…" for line in run(GRADE, lang, folder).splitlines()
        ]
        named = [marks.mistakes[0].kind if marks.mistakes else None for marks in people]
        return Session(dealt, run(MARK, lang, folder), "\n".join(book), named)


def all_named(lang: str) -> bool:
    return sample(lang).named == [*list(HABITS.values())[:-1], "slip"]
