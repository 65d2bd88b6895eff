"""An update's lines, or as many as a page can lay out between two keystrokes."""

from xordoc.engine.quantities import Quantity
from xordoc.problems.solving import Step
from xordoc.render.html import tag
from xordoc.render.stages import by_stage
from xordoc.render.typeset.lines import Lines, line_of
from xordoc.words import browser as words

MOST_LINES = 110
LEAST_OTHERS = 30  # beside the new weights


def chosen(step: Step) -> list[Quantity]:
    """Every new weight stays. A batch's later rows are the first to go."""
    targets = [line.target for line in step.shorthand.lines]
    new = {q for q in targets if q.kind == "new value"}
    others = sorted((q for q in targets if q not in new), key=lambda q: max(q.row, 1))
    kept = new.union(others[: max(MOST_LINES - len(new), LEAST_OTHERS)])
    return [q for q in targets if q in kept]


def working(step: Step, digits: int, whole: bool, lang: str) -> dict[str, str]:
    """The lines, and a notice if they are not all there."""
    targets = [line.target for line in step.shorthand.lines] if whole else chosen(step)
    sections = (
        tag("h3", heading.to(lang)) + Lines([line_of(step, q) for q in group], digits).html()
        for heading, group in by_stage(step, targets)
    )
    notice = words.CUT_SHORT(shown=len(targets), n=len(step)).to(lang)
    return {"lines": "".join(sections), "cut": notice if len(targets) < len(step) else ""}
