"""Give each page its own variables, fill in its `{{ values }}` and check its claims."""

import re
from itertools import count
from textwrap import indent
from typing import Any

from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page

log = get_plugin_logger("blocks")

PIECE = re.compile(
    r"^(?P<indent> *)(?P<ticks>```+)(?P<info>[^`\n]*)\n(?P<code>.*?)^(?P=indent)(?P=ticks)$"
    r"|`[^`\n]+`"
    r"|\{\{ (?P<value>[^\n]+?) \}\}|\{\{",
    re.MULTILINE | re.DOTALL,
)
OPENING = "from computed.show import variables\nglobals().update(variables{})\n"
RUNS = 'python exec="on"'
ONLY_SHOWN = re.compile(r'\w*( title="[^"]*")?')

_sessions = count()
_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_page_markdown(markdown: str, page: Page, config: Any, **_: Any) -> str:
    if "jupyter" in page.meta:
        return markdown
    from computed.show import STALE, inline, variables

    source, lang = page.file.src_uri, config.theme["language"]
    arguments = page.meta.get("computed"), lang
    names = variables(*arguments)
    # markdown-exec keeps a session's variables across pages, languages and rebuilds.
    session, opening = f"page-{next(_sessions)}", OPENING.format(arguments)

    def claim(holds: bool, expression: str) -> str:
        """A false claim fails a build. While serving, it is flagged where it stands."""
        if holds:
            return ""
        (log.info if _serving else log.warning)(f"{source}: {expression} does not hold")
        return f'<strong class="xd-stale">{STALE.to(lang)}</strong>'

    def expanded(piece: re.Match[str]) -> str:
        nonlocal opening
        if expression := piece["value"]:
            try:
                return inline(eval(expression, names | {"claim": lambda c: claim(c, expression)}))
            except Exception as error:
                raise PluginError(f"{source}: {{{{ {expression} }}}} raised {error!r}") from error
        if piece["info"] == RUNS:
            start, ticks, pad = opening, piece["ticks"], piece["indent"]
            opening = ""
            fence = f'{pad}{ticks}{RUNS} html="on" session="{session}"\n'
            return f"{fence}{indent(start, pad)}{piece['code']}{pad}{ticks}"
        if piece[0] == "{{":
            raise PluginError(f"{source}: a value needs a space inside each pair of braces")
        forgot_exec = piece["info"] == "python" and "show." in piece["code"]
        if piece["ticks"] and (forgot_exec or not ONLY_SHOWN.fullmatch(piece["info"])):
            raise PluginError(f"{source}: ```{piece['info']} would not run. Write ```{RUNS}")
        return piece[0]

    return PIECE.sub(expanded, markdown)
