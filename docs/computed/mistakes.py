"""Each mistake, worked on an example in which it shows."""

import xordoc
from computed.show import Show, example
from xordoc.words import Phrase

lesson, han, mazur = map(xordoc.example, ("lesson", "han-kamber", "mazur"))
momentum, thresholds = example("mitchell"), example("negnevitsky")
shared = example("mazur").replace(train_biases=True)
batch = xordoc.example("xor").replace(update="batch-mean", epochs=1)
right = xordoc.solve(lesson)
with_biases = xordoc.solve(lesson.replace(train_biases=True))
huge, large = -800.0, -12.0
overflowing, saturated = (xordoc.solve(lesson.replace(w3=w3)) for w3 in (huge, large))

RIGHT, DONE = Phrase("Bien:", "Right:"), Phrase("Con el error:", "With the mistake:")


def made(kind: str, name: str, problem: xordoc.Problem = lesson) -> float:
    """A quantity's value for someone who makes this mistake."""
    return xordoc.solve(problem, mistake=kind)[name]


def side_by_side(kind: str, name: str, problem: xordoc.Problem, show: Show) -> str:
    good, bad = xordoc.solve(problem), xordoc.solve(problem, mistake=kind)
    return (
        f'<div class="xd-finding"><p>{RIGHT.to(show.lang)}</p>{show.lines(good, name)}'
        f'<p>{DONE.to(show.lang)}</p><div class="xd-done">{show.lines(bad, name)}</div></div>'
    )
