"""Marking a whole sheet, each person against their own problem."""

from collections import defaultdict
from collections.abc import Iterator

from xordoc.classroom.dealt import Dealt
from xordoc.classroom.report import Report
from xordoc.classroom.sheets import Person, Sheet
from xordoc.classroom.spreadsheets import column_letters
from xordoc.errors import InputError
from xordoc.marking.check import Marks, mark
from xordoc.marking.feedback import notation_notes
from xordoc.words import Phrase
from xordoc.words import marking as words
from xordoc.words.sheets import NO_QUANTITIES


def mark_sheet(dealt: Dealt, sheet: Sheet, lang: str) -> Report:
    problems = [dealt.problem_of(person) for person in sheet.people]  # refuse before any marking
    marks = [
        mark(
            problem, {n: a.text for n, a in person.answers.items()}, person.student, person.problem
        )
        for person, problem in zip(sheet.people, problems)
    ]
    marked = {name for person in marks for name in person.cells}
    if not marked:
        raise InputError(NO_QUANTITIES(names=dealt.some_names))
    ignored = sheet.ignored + [name for name in sheet.people[0].answers if name not in marked]
    notes = list(_notations(sheet, marks))
    notes += [note for person, m in zip(sheet.people, marks) for note in _unreadable(person, m)]
    if ignored:
        notes.append(words.IGNORED(names=", ".join(ignored)))
    return Report(marks, [note.to(lang) for note in notes], lang)


def _notations(sheet: Sheet, everyone: list[Marks]) -> Iterator[Phrase]:
    """Each note once, with its rows unless it is true of all."""
    rows = defaultdict(list)
    for person, marks in zip(sheet.people, everyone):
        for note in notation_notes(marks):
            rows[note].append(str(person.row))
    for note, some in rows.items():
        yield note if len(some) == len(everyone) else words.IN_ROWS(note=note, rows=", ".join(some))


def _unreadable(person: Person, marks: Marks) -> Iterator[Phrase]:
    for name, (text, row, column) in person.answers.items():
        if marks.cells.get(name) == "unreadable":
            letters = column_letters(column)
            yield words.UNREADABLE_CELL(row=row, column=letters, name=name, text=repr(text[:40]))
