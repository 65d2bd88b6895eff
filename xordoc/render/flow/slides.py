"""A solution as slides: one file, in which each key press adds a line and the figure follows."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from xordoc.errors import InputError
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step
from xordoc.render import html
from xordoc.render.flow.flow_figure import Flow
from xordoc.render.stages import heading_of
from xordoc.render.typeset.givens import givens, setting
from xordoc.render.typeset.lines import line_of
from xordoc.render.typeset.markup import MATHML
from xordoc.words import diagram as words
from xordoc.words.solution import TITLE

HERE = Path(__file__).parent
MOST_SLIDES = 1000


def check_count(lines: int) -> None:
    if lines > MOST_SLIDES:
        raise InputError(words.TOO_MANY_SLIDES(limit=MOST_SLIDES))


def slides(steps: Sequence[Step], digits: int, lang: str) -> str:
    check_count(sum(map(len, steps)))
    styles = html.stylesheet("flow/flow") + html.stylesheet("flow/slides")
    shared, own = ((HERE / name).read_text("utf-8") for name in ("flow.js", "slides.js"))
    script = shared + re.sub(r"(?m)^import .*", "", own)
    body = [
        f"<style>{styles}</style>",
        _section(steps[0], _opening(steps[0].problem, lang), digits, lang),
    ]
    body += (_section(step, "", digits, lang) for step in steps[1:])
    body += ["<nav>", *_controls(lang), f'</nav><script type="module">{script}</script>']
    return html.document(TITLE.to(lang), body, lang)


def _opening(problem: Problem, lang: str) -> str:
    """What the figure does not say: the formulas, or the kind of network and its rows."""
    said, stated = [], list(givens(problem, MATHML, lang))
    if not problem.formulas:
        _parameters, *rows = stated
        said, stated = [setting(problem, MATHML, lang)], rows
    listed = (f"{label}: {' '.join(map(MATHML.inline, values))}" for label, values in stated)
    return " ".join([*said, *(f'<span class="xd-given">{each}</span>' for each in listed)])


def _section(step: Step, opening: str, digits: int, lang: str) -> str:
    flow = Flow(step, digits, lang)
    said = [f"<p>{opening}</p>"]
    said += (line_of(step, q).html(digits) for q, _ in step.shorthand.lines)
    said += (f'<p data-name="{name}">{text}</p>' for name, text in flow.closing.items())
    return (
        f"<section>{html.tag('h1', heading_of(step).to(lang) or TITLE.to(lang))}"
        f'{flow.html()}<div class="xd-said" aria-live="polite">{"".join(said)}</div></section>'
    )


def _controls(lang: str) -> Iterator[str]:
    yield f"<small>{words.SLIDE_KEYS.to(lang)}</small><output></output>"
    for name, (sign, label) in words.SLIDE_BUTTONS.items():
        yield f'<button type="button" id="{name}" aria-label="{label.to(lang)}">{sign}</button>'
