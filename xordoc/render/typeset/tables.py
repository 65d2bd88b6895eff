"""A table as aligned text, Markdown, LaTeX, HTML or CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from typing import NamedTuple

from xordoc.errors import InputError
from xordoc.render.html import styled, tag
from xordoc.render.typeset.numerals import pretty
from xordoc.words.solution import RAGGED_TABLE

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class Table(NamedTuple):
    """Text in columns: aligned right for numbers, and left for `words`."""

    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: bool = False
    is_typeset: bool = False  # its cells are in the markup already, and each row has a heading

    def text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines)]
        align = str.ljust if self.words else str.rjust
        return "\n".join("  ".join(map(align, line, widths)).rstrip() for line in lines)

    def markdown(self) -> str:
        lines = [self.header, ["---"] * len(self.header), *self.rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)

    def latex(self) -> str:
        head, *body = (" & ".join(line) + r" \\" for line in (self.header, *self.rows))
        begin = rf"\begin{{tabular}}{{l|{'l' * len(self.header[1:])}}}"
        return "\n".join([begin, head + r" \hline", *body, r"\end{tabular}\par"])

    def html(self) -> str:
        def cell(text: str, is_heading: bool) -> str:
            name = "th" if is_heading and text else "td"
            return f"<{name}>{text}</{name}>" if self.is_typeset else tag(name, text)

        def row(cells: Sequence[str]) -> str:
            return "".join(cell(text, self.is_typeset and n == 0) for n, text in enumerate(cells))

        head = "".join(cell(text, True) for text in self.header)
        body = "".join(f"<tr>{row(cells)}</tr>" for cells in self.rows)
        classes = "xd-table xd-words" if self.words else "xd-table"
        return (
            f'<div class="{classes}" role="group" tabindex="0" '
            f'aria-label="{escape(self.title)}"><table class="xd-grid">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return styled(self.html())


def of_values(header: Sequence[str], rows: Iterable[Iterable[object]], digits: int) -> Table:
    def cell(value: object) -> str:
        if value is None:
            return "—"
        return pretty(float(value), digits) if isinstance(value, float) else str(value)

    names, cells = list(map(str, header)), [list(map(cell, row)) for row in rows]
    if any(len(row) != len(names) for row in cells):
        raise InputError(RAGGED_TABLE(n=len(names)))
    return Table(", ".join(names), names, cells)


def csv_lines(rows: Iterable[Iterable[object]], separator: str = ",") -> Iterator[str]:
    """Lines of CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe.

    >>> list(csv_lines([["=1+1", -0.5]]))
    ["'=1+1,-0.5\\n"]
    """
    for row in rows:
        line = io.StringIO()
        csv.writer(line, delimiter=separator, lineterminator="\n").writerow(
            [f"'{c}" if isinstance(c, str) and c.startswith(FORMULA_STARTS) else c for c in row]
        )
        yield line.getvalue()
