"""Marking a whole sheet, each person against their own problem."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from xordoc.classroom.report import Report
from xordoc.classroom.sheets import Person, Sheet
from xordoc.classroom.spreadsheets import column_letters
from xordoc.errors import InputError
from xordoc.marking.check import Marks, mark
from xordoc.problems.file import FilePath, load
from xordoc.problems.problem import Problem
from xordoc.words import Phrase
from xordoc.words import marking as words
from xordoc.words.sheets import NO_QUANTITIES


def mark_sheet(
    source: Problem | FilePath, sheet: Sheet, lang: str, keys: dict[str, object]
) -> Report:
    """`source` is one problem, a problem file or a folder of them. `keys` replace their own."""
    problem_of = _finder(source)
    problems = [problem_of(person) for person in sheet.people]  # refuse before any marking
    if keys:
        problems = [problem.replace(**keys) for problem in problems]
    marks = [
        mark(
            problem, {n: a.text for n, a in person.answers.items()}, person.student, person.problem
        )
        for person, problem in zip(sheet.people, problems)
    ]
    marked = {name for person in marks for name in person.cells}
    if not marked:
        raise InputError(NO_QUANTITIES)
    ignored = sheet.ignored + [name for name in sheet.people[0].answers if name not in marked]
    notes = [note for person, m in zip(sheet.people, marks) for note in _notes(person, m)]
    if ignored:
        notes.append(words.IGNORED(names=", ".join(ignored)))
    return Report(marks, [note.to(lang) for note in notes], lang)


def _notes(person: Person, marks: Marks) -> Iterator[Phrase]:
    if marks.reading.renumbered:
        yield words.RENUMBERED_NOTE(row=person.row)
    for name, (text, row, column) in person.answers.items():
        if marks.cells.get(name) == "unreadable":
            letters = column_letters(column)
            yield words.UNREADABLE_CELL(row=row, column=letters, name=name, text=repr(text[:40]))


def _finder(source: Problem | FilePath) -> Callable[[Person], Problem]:
    """Names are looked up among the files, so a sheet cannot point outside the folder."""
    if isinstance(source, Problem):
        return lambda _: source
    path, loaded = Path(source), cache(load)
    if path.is_dir():
        paths = list(path.glob("*.toml")) or list(path.glob("problems/*.toml"))
    else:
        paths = [path]
        loaded(path)
    files = {file.stem.casefold(): file for file in paths}

    def problem_of(person: Person) -> Problem:
        name = person.problem.casefold().removesuffix(".toml")
        if name in files:
            return loaded(files[name])
        if name:
            raise InputError(
                words.UNKNOWN_PROBLEM(n=person.row, name=repr(person.problem), source=path)
            )
        if len(paths) != 1:
            raise InputError(words.NEEDS_PROBLEM(n=person.row, source=path))
        return loaded(paths[0])

    return problem_of
