"""A couple of numbers that every field moves, for the bar that stays in view."""

from html import escape

from xordoc.browser.lab.course import course_of
from xordoc.engine.quantities import Quantity, output
from xordoc.engine.steps import handed_on
from xordoc.errors import XordocError
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, step_from
from xordoc.render.typeset.numerals import pretty
from xordoc.words import browser as words

LabelledValue = tuple[str, float | None]  # a label, and its number unless that cannot be worked


def of_training(problem: Problem, error: float, epochs: float, lang: str) -> list[LabelledValue]:
    """The table's error after so many `epochs`, and at the end of the one under way."""
    readings: list[LabelledValue] = [(words.TABLE_ERROR.to(lang), error)]
    if not problem.model.learns:
        return readings
    try:
        later = course_of(problem).error_after(int(epochs) + 1)
    except XordocError:
        later = None
    return [*readings, (words.AFTER_EPOCH.to(lang), later)]


def of_outputs(step: Step) -> list[LabelledValue]:
    """For a network with no targets."""
    net = step.problem.network
    return [_reading(step, output(n, net.rows[0])) for n in net.neurons(net.depth)[:2]]


def of_formulas(step: Step, result: Quantity, lang: str) -> list[LabelledValue]:
    """The last formula, and where the update takes it."""
    problem = step.problem
    if not problem.model.learns:
        return [_reading(step, result)]
    try:
        later = step_from(problem, step.number, handed_on(problem.model, step.known)).value(result)
    except XordocError:
        later = None
    return [_reading(step, result), (words.AFTER_UPDATE.to(lang), later)]


def _reading(step: Step, q: Quantity) -> LabelledValue:
    return f"{step.problem.naming.name(q)} =", step.value(q)


def listed(readings: list[LabelledValue], digits: int) -> str:
    pairs = (
        f"<dt>{escape(label)}</dt><dd>{'—' if value is None else pretty(value, digits)}</dd>"
        for label, value in readings
    )
    return f"<dl>{''.join(pairs)}</dl>"
