"""Which files a command may replace."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from xordoc.cli.extensions import implied
from xordoc.errors import InputError
from xordoc.words import solution
from xordoc.words import writing as words
from xordoc.words.problem import UNWRITABLE
from xordoc.writing import real, refuse_read_only, writing

TABLES_AND_PROBLEMS = (".csv", ".tsv", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".toml")
DESCRIPTORS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))
OPENINGS = (
    *("<!doctype html>", "<svg ", r"\documentclass"),
    *('{"steps": ', '{"epochs": ', '{"starts": ', '[{"student": '),
)


def is_stream(path: Path) -> bool:
    """A device, a pipe, or a name such as /dev/stdout for a file that is already open."""
    with writing(path):
        if not path.exists() or path.is_dir():
            return False
        return not path.is_file() or path.parent in DESCRIPTORS


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except OSError:
        return real(one) == real(other)


def refuse_inputs(outputs: Iterable[Path | None], inputs: Iterable[str | Path | None]) -> None:
    """A folder among the inputs stands for the problems, the quiz and the answers in it."""
    given = [Path(name) for name in inputs if name]
    for path in filter(None, outputs):
        with writing(path):
            read = (file for source in given for file in (source, *_read_in(source)))
            if path.is_file() and any(is_same_file(path, file) for file in read):
                raise InputError(words.IS_INPUT(path=path))


def _read_in(source: Path) -> Iterable[Path]:
    if os.path.isdir(source):  # noqa: PTH112
        from xordoc.classroom.deal.quiz import LIST, SETTINGS

        for pattern in ("*.[tT][oO][mM][lL]", "problems/*.toml", "[aA]nswers*", LIST, SETTINGS):
            yield from source.glob(pattern)


def check_destination(path: Path | None, force: bool) -> None:
    """Refuse a place that cannot be written, or that may hold someone's work."""
    if path is None or is_stream(path):
        return
    with writing(path):
        folder = real(path).parent
        if path.is_dir() or not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError(UNWRITABLE(path=path))
        if _is_of_a_quiz(real(path)):
            raise InputError(words.OF_A_QUIZ(path=path))
        if not os.path.lexists(real(path)):
            return
        refuse_read_only(path)
        if not (force or is_document(path)):
            raise InputError(words.PROTECTED(path=path))


def _is_of_a_quiz(path: Path) -> bool:
    """One of the files that `exercises` wrote, or a file in one of its folders."""
    for each in (path, path.parent):
        if (each.parent / "quiz.json").is_file() and (each.parent / "problems").is_dir():
            from xordoc.classroom.deal.quiz import OUTPUTS, SETTINGS

            return each.name.lower() in (*OUTPUTS, SETTINGS)
    return False


def is_document(path: Path) -> bool:
    """Whether a file is surely no table or problem. Any text at all could be a class list."""
    target, form = real(path), implied(path)
    if {path.suffix.lower(), target.suffix.lower()}.intersection(TABLES_AND_PROBLEMS):
        return False
    has_one_name = target.stat().st_nlink <= 1
    if form not in (None, "text") and form == implied(target) and has_one_name:
        return True
    with target.open(encoding="utf-8", errors="replace") as file:
        start = file.read(1000)
    return not start or start.startswith(OPENINGS) or _is_our_text(start)


def _is_our_text(start: str) -> bool:
    """Whether it opens as a solution, a training's summary or a report does."""
    from xordoc.words import grading, marking

    phrases = [solution.TITLE, solution.HISTORY_NOTE, solution.STARTS, marking.SCORE]
    patterns = [re.sub(r"\\\{.*?\\\}", r"\\S+", re.escape(text)) for p in phrases for text in p]
    patterns += [" {2,}".join(header.split("|")[:4]) for header in grading.CLASS_COLUMNS]
    heading = r"(.+\n\n)?"  # a student's name
    return any(re.match(heading + pattern, start) for pattern in patterns)
