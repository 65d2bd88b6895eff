"""A generated class, taken from its list to its gradebook by the real commands."""

import csv
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap
from typing import NamedTuple
from urllib.parse import parse_qsl

import xordoc
from computed.show import run
from xordoc.browser.practice import sheet_file
from xordoc.classroom.deal.asking import MOST_CELLS
from xordoc.classroom.deal.deck import VISIBLE
from xordoc.classroom.formats.grid import MAX_CELLS
from xordoc.classroom.lists.students import MAX_STUDENTS
from xordoc.words import Phrase

visible = VISIBLE
max_students, max_cells, most_typed = MAX_STUDENTS, MAX_CELLS, MOST_CELLS

ASK = ["f3", "E", "w5*", "w1*", "b1*"]
DEAL = (
    f'xordoc exercises --students list.csv --ask "{",".join(ASK)}" --title "Quiz 1" '
    "--site https://example.org/xordoc --seed 0 --out quiz"
)
ON_PAPER, BY_FORM, BY_LINK = (
    f"xordoc check quiz {sheets}--scale 5" for sheets in ("", "form.csv ", "submissions ")
)
FEEDBACK = f"{BY_FORM} --out feedback/"
WITH_LATE = "xordoc check quiz form.csv late.csv --scale 5"
GRADEBOOK, CANVAS = (f"{BY_FORM} --format {form}" for form in ("csv", "canvas"))

NAMES = "ABBCDEF"
IDS = [f"00{4201 + n}" for n in range(len(NAMES))]
# Who hands in, whose problem they work, and with which mistake.
HAND_INS = [(0, 0, "sign"), (1, 1, "sign"), (2, 2, None), (3, 3, "no-bias"), (4, 4, "sign")]
HAND_INS += [(5, 2, None), (0, 0, None)]
FOUND = ["duplicate", "sign", "", "no-bias", "sign", "other-problem", "missing"]

LIST_HEADER = Phrase("Nombre|Número de ID|Dirección de correo", "Name|ID number|Email address")
FORM_HEADER = Phrase(
    "Marca temporal|Código|Salida (f3)|Error (E)|Nuevo peso w5*|Nuevo peso w1*|Nuevo sesgo b1*",
    "Timestamp|Student ID|Output (f3)|Error (E)|New weight w5*|New weight w1*|New bias b1*",
)

problems = xordoc.exercises(count=len(NAMES), ask=ASK, seed=0)


def answers(problem: int, mistake: str | None) -> dict[str, str]:
    solution = xordoc.solve(problems[problem], mistake=mistake)
    return {name: f"{solution[name]:.4f}" for name in ASK}


class Round(NamedTuple):
    printed: dict[str, str]  # by command
    found: list[str]
    same_by_each_route: bool
    settled: list[float | None]  # the last student's grade, before and after the decision


def _write(path: Path, rows: Iterable[Iterable[str]]) -> str:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    return path.read_text("utf-8")


def _downloads(quiz: Path, lang: str) -> Iterator[tuple[str, str]]:
    with (quiz / "links.csv").open(encoding="utf-8") as file:
        links = [row["link"] for row in csv.DictReader(file)]
    for minute, (n, problem, mistake) in enumerate(HAND_INS):
        state = dict(parse_qsl(links[n].partition("#")[2]))
        sheet = sheet_file(state, answers(problem, mistake), f"2027-03-01T09:{minute:02}Z", lang)
        yield f"{minute} {sheet['name']}", sheet["text"]


def _settle(folder: Path, lang: str) -> tuple[str, list[float | None]]:
    """The absentee hands in late, under a classmate's id, and the teacher follows the report."""
    _write(folder / "late.csv", [["id", *ASK], [IDS[4], *answers(6, None).values()]])
    lines = run(WITH_LATE, lang, folder).splitlines()
    start = next(n for n, line in enumerate(lines) if line.startswith("late.csv"))
    header = next(line.strip() for line in lines if line.startswith("  student,"))
    quiz, sheets = folder / "quiz", [folder / "form.csv", folder / "late.csv"]
    before = (quiz / "students.csv").read_text("utf-8")
    grades = [xordoc.check(quiz, sheets, scale=5).people[6].grade]
    listed = [header, *before.splitlines()[1:-1], lines[start + 1].strip()]
    (quiz / "students.csv").write_text("\n".join(listed), "utf-8")
    grades.append(xordoc.check(quiz, sheets, scale=5).people[6].grade)
    (quiz / "students.csv").write_text(before, "utf-8")
    return "\n".join(["…", *wrap(lines[start], 80), *lines[start + 1 : start + 4], "…"]), grades


@cache
def sample(lang: str) -> Round:
    with TemporaryDirectory() as name:
        folder = Path(name)
        listed = [[name, id, f"{id}@example.org"] for name, id in zip(NAMES, IDS)]
        printed = {"list": _write(folder / "list.csv", [LIST_HEADER.to(lang).split("|"), *listed])}
        printed[DEAL] = run(DEAL, lang, folder)
        rows = [
            [f"1/3/2027 9:0{minute}", IDS[n], *answers(problem, mistake).values()]
            for minute, (n, problem, mistake) in enumerate(HAND_INS)
        ]
        printed["form"] = _write(folder / "form.csv", [FORM_HEADER.to(lang).split("|"), *rows])
        (folder / "submissions").mkdir()
        for file, text in _downloads(folder / "quiz", lang):
            (folder / "submissions" / file).write_text(text, encoding="utf-8")
        printed |= {line: run(line, lang, folder) for line in (BY_FORM, FEEDBACK, CANVAS)}
        books = {run(f"{line} --format csv", lang, folder) for line in (BY_FORM, BY_LINK)}
        printed[WITH_LATE], settled = _settle(folder, lang)
        _write(folder / "quiz" / "answers.csv", [["timestamp", "id", *ASK], *rows])
        books.add(run(f"{ON_PAPER} --format csv", lang, folder))
    printed[FEEDBACK] = "…\n" + printed[FEEDBACK].splitlines()[-1]
    printed[GRADEBOOK] = min(books)
    book = csv.DictReader(printed[GRADEBOOK].splitlines())
    return Round(
        printed, [row["flags"] or row["mistakes"] for row in book], len(books) == 1, settled
    )
