"""Writing a file whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from xordoc.errors import InputError
from xordoc.words.problem import UNWRITABLE


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn the system's refusal into a message."""
    try:
        yield
    except OSError:
        raise InputError(UNWRITABLE(path=path)) from None


def write_bytes(path: Path, pieces: Iterable[bytes]) -> None:
    """Fill a draft beside `path`, which takes its place once it is complete."""
    with writing(path):
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            with path.open("wb") as file:
                file.writelines(pieces)
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        try:
            with draft.open("wb") as file:
                file.writelines(pieces)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_text(path: Path, pieces: Iterable[str]) -> None:
    """UTF-8. Excel needs a byte order mark to read a CSV's accents, so such a file gets one."""
    marked = path.suffix.lower() == ".csv"
    write_bytes(
        path,
        (
            piece.encode("utf-8-sig" if marked and n == 0 and not piece.isascii() else "utf-8")
            for n, piece in enumerate(pieces)
        ),
    )
