"""A whole worked solution, in each format."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import groupby
from typing import TYPE_CHECKING

from xordoc.engine.network import Edge, Network
from xordoc.engine.quantities import Quantity, in_row, owner
from xordoc.errors import InputError
from xordoc.notation.shorthand import PHASES
from xordoc.notation.spelling import read_name
from xordoc.problems import validation as valid
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step
from xordoc.render import html
from xordoc.render.typeset import connections
from xordoc.render.typeset.givens import givens, setting
from xordoc.render.typeset.lines import Line, Lines, line_of
from xordoc.render.typeset.markup import LATEX, MATHML, TEXT, Markup, math
from xordoc.words import Phrase
from xordoc.words import solution as words
from xordoc.words.diagram import CONNECTIONS

if TYPE_CHECKING:
    from xordoc.render.diagram.figure import Diagram

LATEX_DOCUMENT = r"""\documentclass{article}
\usepackage[utf8]{inputenc}
\usepackage[margin=2cm]{geometry}
\usepackage{amsmath}
\usepackage{tikz}
\setcounter{MaxMatrixCols}{32}
\raggedright
\setlength{\parskip}{1.2ex}
\setlength{\lineskip}{1ex}
\newcommand{\worked}[1]{\par\hangindent=2em$\displaystyle #1$\par}
\begin{document}
%s
\end{document}
"""


@dataclass(frozen=True, repr=False)
class Solution:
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
        step, q = self._place(name)
        return step.value(q)

    def lines(self, *names: str) -> Lines:
        """The worked lines of these quantities."""
        return Lines([self._line(name) for name in names], self.digits)

    def draw(self, view: str = "forward", update: int = 1) -> "Diagram":
        """The network with this solution's own numbers. The views are those of `xordoc.draw`."""
        from xordoc.render.diagram.views import VIEWS

        step = self.steps[valid.whole(update, "update", 1, len(self.steps)) - 1]
        return VIEWS[valid.choice(view, "view", VIEWS)](step, self.lang, self.digits)

    def text(self) -> str:
        """Plain text, whose numbers can be pasted into a calculator."""
        blocks = [f"{self._say(words.TITLE)}\n{self._settings}"]
        blocks.append("\n".join(f"{label}: {', '.join(xs)}" for label, xs in self._given(TEXT)))
        blocks += self._introduced(connections.text_tables(self.problem, self._untold))
        for level, heading, lines in self._outline():
            blocks.append(f"{heading}\n{'=' * len(heading) if level == 2 else lines}")
        return "\n\n".join(blocks) + "\n"

    def markdown(self) -> str:
        """Markdown with `$$` math."""
        blocks = [f"# {self._say(words.TITLE)}", self._settings]
        blocks += [f"{label}: ${'$, $'.join(xs)}$" for label, xs in self._given(LATEX)]
        blocks += self._introduced(connections.markdown_tables(self.problem, self._untold))
        for level, heading, lines in self._outline():
            blocks += [f"{'#' * level} {heading}", lines.markdown()]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def latex(self) -> str:
        """A whole LaTeX document, with the diagram. It needs the `tikz` package."""
        from xordoc.render.diagram.tikz import is_legible, tikz

        diagram = self.first_diagram
        untold = diagram.unlabelled if is_legible(diagram) else self.problem.network.edges
        blocks = [rf"\section*{{{self._say(words.TITLE)}}}", self._settings + r"\par"]
        blocks += [rf"{label}: ${'$, $'.join(xs)}$\par" for label, xs in self._given(LATEX)]
        blocks += [r"\begin{center}", tikz(diagram), r"\end{center}"]
        blocks += self._introduced(
            connections.latex_tables(self.problem, untold), r"{}\par\nobreak".format
        )
        for level, heading, lines in self._outline():
            blocks.append(rf"\{'sub' * (level - 1)}section*{{{heading}}}")
            blocks += [rf"\worked{{{line.latex(self.digits)}}}" for line in lines.lines]
        return LATEX_DOCUMENT % "\n".join(blocks).replace(r" \cdot ", "\n" r"\cdot ")

    def html(self) -> str:
        """One self-contained page, with the diagram."""
        title = self._say(words.TITLE)
        return html.document(title, html.tag("h1", title) + self.body(), self.lang)

    def fragment(self) -> str:
        """HTML with its styles and no title, to place inside another page."""
        return html.styled(self.body())

    def json(self) -> str:
        """The values of each update, at full precision."""
        return json.dumps({"steps": [step.printed() for step in self.steps]}) + "\n"

    def statement(self) -> str:
        """HTML for what is given: the settings, the values and the diagram."""
        return self._statement

    @cached_property
    def _statement(self) -> str:
        given = "".join(
            f'<p class="xd-given">{label}: {" ".join(map(math, xs))}</p>'
            for label, xs in self._given(MATHML)
        )
        diagram = self.first_diagram
        tables = connections.html_tables(self.problem, diagram.unlabelled, self._say(CONNECTIONS))
        told = self._introduced(tables, partial(html.tag, "p"))
        return "".join([html.tag("p", self._settings), given, diagram.html(), *told])

    def body(self) -> str:
        """HTML for the statement and the working."""
        return self.statement() + "\n".join(
            html.tag(f"h{level}", heading) + (lines.html() if lines.lines else "")
            for level, heading, lines in self._outline()
        )

    def __repr__(self) -> str:
        return self.text().rstrip()

    def _repr_html_(self) -> str:
        return self.fragment()

    def _say(self, phrase: Phrase) -> str:
        return phrase.to(self.lang)

    @cached_property
    def first_diagram(self) -> "Diagram":
        from xordoc.render.diagram.views import before

        return before(self.steps[0], self.lang, tables=False)

    @property
    def _untold(self) -> list[Edge]:
        """The edges that a format with no diagram has to list."""
        net = self.problem.network
        return net.edges if connections.needs_telling(net) else []

    def _introduced(self, tables: list[str], paragraph: Callable[[str], str] = str) -> list[str]:
        return [paragraph(self._say(CONNECTIONS)), *tables] if tables else []

    def _line(self, name: str) -> Line:
        number = read_name(name).update
        if self.matrices and number <= len(self.steps):
            in_order = (
                line for _, lines in self._sections(self.steps[number - 1]) for line in lines
            )
            if line := next((line for line in in_order if line.name == name), None):
                return line
        return line_of(*self._place(name))

    def _sections(self, step: Step) -> Iterator[tuple[Phrase, list[Line]]]:
        return matrix_sections(step) if self.matrices else sections(step)

    def _place(self, name: str) -> tuple[Step, Quantity]:
        typed = read_name(name)
        q = self.problem.naming.find(typed)
        if q is None or typed.update > len(self.steps):
            raise InputError(words.NO_SUCH_QUANTITY(name=name))
        return self.steps[typed.update - 1], q

    @property
    def _settings(self) -> str:
        return setting(self.problem, self.lang)

    def _given(self, markup: Markup) -> Iterator[tuple[str, list[str]]]:
        return givens(self.problem, markup, self.lang)

    def _outline(self) -> Iterator[tuple[int, str, Lines]]:
        for step in self.steps:
            yield 2, self._say(heading_of(step)), Lines([])
            for heading, lines in self._sections(step):
                yield 3, self._say(heading), Lines(lines, self.digits)


def heading_of(step: Step, earlier_epochs: int = 0) -> Phrase:
    per_epoch, epoch = step.problem.updates_per_epoch, step.epoch + earlier_epochs
    if per_epoch == 1:
        return words.EPOCH(n=epoch)
    number = step.number + earlier_epochs * per_epoch
    return words.UPDATE(n=number, epoch=epoch, row=(number - 1) % per_epoch + 1)


def sections(step: Step) -> Iterator[tuple[Phrase, list[Line]]]:
    """An update's lines, under the lesson's headings."""
    targets = (line.target for line in step.shorthand.lines)
    for heading, group in groupby(targets, partial(stage, step.problem.network)):
        yield heading, [line_of(step, q) for q in group]


def matrix_sections(step: Step) -> Iterator[tuple[Phrase, list[Line]]]:
    from xordoc.render.typeset.matrices import matrix_givens, matrix_lines

    def heading(line: Line) -> Phrase:
        return stage(step.problem.network, in_row(line.equation.target, 0))

    if step.number == 1:
        yield words.MATRICES, matrix_givens(step)
    for title, group in groupby(matrix_lines(step), heading):
        yield title, list(group)


def stage(net: Network, q: Quantity) -> Phrase:
    """The heading that a quantity comes under."""
    phase = PHASES[q.kind]
    if phase in ("forward", "error") and q.row:
        return words.FORWARD_ROW(n=q.row)
    if phase in ("forward", "error"):
        return words.TOTAL_ERROR if phase == "error" else words.FORWARD
    if owner(q).layer == net.depth:
        return words.BACK_OUTPUT
    return words.BACK_HIDDEN if net.depth == 2 else words.BACK_HIDDEN_N(n=owner(q).layer)
