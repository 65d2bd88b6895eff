"""Dealing exercises and marking them."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from xordoc.api import options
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
    from xordoc.classroom.grade.grading import grade_sheets

    lang, scale = options.language(lang), options.scale(scale)
    keys = options.given(decimals=decimals, notation=notation)
    return grade_sheets(problem, keys, sheet, options.columns(columns), scale, lang)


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
    from xordoc.classroom import dealing

    lang = options.language(lang)
    listed = dealing.class_of(students, options.columns(columns))
    deck = dealing.deck_of(shape, decimals, options.listed(ask), options.listed(keep))
    seed = options.seed(int.from_bytes(os.urandom(8)) % FRESH_SEEDS if seed is None else seed)
    quiz = dealing.quiz_of(
        deck, listed, seed, title=title, course=course, date=date, instructions=instructions
    )
    problems, notes = dealing.deal(deck, quiz, listed, count, out, force, site, lang)
    if tell:
        for note in notes:
            tell(note.to(lang))
    return problems
