"""A page's `{{ values }}`, claims and `{% if %}` sentences, and its blocks' surroundings."""

import logging
import re
from collections.abc import Callable, Iterator
from textwrap import dedent, indent
from typing import Any, NamedTuple

from click import ClickException

log = logging.getLogger("mkdocs.literate")

PIECE = re.compile(
    r"^(?P<indent> *)(?P<ticks>```+)(?P<info>[^`\n]*)\n(?P<code>.*?)^(?P=indent)(?P=ticks)$"
    r"|`[^`\n]+`"
    r"|\{% (?P<tag>if|elif|else|endif) ?(?P<condition>[^\n]*?) ?%\}"
    r"|\{\{ (?P<value>[^\n]+?) \}\}|\{\{|\{%",
    re.MULTILINE | re.DOTALL,
)
RUNS = 'python exec="on"'
ONLY_SHOWN = re.compile(r'\w*( title="[^"]*")?')


class Page(NamedTuple):
    source: str = ""
    module: str | None = None  # of docs/computed, whose public names are the page's variables
    lang: str = "es"
    strict: bool = True  # a false claim fails the build, and is not only flagged


class PageError(ClickException):
    """The site's command prints its message, with no traceback."""


def filled_in(markdown: str, page: Page) -> str:
    from computed.show import STALE, inline, variables

    names = variables(page.module, page.lang)

    def evaluated(expression: str) -> Any:
        def claim(holds: bool) -> str:
            if holds:
                return ""
            (log.warning if page.strict else log.info)(f"{page.source}: {expression} does not hold")
            return f'<strong class="xd-stale">{STALE.to(page.lang)}</strong>'

        try:
            return eval(expression, names | {"claim": claim})
        except Exception as error:
            raise PageError(f"{page.source}: {expression} raised {error!r}") from error

    def expanded(piece: str | re.Match[str]) -> str:
        if isinstance(piece, str):
            return piece
        if piece["value"]:
            return inline(evaluated(piece["value"]))
        if piece[0] in ("{{", "{%"):
            raise PageError(
                f"{page.source}: a value or a condition needs a space inside its braces"
            )
        return _block(piece, page) if piece["ticks"] else piece[0]

    return "".join(map(expanded, _chosen(markdown, evaluated, page)))


def _chosen(
    markdown: str, evaluated: Callable[[str], Any], page: Page
) -> Iterator[str | re.Match[str]]:
    """The text and the pieces of the branches whose conditions hold. They do not nest."""
    inside, taken, showing, start = False, False, True, 0
    for piece in PIECE.finditer(markdown):
        tag = piece["tag"]
        if showing:
            yield markdown[start : piece.start()]
            yield "" if tag else piece
        start = piece.end()
        if tag and inside == (tag == "if"):
            raise PageError(f"{page.source}: {piece[0]} is out of place")
        if tag == "endif":
            inside, taken, showing = False, False, True
        elif tag:
            inside, showing = (
                True,
                not taken and (tag == "else" or bool(evaluated(piece["condition"]))),
            )
            taken = taken or showing
    if inside:
        raise PageError(f"{page.source}: an if has no endif")
    yield markdown[start:]


def _block(fence: re.Match[str], page: Page) -> str:
    """markdown-exec runs it, with the page's variables and a `print` that typesets."""
    info, code, ticks, pad = fence["info"], fence["code"], fence["ticks"], fence["indent"]
    if info == RUNS:
        block = f"Block({page.module!r}, {page.lang!r}, {dedent(code)!r})"
        opening = f"from literate.blocks import Block\nwith {block}.running(globals()):\n"
        body = indent(opening + indent(dedent(code), "    "), pad)
        return f'{pad}{ticks}{RUNS} html="on"\n{body}{pad}{ticks}'
    if (info == "python" and "print(" in code) or not ONLY_SHOWN.fullmatch(info):
        raise PageError(f"{page.source}: ```{info} would not run. Write ```{RUNS}")
    return fence[0]
