"""A table as aligned text, as HTML or as CSV."""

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

    def text(self) -> str:
        lines = [self.header, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines)]
        align = str.ljust if self.words else str.rjust
        return "\n".join("  ".join(map(align, line, widths)).rstrip() for line in lines)

    def html(self) -> str:
        head = "".join(tag("th", cell) for cell in self.header)
        body = "".join(f"<tr>{''.join(tag('td', cell) for cell in row)}</tr>" for row in self.rows)
        return (
            f'<div class="xd-table{" xd-words" * self.words}" role="group" tabindex="0" '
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
