"""One student's marks, with who they are and their grade."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from xordoc.classroom.lists.students import Student
from xordoc.marking.check import Marks

Flag = Literal["missing", "duplicate", "other-problem", "unknown"]


@dataclass(frozen=True, repr=False)
class Result(Marks):
    """One student's `Marks`, with who they are and their grade.

    Attributes:
        student: The name, or nothing on a one-person sheet.
        id: As the list or the sheet has it, or empty.
        email: Likewise.
        problem_name: The problem that was marked.
        grade: On the report's scale. `None` if something of theirs is unreadable or in doubt.
        flags: Any of `missing`, `duplicate`, `other-problem` and `unknown`.
        is_stranger: There is a list, and this is nobody on it.
    """

    student: str
    id: str
    email: str
    problem_name: str
    grade: float | None
    flags: list[Flag]
    is_stranger: bool
    moodle_tag: str

    @property
    def who(self) -> Student:
        return Student(self.student, self.id, self.email, self.problem_name)

    def as_dict(self) -> dict[str, Any]:
        """This person's object in `check --format json`."""
        own = {"id": self.id, "email": self.email, "grade": self.grade, "flags": self.flags}
        return {"student": self.student} | super().as_dict() | own


def grade_of(marks: Marks, scale: float, decimals: int = 2) -> float:
    """Rounded half up, in whole numbers so that no binary fraction tips it."""
    numerator, denominator = Decimal(str(scale)).as_integer_ratio()
    top, bottom = numerator * marks.credit * 10**decimals, denominator * len(marks.cells)
    rounded = (2 * top + bottom) // (2 * bottom or 1)
    whole, rest = divmod(rounded, 10**decimals)
    return float(rounded / 10**decimals) if rest else int(whole)
