"""Typeset the pages' own LaTeX at build time, so that math needs no script."""

import re
from html import unescape
from typing import Any

from math_core import LatexError, LatexToMathML
from mkdocs.exceptions import PluginError
from mkdocs.structure.pages import Page

MATH = re.compile(r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([.,:;?)]*)', re.DOTALL)
CONVERTER = LatexToMathML(macros={"pd": r"\frac{\partial #1}{\partial #2}"}, fancy_error=False)


def on_page_content(html: str, page: Page, **_: Any) -> str:
    def convert(latex: str) -> str:
        try:
            return CONVERTER.convert_with_local_state(latex.replace("−", "-"), displaystyle=False)
        except LatexError as error:
            raise PluginError(f"{page.file.src_uri}: bad LaTeX in {latex!r}: {error}") from error

    def typeset(match: re.Match[str]) -> str:
        latex = unescape(match[2])
        if match[1] == "span":
            inline = convert(latex) + match[3]
            return f'<span class="xd-joined">{inline}</span>' if match[3] else inline
        # MathML cannot wrap, so each source line of a display is an element of its own.
        pieces = (convert(rf"{{\displaystyle {{}}{line} }}") for line in latex.strip().splitlines())
        return f'<div class="xd-formula">{"".join(pieces)}</div>'

    return MATH.sub(typeset, html)
