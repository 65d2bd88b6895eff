"""Each student with their hand-ins, and the one that counts."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from xordoc.classroom.collect.fitting import Fitting
from xordoc.classroom.collect.owners import Match
from xordoc.classroom.collect.times import by_time, day_orders
from xordoc.classroom.lists.quiz_list import Decision
from xordoc.classroom.lists.students import Student


class Record(NamedTuple):
    student: Student
    decision: Decision
    faulty: list[Match]
    markable: list[Match]  # from the first to the last
    counted: Match | None
    is_timed: bool  # that order is by their timestamps
    is_awaited: bool  # something that was not marked may be theirs, so they get no grade


def records_of(
    students: Sequence[Student],
    decisions: Sequence[Decision],
    matches: Sequence[Match],
    fitting: Fitting,
    has_unread: bool,
) -> list[Record]:
    """`has_unread` says that some sheet which may hold anyone's answers was not read."""
    owned, doubts, rivals = defaultdict(list), [], defaultdict(list)
    for match in matches:
        if match.doubt:
            doubts.append(match)
            for problem in match.fitted:
                rivals[problem].append(match)
        elif not match.hand_in.is_blank:
            owned[match.owner].append(match)
    could_be_anyones = has_unread or not all(match.could_be for match in doubts)
    named = set().union(*(match.could_be for match in doubts))
    orders = day_orders(match.hand_in.time for match in matches)

    def credit(match: Match, problem: str | None) -> int:
        return 0 if problem is None else fitting.marks(match.hand_in, problem).credit

    def record(place: int, student: Student, decision: Decision) -> Record:
        faulty = [match for match in owned[place] if match.fault]
        markable = [match for match in owned[place] if not match.fault]
        timed = by_time([match.hand_in.time for match in markable], orders)
        markable = [markable[n] for n in timed] if timed else markable
        allowed = [match for match in markable if match.is_chosen or not decision.hand_in]
        if not allowed:
            is_awaited = bool(faulty or decision.hand_in or could_be_anyones or place in named)
            return Record(student, decision, faulty, [], None, False, is_awaited)
        # The last counts, but not if it is another's work, or may be and would lower the grade.
        own = [match for match in allowed if not match.fits_another] or allowed
        surely = max((n for n, match in enumerate(own) if not match.is_contested), default=0)
        counted = max(reversed(own[surely:]), key=lambda match: credit(match, match.problem))
        is_outdone = not decision.hand_in and any(
            credit(rival, student.problem) > credit(counted, counted.problem)
            for rival in rivals[student.problem]
            if place in rival.could_be or not rival.could_be
        )
        return Record(student, decision, faulty, markable, counted, bool(timed), is_outdone)

    return [record(place, *pair) for place, pair in enumerate(zip(students, decisions))]
