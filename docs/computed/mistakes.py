"""Each mistake, worked on an example in which it shows."""

import xordoc
from computed.show import example

lesson = xordoc.example("lesson")
han = example("han-kamber")
mazur = example("mazur")
mitchell = example("mitchell")
negnevitsky = example("negnevitsky")
shared = mazur.replace(train_biases=True)
batch = xordoc.example("xor").replace(update="batch-mean", epochs=1)
with_biases = lesson.replace(train_biases=True)
with_decay = lesson.replace(weight_decay=0.1)
with_tanh = lesson.replace(
    layers=[xordoc.Layer(layer.weights, activation="tanh") for layer in lesson.layers]
)
right = xordoc.solve(lesson)
large = -12.0
saturated = xordoc.solve(lesson.replace(w3=large))
huge = -800.0
overflowing = xordoc.solve(lesson.replace(w3=huge))


def made(kind: str, name: str, problem: xordoc.Problem = lesson) -> float:
    """A quantity's value for someone who makes this mistake."""
    return xordoc.solve(problem, mistake=kind)[name]


def ratio(kind: str, name: str, problem: xordoc.Problem = lesson) -> float:
    """That value over the right one."""
    return round(made(kind, name, problem) / xordoc.solve(problem)[name], 6)


product = xordoc.Problem(formulas=["q = x*y", "f = q^2"], given={"x": 2, "y": -3})
wave = xordoc.Problem(formulas=["h = sin(x)"], given={"x": 1.5})
fork = xordoc.Problem(formulas=["q = max(x, y)", "r = x + y", "f = q*r"], given={"x": 3, "y": 2})
classes = xordoc.example("classes")
