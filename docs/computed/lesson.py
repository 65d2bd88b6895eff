"""The lesson's pages: the model and its two epochs."""

from functools import partial
from math import exp

import numpy as np

import xordoc
from computed.chains import to_hidden, to_output
from computed.show import Drawn
from computed.site_example import problem
from xordoc.engine.quantities import ALPHA
from xordoc.problems.file import GATES, TRUTH_TABLE
from xordoc.render.plots import charts
from xordoc.render.plots.plane import HIGH
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

lesson = xordoc.solve(problem, factors=True, carry=True)
start = problem.parameters
(x1, x2), (y,), alpha = problem.inputs[0], problem.targets[0], problem.settings[ALPHA]
trained = xordoc.train(problem)
with_biases = xordoc.solve(problem.replace(train_biases=True), factors=True, carry=True)
with_new_weights = xordoc.solve(problem, factors=True, carry=True, mistake="updated-weights")
doubled = xordoc.solve(problem.replace(learning_rate=2 * alpha), factors=True, carry=True)
three_epochs = xordoc.solve(problem.replace(epochs=3), factors=True, carry=True)
first_chain, second_chain = partial(to_output, lesson), partial(to_hidden, lesson)

# The most that carrying six decimals moves any value, in units of the last one.
_exact = xordoc.solve(problem, factors=True)
drift = max(
    round(abs(round(_exact.steps[n][name], 6) - value) * 10**6)
    for n, step in enumerate(lesson.steps)
    for name, value in step.items()
)

nudge = 0.001
above, below = (xordoc.solve(problem.replace(w5=start["w5"] + h))["E"] for h in (nudge, -nudge))
above, below = round(above, 10), round(below, 10)  # as printed, so the line holds on a calculator
nudged_slope = (above - below) / (2 * nudge)

keyed_z = -0.7  # negative, since that is where the exponent's sign is lost
keyed_power = exp(-keyed_z)

TRUTH = Phrase("X₁|X₂|y", "X₁|X₂|y")
truth_table = [(*row, target) for row, target in zip(TRUTH_TABLE, GATES["xor"])]
INITIAL = Phrase("neurona|pesos que llegan|sesgo", "neuron|incoming weights|bias")
initial_values = [
    (
        neuron,
        f"w{a} = {pretty(start[f'w{a}'])},  w{b} = {pretty(start[f'w{b}'])}",
        f"b{n} = {pretty(start[f'b{n}'])}",
    )
    for n, (neuron, a, b) in enumerate([("h1", 1, 3), ("h2", 2, 4), ("O1", 5, 6)], 1)
]


def opening(lang: str) -> str:
    """The home page's figure. It has few decimals, to be taken in at a glance."""
    return xordoc.solve(problem, factors=True, digits=3, lang=lang).flow().html()


def logistic(z: float) -> float:
    return xordoc.solve(xordoc.Problem([[z]], [[0]], 1, [xordoc.Layer([[1]])]))["f1"]


def no_line(lang: str) -> Drawn:
    figure = charts.Plot((charts.NARROW, 2.4))
    for left, gate in ((0, "or"), (charts.NARROW / 2, "xor")):
        axes = charts.panel(figure, left - 0.25, 2.5)
        axes.plot([-0.3, 0.8], [0.8, -0.3], "--", color="black")
        if gate == "xor":
            axes.plot([0.2, 1.3], [1.3, 0.2], "--", color="black")
        charts.points(axes, TRUTH_TABLE, list(map(bool, GATES[gate])))
        axes.set(xlim=(-0.3, 1.3), ylim=(-0.3, 1.3), xticks=[0, 1], yticks=[0, 1])
        axes.set(title=gate.upper(), xlabel="X₁", ylabel="X₂")
    return figure, Phrase(
        "Las cuatro filas como esquinas de un cuadrado. En OR, una recta separa el único cero de "
        "los unos. En XOR, los unos ocupan esquinas opuestas y hacen falta dos rectas.",
        "The four rows as the corners of a square. For OR, one line parts the only zero from the "
        "ones. For XOR, the ones are on opposite corners and it takes two lines.",
    )


def logistic_curve(lang: str) -> Drawn:
    figure, axes = charts.canvas(height=2.8)
    zs = np.linspace(-6, 6, 61).tolist()
    fs = list(map(logistic, zs))
    charts.curves(
        axes, {"f(z)": (zs, fs), "f′(z)": (zs, [f * (1 - f) for f in fs])}, "z", colours=[HIGH]
    )
    return figure, Phrase(
        "La función logística sube de 0 a 1 en forma de S. Su derivada es una campana con el "
        "máximo en z = 0, y es casi nula en los extremos.",
        "The logistic function climbs from 0 to 1 in an S. Its derivative is a bell that peaks at "
        "z = 0 and is nearly nothing at either end.",
    )
