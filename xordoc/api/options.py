"""Checks of the arguments that several functions take."""

from collections.abc import Mapping, Sequence

from xordoc.problems import validation as valid
from xordoc.render.typeset.numerals import MAX_DIGITS
from xordoc.words import LANGUAGES, user_language
from xordoc.words.problem import A_SCALE

MAX_SEED = 2**64
MAX_SCALE = 10_000
COLUMNS = ("name", "id", "email")


def given(**keys: object) -> dict[str, object]:
    """The keys that a caller puts in place of a problem's own."""
    return {key: value for key, value in keys.items() if value is not None}


def digits(digits: int) -> int:
    return valid.whole(digits, "digits", 1, MAX_DIGITS)


def seed(seed: int) -> int:
    return valid.whole(seed, "seed", 0, MAX_SEED)


def scale(top: float) -> float:
    number = valid.number(top, "scale")
    if not 0 < number <= MAX_SCALE:
        raise valid.expected("scale", A_SCALE(top=MAX_SCALE), top)
    return int(number) if number.is_integer() else number


def language(lang: str | None) -> str:
    return user_language() if lang is None else valid.choice(lang, "lang", LANGUAGES)


def listed(names: str | Sequence[str]) -> list[str]:
    """
    >>> listed("f3, E,"), listed(["f3", "E"])
    (['f3', 'E'], ['f3', 'E'])
    """
    each = names.split(",") if isinstance(names, str) else names
    return [name.strip() for name in each if name.strip()]


def columns(headings: Mapping[str, str | Sequence[str]] | None) -> dict[str, list[str]]:
    given = {valid.choice(k, "columns", COLUMNS): some for k, some in (headings or {}).items()}
    return {kind: [some] if isinstance(some, str) else list(some) for kind, some in given.items()}
