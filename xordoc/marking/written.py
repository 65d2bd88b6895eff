"""The number that a person wrote in a cell, and its precision."""

import re
from typing import NamedTuple

from xordoc.notation.spelling import folded

DECIMAL = r"[+-]?(?=\.?\d)\d*(?:\.\d*)?"
NUMBER = re.compile(rf"({DECIMAL})(?:e([+-]?\d{{1,3}}))?", re.ASCII)
FRACTION = re.compile(rf"({DECIMAL}) ?/ ?({DECIMAL})", re.ASCII)
POWER_OF_TEN = re.compile(r" ?(?:e|[x×*·⋅] ?10 ?(?:\^|\*\*)) ?[({]?([+-]?) ?(\d+)[)}]?$")
AROUND = re.compile(r"^(?:[^\W\d][^=≈]{0,20}[=≈]|[=≈~]) ?|(?<=\d)(?:\.+| ?ap+rox\.?)$")  # f3 ≈ 0.4…
BRACKETED = re.compile(r"^\( ?([+-].*?) ?\)$")  # with no sign, (0.5) may be an accountant's -0.5
SUPERSCRIPT = re.compile("[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+")


class Written(NamedTuple):
    value: float
    decimals: int

    @property
    def significant_decimals(self) -> int:
        """Without the zeros at the end."""
        return _decimals_of(self.value)


def read_number(text: str) -> Written | None:
    """A number with a point or a comma and either minus sign, a power of ten or a fraction.

    >>> read_number(" −0,70 "), read_number("4.6×10⁻³"), read_number("0_5")
    (Written(value=-0.7, decimals=2), Written(value=0.0046, decimals=4), None)
    >>> read_number("33/100")
    Written(value=0.33, decimals=2)
    """
    match = NUMBER.fullmatch(text) or NUMBER.fullmatch(text := _respelt(text))
    if match:
        value, decimals = float(text), len(match[1].partition(".")[2]) - int(match[2] or 0)
    elif (match := FRACTION.fullmatch(text)) and float(match[2]):
        value = float(match[1]) / float(match[2])
        decimals = _decimals_of(value)
    else:
        return None
    return Written(value, decimals) if abs(value) <= 1e100 else None


def _respelt(text: str) -> str:
    """As Python writes a number. Folded as they stand, 10² would become 102 and 1₅ 15."""
    raised = SUPERSCRIPT.sub(r"^\g<0>", text)
    if any(sign.isnumeric() and not sign.isdecimal() for sign in SUPERSCRIPT.sub("", text)):
        return ""
    typed = folded(raised).removeprefix("'").replace(",", ".").replace("- ", "-")
    typed = BRACKETED.sub(r"\1", AROUND.sub("", typed))
    typed = re.sub(r"(?<=\d)['’](?=\d)", ".", typed)
    return POWER_OF_TEN.sub(r"e\1\2", typed)


def _decimals_of(value: float) -> int:
    return len(f"{value:.12f}".rstrip("0").partition(".")[2])
