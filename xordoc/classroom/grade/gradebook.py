"""A class's grades as rows: our own layout, and the one that Canvas imports."""

from collections.abc import Sequence

from xordoc.classroom.deal.quiz import Quiz
from xordoc.classroom.grade.results import Result, grade_of

Rows = list[list[object]]

COLUMNS = ["student", "problem", "credit", "out_of", "percent", "first_wrong", "mistakes"]
COLUMNS += ["id", "email", "grade", "flags"]
CANVAS_COLUMNS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def rows_of(people: Sequence[Result]) -> Rows:
    names = list(dict.fromkeys(name for each in people for name in each.cells))
    rows: Rows = [[*COLUMNS, *names]]
    for each in people:
        is_marked = each.grade is not None or any(each.answers.values())
        percent = grade_of(each, 100, decimals=0) if is_marked else None
        kinds = " ".join(dict.fromkeys(mistake.kind for mistake in each.mistakes))
        rows.append(
            [
                *(each.student, each.problem_name, each.credit, len(each.cells), percent),
                *(each.first_wrong, kinds, each.id, each.email, each.grade, " ".join(each.flags)),
                *map(each.cells.get, names),
            ]
        )
    return rows


def canvas_rows(people: Sequence[Result], quiz: Quiz, scale: float) -> Rows:
    """Canvas wants these columns in this order, and takes each further one for an assignment.

    Its `ID` is its own number for a student, so a registrar's could there be someone else's.
    """
    rows: Rows = [[*CANVAS_COLUMNS, quiz.title or "xordoc"], ["Points Possible", *[""] * 4, scale]]
    for each in people:
        own = quiz.canvas_ids.get(each.id, "")
        rows.append(
            [each.student, own, "" if each.id == own else each.id, each.email, "", each.grade]
        )
    return rows
