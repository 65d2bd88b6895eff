"""A class's grades as rows: our own layout, and the one that Canvas imports."""

from collections.abc import Sequence

from xordoc.classroom.deal.quiz import Quiz
from xordoc.classroom.grade.results import Result

Rows = list[list[object]]

COLUMNS = ["student", "problem", "credit", "out_of", "percent", "first_wrong", "mistakes"]
COLUMNS += ["id", "email", "grade", "flags"]
CANVAS_COLUMNS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


def rows_of(people: Sequence[Result]) -> Rows:
    names = list(dict.fromkeys(name for each in people for name in each.cells))
    has_groups = any(each.who.group for each in people)
    rows: Rows = [[*COLUMNS, *(["group"] if has_groups else []), *names]]
    for each in people:
        kinds = " ".join(dict.fromkeys(mistake.kind for mistake in each.mistakes))
        score = [each.student, each.problem_name, each.credit, len(each.cells), each.percent]
        details = [each.first_wrong, kinds, each.id, each.email, each.grade, " ".join(each.flags)]
        group = [each.who.group] if has_groups else []
        rows.append([*score, *details, *group, *map(each.cells.get, names)])
    return rows


def canvas_rows(people: Sequence[Result], quiz: Quiz, scale: float) -> Rows:
    """Canvas wants these columns in this order, and takes each further one for an assignment.

    Its `ID` is its own number for a student, so a registrar's could there be someone else's.
    """
    rows: Rows = [[*CANVAS_COLUMNS, quiz.title or "xordoc"], ["Points Possible", *[""] * 4, scale]]
    for each in people:
        own = quiz.canvas_ids.get(each.id, "")
        registrars = "" if each.id == own else each.id
        rows.append([each.student, own, registrars, each.email, "", each.grade])
    return rows
