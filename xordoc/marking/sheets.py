"""Finding the people and their answers in an answer sheet, and the names in a class list."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from xordoc.engine.problem_file import FilePath, naming, read_bytes
from xordoc.engine.validation import at_most
from xordoc.errors import InputError
from xordoc.marking.cells import folded, quantity_name, read_number
from xordoc.marking.spreadsheets import Grid, column_letters, grids
from xordoc.render.tables import FORMULA_STARTS
from xordoc.words import marking as words

MAX_STUDENTS = 10_000
STUDENT = ("student", "estudiante", "students", "estudiantes")
NAME_PARTS = (
    *("name", "names", "full name", "first name", "last name", "surname"),
    *("nombre", "nombres", "nombre completo", "apellido", "apellidos", "apellido(s)"),
    *("nombre y apellidos", "alumno", "alumna", "alumnos"),
)
PROBLEM = ("problem", "problema")
VALUE = ("value", "valor")
SUMMARY_ROWS = ("total", "average", "mean", "promedio", "media")


class Answer(NamedTuple):
    text: str
    row: int
    column: int


class Person(NamedTuple):
    student: str
    problem: str
    row: int
    answers: dict[str, Answer]


class Sheet(NamedTuple):
    people: list[Person]
    ignored: list[str]


def _is_heading(text: str) -> bool:
    return bool(quantity_name(text)) or folded(text) in STUDENT + NAME_PARTS + PROBLEM + VALUE


def read_sheet(path: FilePath) -> Sheet:
    """A sheet for one person (names down a column) or for a class (names along a row)."""
    data = read_bytes(path)
    with naming(path):
        found = {g.name: sheet for g in grids(data, _is_heading) if (sheet := _recognise(g))}
        if len(found) > 1:
            raise InputError(words.SEVERAL_SHEETS(names=", ".join(found)))
        if not found:
            raise InputError(words.NO_QUANTITIES)
        return found.popitem()[1]


def holds_answers(path: FilePath) -> bool:
    """Whether a file names quantities as an answer sheet does, and is not just a gradebook."""
    try:
        rows = [row for grid in grids(read_bytes(path), _is_heading) for row in grid.rows]
    except InputError:
        return False
    cells = {cell for row in rows[:100] for cell in row}
    tabular = str(path).lower().endswith(".csv") or any(map(read_number, cells))
    return tabular and "first_wrong" not in cells and any(map(quantity_name, cells))


def as_sheet(answers: Mapping[str, object]) -> Sheet:
    """One person's answers, given from Python."""
    rows = [[name, "" if value is None else str(value)] for name, value in answers.items()]
    return _one_person(Grid("", rows), 0, 0)


def _recognise(grid: Grid) -> Sheet | None:
    lone = None  # a single name, which may be the start of a column or only part of a title
    for top, row in enumerate(grid.rows):
        named = [column for column, text in enumerate(row) if text and quantity_name(text)]
        if len(named) > 1 or (named and _name_columns(row)):
            return _class(grid, top)
        if named and lone:
            break
        if named:
            lone = top, named[0]
    return lone and _one_person(grid, *lone)


def _name_columns(header: list[str]) -> list[int]:
    return _columns(header, STUDENT)[:1] or _columns(header, NAME_PARTS)


def _columns(header: list[str], headings: tuple[str, ...]) -> list[int]:
    return [column for column, text in enumerate(header) if folded(text) in headings]


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _joined(row: list[str], columns: Iterable[int]) -> str:
    """Without control characters, or the apostrophe that keeps a name from running as a formula."""
    text = " ".join(
        re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", " ".join(_cell(row, c) for c in columns)).split()
    )
    return text[1:] if text[:1] == "'" and text[1:].startswith(FORMULA_STARTS) else text


def _no_repeats(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(words.REPEATED(name=name))


def _splits_a_number(whole: str, decimals: str) -> bool:
    return bool(re.fullmatch(r"[+-]?\d+,\d+(e-?\d+)?", folded(f"{whole},{decimals}")))


def _unused(header: list[str], rows: list[list[str]], used: Iterable[int]) -> list[str]:
    filled = {column for row in (header, *rows) for column, text in enumerate(row) if text}
    return [_joined(header, [c]) or column_letters(c) for c in sorted(filled - set(used))]


def _class(grid: Grid, top: int) -> Sheet:
    header = grid.rows[top]
    names = {column: name for column, text in enumerate(header) if (name := quantity_name(text))}
    _no_repeats(names.values())
    student, problem = _name_columns(header), _columns(header, PROBLEM)[:1]
    body = {n: r for n, r in enumerate(grid.rows[top + 1 :], top + 2) if any(r) and r != header}
    at_most(len(body), MAX_STUDENTS, words.STUDENTS)
    people, skipped, used = [], [], [*student, *problem, *names]
    for n, row in body.items():
        if grid.commas and len(row) > len(header):
            spills = any(row[len(header) :]) or any(_splits_a_number(*p) for p in pairwise(row))
            if spills:
                raise InputError(words.SPLIT_ROW(n=n))
        if folded(_joined(row, student)) in SUMMARY_ROWS:
            skipped.append(_joined(row, student))
        elif any(_cell(row, column) for column in used):
            answers = {name: Answer(_cell(row, c), n, c) for c, name in names.items()}
            people.append(Person(_joined(row, student), _joined(row, problem), n, answers))
    if not people:
        raise InputError(words.NO_STUDENTS)
    return Sheet(people, _unused(header, list(body.values()), used) + skipped)


def _one_person(grid: Grid, top: int, column: int) -> Sheet:
    header = next((row for row in reversed(grid.rows[:top]) if _columns(row, VALUE)), [])
    value = (_columns(header, VALUE) or [column + 1])[0]
    rows, answers, ignored = [], [], []
    for n, row in enumerate(grid.rows[top:], top + 1):
        whole, decimals = _cell(row, value), _cell(row, value + 1)
        spills = len(row) > len(header) or not _cell(header, value + 1)
        if grid.commas and spills and _splits_a_number(whole, decimals):
            row = [*row[:value], f"{whole},{decimals}", *row[value + 2 :]]
        if name := quantity_name(_cell(row, column)):
            answers.append((name, Answer(_cell(row, value), n, value)))
            rows.append(row)
        elif _cell(row, column) and row != header:
            ignored.append(_joined(row, [column]))
    _no_repeats(name for name, _ in answers)
    person = Person("", "", top + 1, dict(answers))
    return Sheet([person], _unused(header, rows, [column, value]) + ignored)


def read_students(path: FilePath) -> list[str]:
    """The names under a heading such as `student` or `nombre`, or else one name to a line."""
    data = read_bytes(path)
    with naming(path):
        rows = next((grid.rows for grid in grids(data, _is_heading) if grid.rows), [])
        top = next((n for n, row in enumerate(rows) if _name_columns(row)), None)
        if top is None:
            names = [_joined(row, range(len(row))) for row in rows]
        else:
            names = [_joined(row, _name_columns(rows[top])) for row in rows[top + 1 :]]
        names = list(filter(None, names))
        at_most(len(names), MAX_STUDENTS, words.STUDENTS)
        if not names:
            raise InputError(words.NO_STUDENTS)
        return names
