"""Checks of the arguments that several functions take."""

from xordoc.problems import validation as valid
from xordoc.render.numerals import MAX_DIGITS
from xordoc.words import LANGUAGES, user_language

MAX_SEED = 2**64


def given(**keys: object) -> dict[str, object]:
    """The keys that a caller puts in place of a problem's own."""
    return {key: value for key, value in keys.items() if value is not None}


def digits(digits: int) -> int:
    return valid.whole(digits, "digits", 1, MAX_DIGITS)


def seed(seed: int) -> int:
    return valid.whole(seed, "seed", 0, MAX_SEED)


def language(lang: str | None) -> str:
    return user_language() if lang is None else valid.choice(lang, "lang", LANGUAGES)
