"""Telling a comment of several lines from the rows that two stray quotes have joined."""

import re
from collections.abc import Sequence

from xordoc.classroom.formats.grid import Grid
from xordoc.errors import InputError
from xordoc.marking.written import read_number
from xordoc.words import sheets as words


def refuse_joined_rows(grid: Grid, top: int, width: int, names: Sequence[int] = ()) -> None:
    """Check a table from row `top` down. No cell in the columns of `names` may have two lines."""
    plain = (len(row) for n, row in grid.rows.items() if n >= top and n not in grid.spans)
    width = min(width, max(plain, default=width))  # a header that swallowed a row is too wide
    for n, (first, last, cells) in grid.spans.items():
        broken_name = n > top and any("\n" in cells[c].strip() for c in names if c < len(cells))
        least = min(width, max(2, len(cells)))  # rows may stop short, but a lone cell is a title
        rows = sum(_is_row(line, grid, least) for line in _unquoted(cells, grid.separator))
        if n >= top and (broken_name or rows > 1):
            raise InputError(words.JOINED_LINES(n=first, last=last))


def _unquoted(cells: list[str], separator: str) -> list[str]:
    r"""The lines of a row, as they would be without the quotes that join them.

    >>> _unquoted(["Ana", "0.3,0.5\nLuis,0.4", "0,6"], ",")
    ['Ana,0.3,0.5', 'Luis,0.4,0.6']
    """
    whole = (cell if "\n" in cell else cell.replace(separator, ".") for cell in cells)
    return separator.join(whole).split("\n")


def _is_row(line: str, grid: Grid, width: int) -> bool:
    cells = line.split(grid.separator)
    if len(cells) < width or not line.strip():
        return False
    sounds_like_prose = not grid.spaced and re.search(rf"[{grid.separator}] [^\W\d]", line)
    return not sounds_like_prose or any(map(read_number, cells))
