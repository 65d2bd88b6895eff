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


class Format(NamedTuple):
    """Each of its `forms` is a template, which ends with the break after that part."""

    markup: Markup
    forms: dict[str, str]
    table: Callable[[Table], str]
    lines: Callable[[Lines], str]
    diagram: Callable[["Diagram"], str] | None = None
    is_legible: Callable[["Diagram"], bool] = lambda _: True


def _worked_in_latex(lines: Lines) -> str:
    return "\n".join(rf"\worked{{{line.latex(lines.digits)}}}" for line in lines.lines)


AS_TEXT = Format(
    TEXT,
    {
        "title": "{}\n",
        "paragraph": "{}\n\n",
        "givens": "{}\n",
        "given": "{}: {}\n",
        "comma": ", ",
        "caption": "{}\n\n",
        "arrow": "->",
        "table": "{}\n\n",
        "update": "{}\n{underline}\n\n",
        "stage": "{}\n{}\n\n",
    },
    Table.text,
    str,
)
AS_MARKDOWN = Format(
    LATEX,
    AS_TEXT.forms
    | {"title": "# {}\n\n", "givens": "{}", "given": "{}: {}\n\n", "arrow": "→"}
    | {"update": "## {}\n\n", "stage": "### {}\n\n{}\n\n"},
    Table.markdown,
    Lines.markdown,
)
AS_LATEX = Format(
    LATEX,
    {
        "title": "\\section*{{{}}}\n",
        "paragraph": "{}\\par\n",
        "givens": "{}",
        "given": "{}: {}\\par\n",
        "comma": ", ",
        "caption": "{}\\par\\nobreak\n",
        "arrow": "$\\to$",
        "table": "{}\n",
        "update": "\\subsection*{{{}}}\n",
        "stage": "\\subsubsection*{{{}}}\n{}\n",
    },
    Table.latex,
    _worked_in_latex,
    lambda diagram: diagram.tikz(),
    lambda diagram: diagram.is_legible_in_latex,
)
AS_HTML = Format(
    MATHML,
    {
        "title": "<h1>{}</h1>",
        "paragraph": "<p>{}</p>",
        "givens": "{}",
        "given": '<p class="xd-given">{}: {}</p>',
        "comma": " ",
        "caption": "<p>{}</p>",
        "arrow": "→",
        "table": "{}",
        "update": "<h2>{}</h2>\n",
        "stage": "<h3>{}</h3>{}\n",
    },
    Table.html,
    Lines.html,
    lambda diagram: diagram.html(),
)
