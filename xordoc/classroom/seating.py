"""Giving each hand-in to its student, and choosing the one that counts."""

import re
import warnings
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from xordoc.classroom.collecting import uploader_of
from xordoc.classroom.roster import Match, Roster
from xordoc.classroom.sheets import HandIn
from xordoc.classroom.students import Student, tidy, words_of

ANY_NAME = re.compile(r"(answers|respuestas)\b", re.IGNORECASE)


@dataclass
class Seat:
    student: Student
    hand_ins: list[HandIn] = field(default_factory=list)
    is_stranger: bool = False  # there is a list, and this is nobody on it
    is_sure: bool = True  # that the hand-ins are this student's
    could_be: list[Student] = field(default_factory=list)

    @cached_property
    def markable(self) -> list[HandIn]:
        """From the first to the last, which is the one that counts."""
        return _in_order([each for each in self.hand_ins if not (each.fault or each.is_blank)])


def filed_as(hand_in: HandIn) -> str:
    """The name that a file's path gives, for one that does not say whose it is."""
    file = hand_in.file
    if uploader := uploader_of(file):
        return uploader.name
    if file is None or hand_in.row:
        return ""
    name = file.parent.name if ANY_NAME.match(file.stem) else file.stem
    return tidy(re.sub(r" ?\(\d+\)$", "", name))


def by_the_list(students: Sequence[Student], hand_ins: Sequence[HandIn]) -> list[Seat]:
    """A doubtful hand-in never takes the place of a sure one."""
    roster, seats = Roster(students), [Seat(student) for student in students]
    filled = [each for each in hand_ins if not each.is_blank]
    matches = [_match(roster, each) for each in filled]
    taken = {
        found[0]
        for each, (found, is_sure) in zip(filled, matches)
        if is_sure and len(found) == 1 and not each.fault
    }
    strangers = []
    for each, (found, is_sure) in zip(filled, matches):
        if len(found) == 1 and (is_sure or found[0] not in taken):
            seats[found[0]].hand_ins.append(each)
            seats[found[0]].is_sure &= is_sure
        else:
            could_be = [students[n] for n in found[:5]]
            strangers.append(Seat(_as_it_says(each), [each], True, could_be=could_be))
    return seats + strangers


def _match(roster: Roster, hand_in: HandIn) -> Match:
    if uploader := uploader_of(hand_in.file):
        return roster.match(hand_in.who, uploader.name)
    match = roster.match(hand_in.who)
    return match if match.seats or hand_in.who.called else roster.match(_as_it_says(hand_in))


def _as_it_says(hand_in: HandIn) -> Student:
    """Unless Moodle says that it is from someone else."""
    who, filed = hand_in.who, filed_as(hand_in)
    is_other = uploader_of(hand_in.file) and sorted(words_of(filed)) != sorted(words_of(who.name))
    return Student(filed, problem=who.problem) if is_other or not who.called else who


def by_themselves(hand_ins: Sequence[HandIn], is_one_file: bool) -> list[Seat]:
    """With no list, a name alone does not make two rows one person: they may be namesakes."""
    seats: list[Seat] = []
    known: dict[Hashable, Seat] = {}
    for each in hand_ins:
        who = each.who if is_one_file else _as_it_says(each)
        uploader, name = uploader_of(each.file), tuple(words_of(who.name))
        keys: list[Hashable] = [("id", who.id, name)] * bool(who.id)
        keys += [who.email.casefold()] * bool(who.email)
        if not keys and name and who.problem and (each.time or not is_one_file):
            keys = [(name, who.problem)]
        if uploader and not is_one_file:
            keys = [uploader]
        seat = next(filter(None, map(known.get, keys)), None)
        if seat is None:
            seats.append(seat := Seat(who))
        seat.hand_ins.append(each)
        known |= dict.fromkeys(keys, seat)
    return seats


def _in_order(hand_ins: list[HandIn]) -> list[HandIn]:
    """By their times, unless one has none or 1/2 and 2/1 would give different orders."""
    if len(hand_ins) < 2 or not all(each.time for each in hand_ins):
        return hand_ins
    from datetime import datetime

    from dateutil.parser import parse

    def order(day_first: bool) -> list[HandIn]:
        def moment(each: HandIn) -> datetime:
            text = re.sub(r"([ap])\.\s?m\.", r"\1m", each.time.strip("()")[:60])
            return parse(text, dayfirst=day_first and not text[:4].isdigit(), ignoretz=True)

        return sorted(hand_ins, key=moment)

    try:
        with warnings.catch_warnings(action="ignore"):
            either, other = order(True), order(False)
    except (ValueError, OverflowError):
        return hand_ins
    return either if either == other else hand_ins
