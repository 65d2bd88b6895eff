"""Excel's workbooks."""

import posixpath
import re
from functools import lru_cache
from typing import NamedTuple

from xordoc.classroom.formats.archive import Archive, Attributes, local
from xordoc.classroom.formats.grid import DATE, Grid, Tabs, numeral

DATE_FORMATS = frozenset(map(str, [*range(14, 23), *range(45, 48)]))
LITERALS = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')  # in a format, as in 0.0 "days" or [Red]
ESCAPE = re.compile(r"_x(00[0-9A-F]{2})_")


class Link(NamedTuple):
    kind: str
    part: str


def read(archive: Archive) -> list[Grid]:
    book = {link.kind: link.part for link in _links(archive, "").values()}["officeDocument"]
    links = _links(archive, book)
    parts = {link.kind: link.part for link in links.values()}
    strings = _strings(archive, parts["sharedStrings"]) if "sharedStrings" in parts else []
    dates = _date_styles(archive, parts["styles"]) if "styles" in parts else set()
    tabs = Tabs()
    for sheet in archive.elements_of(book, "sheet"):
        if sheet.get("state", "visible") == "visible":
            tabs.start(Grid(sheet["name"]))
            cells = _Cells(tabs, strings, dates)
            archive.parse(links[sheet["id"]].part, cells.start, cells.end, cells.pieces.append)
    return tabs.grids


def _links(archive: Archive, part: str) -> dict[str, Link]:
    """The parts that a part refers to, by their ids."""
    folder, name = posixpath.split(part)
    found = archive.elements_of(posixpath.join(folder, "_rels", name + ".rels"), "Relationship")
    return {
        link["Id"]: Link(
            posixpath.basename(link["Type"]),
            posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
        )
        for link in found
    }


def _strings(archive: Archive, part: str) -> list[str]:
    """The texts that cells share, each joined from its runs."""
    strings: list[str] = []
    runs: list[str] = []
    pieces: list[str] = []

    def end(tag: str) -> None:
        tag = local(tag)
        if tag == "t":
            runs.append("".join(pieces))
        elif tag == "rPh":  # the last run was a guide to pronunciation
            runs.pop()
        elif tag == "si":
            strings.append(_unescaped("".join(runs)))
            runs.clear()

    if part in archive.names:
        archive.parse(part, lambda *_: pieces.clear(), end, pieces.append)
    return strings


def _unescaped(text: str) -> str:
    return ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _date_styles(archive: Archive, part: str) -> set[str]:
    """The styles that show a number as a date or a time."""
    is_date = dict.fromkeys(DATE_FORMATS, True)
    formats: list[str] = []

    def start(tag: str, attributes: Attributes) -> None:
        tag = local(tag)
        if tag == "numFmt":
            code = LITERALS.sub("", attributes.get("formatCode", "")[:255])
            is_date.setdefault(attributes["numFmtId"], bool(re.search("[dmyhs]", code, re.I)))
        elif tag == "cellXfs":  # the earlier ones are named styles, which cells do not point to
            formats.clear()
        elif tag == "xf":
            formats.append(attributes.get("numFmtId", "0"))

    if part in archive.names:
        archive.parse(part, start)
    return {str(style) for style, format_id in enumerate(formats) if is_date.get(format_id)}


@lru_cache(maxsize=2**14)
def _column(letters: str) -> int:
    """The index of a column.

    >>> _column("A"), _column("AB")
    (0, 27)
    """
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum(26**place * (ord(c) - ord("A") + 1) for place, c in enumerate(letters[::-1])) - 1


class _Cells:
    """Gathers the rows of a tab as its XML goes by."""

    def __init__(self, tabs: Tabs, strings: list[str], dates: set[str]) -> None:
        self.tabs, self.strings, self.dates = tabs, strings, dates
        self.n, self.column = 0, -1
        self.row: dict[int, str] = {}
        self.cell: Attributes = {}
        self.pieces: list[str] = []
        self.saved: list[str] = []
        self.formula: str | None = None

    def start(self, tag: str, attributes: Attributes) -> None:
        self.pieces.clear()
        tag = local(tag) if ":" in tag else tag
        if tag == "c":
            self.cell, self.saved, self.formula = attributes, [], None
        elif tag == "row":
            self.n, self.column, self.row = int(attributes.get("r", self.n + 1)), -1, {}

    def end(self, tag: str) -> None:
        tag = local(tag) if ":" in tag else tag
        if tag in ("v", "t"):
            self.saved.append("".join(self.pieces))
        elif tag == "c":
            place = self.cell.get("r")
            self.column = _column(place.rstrip("0123456789")) if place else self.column + 1
            if (text := self._text()) and not text.isspace():
                self.row[self.column] = text
        elif tag == "f":
            self.formula = "".join(self.pieces)
        elif tag == "rPh":
            self.saved.pop()
        elif tag == "row":
            self.tabs.add_cells(self.n, self.row)

    def _text(self) -> str:
        kind, value = self.cell.get("t", "n"), "".join(self.saved)
        if not value:
            is_empty_text = self.saved and kind in ("str", "inlineStr")
            return "" if self.formula is None or is_empty_text else "=" + self.formula
        if kind == "n":
            return DATE if self.cell.get("s", "0") in self.dates else numeral(value)
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return str(value == "1")
        return _unescaped(value)
