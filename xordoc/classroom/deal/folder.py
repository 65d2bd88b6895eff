"""Putting a set of exercises in its folder, without losing what was there."""

import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from xordoc.classroom.deal.quiz import Quiz, read_quiz
from xordoc.classroom.quiz_files import OUTPUTS, SETTINGS
from xordoc.errors import InputError
from xordoc.words import writing as words
from xordoc.writing import inherit_permissions, made, refuse_read_only, writing


def earlier_work(folder: Path) -> list[Path]:
    """What a new set would replace."""
    with writing(folder):
        found = [folder / name for name in (*OUTPUTS, SETTINGS) if os.path.lexists(folder / name)]
        return found + sorted(folder.glob("problems/*"))


def answer_sheets(folder: Path) -> list[Path]:
    """The set's own, and any copy of them, such as one saved in another format."""
    return sorted(folder.glob("[aA]nswers*"))


def refuse_earlier_work(folder: Path, force: bool) -> None:
    """`force` replaces only a set that is as it was written, so that nobody has answered it."""
    found = earlier_work(folder)
    if not found:
        return
    with writing(folder):
        written = (read_quiz(folder) or Quiz()).written
        for path in answer_sheets(folder):
            if checksum(path) != written.get(path.name):
                raise InputError(words.MAY_HOLD_ANSWERS(path=path))
        for path in (folder / name for name in OUTPUTS):
            if checksum(path) != written.get(path.name, ""):
                raise InputError(words.NOT_OF_THE_SET(path=path))
        for path in found:
            refuse_read_only(path)
    if not force:
        raise InputError(words.EARLIER_SET(path=found[0]))


def checksum(path: Path) -> str:
    """Of a file, or of a folder without its hidden files. Empty if there is nothing."""
    if path.is_symlink():
        return "link"
    if path.is_dir():
        inside = sorted(each for each in path.iterdir() if not each.name.startswith("."))
        content = " ".join(map(checksum, inside)).encode()
    else:
        content = path.read_bytes() if path.is_file() else b""
    return f"{zlib.crc32(content):08x}" if path.exists() else ""


@contextmanager
def drafted_set(folder: Path, quiz: Quiz, force: bool) -> Iterator[Path]:
    """An empty folder to write `OUTPUTS` in. They all move to `folder` afterwards, or none does."""
    with (
        writing(folder),
        made(folder),
        tempfile.TemporaryDirectory(prefix=".xordoc-", dir=folder) as scratch,
    ):
        draft = Path(scratch)
        yield draft
        written = {path.name: checksum(path) for path in sorted(draft.iterdir())}
        (draft / SETTINGS).write_text(replace(quiz, written=written).json(), encoding="utf-8")
        refuse_earlier_work(folder, force)  # someone may have written there in the meantime
        for path in draft.rglob("*"):
            inherit_permissions(path, folder / path.relative_to(draft))
        with ExitStack() as undo:
            for name in (*OUTPUTS, SETTINGS):
                if (folder / name).exists():
                    _move(folder / name, draft / f"old-{name}", undo)
                if (draft / name).exists():
                    _move(draft / name, folder / name, undo)
            undo.pop_all()


def _move(source: Path, destination: Path, undo: ExitStack) -> None:
    def move_back() -> None:
        with suppress(FileNotFoundError):
            destination.rename(source)

    undo.callback(move_back)  # first, since a signal may come just after the move
    source.rename(destination)
