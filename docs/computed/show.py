"""The `show` object of the pages' blocks, and how values read inside a sentence."""

import csv
import inspect
import io
import os
import shlex
from collections.abc import Callable, Iterable
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, is_dataclass, replace
from functools import cache
from html import escape
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

import xordoc
from xordoc.cli import main
from xordoc.render.solution import Solution
from xordoc.render.typeset.numerals import pretty
from xordoc.render.typeset.tables import Table
from xordoc.words import Phrase

if TYPE_CHECKING:
    from xordoc.render.plots.charts import Plot

QUOTED = Path(__file__).parents[1] / "quoted"
STALE = Phrase(
    "Con este ejemplo, lo anterior no se cumple.", "With this example, that does not hold."
)
COMPARISON = Phrase("cantidad|«publicado»|calculado", "quantity|“published”|computed")

Drawn = tuple["Plot", Phrase]  # with its text alternative


def inline(value: object, digits: int = 6) -> str:
    """A value in a sentence or a table."""
    if isinstance(value, float):
        return pretty(value, digits)
    if isinstance(value, int) and value >= 10_000:
        return f"{value:,}".replace(",", "\N{NARROW NO-BREAK SPACE}")
    return str(value)


def operand(value: float, digits: int = 6) -> str:
    """The same inside a formula, where a negative one needs brackets."""
    return f"({inline(value, digits)})" if value < 0 else inline(value, digits)


def example(name: str) -> xordoc.Problem:
    """A problem file that the site offers."""
    return xordoc.load(QUOTED.parent / "examples" / f"{name}.toml")


def quoted(source: str) -> dict[str, str]:
    """The figures that a source prints."""
    with (QUOTED / f"{source}.csv").open(encoding="utf-8") as file:
        return {name: text for name, text in list(csv.reader(file))[1:]}  # noqa: C416


def run(command: str, lang: str, folder: Path) -> str:
    """What a command prints."""
    with (
        chdir(folder),
        patch.dict(os.environ, COLUMNS="84"),
        redirect_stdout(io.StringIO()) as printed,
        redirect_stderr(io.StringIO()) as complaints,
        suppress(SystemExit),  # after --help
    ):
        if main([*shlex.split(command)[1:], "--lang", lang]):
            raise RuntimeError(f"{command} failed: {complaints.getvalue()}")
    return printed.getvalue()


@dataclass(frozen=True)
class Show:
    """Each method gives HTML in the page's language."""

    lang: str

    def figure(self, draw: Callable[[str], Drawn]) -> str:
        return _unsearched(_figure(draw, self.lang))

    def html(self, html: str) -> str:
        return _unsearched(html)

    def drawing(self, draw: Callable[[str], str]) -> str:
        """A figure that its function draws in SVG or HTML."""
        return _unsearched(draw(self.lang))

    def source(self, *functions: Any) -> str:
        """Code of the package, as it stands."""
        from literate.blocks import highlighted

        return _unsearched(highlighted("\n\n".join(map(inspect.getsource, functions))))

    def table(self, header: Phrase, rows: Iterable[Iterable[object]], words: bool = False) -> str:
        """`header` has a `|` between its columns."""
        columns = header.to(self.lang).split("|")
        cells = [
            [c.to(self.lang) if isinstance(c, Phrase) else inline(c) for c in row] for row in rows
        ]
        return _unsearched(Table(", ".join(columns), columns, cells, words).html())

    def comparison(self, source: str, solution: Solution, digits: int, *names: str) -> str:
        """A source's figures, as quotations, beside the engine's."""
        figures = quoted(source)
        marks = Phrase("«{text}»", "“{text}”")
        rows = [
            (name, marks(text=figures[name].replace("-", "−")), pretty(solution[name], digits))
            for name in names or figures
        ]
        return self.table(COMPARISON, rows)

    def console(self, command: str, printed: str | None = None, lines: int | None = None) -> str:
        """A command and what it prints, or its first `lines`."""
        text = (_printed(command, self.lang) if printed is None else printed).splitlines()
        body = escape("\n".join([*text[:lines], *["…"] * bool(text[lines or len(text) :])]))
        return _unsearched(
            f'<pre class="xd-console"><code><b>$ {escape(command)}</b>\n{body}</code></pre>'
        )


def _unsearched(html: str) -> str:
    return f"<div data-search-exclude>{html}</div>"


@cache
def _figure(draw: Callable[[str], Drawn], lang: str) -> str:
    from literate.plots import inline_svg

    figure, description = draw(lang)
    return inline_svg(figure, description.to(lang))


@cache
def _printed(command: str, lang: str) -> str:
    return run(command, lang, QUOTED.parent / "examples")


def _in(lang: str, value: Any) -> Any:
    """A result is computed once, and speaks each page's language."""
    speaks = is_dataclass(value) and not isinstance(value, type) and hasattr(value, "lang")
    return replace(value, lang=lang) if speaks else value


def variables(module: str | None, lang: str) -> dict[str, Any]:
    """What a page can use: its module's public names, and those that every page has."""
    from computed.site_example import is_original

    names = vars(import_module(f"computed.{module}")) if module else {}
    public = {name: _in(lang, value) for name, value in names.items() if not name.startswith("_")}
    helpers = {"show": Show(lang), "n": inline, "operand": operand}
    return public | helpers | {"lang": lang, "is_original": is_original}
