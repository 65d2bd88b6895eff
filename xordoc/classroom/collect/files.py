"""Gathering what a class handed in, from files and folders."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from xordoc.classroom.collect.sheets import HandIn, Sheet, Uploader, read_sheet
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.deal.folder import answer_sheets, checksum
from xordoc.classroom.formats.grid import MAX_CELLS
from xordoc.classroom.lists.columns import Chosen
from xordoc.classroom.lists.students import MAX_STUDENTS, Student, tidy
from xordoc.errors import InputError
from xordoc.files import real
from xordoc.problems.validation import at_most
from xordoc.words import Phrase
from xordoc.words import sheets as words
from xordoc.words.problem import AT, UNREADABLE

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods")
LITTER = re.compile(r"\.|~\$|__MACOSX$|(thumbs\.db|desktop\.ini)$", re.IGNORECASE)
MOST = 3 * MAX_STUDENTS  # files, and hand-ins
# Moodle puts this before each file's name, or makes it the name of a folder.
MOODLE = re.compile(r"([^_]+)_\d+_assignsubmission_[a-z]+")
ANYONES = re.compile(r"\b(answers|respuestas|p\d+)\b|\(\d+\)", re.IGNORECASE)


def _uploader_of(file: Path) -> Uploader | None:
    """
    >>> _uploader_of(Path("all/Ana Gil_57_assignsubmission_file_/Bo_1_assignsubmission_file.csv"))
    Uploader(name='Ana Gil', tag='Ana Gil_57_assignsubmission_file')
    """
    match = next(filter(None, map(MOODLE.match, file.parts)), None)
    return Uploader(tidy(match[1]), match[0]) if match else None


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
    read = (real(file) for sheet in sheets if (file := sheet.people[0].file))
    return edited if edited and set(map(real, edited)).isdisjoint(read) else []


def collect(paths: Sequence[Path], dealt: Dealt, chosen: Chosen) -> list[Sheet]:
    """Among several, a file that cannot be read becomes a hand-in with a fault."""
    files, named = files_in(paths, dealt.quiz_folder), set(paths)
    if not files:
        raise InputError(words.NO_SHEETS(paths=", ".join(map(str, paths))))
    sheets, people, cells = [], 0, 0
    for file in files:
        try:
            sheet = _read(file, file in named, dealt, chosen)
        except InputError as error:
            if len(files) == 1:
                raise
            sheet = Sheet([HandIn(Student(), {}, fault=error.phrase)], [])
        sheets.append(_located(sheet, file, named))
        people += len(sheet.people)
        cells += sum(len(person.answers) for person in sheet.people)
        at_most(people, MOST, words.HAND_INS)
        at_most(cells, 3 * MAX_CELLS, words.CELLS)
    return sheets


def _located(sheet: Sheet, file: Path, named: set[Path]) -> Sheet:
    """With what the file's path says of each of its hand-ins."""
    uploader, name = _uploader_of(file), ""
    if uploader:
        name = uploader.name
    elif len(sheet.people) == 1:
        name = _filed_as(file, next((folder for folder in file.parents if folder in named), None))
    people = [each._replace(file=file, uploader=uploader, filed_as=name) for each in sheet.people]
    return Sheet(people, sheet.ignored)


def _filed_as(file: Path, root: Path | None) -> str:
    """Whose a file is by its path, without the words that anyone's may have.

    >>> _filed_as(Path("all/Ana Gil/answers (1).csv"), Path("all"))
    'Ana Gil'
    """
    own = tidy(ANYONES.sub(" ", file.stem.replace("_", " "))).strip(" -")
    return own or (tidy(file.parent.name) if file.parent != root else "")


def _read(file: Path, is_named: bool, dealt: Dealt, chosen: Chosen) -> Sheet:
    def refusal(message: Phrase) -> InputError:
        return InputError(AT(place=file, message=message))

    if file.suffix.lower() == ".zip":
        raise refusal(words.UNZIP)
    if not (is_named or is_sheet(file)):
        raise refusal(words.NOT_A_SHEET)
    sheet = read_sheet(file, dealt.quantity_name, chosen)
    if not sheet.people:
        raise refusal(words.NO_QUANTITIES(names=dealt.some_names))
    return sheet
