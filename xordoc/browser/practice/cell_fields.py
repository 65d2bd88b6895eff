"""The field of each cell, with its hint and, under a gradient, the factors that it opens into."""

from html import escape

from xordoc.browser.practice.exercise import Exercise
from xordoc.browser.practice.hints import FORMULA, reason
from xordoc.engine.algebra import quantities
from xordoc.engine.quantities import Neuron, Quantity
from xordoc.problems.solving import Step
from xordoc.render.html import tag
from xordoc.render.typeset.lines import Line
from xordoc.render.typeset.markup import MATHML, math
from xordoc.render.typeset.symbols import scripted, symbols
from xordoc.words import practice as words

GRADIENTS = ("net gradient", "delta", "gradient")

# A phone's numeric keypad may have no minus, so these are plain text fields.
FIELD = (
    '<label><span>{symbol}{whose}</span><input name="{name}" aria-label="{name}" data-kept="{key}" '
    'type="text" maxlength="40" autocomplete="off" autocapitalize="off" spellcheck="false" '
    'enterkeyhint="next"></label>'
)
HINT = (
    '<button type="button" aria-label="{hint}: {name}">{hint}</button>'
    '<div class="xd-hint" aria-live="polite"></div>'
)
CELL = '<div class="xd-cell">{}<div class="xd-verdict" aria-live="polite"></div></div>'


class CellFields:
    """Those of one update."""

    def __init__(self, exercise: Exercise, step: Step, lang: str) -> None:
        self.exercise, self.step, self.lang = exercise, step, lang
        self.problem, self.naming = step.problem, step.problem.naming

    def html(self, q: Quantity) -> str:
        return self._cell(q) + (self._factors(q) if q.kind in GRADIENTS else "")

    def _cell(self, q: Quantity) -> str:
        name, is_own = self.naming.name(q, self.step.number), self.exercise.is_own
        field = FIELD.format(
            name=name,
            key=self._place(q) if is_own else name,
            symbol=math(symbols(self.naming, MATHML)(q) + MATHML.forms["="]),
            whose=self._whose(q) if is_own else "",
        )
        hint = HINT.format(name=name, hint=words.HINT.to(self.lang))
        return CELL.format(field + hint if self.exercise.has_hints else field)

    def _factors(self, q: Quantity) -> str:
        """The chain rule's line, and a cell for each factor that has none on the sheet."""
        if not (factored := self.exercise.factored):
            return ""
        line, known = factored.line(q), self.step.known
        factors = [f for f in dict.fromkeys(quantities(line.formula)) if f not in known]
        values = known | {factor: self.step.value(factor) for factor in factors}
        formula = Line(line, values, self.naming).html(shown=FORMULA)
        rest = "".join(map(self._cell, factors)) or tag("p", reason(self.exercise, q).to(self.lang))
        name = escape(self.naming.name(q, self.step.number))
        title = words.FACTORS.to(self.lang)
        summary = f'<summary aria-label="{title}: {name}">{title}</summary>'
        return f'<details class="xd-factors">{summary}{formula}{rest}</details>'

    def _place(self, q: Quantity) -> str:
        """What its answer is kept under. Unlike its name, this outlasts a change of notation."""
        if self.problem.formulas:
            return f"a.{self.naming.name(q, self.step.number)}"
        owners = (q.source, q.neuron, q.numerator.neuron if q.numerator else None)
        ends = (self._end(neuron) for neuron in dict.fromkeys(owners) if neuron)
        return ".".join(["a", str(self.step.number), str(q.row), q.kind.replace(" ", "-"), *ends])

    def _end(self, neuron: Neuron) -> str:
        layer = "out" if neuron.layer == self.problem.network.depth else neuron.layer
        return f"{layer}.{neuron.place + 1}"

    def _whose(self, q: Quantity) -> str:
        """Its neuron, or a weight's two ends, since the student's book may number it otherwise."""
        if not (q.neuron and (q.source or self.problem.net_naming.style.roles)):
            return ""
        ends = (self.problem.net_naming.neuron(end) for end in (q.source, q.neuron) if end)
        return f"<small>{' → '.join(math(scripted(MATHML, end)) for end in ends)}</small>"
