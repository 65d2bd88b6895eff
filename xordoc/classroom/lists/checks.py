"""Checking the students of a list: for damaged ids and names, repeats and namesakes."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from xordoc.classroom.lists.students import Student, words_of
from xordoc.errors import InputError
from xordoc.words import Phrase, listing
from xordoc.words import lists as words

ROUNDED_ID = re.compile(r"\d[.,]\d+e\+\d+", re.I)
# What á, é, í, ó, ú and ñ turn into from an old Mac's or MS-DOS's CSV, or from UTF-8 misread.
GARBLED = re.compile(r"[A-Za-z][‡Ž—‚¡¢£¤\ufffd]|[A-Za-z]–[a-z]|œ(?![uil])|Ã[©¡³±º]")


def refuse_rounding(students: list[Student]) -> None:
    for student in students:
        if ROUNDED_ID.fullmatch(student.id):
            raise InputError(words.ROUNDED_ID(id=student.id, name=student.name))


def refuse_garbling(texts: Iterable[str]) -> None:
    for text in texts:
        if GARBLED.search(text):
            raise InputError(words.GARBLED(name=text))


def without_repeats(students: list[Student]) -> tuple[list[Student], list[str]]:
    """One student may be on two tabs. Two students may not share an id or an email."""
    owners: dict[str, Student] = {}
    kept, repeated = [], []
    for student in students:
        keys = [key.casefold() for key in (student.id, student.email) if any(map(str.isalnum, key))]
        key = next((key for key in keys if key in owners), None)
        if key is None:
            kept.append(student)
            owners |= dict.fromkeys(keys, student)
        elif sorted(words_of(owners[key].name)) == sorted(words_of(student.name)):
            repeated.append(student.name)
        else:
            raise InputError(words.SHARED_KEY(key=key, one=owners[key].name, other=student.name))
    return kept, repeated


def refuse_repeats(students: list[Student]) -> None:
    """In a quiz's list, a second row would give one student two grades."""
    if repeats := without_repeats(students)[1]:
        raise InputError(words.ONE_ROW_EACH(names=listing(repeats)))


def doubts(students: list[Student], repeats: list[str]) -> Iterator[Phrase]:
    if repeats:
        yield words.REPEATED(names=listing(repeats))
    bare = [student.name for student in students if not (student.id or student.email)]
    if 0 < len(bare) < len(students):
        yield words.WITHOUT_ID(names=listing(bare))
    if namesakes := [name for name, count in Counter(bare).items() if count > 1]:
        yield words.NAMESAKES(names=listing(namesakes))
