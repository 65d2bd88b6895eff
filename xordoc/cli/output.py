"""Sending a command's results to files and to standard output."""

import errno
import os
import sys
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from xordoc.cli.protection import check_destination, is_stream
from xordoc.words import writing as words
from xordoc.writing import drafted, encoded, made, real, writing

Content = bytes | Iterable[str]


def emit(results: Mapping[Path | None, Content], force: bool) -> None:
    """Write every result, or change no file. `None` stands for standard output."""
    with ExitStack() as cleanup:
        drafts = {}
        for path, content in results.items():
            if path and not is_stream(path):
                with writing(path):
                    drafts[path] = cleanup.enter_context(drafted(real(path), _bytes(path, content)))
        for path, content in results.items():
            if path is None:
                assert not isinstance(content, bytes)
                show(content)
            elif path not in drafts:
                _stream(path, content)
        for path in drafts:
            check_destination(path, force)  # a file may have appeared during a long run
        for path, draft in drafts.items():
            with writing(path):
                draft.replace(real(path))


def emit_in(folder: Path, files: Iterable[tuple[str, str]], force: bool) -> list[Path]:
    """The same, for named texts in a folder that may be new. Give their paths."""
    results: dict[Path | None, Content] = {folder / name: [text] for name, text in files}
    with writing(folder), made(folder):
        emit(results, force)
    return list(filter(None, results))


def show(pieces: Iterable[str]) -> None:
    """Print. A broken pipe only means that a reader such as `head` has seen enough."""
    with writing(words.STANDARD_OUTPUT), suppress(BrokenPipeError):
        if sys.stdout is None:
            raise OSError(errno.EBADF, "closed")
        try:
            sys.stdout.writelines(pieces)
            sys.stdout.flush()
        except OSError:
            # Python would try the rest again on its way out, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            raise


def _stream(path: Path, content: Content) -> None:
    """Appending keeps what `>>` meant to keep, when the path is /dev/stdout."""
    with writing(path), suppress(BrokenPipeError), path.open("ab") as file:
        file.writelines(_bytes(path, content))


def _bytes(path: Path, content: Content) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else encoded(path, content)
