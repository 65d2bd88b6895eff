"""A formula as plain text, LaTeX or MathML."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from xordoc.engine.expression import Op, Quantity, Term

BREAK = "\n"  # marks where a typeset line may wrap

# How tightly a piece holds together. It is bracketed where a tighter one is needed.
LOOSE, SUM, PRODUCT, ATOM = range(4)


class Notation(NamedTuple):
    """How to write a quantity, a numeral and each operation."""

    symbol: Callable[[Quantity], str]
    number: Callable[[str], str]
    forms: dict[str, str]
    stacked: bool  # fractions and exponents stand on two levels, and so need no brackets


def _typeset(q: Quantity, forms: dict[str, str]) -> str:
    def scripted(letter: str, low: str, high: str) -> str:
        form = "letter" + "_" * bool(low) + "^" * bool(high)
        return forms[form].format(letter=letter, low=low, high=high)

    if q.kind == "alpha":
        return forms["alpha"]
    index = forms["index"].format(q.index) if q.index else ""
    row = forms["row"].format(q.row) if q.row else ""
    if q.kind.startswith("dE/d"):
        return forms["partial"].format(scripted("E", "", row), scripted(q.kind[-1], index, row))
    if q.kind == "E" and not row:
        return scripted("E", forms["total"], "")
    return scripted(q.kind[0], index, forms["star"] if "*" in q.kind else row)


def _latex_number(text: str) -> str:
    mantissa, e, exponent = text.partition("e")
    return rf"{mantissa}\times 10^{{{exponent}}}" if e else mantissa


def _mathml_number(text: str) -> str:
    mantissa, e, exponent = text.partition("e")
    if e:
        power = f"<msup><mn>10</mn><mrow>{_mathml_number(exponent)}</mrow></msup>"
        return f"{_mathml_number(mantissa)}<mo>×</mo>{power}"
    return f"{_MINUS}<mn>{text[1:]}</mn>" if text[0] == "-" else f"<mn>{text}</mn>"


_MINUS = '<mo lspace="0" rspace="0">−</mo>'
_OPEN, _CLOSE = '<mo stretchy="false">(</mo>', '<mo stretchy="false">)</mo>'

_TEXT = {
    "+": " + ",
    "-": " - ",
    "*": "*",
    ",": ", ",
    "()": "({})",
    "/": "{}/{}",
    "neg": "-{}",
    "square": "{}^2",
    "exp": "exp({})",
    "call": "{}({})",
    "step": "[{} > 0]",
}
_LATEX = {
    "+": " + ",
    "-": " - ",
    "*": r" \cdot ",
    ",": ", ",
    "()": "({})",
    "/": r"\frac{{{}}}{{{}}}",
    "neg": "-{}",
    "square": "{{{}}}^2",
    "exp": "e^{{{}}}",
    "call": "\\{}({})",
    "step": "[{} > 0]",
    "letter": "{letter}",
    "letter_": "{letter}_{{{low}}}",
    "letter^": "{letter}^{{{high}}}",
    "letter_^": "{letter}_{{{low}}}^{{{high}}}",
    "index": "{}",
    "row": "[{}]",
    "star": r"\ast",
    "total": r"\mathrm{total}",
    "alpha": r"\alpha",
    "partial": r"\frac{{\partial {}}}{{\partial {}}}",
}
_MATHML = {
    "+": BREAK + '<mo form="infix">+</mo>',
    "-": BREAK + '<mo form="infix">−</mo>',
    "*": BREAK + '<mo lspace=".12em" rspace=".12em">⋅</mo>',
    ",": "<mo>,</mo>",
    "()": _OPEN + "{}" + _CLOSE,
    "/": "<mfrac><mrow>{}</mrow><mrow>{}</mrow></mfrac>",
    "neg": _MINUS + "{}",
    "square": "<msup><mrow>{}</mrow><mn>2</mn></msup>",
    "exp": "<msup><mi>e</mi><mrow>{}</mrow></msup>",
    "call": "<mi>{}</mi>" + _OPEN + "{}" + _CLOSE,
    "step": '<mo stretchy="false">[</mo>{}<mo>&gt;</mo><mn>0</mn><mo stretchy="false">]</mo>',
    "letter": "<mi>{letter}</mi>",
    "letter_": "<msub><mi>{letter}</mi>{low}</msub>",
    "letter^": "<msup><mi>{letter}</mi>{high}</msup>",
    "letter_^": "<msubsup><mi>{letter}</mi>{low}{high}</msubsup>",
    "index": "<mn>{}</mn>",
    "row": "<mtext>[{}]</mtext>",
    "star": "<mo>∗</mo>",
    "total": "<mtext>total</mtext>",
    "alpha": "<mi>α</mi>",
    "partial": "<mfrac><mrow><mi>∂</mi>{}</mrow><mrow><mi>∂</mi>{}</mrow></mfrac>",
}

TEXT = Notation(lambda q: q.name, str, _TEXT, stacked=False)
LATEX = Notation(cache(lambda q: _typeset(q, _LATEX)), _latex_number, _LATEX, stacked=True)
MATHML = Notation(cache(lambda q: _typeset(q, _MATHML)), _mathml_number, _MATHML, stacked=True)


def write(term: Term, notation: Notation, numerals: dict[Quantity, str] | None = None) -> str:
    """A formula in symbols or, given `numerals`, in numbers.

    >>> from xordoc.engine.expression import quantity
    >>> w, x = quantity("w", 3), quantity("X", 2)
    >>> write(1 - w * x, LATEX), write(1 - w * x, TEXT, {w: "-0.7", x: "1"})
    ('1 - w_{3} \\\\cdot X_{2}', '1 - (-0.7)*1')
    """
    forms = notation.forms

    def piece(term: Term, needed: int = LOOSE) -> str:
        text, tightness = written(term)
        return forms["()"].format(text) if tightness < needed else text

    def unbroken(term: Term, needed: int = LOOSE) -> str:
        return piece(term, needed).replace(BREAK, "")

    def sign(op: Op) -> str:
        """With no break between plain operands: 1 - f is read as one thing."""
        nested = any(isinstance(arg, Op) for arg in op.args)
        return forms[op.name] if nested else forms[op.name].replace(BREAK, "")

    def addend(term: Term) -> str:
        if isinstance(term, Op) and term.name == "neg":
            return forms["-"] + piece(term.args[0], PRODUCT)
        return forms["+"] + piece(term, SUM)

    def written(term: Term) -> tuple[str, int]:
        if isinstance(term, Quantity) and numerals is None:
            starred = "*" in term.kind and not notation.stacked
            return notation.symbol(term), LOOSE if starred else ATOM
        if not isinstance(term, Op):
            text = numerals[term] if numerals and isinstance(term, Quantity) else f"{term:g}"
            return notation.number(text), LOOSE if text[0] == "-" or "e" in text else ATOM
        match term.name, term.args:
            case "+" | "max", [only]:
                return written(only)
            case "+", [first, *rest]:
                return piece(first, SUM) + "".join(map(addend, rest)), SUM
            case "-", [a, b]:
                return piece(a, SUM) + sign(term) + piece(b, PRODUCT), SUM
            case "*", factors:
                return sign(term).join([piece(x, PRODUCT) for x in factors]), PRODUCT
            case "/", [a, b] if notation.stacked:
                return forms["/"].format(unbroken(a), unbroken(b)), PRODUCT
            case "/", [a, b]:
                return forms["/"].format(piece(a, PRODUCT), piece(b, ATOM)), PRODUCT
            case "neg", [Quantity() as a] if numerals and numerals[a] == "0":
                return written(a)
            case "neg", [a]:
                return forms["neg"].format(piece(a, PRODUCT)), SUM
            case "square", [a]:
                return forms["square"].format(unbroken(a, ATOM)), ATOM
            case "exp" | "step", [a]:
                return forms[term.name].format(unbroken(a)), ATOM
        return forms["call"].format(term.name, forms[","].join(map(piece, term.args))), ATOM

    return piece(term)


def math(markup: str) -> str:
    """One element per stretch between breaks: Chromium never wraps one, nor Firefox an mrow."""
    return "".join(
        f'<math displaystyle="true"><mrow>{part}</mrow></math>' for part in markup.split(BREAK)
    )
