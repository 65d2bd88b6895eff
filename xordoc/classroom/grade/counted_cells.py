"""The cells that count, and the hand-ins that cannot be marked on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from xordoc.classroom.collect.hand_in import HandIn, Sheet
from xordoc.classroom.collect.roster import Roster
from xordoc.classroom.deal.asking import cells_of, names_of
from xordoc.classroom.deal.dealt import Dealt
from xordoc.errors import InputError
from xordoc.marking.marks import mark
from xordoc.words import Phrase, listing
from xordoc.words import grading as words
from xordoc.words.problem import AT

Names = tuple[str, ...]


class CountedCells:
    """They are the quiz's. Only a class's sheet that the teacher names may narrow them."""

    def __init__(self, dealt: Dealt, sheets: Sequence[Sheet], roster: Roster) -> None:
        self._dealt, self._sheets, self._roster = dealt, sheets, roster
        self._as_answered = cache(self._renamed)
        readable = [sheet for sheet in sheets if sheet.columns]
        filled = [sheet for sheet in readable if not sheet.is_blank]
        self.tables = list(filter(self._is_of_a_class, filled or readable))
        columns = _once(name for sheet in self.tables for name in sheet.columns)
        self.of_the_quiz: Names = tuple(dealt.quiz.ask)
        if self.of_the_quiz:
            columns = _once(n for n in self._renamed(self.of_the_quiz, columns) if n in columns)
        elif dealt.quiz_folder:
            self.of_the_quiz = tuple(names_of(dealt.first, cells_of(dealt.first)))
        self.counted = columns or self.of_the_quiz or _of_most(readable)

    def lacking(self, wanted: Names, columns: Names) -> list[str]:
        return [name for name in self._as_answered(wanted, columns) if name not in columns]

    def faults(self) -> dict[HandIn, Phrase | None]:
        """Every hand-in, and why it cannot be marked."""
        faults = {}
        for sheet in self._sheets:
            unclear = self._unclear_headings(sheet)
            for each in sheet.people:
                is_stale = self._dealt.is_of_another_quiz(each.quiz, each.who.problem)
                faults[each] = each.fault or (words.OTHER_QUIZ if is_stale else unclear)
        return faults

    def _unclear_headings(self, sheet: Sheet) -> Phrase | None:
        """A heading that we do not know may be an answer's, or a name's. It must cost no marks."""
        if sheet.is_blank or not sheet.ignored:
            return None
        first, unused = sheet.people[0], listing(sheet.ignored)
        is_nameless = not any(each.who.called or each.who.problem for each in sheet.people)
        if self._dealt.students and is_nameless and first.origin.is_named and not first.is_alone:
            nobody = words.NOBODY_NAMED(columns=unused)
            raise InputError(AT(place=first.origin.file, message=nobody))
        absent = self.lacking(tuple(self._dealt.quiz.ask) or self.counted, sheet.columns)
        if not absent:
            return None
        unclear = words.WHICH_COLUMN(names=listing(absent), columns=unused)
        if sheet in self.tables or (first.row and len(self._sheets) == 1):
            raise InputError(AT(place=first.origin.file, message=unclear))
        return unclear

    def _is_of_a_class(self, sheet: Sheet) -> bool:
        """One student's file is not, however many rows it has."""
        if sheet.origin.is_the_quizs:
            return True
        if sheet.origin.upload or not sheet.origin.is_named or len(sheet.people) == 1:
            return False
        if not self._dealt.students:
            return True
        authors = filter(None, (self._roster.clues(each).common for each in sheet.people))
        first = next(authors, None)
        return any(author != first for author in authors)

    def _renamed(self, wanted: Names, columns: Names) -> list[str]:
        """By the names that a sheet has for them, which may be in another notation."""
        return list(mark(self._dealt.first, dict.fromkeys(columns, ""), wanted).cells)


def _once(names: Iterable[str]) -> Names:
    return tuple(dict.fromkeys(names))


def _of_most(sheets: Sequence[Sheet]) -> Names:
    """With no quiz to say, those that half of the files have."""
    counts = Counter(name for sheet in sheets for name in sheet.columns)
    return tuple(name for name, count in counts.items() if 2 * count >= len(sheets))
