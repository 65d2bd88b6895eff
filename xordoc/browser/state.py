"""What follows the `#` of a page's address."""

from functools import lru_cache

from xordoc.errors import InputError
from xordoc.problems.file import example
from xordoc.problems.links import unpack
from xordoc.problems.problem import Problem
from xordoc.words.problem import DAMAGED_LINK

State = dict[str, str]

_unpacked = lru_cache(maxsize=2)(unpack)


def problem_of(state: State) -> Problem:
    """That of its link, or else a bundled `example`."""
    return _unpacked(state["problem"]) if "problem" in state else example(state["example"])


def whole(state: State, key: str, default: int, low: int, high: int) -> int:
    text = state.get(key, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 12 and low <= int(text) <= high):
        raise InputError(DAMAGED_LINK)
    return int(text)
