"""The lab's requests. Each takes the `state` that the page keeps in its address."""

from typing import Any

from xordoc import api
from xordoc.browser import form, links
from xordoc.errors import InputError
from xordoc.problems import validation as valid
from xordoc.problems.problem import Problem
from xordoc.problems.solving import check_length
from xordoc.render.diagram import VIEWS
from xordoc.render.html import tag
from xordoc.render.lines import Lines
from xordoc.render.numerals import DIGITS, MAX_DIGITS
from xordoc.render.solution import heading_of, sections
from xordoc.training.run import step_at
from xordoc.words import browser as words

State = dict[str, str]

MOST_LINES = 150  # more would keep the page from responding while it is laid out


def _whole(state: State, key: str, default: int, low: int, high: int) -> int:
    text = state.get(key, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 9):
        raise InputError(words.DAMAGED_LINK)
    return valid.whole(int(text), key, low, high)


def _digits(state: State) -> int:
    return _whole(state, "digits", DIGITS, 1, MAX_DIGITS)


def load(state: State, lang: str) -> dict[str, Any]:
    """A link, an example or a file: its fields and its working."""
    problem = links.opened(state)
    return {"form": form.html(problem, _digits(state), lang), **_working(problem, state, lang)}


def edit(state: State, fields: dict[str, str], lang: str) -> dict[str, Any]:
    """The working for what the fields now say."""
    problem = form.edited(links.opened(state), fields)
    return _working(problem, state | {"digits": fields["digits"]}, lang)


def _working(problem: Problem, state: State, lang: str) -> dict[str, Any]:
    number = _whole(state, "step", 1, 1, valid.MAX_LINES)
    earlier, digits = _whole(state, "after", 0, 0, valid.MAX_EPOCHS), _digits(state)
    check_length(problem.naming.shorthand, number)
    step = step_at(problem, number)
    if step.epoch > problem.epochs:  # stepping past the end adds an epoch
        problem = problem.replace(epochs=step.epoch)
    parts, room = [], MOST_LINES
    for heading, lines in sections(step):
        if room > 0:
            parts += [tag("h3", heading.to(lang)), Lines(lines[:room], digits).html()]
        room -= len(lines)
    if room < 0:
        parts.append(tag("p", words.CUT_SHORT(shown=MOST_LINES, n=len(step)).to(lang)))
    kept = {"problem": links.pack(problem), "step": number, "after": earlier, "digits": digits}
    view = VIEWS.get(state.get("view", ""), VIEWS["forward"])
    return {
        "state": {key: str(value) for key, value in kept.items()},
        "heading": heading_of(step, earlier).to(lang),
        "diagram": view(step, lang, digits).html(),
        "lines": "".join(parts),
    }


def solution_file(state: State, lang: str) -> str:
    """Every epoch or, where that is too long, those up to the one on show."""
    problem = links.opened(state)
    if problem.updates * problem.naming.shorthand.line_count > valid.MAX_LINES:
        problem = problem.replace(epochs=step_at(problem, int(state["step"])).epoch)
    return api.solve(problem, digits=_digits(state), lang=lang).html()
