"""What a teacher is told beside the marks: where to look, and why."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import ceil

from xordoc.classroom.collect.seating import Seat
from xordoc.classroom.collect.sheets import HandIn, Sheet
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.formats.spreadsheets import column_letters
from xordoc.classroom.grade.results import Result
from xordoc.classroom.lists.students import Student, labels
from xordoc.marking.check import Marks
from xordoc.marking.feedback import notation_notes
from xordoc.words import Phrase, listing
from xordoc.words import grading as words
from xordoc.words.problem import AT
from xordoc.words.sheets import IN_ROW


def _is_of_another(hand_in: HandIn, student: Student) -> bool:
    ids = {hand_in.who.id.lstrip("0"), student.id.lstrip("0")} - {""}
    return len(ids) > 1 and bool(hand_in.uploader)


class Notes:
    def __init__(self, dealt: Dealt, names_files: bool) -> None:
        self.dealt, self.names_files = dealt, names_files
        self.all: list[Phrase] = []

    def at(self, hand_in: HandIn, message: Phrase) -> Phrase:
        if hand_in.row and not self.names_files:
            return IN_ROW(n=hand_in.row, message=message)
        return AT(place=self._place(hand_in), message=message) if hand_in.file else message

    def fault(self, hand_in: HandIn) -> Phrase:
        """That of a whole file already names it."""
        assert hand_in.fault
        return self.at(hand_in, hand_in.fault) if hand_in.answers else hand_in.fault

    def no_such_problem(self, hand_in: HandIn) -> Phrase:
        name, source = hand_in.who.problem, self.dealt.source
        said = words.UNKNOWN_PROBLEM if name else words.NEEDS_PROBLEM
        return self.at(hand_in, said(name=repr(name[:40]), source=source))

    def add_faults(self, hand_ins: Sequence[HandIn]) -> None:
        self.all += [words.NOT_MARKED(why=self.fault(each)) for each in hand_ins if each.fault]

    def add_duplicate(self, seat: Seat) -> None:
        *others, last = seat.markable
        who = self._label(seat.student)
        said = words.DUPLICATE[seat.is_timed]
        self.all.append(said(who=who, count=len(others) + 1, place=self._place(last)))

    def add_other_problem(self, seat: Seat, own: str, source: str) -> None:
        owners = listing(self._owners[source])
        whose = words.DEALT_TO(name=source, names=owners) if owners.en else source
        self.all.append(words.OTHER_PROBLEM(who=self._label(seat.student), own=own, source=whose))

    def add_doubts(self, seat: Seat, problem: str | None, claimed: str | None) -> None:
        """Of whose a hand-in is, and of which problem."""
        if not seat.markable:
            return
        hand_in, who = seat.markable[-1], self._label(seat.student)
        said = listing(dict.fromkeys(hand_in.who[:3] if hand_in.who.called else [who]))
        if seat.is_stranger and not said.en:
            self.all.append(self.at(hand_in, words.NAMELESS))
            return
        if seat.is_stranger:
            others = listing(map(self._label, seat.could_be))
            doubt = words.COULD_BE if seat.could_be else words.STRANGER
            if uploader := hand_in.uploader:
                doubt = words.UPLOADER_UNSURE if seat.could_be else doubt
                said = listing([uploader.name])
            self.all.append(self.at(hand_in, doubt(said=said, names=others)))
            return
        if not seat.is_sure:
            self.all.append(self.at(hand_in, words.TAKEN_FOR(said=said, who=who)))
        elif _is_of_another(hand_in, seat.student):
            self.all.append(self.at(hand_in, words.UPLOADED_BY(said=said, who=who)))
        if problem is None:
            self.all.append(words.NOT_MARKED(why=self.no_such_problem(hand_in)))
        elif claimed != problem:
            name = repr(hand_in.who.problem[:40])
            self.all.append(self.at(hand_in, words.NOT_THEIRS(who=who, name=name, own=problem)))

    def add_overall(
        self,
        sheets: Sequence[Sheet],
        marked: Sequence[tuple[HandIn, Marks]],
        results: Sequence[Result],
    ) -> None:
        marked = [(hand_in, marks) for hand_in, marks in marked if marks.cells]
        self._add_notations(marked)
        for hand_in, marks in marked:
            self._add_unreadable(hand_in, marks)
        names = labels([result.who for result in results])
        missing = [name for name, result in zip(names, results) if "missing" in result.flags]
        if any(missing):
            self.all.append(words.MISSING(names=listing(missing)))
        if not self.dealt.students:
            self._add_what_a_list_would_settle(names, results)
        written = dict.fromkeys(name for hand_in, _ in marked for name in hand_in.answers)
        counted = dict.fromkeys(name for _, marks in marked for name in marks.cells)
        if absent := [name for name in counted if name not in written]:
            self.all.append(words.NO_COLUMN(names=listing(absent)))
        ignored = [name for sheet in sheets for name in sheet.ignored]
        if ignored := ignored + [name for name in written if name not in counted]:
            self.all.append(words.IGNORED(names=", ".join(dict.fromkeys(ignored))))

    def _add_what_a_list_would_settle(self, names: list[str], results: Sequence[Result]) -> None:
        if twice := [name for name, count in Counter(names).items() if name and count > 1]:
            self.all.append(words.SAME_NAME(names=listing(twice)))
        named = Counter(result.problem_name for result in results if result.grade is not None)
        fair_share = ceil(len(results) / len(self.dealt.sources))
        if shared := [name for name, count in named.items() if count > fair_share]:
            self.all.append(words.SAME_PROBLEM(names=listing(shared)))

    def _add_notations(self, marked: Sequence[tuple[HandIn, Marks]]) -> None:
        """Each note once, with its rows unless it is true of all."""
        places = defaultdict(list)
        for hand_in, marks in marked:
            for note in notation_notes(marks):
                places[note].append(str(hand_in.file if self.names_files else hand_in.row))
        where = words.IN_FILES if self.names_files else words.IN_ROWS
        for note, some in places.items():
            is_general = len(some) == len(marked)
            self.all.append(note if is_general else where(note=note, places=", ".join(some)))

    def _add_unreadable(self, hand_in: HandIn, marks: Marks) -> None:
        for name, (text, row, column) in hand_in.answers.items():
            if marks.cells.get(name) == "unreadable":
                letters, found = column_letters(column), repr(text[:40])
                note = words.UNREADABLE_CELL(row=row, column=letters, name=name, text=found)
                self.all.append(AT(place=hand_in.file, message=note) if self.names_files else note)

    def _place(self, hand_in: HandIn) -> Phrase | str:
        if not hand_in.row:
            return str(hand_in.file)
        row = words.ROW(n=hand_in.row)
        return words.FILE_AND_ROW(file=hand_in.file, row=row) if self.names_files else row

    def _label(self, student: Student) -> str:
        return self._labels.get(student) or student.called or student.problem

    @cached_property
    def _labels(self) -> dict[Student, str]:
        return dict(zip(self.dealt.students, labels(self.dealt.students)))

    @cached_property
    def _owners(self) -> dict[str, list[str]]:
        owners = defaultdict(list)
        for student, label in self._labels.items():
            owners[student.problem].append(label)
        return owners
