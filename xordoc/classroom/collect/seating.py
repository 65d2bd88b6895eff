"""Giving each hand-in to its student, and choosing the one that counts."""

import re
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from xordoc.classroom.collect.roster import Match, Roster, Trust
from xordoc.classroom.collect.sheets import HandIn, Uploader
from xordoc.classroom.collect.times import by_time, day_orders
from xordoc.classroom.lists.students import Student, words_of

ID_IN_A_NAME = re.compile(r"\b[A-Za-z]?\d{3,}\b")
MOST_ALIKE = 5


@dataclass
class Seat:
    student: Student
    hand_ins: list[HandIn] = field(default_factory=list)
    is_stranger: bool = False  # there is a list, and this is nobody on it
    is_sure: bool = True  # that the hand-ins are this student's
    could_be: list[Student] = field(default_factory=list)
    is_pending: bool = False  # a stranger's hand-in could be theirs
    markable: list[HandIn] = field(default_factory=list)  # in order; the last one counts
    is_timed: bool = False  # that order is by their timestamps


def by_the_list(students: Sequence[Student], hand_ins: Sequence[HandIn]) -> list[Seat]:
    """A doubtful hand-in never takes the place of a sure one."""
    roster, seats = Roster(students), [Seat(student) for student in students]
    matched = [(each, _match(roster, each)) for each in hand_ins if not each.is_blank]
    uploaders: dict[int, set[Uploader | None]] = defaultdict(set)  # of each one's sure hand-ins
    for each, (found, trust) in matched:
        if trust == "sure" and not each.fault:
            uploaders[found[0]].add(each.uploader)

    def is_taken(place: int, trust: Trust) -> bool:
        """If two namesakes upload as one of them, nobody can tell who is who."""
        return len(uploaders[place] - {None}) > 1 if trust == "sure" else bool(uploaders[place])

    strangers = []
    for each, (found, trust) in matched:
        if len(found) > 1 and len({students[n] for n in found}) == 1:  # the list has no difference
            found, trust = [min(found, key=lambda n: len(seats[n].hand_ins))], "doubtful"
        if trust != "none" and not is_taken(found[0], trust):
            seats[found[0]].hand_ins.append(each)
            seats[found[0]].is_sure &= trust == "sure"
            continue
        could_be = found[:MOST_ALIKE]
        strangers.append(
            Seat(
                _as_it_says(each),
                [each],
                is_stranger=True,
                could_be=[students[n] for n in could_be],
            )
        )
        for place in could_be:
            seats[place].is_pending = True
    if strangers and not any(seat.hand_ins for seat in seats):  # the wrong list, or other ids
        for seat in seats:
            seat.is_pending = True
    return seats + strangers


def _match(roster: Roster, hand_in: HandIn) -> Match:
    if uploader := hand_in.uploader:
        return roster.match(hand_in.who, uploader.name)
    who, filed = hand_in.who, hand_in.filed_as
    if who.called or not filed:
        return roster.match(who)
    id = ID_IN_A_NAME.search(filed)
    parted = Student(ID_IN_A_NAME.sub("", filed), id[0] if id else "", "", who.problem)
    whole = roster.match(who._replace(name=filed))
    by_path = [whole] if whole.trust == "sure" else [roster.match(parted), whole]
    return next((match for match in by_path if match.seats), None) or roster.match(who)


def _as_it_says(hand_in: HandIn) -> Student:
    """Unless Moodle says that it is from someone else."""
    who, filed = hand_in.who, hand_in.filed_as
    is_other = hand_in.uploader and sorted(words_of(filed)) != sorted(words_of(who.name))
    return Student(filed, problem=who.problem) if is_other or not who.called else who


def by_themselves(hand_ins: Sequence[HandIn], is_one_file: bool) -> list[Seat]:
    """With no list, a name alone does not make two rows one person: they may be namesakes.

    Nor does an email alone, since one person may have typed in several students' answers.
    """
    seats: list[Seat] = []
    known: dict[Hashable, Seat] = {}
    for each in hand_ins:
        who = each.who if is_one_file else _as_it_says(each)
        uploader, name = each.uploader, frozenset(words_of(who.name))
        keys: list[Hashable] = [(key.casefold(), name) for key in (who.id, who.email) if key]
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


def put_in_order(seats: Sequence[Seat]) -> None:
    orders = day_orders(each for seat in seats for each in seat.hand_ins)
    for seat in seats:
        given = [each for each in seat.hand_ins if not (each.fault or each.is_blank)]
        timed = by_time(given, orders) if len(given) > 1 else None
        seat.markable, seat.is_timed = timed or given, bool(timed)
