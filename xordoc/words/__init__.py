"""Everything that the package says, with the Spanish beside the English."""

import locale
import os
from collections.abc import Iterable
from typing import NamedTuple

LANGUAGES = ("es", "en")
MOST_LISTED = 12


class _Count(int):
    def __format__(self, spec: str) -> str:
        one, bar, many = spec.partition("|")
        return (one if self == 1 else many) if bar else super().__format__(spec)


class Phrase(NamedTuple):
    """One thing to say. Call it to fill in its blanks, which may be phrases themselves.

    A whole number can choose between a singular and a plural:

    >>> rows = Phrase("{n:una fila|{n} filas}", "{n} {n:row|rows}")
    >>> rows(n=1).to("es"), rows(n=2).to("en")
    ('una fila', '2 rows')
    """

    es: str
    en: str

    def __call__(self, **blanks: object) -> "Phrase":
        def filled(lang: str) -> str:
            return self.to(lang).format(**{key: _in(lang, blank) for key, blank in blanks.items()})

        return Phrase(filled("es"), filled("en"))

    def to(self, lang: str | None) -> str:
        """The phrase in `lang`, or in the user's own language."""
        return self.en if (lang or user_language()) == "en" else self.es


def _in(lang: str, blank: object) -> object:
    if isinstance(blank, Phrase):
        return blank.to(lang)
    return _Count(blank) if type(blank) is int else blank


def in_turn(phrases: Iterable[Phrase], between: str = " ") -> Phrase:
    """One after another."""
    said = list(phrases)
    return Phrase(between.join(each.es for each in said), between.join(each.en for each in said))


def verbatim(text: str) -> Phrase:
    """What is the same in both languages."""
    return Phrase(text, text)


def listing(texts: Iterable[str], between: str = ", ") -> Phrase:
    """People's own words in quotation marks, and only the first of many.

    >>> listing(["Gil, Ana", "", "Bo"]).to("es")
    '«Gil, Ana», «Bo»'
    """
    every = [" ".join(text[:80].split()) for text in texts if text]
    more = f"… (+{len(every) - MOST_LISTED})" if len(every) > MOST_LISTED else ""
    quoted = (between.join(map(marks.format, every[:MOST_LISTED])) for marks in ("«{}»", "“{}”"))
    return Phrase(*(text + more for text in quoted))


def user_language() -> str:
    """Spanish, or English where the user's locale is English."""
    settings = map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "en" if name.lower().startswith("en") else "es"
