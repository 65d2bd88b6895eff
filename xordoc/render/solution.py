"""A whole worked solution, in each format."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from xordoc.engine.quantities import Quantity, in_row
from xordoc.errors import InputError
from xordoc.notation.spelling import read_name
from xordoc.problems import validation as valid
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, pass_after
from xordoc.render import html
from xordoc.render.documents import AS_HTML, AS_LATEX, AS_MARKDOWN, AS_TEXT, LATEX_DOCUMENT, Format
from xordoc.render.stages import by_stage, heading_of, stage
from xordoc.render.statement import Statement
from xordoc.render.typeset.lines import Line, Lines, line_of
from xordoc.render.typeset.matrices import matrix_givens, matrix_lines
from xordoc.words import Phrase
from xordoc.words import solution as words
from xordoc.words.diagram import SLIDES_IN_MATRICES

if TYPE_CHECKING:
    from xordoc.render.diagram.figure import Diagram
    from xordoc.render.flow.flow_figure import Flow


@dataclass(frozen=True, repr=False)
class Solution(html.Displayed):
    """Every line of every update. Index it by name: `solution["z3@2"]`.

    Attributes:
        problem: What was solved.
        steps: One mapping from names to values per update, with no `@n` in its names.
        digits: The decimals that are printed.
        lang: The language of the headings.
        matrices: Whether the lines are matrix equations, with names such as `Z_1` and `dE/dW_2`.
    """

    problem: Problem
    steps: Sequence[Step]
    digits: int
    lang: str
    matrices: bool = False

    def __getitem__(self, name: str) -> float:
        typed = read_name(name)
        if (q := self.problem.naming.given(typed)) and typed.update <= len(self.steps):
            return self.steps[typed.update - 1].known[q]
        step, q = self._place(name)
        return step.value(q)

    def lines(self, *names: str) -> Lines:
        """The worked lines of these quantities."""
        return Lines([self._line(name) for name in names], self.digits)

    def draw(self, view: str | None = None, update: int = 1) -> "Diagram":
        """The diagram with this solution's own numbers. The views are those of `xordoc.draw`."""
        from xordoc.render.diagram.views import view_of

        return view_of(self._update(update), view, self.lang, self.digits)

    def flow(self, update: int = 1) -> "Flow":
        """The figure of the slides, with every result of an update written in its place."""
        from xordoc.render.flow.flow_figure import Flow

        return Flow(self._update(update), self.digits, self.lang)

    def text(self) -> str:
        """Plain text, whose numbers can be pasted into a calculator."""
        return "".join(self._whole(AS_TEXT)) + "\n"

    def markdown(self) -> str:
        """Markdown with `$$` math."""
        return "".join(self._whole(AS_MARKDOWN)) + "\n"

    def latex(self) -> str:
        """A whole LaTeX document, with the diagram. It needs the `tikz` package."""
        return LATEX_DOCUMENT % "".join(self._whole(AS_LATEX)).replace(r" \cdot ", "\n" r"\cdot ")

    def html(self) -> str:
        """One self-contained page, with the diagram."""
        return html.document(words.TITLE.to(self.lang), self._whole(AS_HTML), self.lang)

    def slides(self) -> str:
        """One self-contained page for a projector, which adds a line at each key press."""
        from xordoc.render.flow.slides import slides

        if self.matrices:
            raise InputError(SLIDES_IN_MATRICES)
        return slides(self.steps, self.digits, self.lang)

    def fragment(self) -> str:
        """HTML with its styles and no title, to place inside another page."""
        return html.styled(self.body())

    def json(self) -> str:
        """The values of each update, at full precision."""
        return json.dumps({"steps": [step.printed() for step in self.steps]}) + "\n"

    @cached_property
    def statement(self) -> Statement:
        return Statement(self.steps[0], self.lang)

    @property
    def _opening(self) -> Statement:
        """A graph is drawn with its results."""
        if self.problem.formulas:
            return replace(self.statement, digits=self.digits)
        return self.statement

    def body(self) -> str:
        """HTML for the statement and the working."""
        return "".join([self._opening.html, *self._working(AS_HTML)])

    def _update(self, number: int) -> Step:
        last = min(len(self.steps), self.problem.updates)
        return self.steps[valid.whole(number, "update", 1, last) - 1]

    def _whole(self, format: Format) -> list[str]:
        """In parts, since a long one is too large to copy more than once."""
        title = format.write("title", words.TITLE.to(self.lang))
        return [title, self._opening.written(format), *self._working(format)]

    def _working(self, format: Format) -> list[str]:
        parts = []
        for step in self.steps:
            heading = heading_of(step).to(self.lang)
            if heading:
                parts.append(format.write("update", heading, underline="=" * len(heading)))
            for title, lines in self._sections(step):
                worked = format.lines(Lines(lines, self.digits))
                parts.append(format.write("stage", title.to(self.lang), worked))
        return [*parts[:-1], parts[-1].rstrip()]

    def _sections(self, step: Step) -> Iterator[tuple[Phrase, list[Line]]]:
        """An update's lines, under the lesson's headings."""
        if not self.matrices:
            for title, group in by_stage(step, (line.target for line in step.shorthand.lines)):
                yield title, [line_of(step, q) for q in group]
            return
        if step.number == 1:
            yield words.MATRICES, matrix_givens(step)
        net, lines = step.problem.network, matrix_lines(step)
        stages = groupby(lines, lambda line: stage(net, in_row(line.equation.target, 0)))
        yield from ((title, list(some)) for title, some in stages)

    def _line(self, name: str) -> Line:
        number = read_name(name).update
        if self.matrices and number <= len(self.steps):
            for _, lines in self._sections(self.steps[number - 1]):
                if line := next((line for line in lines if line.name == name), None):
                    return line
        return line_of(*self._place(name))

    def _place(self, name: str) -> tuple[Step, Quantity]:
        typed = read_name(name)
        q = self.problem.naming.find(typed)
        if q is None or not self.problem.reaches(typed.update, q):
            raise InputError(words.NO_SUCH_QUANTITY(name=name))
        if typed.update > len(self.steps):
            return pass_after(self.steps[-1]), q
        return self.steps[typed.update - 1], q
