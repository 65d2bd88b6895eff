"""LibreOffice's workbooks, streamed by hand because no library reads them within 300 MB.

calamine lays out every repeated cell before any can be counted, and a file of 656 bytes aborts it.
odfdo holds the whole document, which for a class of 10,000 by 30 takes 400 MB and over 20 s.
"""

import re
from xml.parsers import expat

from xordoc.classroom.formats.archive import Archive
from xordoc.classroom.formats.grid import MAX_COLUMNS, Grid, Tabs, dated, numeral, within
from xordoc.errors import InputError
from xordoc.words import sheets as words

MANIFEST = "META-INF/manifest.xml"
CELLS = ("table:table-cell", "table:covered-table-cell")
SPACES = ("text:s", "text:tab", "text:line-break")
NOT_CONTENT = ("office:annotation", "draw:", "table:shapes", "table:dde-links")
ERROR = re.compile(r"#[^#]|Err:")  # some programs save an error as a 0 that is shown as #DIV/0!

Attributes = dict[str, str]


def read(archive: Archive) -> list[Grid]:
    if MANIFEST in archive.namelist() and b"encryption-data" in archive.read(MANIFEST):
        raise InputError(words.PASSWORD)
    content, parser = _Content(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = content.start, content.end
    parser.CharacterDataHandler = content.pieces.append
    parser.Parse(archive.open("content.xml").read(), True)
    return content.tabs.grids


def _text(cell: Attributes, paragraphs: list[str]) -> str:
    kind, shown = cell.get("office:value-type"), "\n".join(paragraphs)
    if "office:value" in cell and kind != "string" and not ERROR.match(shown):
        return numeral(cell["office:value"], shown)
    if kind in ("date", "time"):
        return dated(cell.get("office:date-value", shown).replace("T", " "))
    if kind == "boolean":
        return str(cell.get("office:boolean-value") == "true")
    if "table:formula" in cell and not paragraphs and "office:string-value" not in cell:
        return "=" + cell["table:formula"].partition("=")[2]
    return cell.get("office:string-value") or shown


def _times(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes[key])) if key in attributes else 1


class _Content:
    """Gathers the rows of the visible tabs as their XML goes by."""

    def __init__(self) -> None:
        self.tabs = Tabs()
        self.style = ""
        self.hidden_styles: set[str] = set()
        self.skipping = 0  # how deep inside a comment, a drawing or a hidden tab
        self.n, self.times, self.column = 1, 1, 0
        self.row: dict[int, str] = {}
        self.cell: Attributes = {}
        self.paragraphs: list[str] = []
        self.pieces: list[str] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if self.skipping:
            self.skipping += 1
        elif tag in CELLS:
            self.cell, self.paragraphs = attributes, []
        elif tag == "text:p":
            self.pieces.clear()
        elif tag == "table:table-row":
            self.row, self.column = {}, 0
            self.times = _times(attributes, "table:number-rows-repeated")
        elif tag in SPACES:
            self.pieces.append(" ")
        elif tag == "table:table" and attributes.get("table:style-name") not in self.hidden_styles:
            self.tabs.start(Grid(attributes.get("table:name", "")))
            self.n = 1
        elif tag == "table:table" or tag.startswith(NOT_CONTENT):
            self.skipping = 1
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def end(self, tag: str) -> None:
        if self.skipping:
            self.skipping -= 1
            self.pieces.clear()
        elif tag == "text:p":
            self.paragraphs.append("".join(self.pieces))
        elif tag in CELLS:
            self._place(_text(self.cell, self.paragraphs))
        elif tag == "table:table-row":
            self.tabs.add_cells(self.n, self.row, self.times)
            self.n += self.times

    def _place(self, text: str) -> None:
        first = self.column
        self.column += _times(self.cell, "table:number-columns-repeated")
        if text.strip():
            within(self.column, MAX_COLUMNS, words.COLUMNS)
            for column in range(first, self.column):
                self.row[column] = text
