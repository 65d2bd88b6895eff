"""Finding the people and their answers in an answer sheet, and the names in a class list."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from xordoc.classroom.formats.grid import MAX_CELLS, Grid, within
from xordoc.classroom.quotes import refuse_joined_rows
from xordoc.classroom.spreadsheets import column_letters, grids
from xordoc.errors import InputError
from xordoc.marking.cells import read_number
from xordoc.notation.spelling import folded
from xordoc.problems.file import FilePath, naming, read_bytes
from xordoc.problems.validation import at_most
from xordoc.render.tables import FORMULA_STARTS
from xordoc.words import sheets as words

MAX_STUDENTS = 10_000
TOP_ROWS = 1_000  # how far down a header is looked for
STUDENT = ("student", "estudiante", "students", "estudiantes")
NAME_PARTS = (
    *("name", "names", "full name", "first name", "last name", "surname"),
    *("nombre", "nombres", "nombre completo", "apellido", "apellidos", "apellido(s)"),
    *("nombre y apellidos", "alumno", "alumna", "alumnos"),
)
PROBLEM = ("problem", "problema")
VALUE = ("value", "valor")
SUMMARY_ROWS = ("total", "average", "mean", "promedio", "media")


Namer = Callable[[str], str | None]  # the quantity's name that a heading stands for, if any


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
    return folded(text) in STUDENT + NAME_PARTS + PROBLEM + VALUE


def read_sheet(path: FilePath, quantity_name: Namer) -> Sheet:
    """A sheet for one person (names down a column) or for a class (names along a row)."""
    data = read_bytes(path)
    with naming(path):
        tabs = grids(data, lambda text: _is_heading(text) or quantity_name(text))
        found = {tab.name: sheet for tab in tabs if (sheet := _recognise(tab, quantity_name))}
        if len(found) > 1:
            raise InputError(words.SEVERAL_SHEETS(names=", ".join(found)))
        return next(iter(found.values()), Sheet([], []))


def as_sheet(answers: Mapping[str, object], quantity_name: Namer) -> Sheet:
    """One person's answers, given from Python."""
    rows = [[name, "" if value is None else str(value)] for name, value in answers.items()]
    return _one_person(Grid(rows=dict(enumerate(rows, 1))), 1, 0, quantity_name)


def _recognise(grid: Grid, quantity_name: Namer) -> Sheet | None:
    lone = None  # a single name, which may be the start of a column or only part of a title
    for top, row in islice(grid.rows.items(), TOP_ROWS):
        named = [column for column, text in enumerate(row) if text and quantity_name(text)]
        if len(named) > 1 or (named and _name_columns(row)):
            return _class(grid, top, quantity_name)
        if named and lone:
            break
        if named:
            lone = top, named[0]
    if lone:
        return _one_person(grid, *lone, quantity_name)
    refuse_joined_rows(grid, 0, 2)  # they may have swallowed the header
    return None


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


def _class(grid: Grid, top: int, quantity_name: Namer) -> Sheet:
    header = grid.rows[top]
    names = {column: name for column, text in enumerate(header) if (name := quantity_name(text))}
    _no_repeats(names.values())
    student, problem = _name_columns(header), _columns(header, PROBLEM)[:1]
    refuse_joined_rows(grid, top, len(header), student)
    body = {n: row for n, row in grid.rows.items() if n > top and row != header}
    at_most(len(body), MAX_STUDENTS, words.STUDENTS)
    within(len(body) * len(names), MAX_CELLS, words.CELLS)
    people, skipped, used = [], [], [*student, *problem, *names]
    for n, row in body.items():
        if grid.separator == "," and len(row) > len(header):
            spills = any(row[len(header) :]) or any(_splits_a_number(*p) for p in pairwise(row))
            if spills:
                raise InputError(words.SPLIT_ROW(n=n))
        if folded(_joined(row, student)) in SUMMARY_ROWS:
            skipped.append(_joined(row, student))
        elif any(_cell(row, column) for column in used):
            answers = {name: Answer(_cell(row, c), n, c) for c, name in names.items()}
            people.append(Person(_joined(row, student), _joined(row, problem), n, answers))
    if not people:
        refuse_joined_rows(grid, top, 2)  # the header may have swallowed them all
        raise InputError(words.NO_STUDENTS)
    return Sheet(people, _unused(header, list(body.values()), used) + skipped)


def _one_person(grid: Grid, top: int, column: int, quantity_name: Namer) -> Sheet:
    above = [row for n, row in grid.rows.items() if n < top]
    header = next((row for row in reversed(above) if _columns(row, VALUE)), [])
    value = (_columns(header, VALUE) or [column + 1])[0]
    refuse_joined_rows(grid, 0, max(column, value) + 1)
    rows, answers = [], []
    # A row above the first known name is a title, unless it has a number where the answers do.
    ignored = [_joined(row, [column]) for row in above if read_number(_cell(row, value))]
    for n, row in islice(grid.rows.items(), len(above), None):
        whole, decimals = _cell(row, value), _cell(row, value + 1)
        spills = len(row) > len(header) or not _cell(header, value + 1)
        if grid.separator == "," and spills and _splits_a_number(whole, decimals):
            row = [*row[:value], f"{whole},{decimals}", *row[value + 2 :]]
        if name := quantity_name(_cell(row, column)):
            answers.append((name, Answer(_cell(row, value), n, value)))
            rows.append(row)
        elif _cell(row, column) and row != header:
            ignored.append(_joined(row, [column]))
    _no_repeats(name for name, _ in answers)
    person = Person("", "", top, dict(answers))
    return Sheet([person], _unused(header, rows, [column, value]) + ignored)
