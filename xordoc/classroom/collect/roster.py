"""Finding the student on a list that a hand-in is from."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations, islice
from typing import Literal, NamedTuple

from xordoc.classroom.lists.students import Student, words_of

FEW = 20
MOST_WORDS = 6  # of a name, for trying its shorter forms

Trust = Literal["sure", "doubtful", "none"]


class Match(NamedTuple):
    seats: list[int]  # places on the list: one if there is any trust, or else whoever it could be
    trust: Trust = "none"


def _id_keys(text: str) -> Iterator[Hashable]:
    """As it is, then without the dots that people add and the zeros that spreadsheets drop."""
    if bare := "".join(words_of(text)):
        yield "id", text.casefold()
        yield "bare id", bare.lstrip("0")


def _email_keys(text: str) -> Iterator[Hashable]:
    if text:
        yield "email", text.casefold()


def _name_keys(text: str) -> Iterator[Hashable]:
    """With the given names first, then in any order."""
    surnames, _, given = text.partition(",")
    if words := words_of(f"{given} {surnames}"):
        yield "name", *words
        yield "words", *sorted(words)


def _few(many: set[int], likely: set[int]) -> set[int]:
    """Weighing everyone called Ana for each Ana would take the square of a large class."""
    return many if len(many) <= FEW else set(islice((many & likely) or many, FEW))


class Roster:
    def __init__(self, students: Sequence[Student]) -> None:
        self.students = students
        self._index: dict[Hashable, set[int]] = defaultdict(set)
        for seat, (name, id, email, problem) in enumerate(students):
            keys = [*_name_keys(name), *_id_keys(id), *_email_keys(email), ("problem", problem)]
            for key in [*keys, *words_of(name)]:
                self._index[key].add(seat)

    def match(self, who: Student, uploader: str = "") -> Match:
        """Whoever most of it points to. An `uploader` is believed before the file itself."""
        uploaders, is_whole = self._named(uploader)
        if len(uploaders) == 1 and is_whole:
            return Match(list(uploaders), "sure")
        by_name, is_whole = self._named(who.name)
        by_email, by_id = self._found(_email_keys(who.email)), self._found(_id_keys(who.id))
        by_problem = self._index.get(("problem", who.problem), set()) if who.problem else set()
        known = by_email | by_id
        candidates = _few(uploaders, known or by_problem) or _few(by_name, by_problem) | known
        if not (candidates or who.called or uploader):
            return Match(sorted(by_problem), "sure" if len(by_problem) == 1 else "none")

        def merit(seat: int) -> tuple[int, ...]:
            """A form takes the email from an account, while an id may be mistyped."""
            email, name, id = (seat in found for found in (by_email, by_name, by_id))
            return email + name + id, seat in by_problem, email, name

        best = max(map(merit, candidates), default=None)
        seats = sorted(seat for seat in candidates if merit(seat) == best)
        if best is None or len(seats) > 1:
            return Match(seats)
        [seat], agree = seats, best[0] + bool(uploaders)
        listed = self.students[seat]
        is_other_name = who.name and set(words_of(who.name)).isdisjoint(words_of(listed.name))
        conflicts = [
            who.id and listed.id and seat not in by_id,
            who.email and listed.email and seat not in by_email,
            seat not in by_name and (by_name or is_other_name),
            uploader and not uploaders,
        ]
        disagree = sum(map(bool, conflicts))
        is_told = (is_whole and seat in by_name) or seat in known
        if disagree > agree or (disagree and not is_told):
            return Match(sorted(candidates))
        is_sent_by_another = (by_email and seat not in by_email) or (uploader and not uploaders)
        is_sure = is_told and agree > disagree and not is_sent_by_another
        return Match(seats, "sure" if is_sure else "doubtful")

    def _found(self, keys: Iterator[Hashable]) -> set[int]:
        return next(filter(None, map(self._index.get, keys)), set())

    def _named(self, text: str) -> tuple[set[int], bool]:
        """Those of that name, or else of a longer or a shorter one. It may be an id or an email."""
        whole = self._found(_name_keys(text))
        whole = whole or self._found(_email_keys(text)) or self._found(_id_keys(text))
        if whole or not (words := words_of(text)):
            return whole, bool(whole)
        rarest, *others = sorted((self._index.get(word, set()) for word in words), key=len)
        words = sorted(words[:MOST_WORDS])
        shorter = (
            ("words", *some) for n in range(len(words), 1, -1) for some in combinations(words, n)
        )
        return (rarest.intersection(*others) if others else rarest) or self._found(shorter), False
