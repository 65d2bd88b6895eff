"""Running a code panel, and what its code prints, as HTML."""

import io
import math
import os
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from importlib.util import find_spec
from typing import Any

from xordoc.render.html import tag
from xordoc.training import trainers
from xordoc.words import browser as words

FILE = "<panel>"
MOST = {"text": 50_000, "html": 2_000_000}  # characters in one run, to keep the page responsive
LIBRARIES = {"numpy": "NumPy", "matplotlib": "matplotlib"}

Send = Callable[[dict[str, str]], object]


def shown(*values: Any) -> str:
    """One call of `print`. What displays itself in Jupyter does so here, and the rest is text."""
    if not _are_typeset(values):
        return f'<pre class="xd-output">{tag("code", " ".join(map(str, values)))}</pre>'
    html = "".join(value._repr_html_() for value in values)
    return re.sub(r"(?s)<style>.*?</style>", "", html)  # the page has them already


def _are_typeset(values: tuple[object, ...]) -> bool:
    """Only the package's own HTML is let into the page."""
    return bool(values) and all(
        kind.__module__.startswith("xordoc.") and hasattr(kind, "_repr_html_")
        for kind in map(type, values)
    )


class Flood(BaseException):
    """Too much output. A loop's `except Exception` does not catch it."""


class Output(io.StringIO):
    """Sends what is printed at once, so that a run which is stopped has shown it."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self.send, self.room = send, dict(MOST)

    def write(self, text: str) -> int:
        if fitting := text[: self.room["text"]]:
            self.send({"text": fitting})
        self._spend("text", len(text))
        return len(text)

    def print(self, *values: object, **options: Any) -> None:
        if options.get("file") is None and sys.stdout is self and _are_typeset(values):
            html = shown(*values)
            self._spend("html", len(html))
            self.send({"html": html})
        else:
            print(*values, **options)

    def _spend(self, kind: str, size: int) -> None:
        if size > self.room[kind]:
            self.room[kind] = 0
            raise Flood
        self.room[kind] -= size


def run(code: str, lang: str, send: Send) -> str | None:
    """Run a reader's program, and give its error if it has one. The interpreter is not reused."""
    os.environ["LC_ALL"] = lang
    sys.stdin = io.StringIO()
    if not find_spec("numpy"):
        trainers.NUMPY_IMPORT = math.inf  # type: ignore[assignment]  # so floats are always faster
    output = Output(send)
    try:
        with redirect_stdout(output), redirect_stderr(output):
            exec(compile(code, FILE, "exec"), {"__name__": "__main__", "print": output.print})
    except SystemExit as leaving:
        return str(leaving.code) if leaving.code else None
    except Flood:
        return words.TOO_MUCH_OUTPUT.to(lang)
    except BaseException as error:
        return _explained(error, code, lang)
    return None


def _explained(error: BaseException, code: str, lang: str) -> str:
    """The last of the reader's lines that it passed through, and then what went wrong."""
    frames = traceback.walk_tb(error.__traceback__)
    numbers = [number for frame, number in frames if frame.f_code.co_filename == FILE]
    if isinstance(error, SyntaxError) and error.filename == FILE and not numbers:
        numbers = [error.lineno or 1]
    if not numbers:
        return _cause(error, lang)
    line = "".join(code.split("\n")[numbers[-1] - 1 : numbers[-1]]).strip()
    return f"{words.AT_LINE(n=numbers[-1], line=line).to(lang)}\n{_cause(error, lang)}"[:2000]


def _cause(error: BaseException, lang: str) -> str:
    if isinstance(error, ModuleNotFoundError) and error.name in LIBRARIES:
        return words.NOT_IN_THE_BROWSER(library=LIBRARIES[error.name]).to(lang)
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    # This has Python's "Did you mean". The notes after it are Pyodide's, about its installer.
    first, *_ = traceback.TracebackException.from_exception(error).format_exception_only()
    return first.strip().removeprefix("xordoc.errors.")
