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

NOT_HERE = Phrase(
    "Este programa necesita NumPy o Matplotlib, que el navegador no carga. Cópialo y ejecútalo "
    "en tu equipo, con el paquete xordoc instalado.",
    "This program needs NumPy or Matplotlib, which the browser does not load. Copy it, and run it "
    "on your own computer with the xordoc package installed.",
)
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
        runs = f' data-runs="{download_size()}"' if download_size() else ""  # the bytes to fetch
        notice = ""
        if NEEDS_LIBRARIES.search(source):
            runs, notice = "", f"<p>{NOT_HERE.to(self.lang)}</p>"
        return (
            f'<section class="xd-code"{runs} data-search-exclude>'
            f"{highlighted(source)}{notice}</section>"
        )


def _shown(values: tuple[object, ...]) -> str:
    if any(hasattr(value, "savefig") for value in values):
        from literate.plots import inline_svg

        return "".join(inline_svg(value, str(value)) for value in values)  # type: ignore[arg-type]
    return shown(*values)


@cache
def highlighted(source: str) -> str:
    return str(highlight(source, PythonLexer(), HtmlFormatter(wrapcode=True)))
