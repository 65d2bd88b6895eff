"""What a teacher is told of the students: where to look, why, and how to settle it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nsmallest
from math import ceil
from pathlib import Path

from xordoc.classroom.collect.hand_in import HandIn
from xordoc.classroom.collect.owners import Match
from xordoc.classroom.collect.records import Record
from xordoc.classroom.collect.roster import Roster
from xordoc.classroom.collect.unlisted import signed
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.grade.results import Result
from xordoc.classroom.lists.students import labels
from xordoc.marking.diagnose import TOO_FEW
from xordoc.words import Phrase, in_turn, listing, verbatim
from xordoc.words import grading as words
from xordoc.words.problem import AT

MOST_OFFERED = 4  # lines of the list, for one hand-in


def placed(hand_in: HandIn, message: Phrase) -> Phrase:
    return AT(place=hand_in.place, message=message) if hand_in.place else message


def no_such_problem(dealt: Dealt, hand_in: HandIn) -> Phrase:
    name = hand_in.who.problem
    said = words.UNKNOWN_PROBLEM if name else words.NEEDS_PROBLEM
    return placed(hand_in, said(name=repr(name[:40]), source=dealt.source))


class Notes:
    def __init__(
        self, dealt: Dealt, roster: Roster, records: Sequence[Record], results: Sequence[Result]
    ) -> None:
        self._dealt, self._roster, self._records, self._results = dealt, roster, records, results
        self._labels = labels([record.student for record in records])
        self._has_offered = False

    def all(self, matches: Sequence[Match], unread: list[Path], scale: float) -> list[Phrase]:
        notes = []
        for match in matches:
            if match.fault and not match.hand_in.is_blank:
                notes.append(words.NOT_MARKED(why=placed(match.hand_in, match.fault)))
            if match.doubt:
                notes.append(self._doubt(match, match.doubt))
        notes += (words.UNREAD(path=path) for path in unread[:1])
        for place, record in enumerate(self._records):
            notes += self._of_a_decision(place, record, scale)
            notes += self._of_a_student(place, record, self._results[place])
        notes += self._appeals()
        quiz_list = self._dealt.quiz_list
        if self._has_offered and quiz_list.full_header != quiz_list.header:
            header = quiz_list.as_line(quiz_list.full_header)
            notes.insert(0, words.HEADER_FIRST(path=quiz_list.path, line=header))
        return [*notes, *self._of_the_class()]

    def _offer(self, said: Phrase, lines: Iterable[tuple[int, str, str]]) -> Phrase:
        """With the lines of the quiz's list that would settle it."""
        quiz_list = self._dealt.quiz_list
        written = "".join(f"\n  {quiz_list.line(*line)}" for line in lines if quiz_list.students)
        self._has_offered |= bool(written)
        return said(path=quiz_list.path, lines=written) if written else verbatim("")

    def _doubt(self, match: Match, doubt: Phrase) -> Phrase:
        hand_in = match.hand_in
        who = hand_in.who if hand_in.who.called else signed(hand_in)
        said = listing(dict.fromkeys([who.name, who.id, who.email, who.problem]))
        named = nsmallest(MOST_OFFERED + 1, match.could_be)
        why = doubt(said=said if said.en else "—", names=self._names(named, " / "))
        fitted = words.FITS(problems=self._fitted_problem(match)) if match.fitted else ""
        offer = self._settlement(match, named)
        return placed(hand_in, words.IN_DOUBT(why=why, fitted=fitted, offer=offer))

    def _settlement(self, match: Match, named: list[int]) -> Phrase:
        """Give it to someone, or let whoever signed it have the problem that it solves."""
        place = match.hand_in.place
        by_fit = [n for name in sorted(match.fitted) for n in sorted(self._roster.dealt(name))]
        free = [n for n in dict.fromkeys(by_fit + named) if not self._records[n].decision.hand_in]
        if not (free and match.hand_in.answers):
            return words.TO_SETTLE_BY_HAND(place=place)
        lines = [(n, "hand_in", place) for n in free[:MOST_OFFERED]]
        signers = [n for n in named if n not in by_fit]
        if match.doubt != words.FITS_ANOTHER or len(signers) != 1:
            return self._offer(words.TO_SETTLE, lines)
        given = self._offer(words.TO_SETTLE, (line for line in lines if line[0] in by_fit))
        swapped = self._offer(words.IF_SWAPPED, [(signers[0], "problem", min(match.fitted))])
        return in_turn([given, swapped], "\n")

    def _of_a_decision(self, place: int, record: Record, scale: float) -> Iterator[Phrase]:
        said = {"who": self._labels[place], "path": self._dealt.quiz_list.path}
        if record.decision.hand_in and not (record.counted or record.faulty):
            yield words.NOT_AMONG(place=record.decision.hand_in, **said)
        if record.decision.grade is not None:
            result = self._results[place]
            points = {"credit": result.credit, "cells": len(result.cells)}
            yield words.DECIDED(grade=record.decision.grade, scale=scale, **points, **said)

    def _of_a_student(self, place: int, record: Record, result: Result) -> Iterator[Phrase]:
        who, counted = self._labels[place] or record.student.problem, record.counted
        if not counted:
            return
        hand_in, problem = counted.hand_in, counted.problem
        if others := [match for match in record.markable if match is not counted]:
            is_last = counted is record.markable[-1]
            which = words.LATEST[record.is_timed] if is_last else words.SUREST
            which = words.AS_CHOSEN if counted.is_chosen else which
            lines = [(place, "hand_in", match.hand_in.place) for match in others[-MOST_OFFERED:]]
            offer = self._offer(words.TO_COUNT_ANOTHER, lines)
            n = len(record.markable)
            yield words.DUPLICATE(who=who, n=n, which=which(place=hand_in.place), offer=offer)
        if "other-problem" in result.flags:
            yield words.OTHER_PROBLEM(who=who, own=problem, source=self._fitted_problem(counted))
        if problem is None:
            yield words.NOT_MARKED(why=no_such_problem(self._dealt, hand_in))
        elif self._dealt.students and problem != record.student.problem:
            own = record.student.problem
            yield placed(hand_in, words.AS_TYPED(who=who, typed=problem, own=own))
        elif hand_in.who.problem and self._dealt.name_of(hand_in.who.problem) != problem:
            name = repr(hand_in.who.problem[:40])
            yield placed(hand_in, words.NOT_THEIRS(who=who, name=name, own=problem))
        elif counted.is_contested:
            said = listing([hand_in.who.name, hand_in.who.id, hand_in.who.email])
            yield placed(hand_in, words.TAKEN_FOR(said=said if said.en else "—", who=who))

    def _appeals(self) -> Iterator[Phrase]:
        short = [
            place
            for place, result in enumerate(self._results)
            if any(m.kind == TOO_FEW for m in result.mistakes) and not result.decision.decimals
        ]
        if short and self._dealt.students:
            offer = self._offer(words.TO_ACCEPT_FEWER, [(short[0], "decimals", "2")])
            yield words.TOO_FEW(names=self._names(short), offer=offer)

    def _of_the_class(self) -> Iterator[Phrase]:
        results = list(enumerate(self._results))
        waiting = {n for n, each in results if each.grade is None and self._records[n].is_awaited}
        absent = {n for n, each in results if "missing" in each.flags} - waiting
        for said, places in [(words.MISSING, absent), (words.WAITING, waiting)]:
            if (names := self._names(sorted(places))).en:
                yield said(names=names)
        if self._dealt.students:
            return
        if twice := [name for name, count in Counter(self._labels).items() if name and count > 1]:
            yield words.SAME_NAME(names=listing(twice))
        named = Counter(result.problem_name for _, result in results if result.grade is not None)
        fair_share = ceil(len(results) / len(self._dealt.sources))
        if shared := [name for name, count in named.items() if count > fair_share]:
            yield words.SAME_PROBLEM(names=listing(shared))

    def _names(self, places: Iterable[int], between: str = ", ") -> Phrase:
        return listing((self._labels[place] for place in places), between)

    def _fitted_problem(self, match: Match) -> Phrase:
        """The problem that it fits, and whose that is."""
        problem = min(match.fitted - {match.problem} or match.fitted)
        owners = self._names(sorted(self._roster.dealt(problem)))
        return words.DEALT_TO(name=problem, names=owners) if owners.en else verbatim(problem)
