"""The columns of a table that say whose each row is."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from xordoc.classroom.formats.grid import Grid
from xordoc.classroom.formats.spreadsheets import column_letters
from xordoc.classroom.lists.headings import Role, role_of
from xordoc.classroom.lists.students import Student, tidy, words_of

Row = list[str]
Chosen = Mapping[str, Sequence[str]]  # the headings that a teacher gives for `name`, `id`, `email`

TOP_ROWS = 1_000  # how far down a header is looked for
STARTED = (["start", "time"], ["hora", "de", "inicio"])


def cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def joined(row: Row, columns: Iterable[int]) -> str:
    return " ".join(filter(None, (tidy(cell(row, column)) for column in columns)))


def heading(header: Row, column: int) -> str:
    return joined(header, [column]) or column_letters(column)


def unused(header: Row, rows: Iterable[Row], used: Iterable[int]) -> list[str]:
    filled = {column for row in (header, *rows) for column, text in enumerate(row) if text}
    return [heading(header, c) for c in sorted(filled - set(used))]


class Columns(NamedTuple):
    """Where there are several of a kind, a row's first filled one counts."""

    names: list[list[int]]  # each in its parts, the given names first
    ids: list[int]
    emails: list[int]
    problems: list[int]
    times: list[int]
    groups: list[int]
    quizzes: list[int]

    @property
    def of_a_person(self) -> list[int]:
        return [*(column for parts in self.names for column in parts), *self.ids, *self.emails]

    def student(self, row: Row) -> Student:
        def first(choices: Iterable[list[int]]) -> str:
            return next(filter(None, (joined(row, parts) for parts in choices)), "")

        emails = ([column] for column in self.emails if "@" in cell(row, column))
        id, problem, group = (
            first([column] for column in kind) for kind in (self.ids, self.problems, self.groups)
        )
        id = re.sub(r"^(\d+)\.0$", r"\1", id.removeprefix("#"))  # as some platforms export a number
        return Student(first(self.names), id, first(emails), problem, group)


def is_heading(text: str, chosen: Chosen) -> bool:
    """A group's or a quiz's may as well be a title."""
    is_known = role_of(text) not in (None, "group", "quiz")
    return is_known or any(_is_among(text, some) for some in chosen.values())


def has_chosen(header: Row, chosen: Chosen) -> bool:
    return all(_headed(header, [heading]) for some in chosen.values() for heading in some)


def find_header(tab: Grid, chosen: Chosen) -> int:
    """The row with the most headings, since a title may have one too. 0 if there is none."""

    def merit(n: int) -> tuple[int, int]:
        row = tab.rows[n]
        known = sum(is_heading(text, chosen) for text in row if text)
        return (known, sum(map(bool, row))) if known and has_chosen(row, chosen) else (0, 0)

    best = max(islice(tab.rows, TOP_ROWS), key=merit, default=0)
    if not (best and merit(best)[0]):
        return 0
    is_lone_id = [role_of(text) for text in tab.rows[best] if text] in (["id"], ["document"])
    below = "".join(tab.rows.get(best + 1, []))
    return 0 if is_lone_id and not re.search(r"\d", below) else best  # Rut is a name too


def _is_among(text: str, headings: Sequence[str]) -> bool:
    return words_of(text) in map(words_of, headings)


def _headed(header: Row, headings: Sequence[str]) -> list[int]:
    """The first column under each heading, in their order."""
    found = ([c for c, text in enumerate(header) if _is_among(text, [h])] for h in headings)
    return [columns[0] for columns in found if columns]


def find_columns(header: Row, rows: Collection[Row], chosen: Chosen) -> Columns:
    """A column with nothing in it gives way to one that is filled."""
    given = {key: _headed(header, chosen.get(key, ())) for key in ("name", "id", "email")}
    taken = {column for columns in given.values() for column in columns}
    roles: dict[Role, list[int]] = defaultdict(list)
    firsts = set(header)
    for column, text in enumerate(header):
        if text.endswith("2") and text[:-1] in firsts:  # a form numbers a repeated heading
            text = text[:-1]
        role = role_of(text) if column not in taken else None
        if role and any(cell(row, column) for row in rows):
            roles[role].append(column)

    def addresses(columns: list[int]) -> list[int]:
        return [c for c in columns if any("@" in cell(row, c) for row in rows)]

    names = [given["name"]] if given["name"] else _names(roles, rows)
    numbered = [c for c in roles["student"] if not any(c in parts for parts in names)]
    ids = _ids(header, rows, roles["id"]) or roles["document"] or numbered
    emails = addresses(given["email"] or roles["email"]) or addresses(roles["login"])
    others = roles["problem"], roles["time"], roles["group"], roles["quiz"]
    return Columns(names, given["id"] or ids, emails, *others)


def _names(roles: dict[Role, list[int]], rows: Collection[Row]) -> list[list[int]]:
    """`student` may head the names, or their numbers."""
    given, surnames = roles["given"], roles["surname"]
    worded = [c for c in roles["student"] if any(cell(row, c)[-1:].isalpha() for row in rows)]
    if surnames and not (roles["name"] or (worded and given)):
        return [(given or worded) + surnames]
    return [[column] for column in worded or roles["name"] or given or roles["student"]]


def _ids(header: Row, rows: Collection[Row], columns: list[int]) -> list[int]:
    """A platform's bare `ID` is its own, and gives way to the one that students know."""
    bare = _headed(header, ["id"])
    others = [column for column in columns if column not in bare]
    if any(words_of(heading) in STARTED for heading in header):
        return others  # Microsoft Forms numbers its responses there
    # A list from Canvas fills the gaps of its SIS ids with its own.
    complete = [c for c in others if "SIS" in header[c] or all(cell(row, c) for row in rows)]
    return complete or [column for column in columns if column in bare] or others
