"""Dealing exercises and marking them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from xordoc.api import options
from xordoc.errors import InputError
from xordoc.problems import validation as valid
from xordoc.problems.file import FilePath
from xordoc.problems.problem import Problem

if TYPE_CHECKING:
    from xordoc.classroom.grade.report import Report

FRESH_SEEDS = 10**9


def check(
    problem: Problem | FilePath,
    sheet: FilePath | Sequence[FilePath] | Mapping[str, object] = (),
    *,
    scale: float = 100,
    columns: Mapping[str, str | Sequence[str]] | None = None,
    decimals: int | None = None,
    notation: str | None = None,
    lang: str | None = None,
) -> Report:
    """Mark answers with follow-through, and name the mistakes.

    Examples:
        >>> from xordoc import example
        >>> answers = {"f3": 0.5735, "dE/dz3": -0.4265, "dE/dw5": -0.1415}
        >>> [marks] = check(example(), answers).people
        >>> marks.cells, marks.mistakes[0].kind
        ({'f3': 'correct', 'dE/dz3': 'wrong', 'dE/dw5': 'follows'}, 'no-derivative')

    Args:
        problem: A problem, a problem file, a folder of them, or the folder that `exercises` wrote.
        sheet: A CSV, xlsx or ods file, a folder of them, a list of either, or one person's answers
            by name. When left out, the class sheet in the folder that `exercises` wrote.
        scale: The top grade.
        columns: The sheet's headings for `name`, `id` and `email`, where they are unclear.
        decimals: How many were asked for, in place of the problem's own.
        notation: In place of the problem's own.
        lang: `es` or `en`.
    """
    from xordoc.classroom.collect.gathering import collect, unread
    from xordoc.classroom.collect.sheets import as_sheet
    from xordoc.classroom.deal.dealt import Dealt
    from xordoc.classroom.grade.grading import grade
    from xordoc.words.grading import NEEDS_SHEET

    lang, scale = options.language(lang), options.scale(scale)
    dealt = Dealt(problem, options.given(decimals=decimals, notation=notation))
    if isinstance(sheet, Mapping):
        return grade(dealt, [as_sheet(sheet, dealt.quantity_name)], [], scale, lang)
    paths = [Path(sheet)] if isinstance(sheet, str | PathLike) else list(map(Path, sheet))
    if not paths and dealt.quiz_folder is None:
        raise InputError(NEEDS_SHEET)
    paths = paths or list(filter(None, [dealt.quiz_folder]))
    sheets = collect(paths, dealt, options.columns(columns))
    return grade(dealt, sheets, unread(dealt, sheets), scale, lang)


def exercises(
    shape: Problem | None = None,
    count: int | None = None,
    *,
    seed: int | None = None,
    out: FilePath | None = None,
    force: bool = False,
    students: Sequence[str] | FilePath = (),
    columns: Mapping[str, str | Sequence[str]] | None = None,
    ask: str | Sequence[str] = (),
    keep: str | Sequence[str] = (),
    decimals: int | None = None,
    title: str = "",
    course: str = "",
    date: str = "",
    instructions: str = "",
    site: str | None = None,
    tell: Callable[[str], object] | None = None,
    lang: str | None = None,
) -> list[Problem]:
    """Draw different problems in which every mistake shows.

    Examples:
        >>> len(set(exercises(count=3, seed=7, ask=["f3", "weights"])))
        3

    Args:
        shape: Gives the layers, activations, rows and settings. One epoch of a 2-2-1 network,
            when left out.
        count: How many. One per student when left out, or 10 with no students.
        seed: The same seed gives the same problems. A fresh one, when left out.
        out: A folder for the problem files, statements, solutions and class sheet.
        force: Replace an earlier set in that folder, if it is untouched.
        students: A class list's file, or the names.
        columns: The list's headings for `name`, `id` and `email`, where they are unclear.
        ask: The quantities to ask for, if not all. `weights` stands for all the new values.
        keep: `inputs`, `rate` or both, to give everyone the shape's own rows or rate.
        decimals: How many the statements ask for, in place of the shape's own.
        title: For the statements and the feedback.
        course: Likewise.
        date: Likewise, as text.
        instructions: For the statements.
        site: The address of a xordoc site, for each student's link to its practice page.
        tell: Called with each thing that the command would print, such as how the list was read.
        lang: `es` or `en`.
    """
    from random import SystemRandom

    from xordoc.classroom.collect.gathering import refuse_hand_ins
    from xordoc.classroom.deal import asking
    from xordoc.classroom.deal.deck import DEFAULT_SHAPE, Deck
    from xordoc.classroom.deal.folder import refuse_earlier_work
    from xordoc.classroom.deal.homework import practice_page
    from xordoc.classroom.deal.numbers import KEEPABLE
    from xordoc.classroom.deal.quiz import Quiz
    from xordoc.classroom.lists.class_list import ClassList, read_list
    from xordoc.classroom.lists.students import MAX_STUDENTS, Student, tidy
    from xordoc.words import dealing as words

    lang = options.language(lang)
    if isinstance(students, str | PathLike):
        listed = read_list(students, options.columns(columns))
    else:
        listed = ClassList([Student(tidy(name)) for name in students])
    wanted = (len(listed.students) or 10) if count is None else count
    count = valid.whole(wanted, "count", 1, MAX_STUDENTS)
    kept = [valid.choice(what, "keep", KEEPABLE) for what in options.listed(keep)]
    if kept and shape is None:
        raise InputError(words.NOTHING_TO_KEEP)
    shape = (shape or DEFAULT_SHAPE).replace(**options.given(decimals=decimals))
    cells = asking.cells_of(shape, ask := options.listed(ask))
    page = "" if site is None else practice_page(site, lang)
    if page and len(cells) > asking.MOST_CELLS:
        raise InputError(words.TOO_MANY_TO_TYPE(count=len(cells), limit=asking.MOST_CELLS))
    title, course, date, instructions = options.texts(
        title=title, course=course, date=date, instructions=instructions
    )
    names = asking.names_of(shape, cells) if ask else []
    if out is not None:
        refuse_earlier_work(Path(out), force)
        refuse_hand_ins(Path(out))

    deck = Deck(shape, cells if ask else (), kept)
    seed = options.seed(SystemRandom().randrange(FRESH_SEEDS) if seed is None else seed)
    problems = list(islice(deck.deal(seed), count))
    notes = [*listed.notes, words.SEED(seed=seed)]
    if deck.hidden:
        notes.append(words.hidden(deck.hidden))
    if out is not None:
        from xordoc.classroom.deal.handouts import Handouts

        quiz = Quiz(
            title, course, date, instructions, names, listed.canvas_ids, listed.padded_ids, seed
        )
        fits = Handouts(quiz, problems, listed.students, page, lang).write(Path(out), force)
        notes.append(words.WROTE(folder=out, count=count, cells=len(cells)))
        notes += [words.WROTE_LINKS] * bool(page) + [words.OVERFLOWS] * (not fits)
    if tell:
        for note in notes:
            tell(note.to(lang))
    return problems
