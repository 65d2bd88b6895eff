"""The worked line, `symbol = formula = numbers = result`, which holds on a calculator."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from math import isclose
from typing import TypeGuard

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import GUARDS, Op, Quantity, Term, branch, evaluate
from xordoc.engine.steps import Values
from xordoc.notation.algebra import quantities, rewrite
from xordoc.notation.names import Notation
from xordoc.problems.solving import Step
from xordoc.render.formulas import in_symbols, number, write
from xordoc.render.html import styled
from xordoc.render.markup import LATEX, MATHML, TEXT, Markup, math
from xordoc.render.numerals import DIGITS, numeral
from xordoc.render.parts import part_of
from xordoc.render.symbols import symbols

EQUALS = '<mo form="infix">=</mo>'


@dataclass(frozen=True)
class Line:
    """An equation, the values that it reads, and the notation to write it in."""

    equation: Equation
    known: Values
    notation: Notation
    update: int = 1

    @property
    def name(self) -> str:
        return self.notation.name(self.equation.target, self.update)

    def parts(self, markup: Markup, digits: int) -> list[str]:
        """The symbol, the formula, the numbers and the result."""
        formula, symbol = (
            applicable(self.equation.formula, self.known),
            symbols(self.notation, markup),
        )
        numbers = typeable(formula, self.known)
        result = numeral(evaluate(formula, self.known), digits)
        extra = extra_digits(numbers, self.known, result, digits)
        return [
            symbol(self.equation.target),
            write(formula, markup, in_symbols(symbol, markup)),
            write(numbers, markup, lambda q: number(numeral(self.known[q], digits, extra), markup)),
            markup.number(result),
        ]

    def text(self, digits: int = DIGITS) -> str:
        return " = ".join([self.name, *self.parts(TEXT, digits)[1:]])

    def latex(self, digits: int = DIGITS) -> str:
        return " = ".join(_without_repeats(self.parts(LATEX, digits)))

    def html(self, digits: int = DIGITS, shown: int = 4) -> str:
        """MathML that wraps at `=` and between factors. `shown` counts the parts."""
        symbol, *rest = _without_repeats(self.parts(MATHML, digits)[:shown])
        spans = [f"<span>{math(EQUALS + part)}</span>" for part in rest]
        if shown == 4:
            spans[-1] = spans[-1].replace("<span>", '<span class="xd-result">')
        target = self.equation.target
        name, part = escape(self.notation.name(target)), part_of(self.notation.net, target)
        return (
            f'<div class="xd-line" data-name="{name}" data-part="{part}">'
            f"{math(symbol)}{''.join(spans)}</div>"
        )


def applicable(formula: Term, known: Values) -> Term:
    """With each guard's form for these values."""
    return rewrite(formula, lambda t: branch(t, known) if _is(t, GUARDS) else t)


def typeable(formula: Term, known: Values) -> Term:
    """No calculator has a key for the slope of a ReLU."""
    return rewrite(formula, lambda t: evaluate(t, known) if _is(t, ("step",)) else t)


def _is(term: Term, names: tuple[str, ...]) -> TypeGuard[Op]:
    return isinstance(term, Op) and term.name in names


def extra_digits(formula: Term, known: Values, result: str, digits: int) -> int:
    """How far the operands have to be widened for a calculator to give `result` from them."""
    read = set(quantities(formula))
    for extra in range(20):
        calculated = evaluate(formula, {q: float(numeral(known[q], digits, extra)) for q in read})
        shown = numeral(calculated, digits)
        # 0.01001 rounds to 0.0100, which does not give the five decimals of 0.01000.
        precise = len(shown) >= len(result) or isclose(calculated, float(result))
        if precise and float(shown) == float(result):
            break
    return extra


def _without_repeats(parts: list[str]) -> list[str]:
    return [part for part, _ in groupby(parts)]


def line_of(step: Step, q: Quantity) -> Line:
    return Line(step.shorthand.by_target[q], step.known, step.problem.naming, step.number)


@dataclass(frozen=True)
class Lines:
    """Worked lines. They print as text, and display themselves in Jupyter."""

    lines: Sequence[Line]
    digits: int = DIGITS

    def html(self) -> str:
        """A fragment of MathML, which needs no script."""
        lines = "".join(line.html(self.digits) for line in self.lines)
        return f'<div class="xd-lines">{lines}</div>'

    def markdown(self) -> str:
        """One `$$…$$` paragraph per line."""
        return "\n\n".join(f"$$\n{line.latex(self.digits)}\n$$" for line in self.lines)

    def latex(self) -> str:
        """An `align*` environment for a slide or a handout. It needs the `amsmath` package."""
        rows = []
        for line in self.lines:
            symbol, formula, *rest = _without_repeats(line.parts(LATEX, self.digits))
            rows += [f"{symbol} &= {formula}", *["&= " + " = ".join(rest)] * bool(rest)]
        return "\\begin{align*}\n" + " \\\\\n".join(rows) + "\n\\end{align*}"

    def __repr__(self) -> str:
        return "\n".join(line.text(self.digits) for line in self.lines)

    def _repr_html_(self) -> str:
        return styled(self.html())
