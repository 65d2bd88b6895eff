"""Checks of the arguments that several functions take."""

from collections.abc import Mapping, Sequence

from xordoc.errors import InputError
from xordoc.problems import validation as valid
from xordoc.render.typeset.numerals import MAX_DIGITS
from xordoc.words import LANGUAGES, user_language

MAX_SEED = 2**64
MAX_SCALE = 10_000
LONGEST_LINE, LONGEST_TEXT = 200, 2_000


def given(**keys: object) -> dict[str, object]:
    """The keys that a caller puts in place of a problem's own."""
    return {key: value for key, value in keys.items() if value is not None}


def digits(digits: int) -> int:
    return valid.whole(digits, "digits", 1, MAX_DIGITS)


def seed(seed: int) -> int:
    return valid.whole(seed, "seed", 0, MAX_SEED)


def scale(top: float) -> float:
    from xordoc.words.grading import A_SCALE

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
    return {
        valid.choice(kind, "columns", ("name", "id", "email")): (
            [some] if isinstance(some, str) else list(some)
        )
        for kind, some in (headings or {}).items()
    }


def texts(**given: str) -> list[str]:
    """A teacher's own words. Only the instructions may take several lines."""
    from xordoc.classroom.lists.students import tidy
    from xordoc.words.dealing import TOO_LONG

    result = []
    for option, text in given.items():
        is_prose = option == "instructions"
        if len(str(text)) > (limit := LONGEST_TEXT if is_prose else LONGEST_LINE):
            raise InputError(TOO_LONG(option=option, limit=limit))
        result.append("\n".join(map(tidy, text.splitlines())) if is_prose else tidy(str(text)))
    return result
