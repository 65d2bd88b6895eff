"""Typeset the pages' own LaTeX at build time, so that math needs no script."""

import re
from functools import cache
from html import escape, unescape
from unicodedata import normalize
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from literate.template import PageError

MATH = re.compile(
    r'<(span|div) class="arithmatex">\\[(\[](.*?)\\[)\]]</\1>([.,:;?)»”]*)', re.DOTALL
)
COLOURS = {
    "X": "data",
    "y": "data",
    "w": "weight",
    "b": "weight",
    "z": "net",
    "f": "out",
    "E": "error",
}
LETTER = re.compile(rf"<(mi|msub|msup|msubsup)>((?:<mi>)?([{''.join(COLOURS)}])</mi>)")
SUBSCRIPTS = str.maketrans("0123456789ijk", "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖ")
CONVERTER = LatexToMathML(macros={"pd": r"\frac{\partial #1}{\partial #2}"}, fancy_error=False)


def typeset(html: str) -> str:
    return MATH.sub(_typeset, html)


def _typeset(match: re.Match[str]) -> str:
    latex = unescape(match[2])
    if match[1] == "span":
        inline = _converted(latex) + match[3]
        return f'<span class="xd-joined">{inline}</span>' if match[3] else inline
    # MathML cannot wrap, so each source line of a display is an element of its own.
    pieces = (_converted(rf"{{\displaystyle {{}}{line} }}") for line in latex.strip().splitlines())
    return f'<div class="xd-formula" data-search-exclude>{"".join(pieces)}</div>'


@cache
def _converted(latex: str) -> str:
    try:
        mathml = CONVERTER.convert_with_local_state(latex.replace("−", "-"), displaystyle=False)
    except LatexError as error:
        raise PageError(f"bad LaTeX in {latex!r}: {error}") from error
    return _coloured(mathml)


def _coloured(mathml: str) -> str:
    """The lesson's letters take the colours that they have in its lines and figures."""

    def colour(match: re.Match[str]) -> str:
        return f'<{match[1]} class="xd-{COLOURS[match[3]]}">{match[2]}'

    return LETTER.sub(colour, mathml)


def spelled_out(html: str) -> str:
    """Each formula as a line of text, such as ∂E/∂w₅, for where MathML cannot go."""
    return re.sub(r"(?s)<math.*?</math>", lambda math: _as_text(math[0]), html)


@cache
def _as_text(mathml: str) -> str:
    named = r"&(?!lt;|gt;|amp;|#)\w+;"  # XML knows few of HTML's entities
    return escape(_spelled(fromstring(re.sub(named, lambda name: unescape(name[0]), mathml))))


def _spelled(node: Element) -> str:
    def grouped(text: str) -> str:
        outside_brackets = re.sub(r"\(.*\)", "", text)
        return f"({text})" if re.search(r"[ −]", outside_brackets) else text

    match node.tag, [_spelled(child) for child in node]:
        case "mfrac", [above, below]:
            return f"{grouped(above)}/{grouped(below)}"
        case "msub" | "munder", [base, index]:
            return base + index.translate(SUBSCRIPTS)
        case "msup", [base, power]:
            return base + (power if power in "∗*′" else f"^{grouped(power)}")
        case "msubsup", [base, index, power]:
            return base + index.translate(SUBSCRIPTS) + power
        case "mo", [] if node.text in ("=", "+", "≈", "<", ">"):
            return f" {node.text} "
        case _, parts:
            return normalize("NFKC", node.text or "") + "".join(parts)
