"""An exercise as HTML: its statement, the strip of its givens, and its cells."""

from collections.abc import Iterator

from xordoc.browser.practice.cell_fields import CellFields
from xordoc.browser.practice.exercise import Exercise
from xordoc.browser.practice.levels import WARM_UP
from xordoc.engine.quantities import Quantity, root
from xordoc.problems.solving import Step
from xordoc.render.html import tag
from xordoc.render.stages import by_stage, heading_of
from xordoc.render.statement import Statement
from xordoc.render.typeset.givens import givens, setting, task
from xordoc.render.typeset.markup import MATHML, math
from xordoc.words import Phrase, in_turn
from xordoc.words import practice as words

EQUALS = "\u00a0=\u00a0"  # which no line breaks at


def statement(exercise: Exercise, lang: str) -> str:
    if exercise.is_own:  # its givens are a step back, and in the strip
        return f"<p>{setting(exercise.problem, MATHML, lang)}</p>"
    stated = Statement(exercise.steps[0], lang)
    if exercise.level == WARM_UP:
        [[y]], rate = exercise.problem.targets, exercise.problem.learning_rate
        said = words.WARM_UP_TASK(y=f"y{EQUALS}{y:g}", rate=f"α{EQUALS}{rate:g}")
        return tag("p", said.to(lang)) + stated.diagram.html()
    parts = [stated.html, _task(exercise, lang)]
    if exercise.homework:
        who = filter(None, [exercise.homework.who.called, exercise.homework.who.problem])
        parts.insert(0, f"<p>{tag('strong', ' · '.join(who))}</p>")
    if exercise.notice:
        parts.append(f'<div class="xd-notice">{tag("p", exercise.notice.to(lang))}</div>')
    return "".join(parts)


def _task(exercise: Exercise, lang: str) -> str:
    said = task(exercise.problem, (q for _, some in exercise.asked for q in some), MATHML, lang)
    if exercise.homework:
        return f"<p>{said}</p>"
    brief = [words.KEEP(n=exercise.problem.decimals)]
    if exercise.is_exam:
        brief.append(words.EXAM_TASK)
    meanings = f"<details>{tag('summary', words.SYMBOLS.to(lang))}<p>{said}</p></details>"
    return tag("p", in_turn(brief).to(lang)) + meanings


def strip(exercise: Exercise, lang: str) -> str:
    """The givens, in as little room as they can take."""
    groups = givens(exercise.problem, MATHML, lang)
    return " ".join(math(value) for _, values in groups for value in values)


def cells(exercise: Exercise, lang: str) -> str:
    return "".join(_parts(exercise, lang))


def _parts(exercise: Exercise, lang: str) -> Iterator[str]:
    for step, asked in exercise.asked:
        fields = CellFields(exercise, step, lang)
        if exercise.problem.updates > 1 or (len(exercise.steps) > 1 and not exercise.is_own):
            yield tag("h3", heading_of(step).to(lang))
        if exercise.is_own:
            for heading, group in _by_kind(step, asked):
                title, cells = tag("summary", heading.to(lang)), "".join(map(fields.html, group))
                yield f'<details class="xd-kind">{title}{cells}</details>'
            continue
        for heading, group in by_stage(step, asked):
            if not exercise.is_exam:
                yield f'<p class="xd-part">{heading.to(lang)}</p>'
            yield from map(fields.html, group)


def _by_kind(step: Step, asked: list[Quantity]) -> Iterator[tuple[Phrase, list[Quantity]]]:
    """As a student would say what they have: the outputs, say, or the new weights."""
    titles = words.KINDS_IN_FORMULAS if step.problem.formulas else words.KINDS
    groups: dict[Phrase, list[Quantity]] = {}
    for q in asked:
        groups.setdefault(words.AFTERWARDS if step.is_after else titles[q.kind], []).append(q)
    order = {p: n for n, p in enumerate(step.problem.naming.parameters)}
    for title, group in groups.items():
        yield title, sorted(group, key=lambda q: order.get(root(q), -1))
