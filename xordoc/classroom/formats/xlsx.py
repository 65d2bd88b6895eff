"""Excel's workbooks, read by openpyxl.

Its parsers are called directly, since `load_workbook` fills in every missing row and column, and
gives a formula with no saved value as a blank cell.
"""

import warnings
from collections.abc import Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import FORMULA_TAG, ROW_TAG, VALUE_TAG, WorkSheetParser

from xordoc.classroom.formats.archive import MAX_HELD, Archive, refuse_if
from xordoc.classroom.formats.grid import Grid, Tabs, dated, numeral
from xordoc.errors import InputError
from xordoc.words import sheets as words


def read(archive: Archive) -> list[Grid]:
    book: Any = ExcelReader(archive.file, keep_links=False)
    book.archive = archive
    with warnings.catch_warnings(action="ignore"):  # about what would be lost on saving
        book.read_manifest()
        book.read_strings()
        book.shared_strings = list(map(_unescaped, book.shared_strings))
        book.read_workbook()
        apply_stylesheet(archive, book.wb)
        sheets = list(book.parser.find_sheets())
        if not sheets:
            raise InputError(words.NOT_A_TABLE)  # as in Strict Open XML, which openpyxl cannot read
        tabs, patterns = Tabs(), _patterns(book.wb)
        for sheet, link in sheets:
            if sheet.state == "visible":
                tabs.start(Grid(sheet.name))
                for n, cells in _rows(book, archive.open(link.target), patterns):
                    tabs.add_cells(n, cells)
    return tabs.grids


def _patterns(workbook: Any) -> dict[int, str]:
    """The number format of each style that has one of its own, such as `000000`."""
    own = dict(enumerate(workbook._number_formats, BUILTIN_FORMATS_MAX_SIZE))
    return {n: own.get(style.numFmtId, "") for n, style in enumerate(workbook._cell_styles)}


def _rows(
    book: Any, file: IO[bytes], patterns: dict[int, str]
) -> Iterator[tuple[int, dict[int, str]]]:
    """The number of each row, and its filled cells by column."""
    parser: Any = WorkSheetParser(
        file, book.shared_strings, data_only=True, date_formats=book.wb._date_formats
    )
    held = 0
    for _, row in iterparse(file):
        held += 1
        refuse_if(held > MAX_HELD)
        if row.tag == ROW_TAG:
            n, cells = parser.parse_row(row)
            texts = {c["column"] - 1: _text(c, xml, patterns) for c, xml in zip(cells, row)}
            yield n, {column: text for column, text in texts.items() if text and not text.isspace()}
            row.clear()
            held = 0


def _text(cell: dict[str, Any], xml: Element, patterns: dict[int, str]) -> str:
    kind, value = cell["data_type"], cell["value"]
    if value is None:
        formula = xml.findtext(FORMULA_TAG)
        gave_empty_text = kind == "str" and xml.find(VALUE_TAG) is not None
        return "" if formula is None or gave_empty_text else f"={formula}"
    if kind == "n":
        return numeral(value, patterns.get(cell["style_id"], ""))
    if kind == "d":
        return dated(value)
    return str(value) if xml.get("t") == "s" else _unescaped(str(value))


def _unescaped(text: str) -> str:
    r"""With the characters that Excel writes as codes, unless they could not be printed.

    >>> _unescaped("a_x000D_b_xD800_")
    'a\rb?'
    """
    return unescape(text).encode(errors="replace").decode()
