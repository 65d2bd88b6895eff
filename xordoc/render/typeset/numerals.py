"""How numbers are printed: rounded half up, with a point, never as -0."""

import math
from functools import lru_cache

DIGITS = 6
MAX_DIGITS = 12
SIGNIFICANT = 3  # what a small number keeps, whatever the decimals
FLOAT_DIGITS = 15


@lru_cache(maxsize=2**16)
def numeral(value: float, digits: int = DIGITS, extra: int = 0) -> str:
    """A value at `digits` decimals and `extra` more. Only an exact one drops its zeros.

    >>> numeral(0.3025502), numeral(0.3), numeral(2.675, 2), numeral(-0.0046259, 4)
    ('0.302550', '0.3', '2.68', '-0.00463')
    >>> numeral(-1.2345e-7), numeral(-0.0)
    ('-1.23e-7', '0')
    """
    if value == 0 or not math.isfinite(value):
        return str(abs(value)).removesuffix(".0")
    magnitude = math.floor(math.log10(abs(value)))
    kept = min(digits, SIGNIFICANT) - 1
    if -5 <= magnitude < 9:
        places, style, scale = max(digits, kept - magnitude) + extra, "f", 1.0
        too_fine = magnitude + places >= FLOAT_DIGITS
    else:
        places, style, scale = (kept if magnitude < 0 else digits) + extra, "e", 10.0**magnitude
        too_fine = places >= FLOAT_DIGITS
    # 2.675 is stored a hair below itself. The nudge makes it round as it does on paper.
    nudged = value + math.copysign(scale * 10.0 ** -(places + 7), value)
    text = repr(value) if too_fine else f"{nudged:.{places}{style}}"
    mantissa, e, exponent = text.partition("e")
    if "." in mantissa and math.isclose(float(text), value, rel_tol=1e-13):
        mantissa = mantissa.rstrip("0").rstrip(".")
    return mantissa + (f"e{int(exponent)}" if e else "")


def as_printed(value: float, digits: int) -> float:
    """The number that someone who reads its numeral goes on with."""
    return float(numeral(value, digits))


def pretty(value: float, digits: int = DIGITS) -> str:
    """A numeral with a true minus sign, for figures and prose."""
    return numeral(value, digits).replace("-", "−")
