"""The marks of a sheet, in each format."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from xordoc.marking import feedback
from xordoc.marking.advice import advice_on
from xordoc.marking.check import Marks
from xordoc.render import html
from xordoc.render.tables import Table, csv_lines
from xordoc.words import marking as words


@dataclass(frozen=True, repr=False)
class Report:
    """The marks of everyone on a sheet. It displays itself in Jupyter.

    Attributes:
        people: One `Marks` per person, in the sheet's order.
        notes: Any other notation in use, the cells that could not be read, and the columns
            that were ignored.
    """

    people: list[Marks]
    notes: list[str]
    lang: str

    def text(self) -> str:
        """One person's feedback, or a class's table and its common mistakes."""
        if len(self.people) == 1:
            parts = [self._heading(self.people[0]), feedback.as_text(self.people[0], self.lang)]
        else:
            parts = [table.text() for table in self._tables()]
        return "\n\n".join(filter(None, [*parts, "\n".join(self._other_notes())])) + "\n"

    def explanations(self, person: int = 0) -> list[feedback.Explanation]:
        """What one person is told of each finding. Each prints, and displays itself."""
        return list(feedback.explanations(self.people[person], self.lang))

    def json(self) -> str:
        """One object per person."""
        return json.dumps([marks.as_dict() for marks in self.people]) + "\n"

    def csv(self) -> str:
        """The gradebook: each person's credit, mistakes and cells."""
        names = list(dict.fromkeys(name for marks in self.people for name in marks.cells))
        header = ["student", "problem", "credit", "out_of", "percent", "first_wrong", "mistakes"]
        rows = [
            [
                *(marks.student, marks.problem_name, marks.credit, len(marks.cells)),
                (200 * marks.credit + len(marks.cells)) // (2 * len(marks.cells) or 1),
                marks.first_wrong,
                " ".join(dict.fromkeys(mistake.kind for mistake in marks.mistakes)),
                *map(marks.cells.get, names),
            ]
            for marks in self.people
        ]
        return "".join(csv_lines([header + names, *rows]))

    def html(self) -> str:
        """A self-contained page: the class, then each person's feedback on a sheet of its own."""
        return html.document(words.REPORT.to(self.lang), self.body(), self.lang)

    def body(self) -> str:
        """The same, as a fragment."""
        notes = "".join(html.tag("p", note) for note in self._other_notes())
        if len(self.people) == 1:
            return self._article(self.people[0], notes)
        tables = "".join(html.tag("h2", table.title) + table.html() for table in self._tables())
        return "\n".join([f"<article>{tables}{notes}</article>", *map(self._article, self.people)])

    def __repr__(self) -> str:
        return self.text().rstrip()

    def _repr_html_(self) -> str:
        return html.styled(self.body())

    def _other_notes(self) -> list[str]:
        """One person's feedback already says how their sheet was read."""
        said = feedback.summary(self.people[0], self.lang) if len(self.people) == 1 else ""
        return [note for note in self.notes if note not in said]

    def _title(self, kind: str) -> str:
        return advice_on(kind, self.people[0].reading.working).title.to(self.lang)

    def _heading(self, marks: Marks) -> str:
        return " · ".join(filter(None, [marks.student, marks.problem_name]))

    def _article(self, marks: Marks, notes: str = "") -> str:
        heading = html.tag("h2", self._heading(marks) or words.REPORT.to(self.lang))
        return f"<article>{heading}{feedback.as_html(marks, self.lang)}{notes}</article>"

    def _tables(self) -> Iterator[Table]:
        lang = self.lang
        rows = [
            [
                marks.student or f"#{n}",
                marks.problem_name,
                f"{marks.credit}/{len(marks.cells)}",
                next((m.at for m in marks.mistakes if m.kind == "slip"), ""),
                ", ".join(
                    f"{'/'.join([m.kind, *m.alternatives])} ({m.at})"
                    for m in marks.mistakes
                    if m.kind != "slip"
                ),
            ]
            for n, marks in enumerate(self.people, 1)
        ]
        yield Table(words.CLASS.to(lang), words.CLASS_COLUMNS.to(lang).split("|"), rows, words=True)
        counts = Counter(
            k for marks in self.people for k in dict.fromkeys(m.kind for m in marks.mistakes)
        )
        rows = [[self._title(k), k, str(n)] for k, n in counts.most_common()]
        if rows:
            header = words.COMMON_COLUMNS.to(lang).split("|")
            yield Table(words.COMMON.to(lang), header, rows, words=True)
