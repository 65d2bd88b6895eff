"""The worked line, `symbol = formula = numbers = result`, which holds on a calculator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from html import escape
from itertools import groupby
from math import isclose
from typing import TypeGuard

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import GUARDS, Op, Term, branch, evaluate
from xordoc.engine.quantities import Quantity
from xordoc.engine.steps import Values
from xordoc.notation.algebra import differences, quantities, rewrite
from xordoc.notation.names import Notation
from xordoc.problems.solving import Step
from xordoc.render.html import styled
from xordoc.render.typeset.colours import colour_of
from xordoc.render.typeset.formulas import Leaves, Piece, in_symbols, number, write
from xordoc.render.typeset.markup import LATEX, MATHML, TEXT, Markup, math
from xordoc.render.typeset.numerals import DIGITS, numeral
from xordoc.render.typeset.parts import part_of, path_of
from xordoc.render.typeset.symbols import symbols

EQUALS = '<mo form="infix">=</mo>'
MOST_EXTRA = 19  # decimals, by which a float is whole


@dataclass(frozen=True)
class Line:
    """An equation, the values that it reads, and the notation to write it in."""

    equation: Equation
    known: Values
    notation: Notation
    update: int = 1
    right: "Term | None" = None  # the right formula, where this one may have a mistake

    @property
    def name(self) -> str:
        return self.notation.name(self.equation.target, self.update)

    @property
    def part(self) -> str:
        return part_of(self.notation.net, self.equation.target)

    @property
    def path(self) -> str:
        return " ".join(path_of(self.notation.net, self.equation)) if self.part else ""

    @cached_property
    def formula(self) -> Term:
        """With each guard's form for these values."""
        return rewrite(
            self.equation.formula, lambda t: branch(t, self.known) if _is(t, GUARDS) else t
        )

    @cached_property
    def typeable(self) -> Term:
        """No calculator has a key for the slope of a ReLU."""
        return rewrite(self.formula, lambda t: evaluate(t, self.known) if _is(t, ("step",)) else t)

    @cached_property
    def value(self) -> float:
        return evaluate(self.formula, self.known)

    @cached_property
    def faults(self) -> list[Term]:
        return [] if self.right is None else list(differences(self.equation.formula, self.right))

    def result(self, digits: int) -> str:
        return numeral(self.value, digits)

    def holds(self, digits: int, extra: int) -> bool:
        """Whether a calculator gives the result from operands with `extra` more decimals."""
        known, result = self.known, self.result(digits)
        typed = {q: float(numeral(known[q], digits, extra)) for q in quantities(self.typeable)}
        calculated = evaluate(self.typeable, typed)
        shown = numeral(calculated, digits)
        # 0.01001 rounds to 0.0100, which does not give the five decimals of 0.01000.
        precise = len(shown) >= len(result) or isclose(calculated, float(result))
        return precise and float(shown) == float(result)

    def parts(self, markup: Markup, digits: int) -> list[str]:
        """The symbol, the formula, the numbers and the result."""
        symbol, known = symbols(self.notation, markup), self.known
        extra = next((n for n in range(MOST_EXTRA) if self.holds(digits, n)), MOST_EXTRA)
        leaves: list[Leaves] = [
            in_symbols(symbol, markup),
            lambda q: number(numeral(known[q], digits, extra), markup),
        ]
        faults = self.faults if markup is MATHML else []
        if markup is MATHML:
            leaves = [partial(self._traced, each) for each in leaves]
        return [
            symbol(self.equation.target),
            write(self.formula, markup, leaves[0], faults),
            write(self.typeable, markup, leaves[1], faults),
            markup.number(self.result(digits)),
        ]

    def _traced(self, leaves: Leaves, q: Quantity) -> Piece:
        """An operand with its name and its colour, so that a page can show where it came from."""
        (text, tightness), name = leaves(q), escape(self.notation.name(q))
        return f'<mrow class="xd-{colour_of(q)}" data-q="{name}">{text}</mrow>', tightness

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
        name = escape(self.notation.name(self.equation.target))
        colour = "wrong" if self.faults else colour_of(self.equation.target)
        return (
            f'<div class="xd-line" data-name="{name}" data-part="{self.part}" '
            f'data-path="{self.path}" data-colour="{colour}">'
            f"{math(symbol)}{''.join(spans)}</div>"
        )


def _is(term: Term, names: tuple[str, ...]) -> TypeGuard[Op]:
    return isinstance(term, Op) and term.name in names


def _without_repeats(parts: list[str]) -> list[str]:
    """Of two parts that read alike, such as the numbers and the result, the last."""
    alike = groupby(parts, lambda part: re.sub(r"</?mrow[^>]*>", "", part))
    return [list(group)[-1] for _, group in alike]


def line_of(step: Step, q: Quantity) -> Line:
    shorthand = step.shorthand
    right = shorthand.unedited.by_target[q].formula if shorthand.edited else None
    return Line(shorthand.by_target[q], step.known, step.problem.naming, step.number, right)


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
