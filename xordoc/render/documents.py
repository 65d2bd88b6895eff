"""How each format writes the parts of a solution. `solution.py` puts them in order."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from xordoc.render.typeset.lines import Lines
from xordoc.render.typeset.markup import LATEX, MATHML, TEXT, Markup
from xordoc.render.typeset.tables import Table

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


# The template of each part, with the break that follows it: in text, Markdown, LaTeX and HTML.
FORMS = {
    "title": ("{}\n", "# {}\n\n", "\\section*{{{}}}\n", "<h1>{}</h1>"),
    "paragraph": ("{}\n\n", "{}\n\n", "{}\\par\n", "<p>{}</p>"),
    "givens": ("{}\n", "{}", "{}", "{}"),
    "given": ("{}: {}\n", "{}: {}\n\n", "{}: {}\\par\n", '<p class="xd-given">{}: {}</p>'),
    "comma": (", ", ", ", ", ", " "),
    "caption": ("{}\n\n", "{}\n\n", "{}\\par\\nobreak\n", "<p>{}</p>"),
    "arrow": ("->", "→", "$\\to$", "→"),
    "table": ("{}\n\n", "{}\n\n", "{}\n", "{}"),
    "update": ("{}\n{underline}\n\n", "## {}\n\n", "\\subsection*{{{}}}\n", "<h2>{}</h2>\n"),
    "stage": ("{}\n{}\n\n", "### {}\n\n{}\n\n", "\\subsubsection*{{{}}}\n{}\n", "<h3>{}</h3>{}\n"),
}


class Format(NamedTuple):
    column: int  # of `FORMS`
    markup: Markup
    table: Callable[[Table], str]
    lines: Callable[[Lines], str]
    diagram: Callable[["Diagram"], str] | None = None

    def write(self, part: str, *texts: str, **named: str) -> str:
        return FORMS[part][self.column].format(*texts, **named)


def _worked_in_latex(lines: Lines) -> str:
    return "\n".join(rf"\worked{{{line.latex(lines.digits)}}}" for line in lines.lines)


AS_TEXT = Format(0, TEXT, Table.text, str)
AS_MARKDOWN = Format(1, LATEX, Table.markdown, Lines.markdown)
AS_LATEX = Format(2, LATEX, Table.latex, _worked_in_latex, lambda diagram: diagram.tikz())
AS_HTML = Format(3, MATHML, Table.html, Lines.html, lambda diagram: diagram.html())
