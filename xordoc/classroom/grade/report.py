"""The marks of a class, in each format."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from xordoc.classroom.deal.quiz import Quiz
from xordoc.classroom.grade import gradebook
from xordoc.classroom.grade.pages import Page, files_of
from xordoc.classroom.grade.results import Result
from xordoc.classroom.grade.summary import Summary
from xordoc.classroom.lists.students import labels
from xordoc.marking import feedback
from xordoc.render import html
from xordoc.render.typeset.tables import csv_lines
from xordoc.words import grading as words


@dataclass(frozen=True, repr=False)
class Report(html.Displayed):
    """The marks of everyone in a class. It displays itself in Jupyter.

    Attributes:
        people: One `Result` per student, in the order of the list or else of the sheets. The
            hand-ins that are in doubt come last, unmarked.
        notes: The reason for each flag, the files and cells that could not be read, any other
            notation in use, and the columns that were ignored.
        scale: The top grade.
    """

    people: list[Result]
    notes: list[str]
    lang: str
    scale: float
    quiz: Quiz

    def text(self) -> str:
        """One person's feedback, or a class's table and the mistakes to go over."""
        if len(self.people) == 1:
            parts = [self._page(self.people[0], self.people[0].student).text()]
        else:
            parts = [self._summary.text()]
        return "\n\n".join(filter(None, [*parts, "\n".join(self._other_notes())])) + "\n"

    def explanations(self, person: int = 0) -> list[feedback.Explanation]:
        """What `people[person]` is told of each finding. Each prints, and displays itself."""
        return list(feedback.explanations(self.people[person], self.lang))

    def json(self) -> str:
        """One object per person."""
        return json.dumps([each.as_dict() for each in self.people]) + "\n"

    def csv(self) -> str:
        """The gradebook, without those who are not on the list, whom no platform would import."""
        return "".join(csv_lines(gradebook.rows_of(self._listed)))

    def xlsx(self) -> bytes:
        """The same as a workbook. Those who are not on the list have a tab of their own."""
        from xordoc.classroom.formats.workbook import workbook  # and with it openpyxl

        tabs = {"grades": gradebook.rows_of(self._listed)}
        if strangers := [each for each in self.people if each.is_stranger]:
            tabs["unknown"] = gradebook.rows_of(strangers)
        return workbook(tabs)

    def canvas(self) -> str:
        """The grades alone, as the CSV that Canvas imports."""
        return "".join(csv_lines(gradebook.canvas_rows(self._listed, self.quiz, self.scale)))

    def feedback(self, folder: Path | None = None) -> Iterator[tuple[str, str]]:
        """Yield, for each student on the list, a file's name and a page about them alone.

        Args:
            folder: Where they will go. Who has no marks now keeps the page that they have there.
        """
        title = self.quiz.title or words.REPORT.to(self.lang)
        for name, each in files_of(self._listed, folder):
            yield name, html.document(title, [self._page(each, each.student).html()], self.lang)

    def html(self) -> str:
        """A self-contained page: the class, then each person's feedback on a sheet of its own."""
        return html.document(words.REPORT.to(self.lang), [self.body()], self.lang)

    def body(self) -> str:
        """The same, as a fragment."""
        notes = "".join(map(_note_html, self._other_notes()))
        if len(self.people) == 1:
            return self._page(self.people[0], self.people[0].student).html(notes)
        names = labels([each.who for each in self._listed])
        own = (self._page(each, name).html() for each, name in zip(self._listed, names))
        summary = html.tag("h1", self._about or words.REPORT.to(self.lang)) + self._summary.html()
        return "\n".join([f'<article class="xd-summary">{summary}{notes}</article>', *own])

    @property
    def _listed(self) -> list[Result]:
        return [each for each in self.people if not each.is_stranger]

    @property
    def _about(self) -> str:
        return " · ".join(filter(None, [self.quiz.title, self.quiz.caption]))

    @property
    def _summary(self) -> Summary:
        return Summary(self.people, self.scale, self.lang)

    @property
    def _is_graded(self) -> bool:
        """Someone who checks their own working has no use for a grade."""
        return len(self.people) > 1 or self.scale != 100 or bool(self.quiz.written)

    def _other_notes(self) -> list[str]:
        """One person's feedback already says how their sheet was read."""
        said = feedback.summary(self.people[0], self.lang) if len(self.people) == 1 else ""
        return [note for note in self.notes if note not in said]

    def _page(self, result: Result, name: str) -> Page:
        is_shown = self._is_graded and result.grade is not None
        grade = words.GRADE(grade=result.grade, scale=self.scale).to(self.lang) if is_shown else ""
        return Page(result, name, self._about, grade, self.lang)


def _note_html(note: str) -> str:
    """Its indented lines are there to be copied."""
    return "".join(
        html.tag("pre", line.strip()) if line.startswith("  ") else html.tag("p", line)
        for line in note.splitlines()
    )
