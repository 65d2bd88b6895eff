"""The practice page's requests."""

from decimal import Decimal
from itertools import islice
from typing import Any

from xordoc.browser import links
from xordoc.browser.form import TYPING
from xordoc.errors import InputError
from xordoc.marking import feedback
from xordoc.marking.cells import read_number
from xordoc.marking.check import mark
from xordoc.problems.problem import Problem
from xordoc.problems.solving import steps
from xordoc.problems.validation import at_most
from xordoc.render.html import tag
from xordoc.render.lines import Line
from xordoc.render.markup import MATHML, math
from xordoc.render.numerals import DIGITS
from xordoc.render.solution import Solution, heading_of, sections
from xordoc.render.symbols import symbols
from xordoc.render.tables import csv_lines
from xordoc.words import browser as words
from xordoc.words.marking import STATES, TASK

MOST_CELLS = 150  # of a longer problem, only the first updates are asked


def deal(seed: int, lang: str) -> dict[str, str]:
    from xordoc.classroom import exercises

    problem = next(exercises.deal(exercises.DEFAULT_SHAPE, seed))
    return {"problem": links.pack(problem), "html": _exercise(problem, lang)}


def load(state: dict[str, str], lang: str) -> dict[str, str]:
    """A link keeps its own text, under which the answers are stored."""
    problem = links.opened(state)
    return {
        "problem": state.get("problem") or links.pack(problem),
        "html": _exercise(problem, lang),
    }


def same_exercise(problem: str, stored: list[str], lang: str) -> list[str]:
    """The `stored` links with this network and these numbers, however they were written."""
    wanted = links.unpack(problem)

    def is_same(link: str) -> bool:
        try:
            return links.unpack(link).replace(decimals=wanted.decimals) == wanted
        except InputError:
            return False

    return [link for link in stored if is_same(link)]


def _solution(problem: Problem, lang: str) -> Solution:
    cells = problem.naming.shorthand.line_count
    at_most(cells, MOST_CELLS, words.CELLS)
    at_most(len(problem.inputs), MOST_CELLS, words.ROWS)
    return Solution(problem, list(islice(steps(problem), MOST_CELLS // cells)), DIGITS, lang)


def _exercise(problem: Problem, lang: str) -> str:
    solution, parts = _solution(problem, lang), []
    for step in solution.steps:
        parts.append(tag("h2", heading_of(step).to(lang)))
        for heading, lines in sections(step):
            parts += [tag("h3", heading.to(lang)), *(_cell(line, lang) for line in lines)]
    statement = solution.statement() + tag("p", TASK(n=problem.decimals).to(lang))
    return f'<div class="xd-aside">{statement}</div><div>{"".join(parts)}</div>'


def _cell(line: Line, lang: str) -> str:
    name, hint = line.name, words.HINT.to(lang)
    symbol = symbols(line.notation, MATHML)(line.equation.target)
    return (
        f'<div class="xd-cell"><label>{math(symbol + "<mo>=</mo>")}'
        f'<input name="{name}" aria-label="{name}" maxlength="40" {TYPING}></label>'
        f'<button type="button" aria-label="{hint}: {name}">{hint}</button>'
        '<div class="xd-hint" aria-live="polite"></div>'
        '<div class="xd-verdict" aria-live="polite"></div></div>'
    )


def hint(problem: str, name: str, level: int, lang: str) -> str:
    """The formula, then the numbers, then the result."""
    [line] = _solution(links.unpack(problem), lang).lines(name).lines
    return f'<div class="xd-lines">{line.html(shown=level + 1)}</div>'


def check(problem: str, answers: dict[str, str], lang: str) -> dict[str, Any]:
    marks = mark(links.unpack(problem), answers)
    reasons: dict[str, str] = {}
    for finding, explanation in zip(marks.mistakes, feedback.explanations(marks, lang)):
        reasons |= dict.fromkeys(
            finding.again, tag("p", words.SAME_MISTAKE(at=finding.at).to(lang))
        )
        reasons[finding.at] = explanation.html()
    verdicts = {
        name: "" if state == "blank" else tag("b", STATES[state].to(lang)) + reasons.get(name, "")
        for name, state in marks.cells.items()
    }
    return {"states": marks.cells, "verdicts": verdicts, "summary": feedback.summary(marks, lang)}


def sheet_file(answers: dict[str, str], lang: str) -> str:
    """A one-person answer sheet, with each number's digits as they were typed."""

    def value(text: str) -> Decimal | str:
        cell = read_number(text)
        return Decimal(f"{cell.value:.{max(cell.decimals, 0)}f}") if cell else text

    return "".join(csv_lines([("quantity", "value"), *((n, value(t)) for n, t in answers.items())]))
