"""Gathering what a class handed in, from files and folders."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path

from xordoc.classroom.collect.hand_in import HandIn, Origin, Sheet
from xordoc.classroom.collect.platforms import upload_of
from xordoc.classroom.collect.sheets import read_sheet
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.deal.folder import answer_sheets, checksum
from xordoc.classroom.formats.grid import MAX_CELLS
from xordoc.classroom.lists.columns import Chosen
from xordoc.classroom.lists.students import MAX_STUDENTS, Student
from xordoc.classroom.quiz_files import OUTPUTS, SETTINGS
from xordoc.errors import InputError
from xordoc.problems.file import limited_bytes
from xordoc.problems.validation import at_most
from xordoc.words import Phrase
from xordoc.words import sheets as words
from xordoc.words.problem import AT, UNREADABLE
from xordoc.words.writing import MAY_HOLD_ANSWERS
from xordoc.writing import real

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
NOTES = (".md", ".toml")
LITTER = re.compile(r"\.|~\$|__MACOSX$|(thumbs\.db|desktop\.ini|index\.html)$", re.IGNORECASE)
MOST = 3 * MAX_STUDENTS  # files, and hand-ins


def files_in(paths: Sequence[Path], quiz: Path | None) -> list[Path]:
    """Each once. Those of a folder go from the oldest to the newest."""
    found: dict[Path, Path] = {}
    for path in paths:
        if not os.path.exists(path):  # noqa: PTH110
            raise InputError(UNREADABLE(path=path))
        if not path.is_dir():
            inside = [path]
        else:
            is_quiz = quiz is not None and real(path) == real(quiz)
            each = filter(is_sheet, answer_sheets(path)) if is_quiz else _walk(path)
            inside = sorted(islice(each, MOST + 1), key=lambda f: (f.stat().st_mtime, f.stem))
        found |= {real(file): file for file in inside}
        if len(found) > MOST:
            raise InputError(AT(place=path, message=words.TOO_MANY_FILES(limit=MOST)))
    return list(found.values())


def is_sheet(file: Path) -> bool:
    return file.suffix.lower() in SHEETS


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(UNREADABLE(path=error.filename))

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not LITTER.match(name))
        files = (Path(parent, name) for name in sorted(names) if not LITTER.match(name))
        yield from filter(Path.is_file, files)


def unread(dealt: Dealt, sheets: Sequence[Sheet]) -> list[Path]:
    """The quiz's own sheets that someone has typed in, if none of them was read."""
    quiz, written = dealt.quiz_folder, dealt.quiz.written
    own = [file for file in answer_sheets(quiz) if is_sheet(file)] if quiz else []
    edited = [file for file in own if checksum(file) != written.get(file.name)]
    read = (real(file) for sheet in sheets if (file := sheet.origin.file))
    return edited if edited and set(map(real, edited)).isdisjoint(read) else []


def collect(paths: Sequence[Path], dealt: Dealt, chosen: Chosen) -> list[Sheet]:
    """A file that cannot be read becomes a hand-in with a fault."""
    files, named = files_in(paths, dealt.quiz_folder), set(paths)
    own = set(map(real, answer_sheets(dealt.quiz_folder))) if dealt.quiz_folder else set()
    if not files:
        raise InputError(words.NO_SHEETS(paths=", ".join(map(str, paths))))
    sheets, people, cells = [], 0, 0
    for file in files:
        is_own = file.name.lower().startswith("answers") and real(file) in own
        is_named = is_own or file in named
        origin = Origin(file, upload_of(file), _folders(file, named), is_named, is_own)
        sheets.append(sheet := _read(file, origin, dealt, chosen))
        people += len(sheet.people)
        cells += sum(len(person.answers) for person in sheet.people)
        at_most(people, MOST, words.HAND_INS)
        at_most(cells, 3 * MAX_CELLS, words.CELLS)
    # An earlier gradebook among the files is nobody's hand-in.
    return [s for s in sheets if s.people[0].fault != words.IS_A_GRADEBOOK] or sheets


def refuse_hand_ins(folder: Path) -> None:
    """What came back for a quiz can be marked only while its problems last."""
    if not (folder / SETTINGS).is_file():
        return
    dealt = Dealt(folder, {})
    for file in _walk(folder):
        if file.relative_to(folder).parts[0] in (*OUTPUTS, SETTINGS) or file.suffix in NOTES:
            continue
        fault = _read(file, Origin(), dealt, {}).people[0].fault
        if fault != words.NO_QUANTITIES(names=dealt.some_names):
            raise InputError(MAY_HOLD_ANSWERS(path=file))


def _folders(file: Path, named: set[Path]) -> tuple[str, ...]:
    """From the file's own up to the one that was named, which is "" if the file itself was.

    >>> _folders(Path("course/all/Ana Gil/a.csv"), {Path("course/all")})
    ('Ana Gil', 'all')
    """
    if file in named:
        return file.parent.name, ""
    inside = takewhile(lambda folder: folder not in named, file.parents)
    return tuple(folder.name for folder in file.parents[: len(list(inside)) + 1])


def _read(file: Path, origin: Origin, dealt: Dealt, chosen: Chosen) -> Sheet:
    def faulty(fault: Phrase) -> Sheet:
        return Sheet([HandIn(origin, Student(), {}, time=origin.time, fault=fault)], [])

    if file.suffix.lower() == ".zip":
        return faulty(words.UNZIP)
    if not (origin.is_named or is_sheet(file)):
        return faulty(words.NOT_A_SHEET)
    try:
        sheet = read_sheet(limited_bytes(file), origin, dealt.quantity_name, chosen)
    except OSError:
        return faulty(words.CANNOT_OPEN)
    except InputError as error:
        return faulty(error.phrase)
    return sheet or faulty(words.NO_QUANTITIES(names=dealt.some_names))
