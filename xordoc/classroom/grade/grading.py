"""Marking a class: each student on their own problem, and all on the same cells."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from xordoc.classroom.collect import seating
from xordoc.classroom.collect.seating import Seat
from xordoc.classroom.collect.sheets import HandIn, Sheet
from xordoc.classroom.deal.asking import cells_of, names_of
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.grade.copying import Sources
from xordoc.classroom.grade.notes import Notes
from xordoc.classroom.grade.report import Report
from xordoc.classroom.grade.results import Flag, Result, grade_of
from xordoc.errors import InputError
from xordoc.marking.check import Marks, mark
from xordoc.words import grading as words
from xordoc.words import listing
from xordoc.words.sheets import NO_QUANTITIES


class Marked(NamedTuple):
    seat: Seat
    hand_in: HandIn | None  # the one that counts
    problem: str | None  # nothing, if there is no such problem
    marks: Marks


def grade(
    dealt: Dealt, sheets: Sequence[Sheet], unread: list[Path], scale: float, lang: str
) -> Report:
    """`unread` are the quiz's own sheets that may hold answers, and are not among the `sheets`."""
    notes = Notes(dealt, len(sheets) > 1)
    hand_ins = [each for sheet in sheets for each in sheet.people]
    if all(each.fault for each in hand_ins):
        raise InputError(notes.fault(hand_ins[0]))
    notes.add_faults(hand_ins)
    asked = _asked(dealt, sheets)
    seats = _seats(dealt, sheets, hand_ins)
    if unread:
        notes.all.append(words.UNREAD(path=unread[0]))
        for seat in seats:
            seat.is_pending = True
    everyone = [_marked(seat, dealt, asked) for seat in seats]
    _refuse_nothing_marked(everyone, sheets, dealt, notes)
    _refuse_unknown_headings(everyone, sheets)
    own = [(m.problem, m.marks) for m in everyone if m.hand_in and m.problem is not None]
    sources = Sources(dealt.problems, own)
    results = [_result(each, dealt, sources, scale, notes) for each in everyone]
    notes.add_overall(sheets, [(m.hand_in, m.marks) for m in everyone if m.hand_in], results)
    return Report(results, [note.to(lang) for note in notes.all], lang, scale, dealt.quiz)


def _seats(dealt: Dealt, sheets: Sequence[Sheet], hand_ins: list[HandIn]) -> list[Seat]:
    def spelt_right(each: HandIn) -> HandIn:
        name = each.who.problem and dealt.name_of(each.who.problem)
        return each._replace(who=each.who._replace(problem=name)) if name else each

    hand_ins = list(map(spelt_right, hand_ins))
    if dealt.students:
        seats = seating.by_the_list(dealt.students, hand_ins)
    else:
        is_spare = dealt.quiz_folder and not all(each.is_blank for each in hand_ins)
        used = [each for each in hand_ins if each.who.called or not (is_spare and each.is_blank)]
        seats = seating.by_themselves(used, len(sheets) == 1)
    seating.put_in_order(seats)
    return [seat for seat in seats if not _is_only_a_stray_file(seat)]


def _is_only_a_stray_file(seat: Seat) -> bool:
    """Such as a teacher's notes among the sheets. It has its note, and is nobody."""
    is_unlisted = seat.is_stranger or not seat.student.problem
    owned = (each.answers or each.uploader for each in seat.hand_ins)
    return is_unlisted and not any(owned) and any(each.fault for each in seat.hand_ins)


def _asked(dealt: Dealt, sheets: Sequence[Sheet]) -> tuple[str, ...]:
    """The cells that count, so that leaving one out of one's own file gains nothing.

    Unless the quiz chose them, a class's sheet says which they are by its columns.
    """
    readable = [sheet.people for sheet in sheets if sheet.people[0].answers]
    filled = [people for people in readable if not all(each.is_blank for each in people)]
    tables = [people for people in filled or readable if len(people) > 1]
    if len(sheets) == 1 and sheets[0].people[0].row:
        tables = readable
    if 2 * sum(map(len, tables)) < sum(map(len, filled)):
        tables = []  # among a class's own files, one with several rows speaks for nobody
    names = dealt.quiz.ask or [name for people in tables for name in people[0].answers]
    if not (names or dealt.quiz_folder):
        counts = Counter(name for people in readable for name in people[0].answers)
        names = [name for name, count in counts.items() if 2 * count >= len(readable)]
    if not names and dealt.quiz_folder:
        names = names_of(dealt.first, cells_of(dealt.first))
    return tuple(dict.fromkeys(names))


def _marked(seat: Seat, dealt: Dealt, asked: tuple[str, ...]) -> Marked:
    hand_in = seat.markable[-1] if seat.markable else None
    is_listed = dealt.students and not seat.is_stranger
    name = dealt.name_of((hand_in.who if hand_in and not is_listed else seat.student).problem)
    if name is None:
        return Marked(seat, hand_in, None, mark(dealt.first, {}))
    answers = {cell: answer.text for cell, answer in hand_in.answers.items()} if hand_in else {}
    return Marked(seat, hand_in, name, mark(dealt.problem(name), answers, asked))


def _refuse_nothing_marked(
    everyone: list[Marked], sheets: Sequence[Sheet], dealt: Dealt, notes: Notes
) -> None:
    """That is no one student's fault, and a gradebook of zeros would hide its cause."""
    handed = [(each, each.hand_in) for each in everyone if each.hand_in]
    if handed and all(each.problem is None or each.seat.is_stranger for each, _ in handed):
        _, hand_in = handed[0]
        if (
            dealt.students
            and not hand_in.who.called
            and len(sheets[0].people) > 1
            and sheets[0].ignored
        ):
            raise InputError(
                notes.at(hand_in, words.NOBODY_NAMED(columns=listing(sheets[0].ignored)))
            )
        if not dealt.students:
            raise InputError(notes.no_such_problem(hand_in))
    if not any(each.marks.cells for each in everyone):
        raise InputError(NO_QUANTITIES(names=dealt.some_names))


def _refuse_unknown_headings(everyone: list[Marked], sheets: Sequence[Sheet]) -> None:
    """A question in words that we do not know would cost the whole class its marks."""
    [(people, ignored), *others] = sheets
    if ignored and people[0].row and not others:
        counted = next(each.marks.cells for each in everyone if each.marks.cells)
        if absent := [name for name in counted if name not in people[0].answers]:
            said = {"names": listing(absent), "columns": listing(ignored)}
            raise InputError(words.WHICH_COLUMN(path=people[0].file, **said))


def _result(marked: Marked, dealt: Dealt, sources: Sources, scale: float, notes: Notes) -> Result:
    seat, hand_in, problem, marks = marked
    flags: list[Flag] = []
    is_illegible = "unreadable" in marks.cells.values() and not marks.reading.working.cells
    if (hand_in is None or is_illegible) and not seat.is_stranger:
        flags.append("missing")
    if len(seat.markable) > 1:
        flags.append("duplicate")
        notes.add_duplicate(seat)
    claimed = dealt.name_of(hand_in.who.problem) if hand_in and hand_in.who.problem else problem
    if hand_in and problem is not None and (source := sources.of(problem, marks, claimed or "")):
        flags.append("other-problem")
        notes.add_other_problem(seat, problem, source)
    if seat.is_stranger or (hand_in and claimed is None):
        flags.append("unknown")
    notes.add_doubts(seat, problem, claimed)
    is_awaited = hand_in is None and (seat.is_pending or any(h.fault for h in seat.hand_ins))
    is_unmarked = problem is None or is_illegible or is_awaited
    uploaders = {each.uploader for each in seat.hand_ins} - {None}
    uploader = uploaders.pop() if len(uploaders) == 1 and seat.is_sure else None
    name, id, email, said = seat.student
    return Result(
        *(marks.answers, marks.cells, marks.reading, marks.evidence, name, id, email),
        problem_name=said and (problem or said),
        grade=None if is_unmarked else grade_of(marks, scale),
        flags=flags,
        is_stranger=seat.is_stranger,
        moodle_tag=uploader.tag if uploader else "",
    )
