"""The text of a diagram, measured without a font at hand. The widths are Helvetica's."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from xordoc.notation.naming import Symbol
from xordoc.notation.spelling import GREEK

Label = tuple[str | Symbol, ...]  # one line

SMALL, WORD, LETTER = 11, 12, 13  # numbers and indices; a name such as `net`; one such as `w`
LEADING = 3
BOLDER = 1.07
EMS = {
    character: ems
    for characters, ems in {
        "ijl": 0.222,
        " .,:/ftIíι": 0.278,
        "()r-*": 0.333,
        "∂cksvxyzJ": 0.5,
        "−=×+<>FTZ": 0.584,
        "ABEKPSVXYΔ": 0.667,
        "wCDHNRU": 0.722,
        "GOQωφψΘΦΨΩΣΠ": 0.778,
        "mM": 0.833,
        "W→": 0.96,
    }.items()
    for character in characters
}
LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
RAISED = str.maketrans("0123456789()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾")


class TextRun(NamedTuple):
    """Characters of one size, `left` of the way along their line and `drop` below it."""

    text: str
    size: int
    left: float
    drop: float = 0

    @property
    def right(self) -> float:
        return self.left + self.size * sum(map(ems, self.text))


class Size(NamedTuple):
    width: float
    height: float


def ems(character: str) -> float:
    return EMS.get(character, 0.556)


@lru_cache(maxsize=4096)
def runs(label: Label) -> list[TextRun]:
    """A label from left to right."""
    found: list[TextRun] = []
    for piece in label:
        left = found[-1].right if found else 0
        found += [TextRun(piece, SMALL, left)] if isinstance(piece, str) else _scripted(piece, left)
    return found


def _scripted(symbol: Symbol, left: float) -> list[TextRun]:
    text = GREEK.get(symbol.letter, symbol.letter)
    letter = TextRun(text, LETTER if len(text) == 1 else WORD, left)
    low = TextRun(symbol.low, SMALL, letter.right, 4.5 if symbol.high else 3)
    indices = [run for run in (low, TextRun(symbol.high, SMALL, letter.right, -6)) if run.text]
    return [letter, *sorted(indices, key=lambda run: run.right)]


def width(label: Label) -> float:
    return runs(label)[-1].right


def ascent(label: Label) -> float:
    return max(0.74 * run.size - run.drop for run in runs(label))


def height(label: Label) -> float:
    return ascent(label) + max(run.drop for run in runs(label))


def size_of(lines: Sequence[Label]) -> Size:
    """That of some lines, one under another."""
    return Size(max(map(width, lines)), sum(map(height, lines)) + LEADING * (len(lines) - 1))


def largest(sizes: Iterable[Size]) -> Size:
    """The least size that holds any of these."""
    return Size(*map(max, zip(Size(0, 0), *sizes, Size(0, 0))))


def plain(label: Label) -> str:
    """A label where it cannot be typeset.

    >>> plain((Symbol("", "delta", "2", "(1)"), " = ", Symbol("", "net", "h1")))
    'δ₂⁽¹⁾ = net_h1'
    """
    return "".join(piece if isinstance(piece, str) else _plain_symbol(piece) for piece in label)


def _plain_symbol(symbol: Symbol) -> str:
    has_letters = any(map(str.isalpha, symbol.low))
    low = f"_{symbol.low}" if has_letters else symbol.low.translate(LOWERED)
    return GREEK.get(symbol.letter, symbol.letter) + low + symbol.high.translate(RAISED)
