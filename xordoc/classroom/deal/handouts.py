"""The files of a quiz: problems, statements, solutions, the list, links and the class sheet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, zip_longest
from pathlib import Path
from urllib.parse import urlencode

from xordoc.classroom.deal.asking import cells_of, names_of
from xordoc.classroom.deal.folder import drafted_set
from xordoc.classroom.deal.homework import Homework
from xordoc.classroom.deal.papers import Paper
from xordoc.classroom.deal.quiz import Quiz
from xordoc.classroom.formats.workbook import workbook
from xordoc.classroom.lists.students import Student, distinct, file_stem, labels
from xordoc.classroom.quiz_files import LIST
from xordoc.marking.working import Key
from xordoc.problems.file import to_toml
from xordoc.problems.links import pack
from xordoc.problems.problem import Problem
from xordoc.render import html
from xordoc.render.typeset.tables import csv_lines
from xordoc.words import dealing as words
from xordoc.writing import encoded

WHO = ["student", "problem", "id", "email"]


@dataclass(frozen=True)
class Handouts:
    quiz: Quiz
    problems: Sequence[Problem]
    students: Sequence[Student]
    page: str  # the practice page's address, if there are to be links
    lang: str

    @cached_property
    def named(self) -> dict[str, Problem]:
        width = max(2, len(str(len(self.problems))))
        return {f"p{n:0{width}}": problem for n, problem in enumerate(self.problems, 1)}

    @cached_property
    def seats(self) -> list[Student]:
        """With more students than problems, the problems go round."""
        if len(self.students) > len(self.named):
            pairs = zip(self.students, cycle(self.named))
            return [student._replace(problem=name) for student, name in pairs]
        spare = zip_longest(self.students, self.named)
        return [(student or Student())._replace(problem=name) for student, name in spare]

    def write(self, folder: Path, force: bool) -> bool:
        """Write everything or nothing. Tell whether each statement fits on a page."""
        with drafted_set(folder, self.quiz, force) as draft:
            (draft / "problems").mkdir()
            for name, problem in self.named.items():
                _write(draft / "problems" / f"{name}.toml", to_toml(problem))
            self._write_tables(draft)
            return self._write_pages(draft)

    @cached_property
    def _cells(self) -> list[Key]:
        return cells_of(self.problems[0], self.quiz.ask)

    @cached_property
    def _links(self) -> list[str]:
        """Each carries no more of the student than finds them on the list."""
        if not self.page:
            return [""] * len(self.seats)

        def link(seat: Student) -> str:
            who = seat._replace(email="") if seat.id else seat
            homework = Homework(who, self.quiz.title, tuple(self.quiz.ask))
            return f"{self.page}#{urlencode(homework.state(pack(self.named[seat.problem])))}"

        return list(map(link, self.seats))

    def _write_tables(self, draft: Path) -> None:
        who = [[seat.name, seat.problem, seat.id, seat.email] for seat in self.seats]
        listed = [WHO, *who[: len(self.students)]]
        if any(groups := [student.group for student in self.students]):
            listed = [[*row, group] for row, group in zip(listed, ["group", *groups])]
        _write_csv(draft / LIST, listed)
        if self.page:
            linked = ([*row, link] for row, link in zip(who, self._links))
            _write_csv(draft / "links.csv", [[*WHO, "link"], *linked])
        shown = [n for n in range(len(WHO)) if n < 2 or any(row[n] for row in who)]
        cells = names_of(self.problems[0], self._cells)
        sheet = [[WHO[n] for n in shown] + cells]
        sheet += ([row[n] for n in shown] + [""] * len(cells) for row in who)
        _write_csv(draft / "answers.csv", sheet)
        (draft / "answers.xlsx").write_bytes(workbook({"answers": sheet}, to_fill=True))

    def _write_pages(self, draft: Path) -> bool:
        """One student at a time, since a large class's pages would fill the memory."""
        fit = True
        opening = html.opening(self.quiz.title or words.EXERCISES.to(self.lang), self.lang)
        stems = distinct(map(file_stem, self.seats))
        (draft / "statements").mkdir()
        with (
            (draft / "statements.html").open("w", encoding="utf-8") as statements,
            (draft / "solutions.html").open("w", encoding="utf-8") as solutions,
        ):
            statements.write(opening)
            solutions.write(html.opening(words.SOLUTIONS.to(self.lang), self.lang))
            for seat, label, stem, link in zip(self.seats, labels(self.seats), stems, self._links):
                problem = self.named[seat.problem]
                page = Paper(self.quiz, problem, seat.problem, label, self._cells, self.lang)
                article = page.html()
                own = opening + page.invitation(link) + article + html.CLOSING
                _write(draft / "statements" / f"{stem}.html", own)
                statements.write(article)
                solutions.write(page.solved())
                fit = fit and bool(page.sizing)
            statements.write(html.CLOSING)
            solutions.write(html.CLOSING)
        return fit


def _write(path: Path, text: str) -> None:
    path.write_bytes(b"".join(encoded(path, [text])))


def _write_csv(path: Path, rows: Iterable[Iterable[str]]) -> None:
    _write(path, "".join(csv_lines(rows)))
