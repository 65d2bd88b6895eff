"""What a person wrote in a cell: a quantity's name, or a number and its precision."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

NAME = re.compile(
    r"(e|[zf]\d{1,4}|de/d[zwb]\d{1,4}|[wb]\d{1,4}\*)(\[\d{1,5}\])?(?:@([1-9]\d{0,9}))?", re.ASCII
)
NUMBER = re.compile(r"[+-]?(?=\.?\d)\d*(?:\.(\d*))?(?:e([+-]?\d{1,3}))?", re.ASCII)
SPELLINGS = str.maketrans({"−": "-", "–": "-", "‐": "-", "∂": "d", "∗": "*", "_": None})


def folded(text: str) -> str:
    """Text without regard to case, width, subscripts or the spaces around it."""
    return unicodedata.normalize("NFKC", text).translate(SPELLINGS).strip().casefold()


@lru_cache(maxsize=4096)
def quantity_name(text: str) -> str | None:
    """The name that a heading stands for, if it is a quantity's.

    >>> [quantity_name(text) for text in (" DE/DW5 @2", "∂E/∂z₃", "E_total@1", "Marca temporal")]
    ['dE/dw5@2', 'dE/dz3', 'E', None]
    """
    match = NAME.fullmatch("".join(folded(text).replace("total", "").split()))
    if not match:
        return None
    return match[0].replace("e", "E").removesuffix("@1")


class Written(NamedTuple):
    value: float
    decimals: int


def read_number(text: str) -> Written | None:
    """A number with a point or a comma, and with either minus sign.

    >>> read_number(" −0,70 "), read_number("4.6E-03"), read_number("1/2")
    (Written(value=-0.7, decimals=2), Written(value=0.0046, decimals=4), None)
    """
    typed = folded(text).removeprefix("'").replace(",", ".").replace("- ", "-")
    match = NUMBER.fullmatch(typed)
    if not match or abs(float(typed)) > 1e100:
        return None
    return Written(float(typed), len(match[1] or "") - int(match[2] or 0))


def least_decimals(cells: Iterable[Written]) -> int:
    """Spreadsheets drop trailing zeros, so a short number is held to this many decimals."""
    return 3 if any(cell.decimals > 2 for cell in cells) else 2


def tolerance(cell: Written, least: int) -> float:
    """One unit in the last digit, which allows truncating, but at most half a unit at `least`."""
    return min(10.0 ** -max(cell.decimals, least), 0.5 * 10.0**-least) + 1e-12 * (
        1 + abs(cell.value)
    )
