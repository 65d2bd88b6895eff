"""The lesson with one sign flipped, beside the hand-worked notes."""

import xordoc
from computed.show import QUOTED, Drawn, quoted
from xordoc.marking import feedback
from xordoc.render import plots
from xordoc.words import Phrase

problem = xordoc.example("lesson")
right, flipped = xordoc.solve(problem), xordoc.solve(problem, mistake="sign")
notes = quoted("lesson-by-hand")
notes_weights = [name for name in notes if name.startswith(("w3", "w4", "w5", "w6"))]
matches_notes = all(abs(flipped[name] - float(notes[name])) < 1e-5 for name in notes_weights)
[marks] = xordoc.check(problem, QUOTED / "lesson-by-hand.csv").people

epochs = 100
long_right, long_flipped = (
    [step["E"] for step in xordoc.solve(problem.replace(epochs=epochs + 1), mistake=kind).steps]
    for kind in (None, "sign")
)

RIGHT, FLIPPED = Phrase("signo correcto", "right sign"), Phrase("signo cambiado", "flipped sign")
BOTH = Phrase("cantidad|{a}|{b}", "quantity|{a}|{b}")(a=RIGHT, b=FLIPPED)
both = [(name, right[name], flipped[name]) for name in ("E", "dE/dz3", "w5*", "w6*", "f3@2", "E@2")]


def report(lang: str) -> str:
    return f"<div data-search-exclude>{feedback.as_html(marks, lang)}</div>"


def both_errors(lang: str) -> Drawn:
    figure, axes = plots.canvas()
    done = range(epochs + 1)
    named = {RIGHT.to(lang): (done, long_right), FLIPPED.to(lang): (done, long_flipped)}
    plots.error_curves(axes, named, lang)
    return figure, Phrase(
        "Dos curvas del error que parten de {start:.3f}. Con el signo correcto baja a {right:.3f}; "
        "con el signo cambiado sube a {flipped:.3f}.",
        "Two error curves that start at {start:.3f}. With the right sign it falls to {right:.3f}; "
        "with the sign flipped it rises to {flipped:.3f}.",
    )(start=long_right[0], right=long_right[-1], flipped=long_flipped[-1])
