"""CSV, xlsx and ods files as rows of text."""

import csv
import io
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from xordoc.engine.validation import at_most
from xordoc.errors import InputError
from xordoc.words import marking as words

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # left open, the guess garbles short Windows files
MAX_CELLS = 5_000_000  # what 20 MB of CSV can hold; a workbook is compressed


class Grid(NamedTuple):
    name: str
    rows: list[list[str]]
    commas: bool = False  # so a decimal comma without quotes would split a cell


def grids(data: bytes, is_heading: Callable[[str], object]) -> list[Grid]:
    """Each sheet of a file. In CSV, the separator is the one that uncovers the most headings."""
    return _workbook(data) if data.startswith(WORKBOOK_SIGNATURES) else [_csv(data, is_heading)]


def _workbook(data: bytes) -> list[Grid]:
    from python_calamine import CalamineError, load_workbook

    try:
        book = load_workbook(io.BytesIO(data))
        found = []
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            at_most(sheet.total_height * sheet.total_width, MAX_CELLS, words.CELLS)
            rows = sheet.to_python(skip_empty_area=False)
            found.append(Grid(name, [[_as_text(cell) for cell in row] for row in rows]))
    except CalamineError:
        raise InputError(words.NOT_A_TABLE) from None
    return found


def _as_text(cell: object) -> str:
    return f"{cell:.15g}" if isinstance(cell, float) else str(cell).strip()


def _csv(data: bytes, is_heading: Callable[[str], object]) -> Grid:
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1)
    if not readings:
        raise InputError(words.NOT_A_TABLE)
    # In a table of numbers, its ranking takes a lone − for three Windows letters.
    text = str(max(readings, key=lambda reading: reading.encoding == "utf_8"))

    def split(separator: str, limit: int | None = None) -> list[list[str]]:
        rows = csv.reader(
            io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True
        )
        return [[cell.strip() for cell in row] for row in islice(rows, limit)]

    def headings(separator: str) -> int:
        try:
            return sum(bool(is_heading(cell)) for row in split(separator, 30) for cell in row)
        except csv.Error:
            return -1

    separator = max(";\t,|", key=headings)
    try:
        return Grid("", split(separator), commas=separator == ",")
    except csv.Error:
        raise InputError(words.NOT_A_TABLE) from None


def column_letters(index: int) -> str:
    """As a spreadsheet shows them.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
