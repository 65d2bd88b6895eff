"""The students on a list whom each clue of a hand-in could mean."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from xordoc.classroom.collect.hand_in import HandIn
from xordoc.classroom.collect.platforms import Upload
from xordoc.classroom.lists.students import Student, tidy, words_of

Places = frozenset[int]  # on the list

NOBODY: Places = frozenset()
MOST_WORDS = 8  # of a text, for finding a name inside it
ID_IN_A_PATH = re.compile(r"\b[A-Za-z]?\d{3,}\b")
ANYONES = re.compile(
    r"\b(answers|respuestas|homework|tarea|taller|quiz|exam|examen|copy|copia)\b|\S*\d\S*", re.I
)


class Clues(NamedTuple):
    """Whom each clue could mean. Those that mean nobody are left out."""

    sets: list[Places]
    guessed: Places = NOBODY  # too unsure to decide anything, unless the answers agree
    is_recorded: bool = False  # a platform has left no doubt of who uploaded it

    @property
    def common(self) -> Places:
        return _in_all(self.sets)

    @property
    def anyone(self) -> Places:
        return self.guessed.union(*self.sets)


def _in_all(sets: Iterable[Places]) -> Places:
    """From the smallest up, since a common name may mean hundreds."""
    smallest, *others = sorted(sets, key=len) or [NOBODY]
    return smallest.intersection(*others) if others else smallest


def without_common_words(name: str) -> str:
    """A file's or a folder's name, less what anyone's may have.

    >>> without_common_words("Tarea 2 - Ana_Gil (1)")
    'Ana Gil'
    """
    return tidy(ANYONES.sub(" ", re.sub("[_-]", " ", name)))


def _id_keys(text: str) -> Iterator[Hashable]:
    """As it is, then without the dots that people add and the zeros that spreadsheets drop."""
    if bare := "".join(words_of(text)):
        yield "id", text.casefold()
        yield "bare id", bare.lstrip("0")


def _whole_name_keys(text: str) -> Iterator[Hashable]:
    """With the given names first, then in any order. Platforms drop spaces and punctuation."""
    surnames, _, given = text.partition(",")
    if letters := "".join(words_of(f"{given} {surnames}")):
        yield "name", letters
        yield "letters", "".join(sorted(re.findall(r"\d+|\D", letters)))


class Roster:
    def __init__(self, students: Sequence[Student], canvas_ids: Mapping[str, str]) -> None:
        index = defaultdict(set)
        for place, student in enumerate(students):
            words = words_of(student.name)
            keys = [*_whole_name_keys(student.name), *words, ("words", *sorted(words))]
            keys += [*_id_keys(student.id), ("id", student.email.casefold())]
            keys += [("canvas", canvas_ids.get(student.id)), ("problem", student.problem)]
            ascii_only = student.name.encode("ascii", "ignore").decode()  # Pérez may become prez
            keys += _whole_name_keys(ascii_only)
            for key in keys:
                index[key].add(place)
        self._index = {key: frozenset(places) for key, places in index.items()}
        self._typed = cache(self._as_typed)

    def dealt(self, problem: str | None) -> Places:
        return self._found([("problem", problem)])

    def clues(self, hand_in: HandIn) -> Clues:
        """The uploader is believed first, so the rest can only choose among their namesakes."""
        who, upload = hand_in.who, hand_in.origin.upload
        as_listed = hand_in.origin.is_the_quizs and self._found(_whole_name_keys(who.name))
        sets = [as_listed or self._typed(who.name), self._id(who.id), self._id(who.email)]
        if hand_in.is_alone and (file := hand_in.origin.file):
            names = [] if upload else [file.stem, *hand_in.origin.folders]
            sets += [places for name in names for places in self._in_a_path(name)]
        if uploaders := upload and self.uploaders(upload):
            sets = [uploaders, *(places & uploaders for places in sets)]
            return Clues(list(filter(None, sets)), is_recorded=len(uploaders) == 1)
        return Clues(list(filter(None, sets)), self._typed(upload.name) if upload else NOBODY)

    def _found(self, keys: Iterable[Hashable]) -> Places:
        return next(filter(None, map(self._index.get, keys)), NOBODY)

    def _id(self, text: str) -> Places:
        """Or an email."""
        return self._found([*_id_keys(text), ("canvas", text)])

    def uploaders(self, upload: Upload) -> Places:
        by_number = self._found([upload.uploader])
        return by_number or self._found(_whole_name_keys(upload.name))

    def _as_typed(self, text: str) -> Places:
        """A typed name may be shorter than the list's, or longer, or be an id or an email."""
        words = words_of(text)
        if found := self._with_all(words):
            same_words = self._found([("words", *sorted(words))])
            in_another_order = same_words - self._found(_whole_name_keys(text))
            return found - in_another_order
        known = sorted([word for word in words if word in self._index][:MOST_WORDS])
        parts = (some for n in range(len(known), 1, -1) for some in combinations(known, n))
        inside = next((some for some in parts if ("words", *some) in self._index), ())
        run_together = self._found([("name", "".join(words))])
        return self._id(text) or run_together or self._with_all(inside)

    def _with_all(self, words: Sequence[str]) -> Places:
        return _in_all(self._found([word]) for word in words)

    def _in_a_path(self, name: str) -> list[Places]:
        ids = ID_IN_A_PATH.findall(name.replace("_", " "))
        return [self._typed(name) or self._typed(without_common_words(name)), *map(self._id, ids)]
