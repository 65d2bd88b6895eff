"""CSV, and any other text with one row to a line.

Libraries decode it, choose the separator and split it. Ours are the sample that the sniffer sees,
the limits, and the line numbers that a stray quote is reported with.
"""

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator

from bs4 import UnicodeDammit

from xordoc.classroom.formats.grid import Grid, Span, Tabs, within
from xordoc.errors import InputError
from xordoc.words import sheets as words

ENCODINGS = ["utf-8", "cp1252", "latin-1"]  # after a byte order mark; the last takes any bytes
SEPARATORS = ";\t,|"
FIELD = re.compile(f"(?<=([{SEPARATORS}\n]))([^{SEPARATORS}\n]+)([{SEPARATORS}]?)")
WEB_PAGE = re.compile(r"\s*<(!doctype|html|head|meta|style|table|div|\?xml)\b", re.IGNORECASE)
MAX_LINES = 2**20  # a spreadsheet's height, which some export whole
MAX_LINE = 2**20


def read(data: bytes, is_heading: Callable[[str], object]) -> list[Grid]:
    if data in (b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE):
        return []  # UnicodeDammit would log an empty file as a failure
    decoded = UnicodeDammit(data, user_encodings=ENCODINGS)
    text = decoded.unicode_markup or ""
    if "\0" in text and decoded.original_encoding != "utf-8":
        raise InputError(words.NOT_A_TABLE)  # a picture or a PDF, whose quotes are not to blame
    if WEB_PAGE.match(text):
        raise InputError(words.WEB_PAGE)  # which some registrars' systems save as .xls
    within(max(text.count("\n"), text.count("\r")), MAX_LINES, words.LINES)
    headings = _headings(text, is_heading)
    separator = _separator(headings)
    grid = Grid(separator=separator, spaced=f"{separator} " in headings)
    tabs = Tabs()
    tabs.start(grid)
    for n, (first, last, row) in enumerate(_records(_lines(text, separator), separator), 1):
        tabs.add(n, row)
        if last > first and n in grid.rows:
            grid.spans[n] = Span(first, last, row)
    return tabs.grids


def _headings(text: str, is_heading: Callable[[str], object]) -> str:
    r"""The headings and their punctuation, without the titles and numbers that mislead a sniffer.

    >>> _headings("Quiz 3, group B\nz1;0,5\nf1;0,6\n", {"z1", "f1"}.__contains__)
    'z1;f1;'
    """
    top = "\n" + "\n".join(text[:100_000].replace('"', "").splitlines()[:50])
    fields = FIELD.findall(top)
    return "".join(
        cell + (after or before) for before, cell, after in fields if is_heading(cell)
    ).replace("\n", "")


def _separator(headings: str) -> str:
    if set(SEPARATORS).isdisjoint(headings):
        return ";"  # one column, in which "Núñez, Ana" is one name
    sniffer = csv.Sniffer()
    sniffer.preferred = []  # or a single comma would outrank every semicolon
    return sniffer.sniff(headings, SEPARATORS).delimiter


def _lines(text: str, separator: str) -> Iterator[str]:
    """Without the spaces after a closing quote, which a strict reader would refuse."""
    padding = re.compile(f'" +(?=[{separator}]|$)')
    # StringIO would hold four bytes for each character.
    file = io.TextIOWrapper(io.BytesIO(text.encode(errors="replace")), encoding="utf-8")
    for n, line in enumerate(file, 1):
        if len(line) > MAX_LINE:
            raise InputError(words.LONG_LINE(n=n))
        yield padding.sub('"', line) if '" ' in line else line


def _records(lines: Iterable[str], separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each row, after the numbers of its first and last lines."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    first = 1
    try:
        for row in reader:
            yield first, reader.line_num, row
            first = reader.line_num + 1
    except csv.Error as error:
        one_long_cell = "field limit" in str(error) and reader.line_num == first
        phrase = words.LONG_LINE if one_long_cell else words.STRAY_QUOTE
        raise InputError(phrase(n=first)) from None
