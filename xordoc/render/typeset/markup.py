"""Plain text, LaTeX and MathML: how each one writes a symbol, a numeral and a sign."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape

from xordoc.notation.spelling import GREEK, GREEK_NAMES

BREAK = "\n"  # marks where a typeset line may wrap


@dataclass(frozen=True, eq=False)
class Markup:
    forms: dict[str, str]
    number: Callable[[str], str] = str
    word: Callable[[str], str] = str  # a letter, the name of a Greek one, or a short word
    script: Callable[[str], str] = str
    inline: Callable[[str], str] = str  # a formula among words
    typeset: bool = True  # fractions and exponents stand on two levels, and so need no brackets


def math(markup: str) -> str:
    """One element per stretch between breaks: Chromium never wraps one, nor Firefox an mrow."""
    opening, closing = '<math displaystyle="true"><mrow>', "</mrow></math>"
    return f"{opening}{markup.replace(BREAK, closing + opening)}{closing}"


def _latex_number(text: str) -> str:
    mantissa, e, exponent = text.partition("e")
    return rf"{mantissa}\times 10^{{{exponent}}}" if e else mantissa


def _latex_word(word: str) -> str:
    name = GREEK_NAMES.get(word, word)
    if name in GREEK:
        return "o" if name == "omicron" else f"\\{name}"
    if name.isdigit():
        return rf"\mathbf{{{name}}}"
    if not name.isascii():
        return rf"\textit{{{name}}}"
    return name if len(name) == 1 else rf"\mathrm{{{name}}}"


def _latex_script(index: str) -> str:
    return rf"\mathrm{{{index}}}" if any(map(str.isalpha, index)) else index


def _mathml_number(text: str) -> str:
    mantissa, e, exponent = text.partition("e")
    if e:
        power = f"<msup><mn>10</mn><mrow>{_mathml_number(exponent)}</mrow></msup>"
        return f"{_mathml_number(mantissa)}<mo>×</mo>{power}"
    return f"{_MINUS}<mn>{text[1:]}</mn>" if text[0] == "-" else f"<mn>{text}</mn>"


def _mathml_word(word: str) -> str:
    if word.isdigit():
        return f'<mn style="font-weight:bold">{word}</mn>'
    return f"<mi>{escape(GREEK.get(word, word))}</mi>"


def _mathml_script(index: str) -> str:
    return f"<mn>{index}</mn>" if index.isdigit() else f"<mtext>{escape(index)}</mtext>"


_MINUS = '<mo lspace="0" rspace="0">−</mo>'
_OPEN, _CLOSE = '<mo stretchy="false">(</mo>', '<mo stretchy="false">)</mo>'

TEXT = Markup(
    {
        "=": " = ",
        "+": " + ",
        "-": " - ",
        "*": "*",
        ",": ", ",
        "()": "({})",
        "/": "{}/{}",
        "neg": "-{}",
        "square": "{}^2",
        "exp": "exp({})",
        "call": "{}",
        "step": "[{} > 0]",
        "@": " @ ",
        "⊙": "*",
        "T": "{}^T",
        "tall()": "({})",
        "matrix": "[{}]",
        "row": "[{}]",
        "next row": ", ",
        "next cell": ", ",
    },
    typeset=False,
)
LATEX = Markup(
    {
        "=": " = ",
        "+": " + ",
        "-": " - ",
        "*": r" \cdot ",
        ",": ", ",
        "()": "({})",
        "/": r"\frac{{{}}}{{{}}}",
        "neg": "-{}",
        "square": "{{{}}}^2",
        "exp": "e^{{{}}}",
        "call": "\\{}",
        "other call": r"\text{{{}}}",
        "step": "[{} > 0]",
        "letter": "{letter}",
        "letter_": "{letter}_{{{low}}}",
        "letter^": "{letter}^{{{high}}}",
        "letter_^": "{letter}_{{{low}}}^{{{high}}}",
        "group": "{}",
        "star": r"\ast",
        "change": r"\Delta {}",
        "partial": r"\frac{{\partial {}}}{{\partial {}}}",
        "@": r" \cdot ",
        "⊙": r" \odot ",
        "T": r"{{{}}}^{{\top}}",
        "tall()": r"\left({}\right)",
        "matrix": r"\begin{{bmatrix}}{}\end{{bmatrix}}",
        "row": "{}",
        "next row": r" \\ ",
        "next cell": " & ",
    },
    _latex_number,
    _latex_word,
    _latex_script,
    "${}$".format,
)
MATHML = Markup(
    {
        "=": "<mo>=</mo>",
        "+": BREAK + '<mo form="infix">+</mo>',
        "-": BREAK + '<mo form="infix">−</mo>',
        "*": BREAK + '<mo lspace=".12em" rspace=".12em">⋅</mo>',
        ",": "<mo>,</mo>",
        "()": _OPEN + "{}" + _CLOSE,
        "/": "<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>",
        "neg": _MINUS + "{}",
        "square": "<msup><mrow>{}</mrow><mn>2</mn></msup>",
        "exp": "<msup><mi>e</mi><mrow>{}</mrow></msup>",
        "call": "<mi>{}</mi>",
        "step": '<mo stretchy="false">[</mo>{}<mo>&gt;</mo><mn>0</mn><mo stretchy="false">]</mo>',
        "letter": "{letter}",
        "letter_": "<msub>{letter}{low}</msub>",
        "letter^": "<msup>{letter}{high}</msup>",
        "letter_^": "<msubsup>{letter}{low}{high}</msubsup>",
        "group": "<mrow>{}</mrow>",
        "marked": '<mrow class="xd-fault">{}</mrow>',
        "star": "<mo>∗</mo>",
        "change": '<mi mathvariant="normal">Δ</mi>{}',
        "partial": "<mfrac><mrow><mi>∂</mi>{}</mrow><mrow><mi>∂</mi>{}</mrow></mfrac>",
        "@": BREAK + '<mo lspace=".12em" rspace=".12em">⋅</mo>',
        "⊙": BREAK + '<mo form="infix">⊙</mo>',
        "T": "<msup><mrow>{}</mrow><mi>⊤</mi></msup>",
        "tall()": "<mo>(</mo>{}<mo>)</mo>",
        "matrix": "<mrow><mo>[</mo><mtable>{}</mtable><mo>]</mo></mrow>",
        "row": "<mtr><mtd>{}</mtd></mtr>",
        "next row": "",
        "next cell": "</mtd><mtd>",
    },
    _mathml_number,
    _mathml_word,
    _mathml_script,
    math,
)
