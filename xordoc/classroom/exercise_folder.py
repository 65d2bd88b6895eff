"""Putting a set of exercises in its folder, without losing what was there."""

import csv
import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from xordoc.errors import InputError
from xordoc.files import inherit_permissions, made, refuse_read_only, writing
from xordoc.words import files as words

OUTPUTS = ("problems", "statements.html", "solutions.html", "answers.csv")
SEAT = ["student", "problem"]  # the class sheet's columns before the answers


def earlier_work(folder: Path) -> list[Path]:
    """What a new set would replace."""
    with writing(folder):
        found = [folder / name for name in OUTPUTS if os.path.lexists(folder / name)]
        return found + sorted(folder.glob("problems/*"))


def refuse_earlier_work(folder: Path, force: bool) -> None:
    """`force` replaces only a set whose class sheet shows that nobody has answered it."""
    found = earlier_work(folder)
    if not found:
        return
    with writing(folder):
        for sheet in sorted(folder.glob("[aA]nswers*")):  # also one saved as a workbook
            if not _is_blank(sheet):
                raise InputError(words.MAY_HOLD_ANSWERS(path=sheet))
        for path in found:
            if not _is_of_the_set(path, folder):
                raise InputError(words.NOT_OF_THE_SET(path=path))
            refuse_read_only(path)
    if not force:
        raise InputError(words.EARLIER_SET(path=found[0]))


def _is_blank(sheet: Path) -> bool:
    """Whether it is laid out as it was written, with nothing after the names and problems."""
    if not sheet.is_file():
        return False
    with sheet.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        try:
            header, *rows = filter(None, csv.reader(file, strict=True))
        except (csv.Error, ValueError):
            return False
    nothing = [""] * len(header[len(SEAT) :])
    return header[: len(SEAT)] == SEAT and all(row[len(SEAT) :] == nothing for row in rows)


def _is_of_the_set(path: Path, folder: Path) -> bool:
    if path.is_symlink():
        return False
    if path == folder / "problems":  # without their sheet, they may have been answered elsewhere
        return path.is_dir() and ((folder / "answers.csv").exists() or not any(path.iterdir()))
    return path.is_file() and (
        path.parent == folder or bool(re.fullmatch(r"p\d+\.toml", path.name))
    )


@contextmanager
def drafted_set(folder: Path, force: bool) -> Iterator[Path]:
    """An empty folder to write `OUTPUTS` in. They all move to `folder` afterwards, or none does."""
    with (
        writing(folder),
        made(folder),
        tempfile.TemporaryDirectory(prefix=".xordoc-", dir=folder) as scratch,
    ):
        draft = Path(scratch)
        yield draft
        refuse_earlier_work(folder, force)  # someone may have written there in the meantime
        for path in draft.rglob("*"):
            inherit_permissions(path, folder / path.relative_to(draft))
        with ExitStack() as undo:
            for name in OUTPUTS:
                if (folder / name).exists():
                    _move(folder / name, draft / f"old-{name}", undo)
                _move(draft / name, folder / name, undo)
            undo.pop_all()


def _move(source: Path, destination: Path, undo: ExitStack) -> None:
    def move_back() -> None:
        with suppress(FileNotFoundError):
            destination.rename(source)

    undo.callback(move_back)  # first, since a signal may come just after the move
    source.rename(destination)
