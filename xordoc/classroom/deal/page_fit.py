"""How far a statement must shrink to print on one page.

CSS cannot shrink to fit, and a statement has no script. So this estimates its height from the
sizes in `paper.css`, generously, and a test prints statements of many shapes.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 676, 925  # px within the margins of both A4 and Letter
LETTER, LINE, GAP = 7.4, 19.4, 5
GIVEN_WIDTH, GIVEN_LINE = 96, 22
TABLE_ROW, TABLE_CELL = 27, 100
DIAGRAM_SCALE, BESIDE = 0.9, 24


class Sizing(NamedTuple):
    zoom: float
    blank_width: int
    blank_height: int

    @property
    def style(self) -> str:
        return "--xd-zoom:{};--xd-across:{}px;--xd-down:{}px".format(*self)


# From the most room to write in down to 6.5 pt.
SIZINGS = [Sizing(1, 164, 46), Sizing(1, 164, 36)]
SIZINGS += [Sizing(percent / 100, 132, 35) for percent in range(100, 64, -5)]
TALL_SIZINGS = [sizing._replace(blank_height=46) for sizing in SIZINGS]


class Measures(NamedTuple):
    title: str
    paragraphs: Sequence[str]
    givens: Sequence[int]  # the values in each group
    diagram: tuple[float, float]  # its width and height
    tables: Sequence[tuple[int, int]]  # the columns and rows of each
    task: str
    blanks: Sequence[int]  # those of each update
    has_tall_names: bool  # as a fraction with a row's number in each part is

    def sizing(self) -> Sizing | None:
        """Nothing, if it would be too small to read."""
        sizings = TALL_SIZINGS if self.has_tall_names else SIZINGS
        return next((each for each in sizings if self._height(each) * each.zoom <= HEIGHT), None)

    def _height(self, sizing: Sizing) -> float:
        width = WIDTH / sizing.zoom
        top = 1.3 * _prose(self.title, width / 1.5) + sum(_prose(p, width) for p in self.paragraphs)
        top += sum(GAP + GIVEN_LINE * ceil((n + 1) * GIVEN_WIDTH / width) for n in self.givens)
        across, down = (DIAGRAM_SCALE * size + BESIDE for size in self.diagram)
        beside = width - across
        y = 0.0 if beside >= sizing.blank_width else down  # from the top of the diagram

        def room() -> float:
            return beside if y < down else width

        y += _prose(self.task, room()) * (2 if self.tables else 1)  # and their caption
        for columns, rows in self.tables:
            y = (y if columns * TABLE_CELL <= room() else max(y, down)) + (rows + 1) * TABLE_ROW
        for count in self.blanks:
            y += 2 * LINE
            while count > 0:
                count -= int(room() // sizing.blank_width)
                y += sizing.blank_height
        return top + max(y, down)


def _prose(text: str, width: float) -> float:
    return GAP + LINE * ceil(len(text) * LETTER / width)
