"""A quiz's own list: who was dealt what, and what the teacher has decided about each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from xordoc.classroom.formats.quotes import refuse_joined_rows
from xordoc.classroom.formats.spreadsheets import grids
from xordoc.classroom.lists import checks
from xordoc.classroom.lists import columns as table
from xordoc.classroom.lists.columns import Row
from xordoc.classroom.lists.headings import role_of
from xordoc.classroom.lists.students import MAX_STUDENTS, Student, words_of
from xordoc.errors import InputError, inside
from xordoc.marking.written import read_number
from xordoc.problems import validation as valid
from xordoc.problems.file import read_bytes
from xordoc.problems.problem import MAX_DECIMALS
from xordoc.render.typeset.tables import csv_lines
from xordoc.words import lists as words
from xordoc.words.problem import A_NUMBER
from xordoc.words.sheets import STUDENTS

HEADINGS = {
    "hand_in": ("handin", "entrega"),
    "decimals": ("decimals", "decimales"),
    "grade": ("grade", "nota"),
    "comment": ("comment", "comments", "comentario", "comentarios"),
}


class Decision(NamedTuple):
    """What is empty decides nothing."""

    hand_in: str = ""
    decimals: int | None = None
    grade: float | None = None
    comment: str = ""


@dataclass
class QuizList:
    path: Path | None = None
    students: list[Student] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)  # each student's, as the file has it
    header: Row = field(default_factory=list)
    separator: str = ","

    @property
    def full_header(self) -> Row:
        """With a column for each kind of decision."""
        return self.header + [key for key in HEADINGS if not _columns(self.header, key)]

    def line(self, place: int, key: str, value: str) -> str:
        """A student's line under the full header, with one more decision."""
        row = [table.cell(self.rows[place], n) for n in range(len(self.full_header))]
        for column in _columns(self.full_header, key)[:1]:
            row[column] = value
        return self.as_line(row)

    def as_line(self, row: Row) -> str:
        return next(csv_lines([row], self.separator)).rstrip("\n")


def read_quiz_list(path: Path, padded_ids: Sequence[str]) -> QuizList:
    """A spreadsheet drops the zeros that ids begin with, so those are put back."""
    data, quiz_list = read_bytes(path), QuizList(path)
    whole = {id.lstrip("0"): id for id in padded_ids}
    with inside(path):
        for tab in grids(data, lambda text: table.is_heading(text, {})):
            if not (top := table.find_header(tab, {})):
                continue
            quiz_list.header, quiz_list.separator = tab.rows[top], tab.separator or ","
            rows = {n: row for n, row in tab.rows.items() if n > top}
            columns = table.find_columns(quiz_list.header, rows.values(), {})
            refuse_joined_rows(tab, top, len(quiz_list.header), columns.of_a_person)
            decided = {key: _columns(quiz_list.header, key) for key in HEADINGS}
            for n, row in rows.items():
                if any(row[len(quiz_list.header) :]):
                    raise InputError(words.LONGER_THAN_HEADER(n=n))
                if (student := columns.student(row)).called:
                    id = student.id and whole.get(student.id, student.id)
                    quiz_list.students.append(student._replace(id=id))
                    quiz_list.rows.append(row)
                    with inside(student.called):
                        texts = {key: table.joined(row, some) for key, some in decided.items()}
                        quiz_list.decisions.append(_decision(**texts))
        valid.at_most(len(quiz_list.students), MAX_STUDENTS, STUDENTS)
        checks.refuse_rounding(quiz_list.students)
        checks.refuse_repeats(quiz_list.students)
    return quiz_list


def _columns(header: Row, key: str) -> list[int]:
    """Those of a kind of decision, or of the `problem`."""
    if key not in HEADINGS:
        return [n for n, text in enumerate(header) if role_of(text) == key]
    return [n for n, text in enumerate(header) if "".join(words_of(text)) in HEADINGS[key]]


def _decision(hand_in: str, decimals: str, grade: str, comment: str) -> Decision:
    def number(key: str, text: str) -> float:
        if not (written := read_number(text)):
            raise valid.expected(key, A_NUMBER, text)
        return int(written.value) if written.value.is_integer() else written.value

    decision = Decision(hand_in, comment=comment, grade=number("grade", grade) if grade else None)
    if not decimals:
        return decision
    places = valid.whole(number("decimals", decimals), "decimals", 1, MAX_DECIMALS)
    return decision._replace(decimals=places)
