"""One student's marks, with who they are and their grade."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import floor
from typing import Any, Literal

from xordoc.classroom.collect.platforms import Upload
from xordoc.classroom.lists.quiz_list import Decision
from xordoc.classroom.lists.students import Student
from xordoc.marking.marks import Marks
from xordoc.words import Phrase

Flag = Literal["missing", "duplicate", "other-problem", "unknown"]


@dataclass(frozen=True, repr=False)
class Result(Marks):
    """One student's `Marks`, with who they are and their grade.

    Attributes:
        grade: On the report's scale. `None` if something of theirs is unreadable or in doubt.
        flags: Any of `missing`, `duplicate`, `other-problem` and `unknown`.
        is_stranger: There is a list, and this hand-in is not surely from anyone on it.
    """

    who: Student
    flags: list[Flag]
    grade: float | None = None
    percent: float | None = None
    is_stranger: bool = False
    decision: Decision = field(default_factory=Decision)
    faults: list[tuple[str, Phrase]] = field(default_factory=list)  # their files, and why unread
    upload: Upload | None = None
    is_marked: bool = False  # some hand-in of theirs was

    @property
    def student(self) -> str:
        """The name, or nothing on a one-person sheet."""
        return self.who.name

    @property
    def id(self) -> str:
        """As the list or the sheet has it, or empty."""
        return self.who.id

    @property
    def email(self) -> str:
        """Likewise."""
        return self.who.email

    @property
    def problem_name(self) -> str:
        """The problem that was marked."""
        return self.who.problem

    def as_dict(self) -> dict[str, Any]:
        """This person's object in `check --format json`."""
        own = {"id": self.id, "email": self.email, "grade": self.grade, "flags": self.flags}
        group = {"group": self.who.group} if self.who.group else {}
        return {"student": self.student} | super().as_dict() | own | group


def on_scale(points: float, out_of: float, scale: float, decimals: int = 2) -> float:
    """Rounded half up, in exact fractions so that no binary digit tips it.

    >>> on_scale(2, 3, 0.9975), on_scale(2, 3, 4.5)
    (0.67, 3)
    """
    share = Fraction(str(points)) / Fraction(str(out_of or 1))
    rounded = floor(share * Fraction(str(scale)) * 10**decimals + Fraction(1, 2))
    whole, rest = divmod(rounded, 10**decimals)
    return float(rounded / 10**decimals) if rest else int(whole)
