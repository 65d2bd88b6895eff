"""Writing files whole or not at all."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from xordoc.errors import InputError
from xordoc.words import Phrase
from xordoc.words import writing as words
from xordoc.words.problem import UNWRITABLE

REASONS = {
    errno.ENOSPC: words.DISK_FULL,
    errno.EDQUOT: words.DISK_FULL,
    errno.EFBIG: words.TOO_LARGE,
}


@contextmanager
def writing(path: Path | Phrase) -> Iterator[None]:
    """Turn the system's refusal into a message."""
    try:
        yield
    except OSError as error:
        raise InputError(REASONS.get(error.errno or 0, UNWRITABLE)(path=path)) from None


def encoded(path: Path, pieces: Iterable[str]) -> Iterator[bytes]:
    """UTF-8. Excel needs a byte order mark to read a CSV's accents, so such a file gets one."""
    marked = path.suffix.lower() == ".csv"
    for n, piece in enumerate(pieces):
        yield piece.encode("utf-8-sig" if marked and n == 0 and not piece.isascii() else "utf-8")


def real(path: Path) -> Path:
    """Where links lead. `Path.resolve` would fail on a loop before Python 3.13."""
    return Path(os.path.realpath(path))


def refuse_read_only(path: Path) -> None:
    """The mode is read too, since the system lets an administrator write anything."""
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise InputError(words.READ_ONLY(path=path))


def inherit_permissions(new: Path, old: Path) -> None:
    """Give `new` the owner, group and mode of `old`, as far as the system allows."""
    if not old.exists():
        return
    status = old.stat()
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(new, -1, status.st_gid)
            os.chown(new, status.st_uid, -1)
    if new.stat().st_mode != status.st_mode:
        new.chmod(stat.S_IMODE(status.st_mode))


@contextmanager
def drafted(target: Path, pieces: Iterable[bytes]) -> Iterator[Path]:
    """A complete file beside `target`, which is removed unless it is moved into place."""
    draft = target.with_name(f".xordoc-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            inherit_permissions(draft, target)  # first, so that private content is never exposed
            file.writelines(pieces)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def made(folder: Path) -> Iterator[None]:
    """Make a folder and its parents, and take away the new ones that end up empty."""
    missing = list(takewhile(lambda path: not path.exists(), [folder, *folder.parents]))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    finally:
        for path in missing:
            with suppress(OSError):
                path.rmdir()
