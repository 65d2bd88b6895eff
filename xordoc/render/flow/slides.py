"""A solution as slides: one file, in which each key press adds a line and the figure follows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from xordoc.errors import InputError
from xordoc.problems.solving import Step
from xordoc.render import html
from xordoc.render.flow.flow_figure import Flow
from xordoc.render.stages import heading_of
from xordoc.render.typeset.givens import setting
from xordoc.render.typeset.lines import line_of
from xordoc.render.typeset.markup import MATHML
from xordoc.words import diagram as words
from xordoc.words.solution import TITLE

HERE = Path(__file__).parent
MOST_SLIDES = 1000


def slides(steps: Sequence[Step], digits: int, lang: str) -> str:
    if (count := sum(map(len, steps))) > MOST_SLIDES:
        raise InputError(words.TOO_MANY_SLIDES(found=count, limit=MOST_SLIDES))
    styles = html.stylesheet("flow/flow") + html.stylesheet("flow/slides")
    shared, own = ((HERE / name).read_text("utf-8") for name in ("flow.js", "slides.js"))
    script = shared + own.replace('import { all, pan, show } from "./flow.js";', "")
    body = [f"<style>{styles}</style>", *(_section(step, digits, lang) for step in steps)]
    body += ["<nav>", *_controls(lang), f'</nav><script type="module">{script}</script>']
    return html.document(TITLE.to(lang), body, lang)


def _section(step: Step, digits: int, lang: str) -> str:
    flow = Flow(step, digits, lang)
    said = [f"<p>{setting(step.problem, MATHML, lang)}</p>"]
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
