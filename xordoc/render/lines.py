"""The worked line, `symbol = formula = numbers = result`, which holds on a calculator."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isclose
from typing import NamedTuple

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import Op, Quantity, Term, branch, evaluate, quantities, rewrite
from xordoc.problems.solving import Step, Values, full_name
from xordoc.render.html import styled
from xordoc.render.notation import LATEX, MATHML, TEXT, Notation, math, write
from xordoc.render.numerals import DIGITS, numeral

EQUALS = '<mo form="infix">=</mo>'


class Line(NamedTuple):
    """An equation, and the values that it reads."""

    equation: Equation
    known: Values
    update: int = 1

    def parts(self, notation: Notation, digits: int) -> list[str]:
        """The symbol, the formula, the numbers and the result."""
        known = self.known

        def applicable(term: Term) -> Term:
            return branch(term, known) if isinstance(term, Op) and term.name == "guard" else term

        def typeable(term: Term) -> Term:
            """No calculator has a key for the slope of a ReLU."""
            return evaluate(term, known) if isinstance(term, Op) and term.name == "step" else term

        formula = rewrite(self.equation.formula, applicable)
        numbers = rewrite(formula, typeable)
        result = numeral(evaluate(formula, known), digits)
        return [
            notation.symbol(self.equation.target),
            write(formula, notation),
            write(numbers, notation, operands(numbers, known, result, digits)),
            notation.number(result),
        ]

    def text(self, digits: int = DIGITS) -> str:
        name, *rest = self.parts(TEXT, digits)
        return " = ".join([full_name(name, self.update), *rest])

    def latex(self, digits: int = DIGITS) -> str:
        return " = ".join(_without_repeat(self.parts(LATEX, digits)))

    def html(self, digits: int = DIGITS, shown: int = 4) -> str:
        """MathML that wraps at `=` and between factors. `shown` counts the parts."""
        symbol, *rest = _without_repeat(self.parts(MATHML, digits)[:shown])
        spans = [f"<span>{math(EQUALS + part)}</span>" for part in rest]
        if shown == 4:
            spans[-1] = spans[-1].replace("<span>", '<span class="xd-result">')
        target = self.equation.target
        return (
            f'<div class="xd-line" data-name="{target.name}" data-part="{part_of(target)}">'
            f"{math(symbol)}{''.join(spans)}</div>"
        )


def operands(formula: Term, known: Values, result: str, digits: int) -> dict[Quantity, str]:
    """Numerals for a formula's quantities, widened until a calculator gives `result` from them."""
    read = set(quantities(formula))
    for extra in range(20):
        numerals = {q: numeral(known[q], digits, extra) for q in read}
        calculated = evaluate(formula, {q: float(text) for q, text in numerals.items()})
        shown = numeral(calculated, digits)
        # 0.01001 rounds to 0.0100, which does not give the five decimals of 0.01000.
        precise = len(shown) >= len(result) or isclose(calculated, float(result))
        if precise and float(shown) == float(result):
            break
    return numerals


def _without_repeat(parts: list[str]) -> list[str]:
    return parts[:3] if parts[2:3] == parts[3:] else parts


def part_of(q: Quantity) -> str:
    """The part of the diagram that a quantity belongs to: `w5`, `b3`, `n3` (a neuron) or `E`."""
    letter = q.kind.rstrip("*")[-1]
    return f"{'n' if letter in 'zf' else letter}{q.index or ''}"


def lines_of(step: Step, names: Iterable[str]) -> list[Line]:
    return [Line(step.by_name[name], step.known, step.number) for name in names]


@dataclass(frozen=True)
class Lines:
    """Worked lines. They print as text, and display themselves in Jupyter."""

    lines: list[Line]
    digits: int = DIGITS

    def html(self) -> str:
        """A fragment of MathML, which needs no script."""
        lines = "".join(line.html(self.digits) for line in self.lines)
        return f'<div class="xd-lines">{lines}</div>'

    def markdown(self) -> str:
        """One `$$…$$` paragraph per line."""
        return "\n\n".join(f"$$\n{line.latex(self.digits)}\n$$" for line in self.lines)

    def __repr__(self) -> str:
        return "\n".join(line.text(self.digits) for line in self.lines)

    def _repr_html_(self) -> str:
        return styled(self.html())
