"""A table as rows of text, and how much of it one file may hold."""

from dataclasses import dataclass, field
from typing import NamedTuple

from xordoc.errors import InputError
from xordoc.words import Phrase
from xordoc.words import sheets as words

MAX_CELLS = 1_000_000
MAX_ROWS = MAX_COLUMNS = 100_000
MAX_CHARACTERS = 20_000_000
MAX_TABS = 1_000


class Span(NamedTuple):
    """A row of a CSV file whose quotes run over several lines."""

    first: int
    last: int
    cells: list[str]


@dataclass(frozen=True)
class Grid:
    """The rows that hold something, by the number that a spreadsheet gives them."""

    name: str = ""
    rows: dict[int, list[str]] = field(default_factory=dict)
    separator: str = ""
    spaced: bool = False  # typed by hand, with a space after each separator
    spans: dict[int, Span] = field(default_factory=dict)


def within(found: int, limit: int, what: Phrase) -> None:
    if found > limit:
        raise InputError(words.TOO_MUCH(limit=limit, what=what))


class Tabs:
    """The grids of one file, counted as they fill, since a small file can describe a vast one."""

    def __init__(self) -> None:
        self.grids: list[Grid] = []
        self.rows = self.cells = self.characters = 0

    def start(self, grid: Grid) -> None:
        self.grids.append(grid)
        within(len(self.grids), MAX_TABS, words.TABS)

    def add(self, n: int, row: list[str], times: int = 1) -> None:
        """Set row `n` of the latest grid, and as many after it as make up `times`."""
        text = "".join(row)
        if not text or text.isspace():
            return
        self.rows += times
        self.cells += times * len(row)
        self.characters += times * len(text)
        within(self.cells, MAX_CELLS, words.CELLS)
        within(len(row), MAX_COLUMNS, words.COLUMNS)
        within(self.rows, MAX_ROWS, words.ROWS)
        within(self.characters, MAX_CHARACTERS, words.CHARACTERS)
        row = list(map(str.strip, row))
        for number in range(n, n + times):
            self.grids[-1].rows[number] = row

    def add_cells(self, n: int, cells: dict[int, str], times: int = 1) -> None:
        """The same, from the filled cells by column."""
        if cells:
            width = max(cells) + 1
            within(width, MAX_COLUMNS, words.COLUMNS)
            within(sum(map(len, cells.values())), MAX_CHARACTERS, words.CHARACTERS)
            self.add(n, [cells.get(column, "") for column in range(width)], times)


def numeral(value: str | float, pattern: str = "") -> str:
    """A stored number without the noise of binary fractions. An id keeps its zeros and its digits.

    >>> numeral("0.33000000000000002"), numeral(123.0, "000000"), numeral(1234567890123456)
    ('0.33', '000123', '1234567890123456')
    """
    number = float(value)
    if number.is_integer() and 0 <= number < 2**53:
        return str(int(number)).zfill(len(pattern) if pattern.isdigit() else 0)
    return f"{number:.15g}"


def dated(moment: object) -> str:
    """In brackets, since a number that a spreadsheet took for a date is not what was typed."""
    return f"({str(moment).removesuffix(' 00:00:00')})"
