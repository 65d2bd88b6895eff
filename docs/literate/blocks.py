"""Running a block: what it prints, and under that the panel with its code."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any
from unittest.mock import patch

from computed.show import variables
from computed.templates import download_size
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from literate.program import program
from xordoc.browser.panel import shown
from xordoc.words import Phrase

SUMMARY = Phrase("Ver el código", "Show the code")
NEEDS_LIBRARIES = re.compile(r"plot|numpy|train_starts")


@dataclass(frozen=True)
class Block:
    module: str | None
    lang: str
    code: str

    @contextmanager
    def running(self, scope: dict[str, Any]) -> Iterator[None]:
        """A block that uses `show` prints the site's own HTML. Any other is an example."""
        write = scope["print"]
        scope.update(variables(self.module, self.lang))
        if re.search(r"\bshow\b", self.code):
            yield
            return
        printed: list[str] = []
        scope["print"] = lambda *values: printed.append(_shown(values))
        with patch.dict(os.environ, LC_ALL=self.lang):
            yield
        write(f'<div class="xd-shown" data-search-exclude>{"".join(printed)}</div>{self._panel()}')

    def _panel(self) -> str:
        source = program(self.module, self.code)
        return (
            f'<details class="xd-code"{_runs(source)} data-search-exclude>'
            f"<summary>{SUMMARY.to(self.lang)}</summary>{highlighted(source)}</details>"
        )


def _runs(source: str) -> str:
    """The mark of a panel that the browser can run. It holds the size of the download."""
    if NEEDS_LIBRARIES.search(source) or not download_size():
        return ""
    return f' data-runs="{download_size()}"'


def _shown(values: tuple[object, ...]) -> str:
    if any(hasattr(value, "savefig") for value in values):
        from literate.plots import inline_svg

        return "".join(inline_svg(value, str(value)) for value in values)  # type: ignore[arg-type]
    return shown(*values)


@cache
def highlighted(source: str) -> str:
    return str(highlight(source, PythonLexer(), HtmlFormatter(wrapcode=True)))
