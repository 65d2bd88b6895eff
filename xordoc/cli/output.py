"""Where a command's result goes, and in which format."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

from xordoc.engine.train import Progress
from xordoc.engine.validation import expected
from xordoc.errors import InputError
from xordoc.files import write_text, writing
from xordoc.words import command as words
from xordoc.words.problem import UNWRITABLE

EXTENSIONS = {"md": "markdown", "tex": "latex", "htm": "html"}
PICTURES = ("svg", "png", "pdf")
PATIENCE = 0.5  # seconds before a progress bar is worth showing


def extension(path: Path | None) -> str:
    return path.suffix.lower().removeprefix(".") if path else ""


def format_of(args: Namespace, formats: Sequence[str]) -> str:
    implied = EXTENSIONS.get(extension(args.out), extension(args.out))
    return str(args.format or (implied if implied in formats else "text"))


def picture_kind(path: Path, option: str) -> str:
    if extension(path) not in PICTURES:
        raise expected(option, words.A_PICTURE, path.name)
    return extension(path)


def check_destination(path: Path | None, *inputs: str | Path | None) -> None:
    """Refuse, before any work, a place that cannot be written or that holds someone's work."""
    if path is None:
        return
    with writing(path):
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(UNWRITABLE(path=path))
        is_input = path.resolve() in [Path(name).resolve() for name in inputs if name]
        if path.is_file() and (is_input or extension(path) == "toml" or _is_answer_sheet(path)):
            raise InputError(words.PROTECTED(path=path))
    if extension(path) in ("xlsx", "xls", "ods"):
        raise InputError(words.NOT_A_WORKBOOK(path=path))


def _is_answer_sheet(path: Path) -> bool:
    if extension(path) not in ("csv", "tsv", "txt", ""):
        return False
    from xordoc.marking.sheets import holds_answers

    return holds_answers(path)


def emit(path: Path | None, pieces: Iterable[str]) -> None:
    if path:
        write_text(path, pieces)
    else:
        sys.stdout.writelines(pieces)


@contextmanager
def progress_bar(epochs: int, wanted: bool = True) -> Iterator[Progress | None]:
    """In a terminal, a bar that appears once a run has proved long."""
    bar: Any = None
    started, done = monotonic(), 0.0

    def advance(count: float) -> None:
        nonlocal bar, done
        done += count
        if bar is None and monotonic() - started > PATIENCE:
            from tqdm import tqdm

            bar = tqdm(total=epochs, initial=int(done), leave=False, unit="")
        if bar is not None:
            bar.update(int(done) - bar.n)

    try:
        yield advance if wanted and sys.stderr.isatty() else None
    finally:
        if bar is not None:
            bar.close()
