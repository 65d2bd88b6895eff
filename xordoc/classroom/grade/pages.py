"""The page that each student gets back."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from xordoc.classroom.grade.results import Result
from xordoc.classroom.lists.quiz_list import Decision
from xordoc.classroom.lists.students import distinct, file_stem
from xordoc.marking import feedback
from xordoc.render.html import tag
from xordoc.words import Phrase
from xordoc.words import grading as words

FOR_MOODLE = "_xordoc"
NO_MARKS = "<article data-xd-no-marks>"


class Page(NamedTuple):
    result: Result
    name: str
    about: str  # the quiz
    grade: str  # in words, if it is to be shown
    lang: str

    @property
    def heading(self) -> str:
        who = self.result.who
        return " · ".join(filter(None, [self.name or who.called, who.problem]))

    def text(self) -> str:
        parts = [self.heading, feedback.as_text(self.result, self.lang), self.grade]
        return "\n\n".join(filter(None, [*parts, self.result.decision.comment]))

    def html(self, notes: str = "") -> str:
        result = self.result
        parts = [tag("h2", self.heading or words.REPORT.to(self.lang))]
        if self.about:
            parts.append(tag("p", self.about))
        if self.grade:
            parts.append(f"<p>{tag('strong', self.grade)}</p>")
        parts += (tag("p", phrase.to(self.lang)) for phrase in _told(result))
        if any(result.answers.values()) and "other-problem" not in result.flags:
            parts.append(feedback.as_html(result, self.lang))  # never what may be another's work
        opening = "<article>" if result.is_marked else NO_MARKS
        return f"{opening}{''.join(parts)}{notes}</article>"


def _told(result: Result) -> Iterator[Phrase]:
    """What a student is told before their marks."""
    is_missing = "missing" in result.flags
    if result.grade is None:
        handed_in = result.is_marked or result.faults
        yield words.UNMARKABLE if is_missing and handed_in else words.PENDING
    elif result.decision.grade is not None:
        yield words.SET_BY_TEACHER
    elif not result.is_marked:
        yield words.NOTHING_RECEIVED
    for file, fault in result.faults:
        yield words.FILE_NOT_MARKED(file=file, why=fault)
    if not is_missing:
        yield from (words.TO_STUDENT[flag] for flag in result.flags if flag in words.TO_STUDENT)
    if result.decision.decimals:
        yield words.TO_DECIMALS(n=result.decision.decimals)
    if result.decision.comment:
        yield words.COMMENT(text=result.decision.comment)


def files_of(people: Sequence[Result], folder: Path | None) -> Iterator[tuple[str, Result]]:
    """The name of each one's file, unless it would undo an earlier one in `folder`.

    Who has no marks in this run may have had some then, under this name or under Moodle's.
    """
    prefixes = [each.upload.prefix if each.upload else "" for each in people]
    count = Counter(prefixes)  # an account gets one student's page, or none
    stems = (
        prefix + FOR_MOODLE if prefix and count[prefix] == 1 else file_stem(each.who)
        for each, prefix in zip(people, prefixes)
    )
    has_uploads = folder and any(folder.glob(f"*{FOR_MOODLE}.html"))
    for each, stem in zip(people, distinct(stems)):
        earlier = folder and folder / f"{stem}.html"
        has_news = each.grade is None or each.decision != Decision()
        if each.is_marked or not earlier:
            is_safe = True
        elif earlier.is_file():
            is_safe = has_news and NO_MARKS.encode() in earlier.read_bytes()
        else:
            is_safe = bool(each.faults) or not has_uploads
        if is_safe:
            yield f"{stem}.html", each
