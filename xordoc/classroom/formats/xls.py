"""Excel's workbooks from before 2007, read by xlrd."""

import io

import xlrd
from xlrd.compdoc import CompDoc
from xlrd.sheet import Cell

from xordoc.classroom.formats.grid import Grid, Tabs, dated, numeral
from xordoc.errors import InputError
from xordoc.words import sheets as words

MAX_MEGABYTES = 8  # a tab is loaded whole before it can be counted; 10,000 by 30 takes 6
LAST_DAY = 2_958_465  # of the year 9999, as Excel counts


def read(data: bytes) -> list[Grid]:
    if "EncryptedPackage".encode("utf-16-le") in data:  # a locked xlsx comes in xls's wrapping
        raise InputError(words.PASSWORD)
    if len(data) > MAX_MEGABYTES * 2**20:
        raise InputError(words.LARGE_XLS(n=MAX_MEGABYTES))
    _refuse_loops(CompDoc(data, logfile=io.StringIO()))
    return _visible_tabs(data)


def _refuse_loops(file: CompDoc) -> None:
    """In a small damaged file, xlrd follows a ring of sectors until the memory runs out."""
    small = file.min_size_std_stream  # type: ignore[attr-defined]
    for entry in file.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < small:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise InputError(words.NOT_A_TABLE)
                seen.add(sector)
                sector = file.SSAT[sector]


def _visible_tabs(data: bytes) -> list[Grid]:
    book = xlrd.open_workbook(
        file_contents=data,
        on_demand=True,
        ragged_rows=True,
        formatting_info=True,
        logfile=io.StringIO(),
    )
    tabs = Tabs()
    formats = {key: each.format_str for key, each in book.format_map.items()}
    patterns = {n: formats.get(style.format_key) or "" for n, style in enumerate(book.xf_list)}
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        if not sheet.visibility:
            tabs.start(Grid(sheet.name))
            for row in range(sheet.nrows):
                tabs.add(row + 1, [_text(cell, patterns) for cell in sheet.row(row)])
        book.unload_sheet(index)
        del sheet  # or two tabs would be in memory at once
    return tabs.grids


def _text(cell: Cell, patterns: dict[int, str]) -> str:
    kind, value = cell.ctype, cell.value
    if kind == xlrd.XL_CELL_NUMBER:
        return numeral(value, patterns.get(cell.xf_index or 0, ""))
    if kind == xlrd.XL_CELL_DATE:
        return dated(xlrd.xldate_as_datetime(min(abs(float(value)), LAST_DAY), 0))
    if kind == xlrd.XL_CELL_BOOLEAN:
        return str(bool(value))
    if kind == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code.get(int(value), "#N/A"))
    return str(value)
