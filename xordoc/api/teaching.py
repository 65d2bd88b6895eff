"""Dealing exercises and marking them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from xordoc.api import options
from xordoc.problems import validation as valid
from xordoc.problems.file import FilePath
from xordoc.problems.problem import Problem

if TYPE_CHECKING:
    from xordoc.classroom.report import Report


def check(
    problem: Problem | FilePath,
    sheet: FilePath | Mapping[str, object],
    *,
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
        problem: A problem, a problem file, or a folder of them.
        sheet: A CSV, xlsx or ods file, or one person's answers by name.
        decimals: How many were asked for, in place of the problem's own.
        notation: In place of the problem's own.
        lang: `es` or `en`.
    """
    from xordoc.classroom.dealt import Dealt
    from xordoc.classroom.mark_sheet import mark_sheet
    from xordoc.classroom.sheets import as_sheet, read_sheet

    dealt = Dealt(problem, options.given(decimals=decimals, notation=notation))
    if isinstance(sheet, Mapping):
        return mark_sheet(dealt, as_sheet(sheet, dealt.quantity_name), options.language(lang))
    return mark_sheet(dealt, read_sheet(sheet, dealt.quantity_name), options.language(lang))


def exercises(
    shape: Problem | None = None,
    count: int | None = None,
    *,
    seed: int = 0,
    out: FilePath | None = None,
    force: bool = False,
    students: Sequence[str] = (),
    decimals: int | None = None,
    lang: str | None = None,
) -> list[Problem]:
    """Draw different problems in which every mistake shows.

    Examples:
        >>> len(set(exercises(count=3, seed=7)))
        3

    Args:
        shape: Gives the layers, activations, rows and settings. One epoch of a 2-2-1 network,
            when left out.
        count: How many. One per student when left out, or 10 with no students.
        seed: The same seed gives the same problems.
        out: A folder for the problem files, statements, solutions and class sheet.
        force: Replace an earlier set in that folder, if its class sheet is still blank.
        students: The names for those files.
        decimals: How many the statements ask for, in place of the shape's own.
        lang: `es` or `en`.
    """
    from xordoc.classroom.exercise_folder import refuse_earlier_work
    from xordoc.classroom.exercises import DEFAULT_SHAPE, deal
    from xordoc.classroom.handouts import write_handouts
    from xordoc.classroom.sheets import MAX_STUDENTS

    lang = options.language(lang)
    count = valid.whole((len(students) or 10) if count is None else count, "count", 1, MAX_STUDENTS)
    if out is not None:
        refuse_earlier_work(Path(out), force)
    shape = (shape or DEFAULT_SHAPE).replace(**options.given(decimals=decimals))
    problems = list(islice(deal(shape, options.seed(seed)), count))
    if out is not None:
        write_handouts(Path(out), problems, students, lang, force)
    return problems
