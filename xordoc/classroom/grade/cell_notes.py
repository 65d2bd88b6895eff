"""What a teacher is told of the cells: which counted, and how they were read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from xordoc.classroom.collect.hand_in import HandIn, Sheet
from xordoc.classroom.formats.spreadsheets import column_letters
from xordoc.classroom.grade.counted_cells import CountedCells
from xordoc.classroom.grade.results import Result
from xordoc.marking.feedback import notation_notes, precision_note
from xordoc.words import Phrase, listing
from xordoc.words import grading as words
from xordoc.words.problem import AT

Marked = Sequence[tuple[HandIn, Result]]


def cell_notes(marked: Marked, sheets: Sequence[Sheet], cells: CountedCells) -> Iterator[Phrase]:
    yield from _notations(marked)
    yield from _unreadable(marked, len(sheets) > 1)
    if blurred := precision_note([result for _, result in marked if not result.decision.decimals]):
        yield blurred
    yield from _narrowing(cells)
    written = dict.fromkeys(name for hand_in, _ in marked for name in hand_in.answers)
    counted = dict.fromkeys(name for _, result in marked for name in result.cells)
    if absent := [name for name in counted if name not in written]:
        yield words.NO_COLUMN(names=listing(absent))
    ignored = [name for sheet in sheets for name in sheet.ignored]
    if ignored := ignored + [name for name in written if name not in counted]:
        yield words.IGNORED(names=", ".join(dict.fromkeys(ignored)))


def _narrowing(cells: CountedCells) -> Iterator[Phrase]:
    files = [str(sheet.origin.file) for sheet in cells.tables]
    if cells.of_the_quiz and (left := cells.lacking(cells.of_the_quiz, cells.counted)):
        yield words.NARROWED(files=listing(files), count=len(cells.counted), names=listing(left))
    for file, sheet in zip(files, cells.tables):
        if absent := cells.lacking(cells.counted, sheet.columns):
            yield AT(place=file, message=words.LACKS(names=listing(absent)))


def _notations(marked: Marked) -> Iterator[Phrase]:
    """Each note once, with its places unless it is true of all."""
    places = defaultdict(list)
    for hand_in, result in marked:
        for note in notation_notes(result):
            places[note].append(hand_in.place)
    for note, some in places.items():
        is_general = len(some) == len(marked)
        yield note if is_general else words.IN_PLACES(note=note, places=", ".join(some))


def _unreadable(marked: Marked, names_files: bool) -> Iterator[Phrase]:
    for hand_in, result in marked:
        for name, (text, row, column) in hand_in.answers.items():
            if result.cells.get(name) == "unreadable":
                letters, found = column_letters(column), repr(text[:40])
                note = words.UNREADABLE_CELL(row=row, column=letters, name=name, text=found)
                yield AT(place=hand_in.origin.file, message=note) if names_files else note
