"""Writing tables as xlsx, in which text is never a formula, a number or a date."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font

from xordoc.classroom.formats.spreadsheets import column_letters

TEXT = "@"
NARROWEST, WIDEST = 9, 40


def workbook(tabs: Mapping[str, Sequence[Sequence[object]]], to_fill: bool = False) -> bytes:
    """Each table under its header. `to_fill` makes the empty cells keep what is typed as text.

    Otherwise an Excel with a decimal comma would take 0.416 for 416.
    """
    book, file = Workbook(write_only=True), io.BytesIO()

    def text(tab: Any, value: str, is_heading: bool) -> Any:
        cell = WriteOnlyCell(tab, value)
        cell.data_type, cell.number_format = "s", TEXT
        if is_heading:
            cell.font = Font(name="Calibri", size=11, bold=True)
        return cell

    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.freeze_panes = "B2"
        for n, values in enumerate(zip(*rows)):
            column = tab.column_dimensions[column_letters(n)]
            column.width = min(WIDEST, max(NARROWEST, *(len(str(v)) + 2 for v in values)))
            if to_fill:
                column.number_format = TEXT
        for n, row in enumerate(rows):
            tab.append(
                [(text(tab, v, n == 0) if v else None) if isinstance(v, str) else v for v in row]
            )
    book.save(file)
    return file.getvalue()
