"""Which files a command may replace."""

import os
from collections.abc import Iterable
from pathlib import Path

from xordoc.classroom.quiz_files import LIST, OUTPUTS, SETTINGS
from xordoc.cli.extensions import PICTURES, implied
from xordoc.errors import InputError
from xordoc.words import writing as words
from xordoc.words.problem import UNWRITABLE
from xordoc.writing import real, refuse_read_only, writing

DOCUMENTS = ("markdown", "latex", "html", "json", *PICTURES)
DESCRIPTORS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))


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
        if (each.parent / SETTINGS).is_file() and (each.parent / "problems").is_dir():
            return each.name.lower() in (*OUTPUTS, SETTINGS)
    return False


def is_document(path: Path) -> bool:
    """Whether its name, and that of what it links to, say that it is no table or problem.

    Any plain text could be a class list, and a file with hard links has names that we cannot see.
    """
    form, target = implied(path), real(path)
    if form in (None, "text"):
        return target.stat().st_size == 0
    return form in DOCUMENTS and form == implied(target) and target.stat().st_nlink <= 1
