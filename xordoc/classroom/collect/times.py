"""Putting hand-ins in the order in which they were sent."""

import re
import warnings
from collections.abc import Iterable

DATE = re.compile(r"(?P<first>\d{1,2})[/.-](?P<second>\d{1,2})[/.-]\d{2,4}\b")
MONTHS = 12
IN_ENGLISH = {"ene": "jan", "abr": "apr", "ago": "aug", "set": "sep", "dic": "dec"}
SPANISH_MONTH = re.compile(
    r"\b(?:de )?(ene|feb|mar|abr|may|ju[nl]|ago|se[pt]|oct|nov|dic)\w*\.?(?: de\b)?"
)


def day_orders(times: Iterable[str]) -> list[bool]:
    """The ways to read the dates, with True for the day first. One 28/2 settles it for all."""
    dates = list(filter(None, map(DATE.match, times)))
    may_be_day_first = all(int(date["second"]) <= MONTHS for date in dates)
    may_be_month_first = all(int(date["first"]) <= MONTHS for date in dates)
    return [order for order, may in ((True, may_be_day_first), (False, may_be_month_first)) if may]


def by_time(times: list[str], orders: list[bool]) -> list[int] | None:
    """Their positions in order. Nothing, if one is empty, or if 1/2 and 2/1 would disagree."""
    if not (len(times) > 1 and orders and all(times)):
        return None
    try:
        moments = ([_moment(time, order) for time in times] for order in orders)
        first, *others = (sorted(range(len(times)), key=each.__getitem__) for each in moments)
    except (ValueError, OverflowError, OSError):
        return None
    return first if all(other == first for other in others) else None


def _moment(text: str, day_first: bool) -> float:
    """A time with no zone is in this computer's.

    >>> _moment("2027/01/02 1:00:00 p. m. GMT-5", True) == _moment("2027-01-02T18:00Z", False)
    True
    """
    from dateutil.parser import parse

    text = re.sub(r"([ap])\.\s?m\.", r"\1m", text.strip("()")[:60])
    text = SPANISH_MONTH.sub(lambda month: IN_ENGLISH.get(month[1], month[1]), text)
    text = re.sub(r"(GMT|UTC)(?=[+-])", "", text)  # or dateutil would take GMT-5 to be ahead
    with warnings.catch_warnings(action="ignore"):  # of a zone that it does not know
        return parse(text, dayfirst=day_first and bool(DATE.match(text))).timestamp()
