"""Learning XOR from the lesson's weights."""

import math
from itertools import combinations, starmap

import numpy as np

import xordoc
from computed.show import Drawn, train
from xordoc.render import plots
from xordoc.training.run import SOLVED_WITHIN, epochs_to_solve, predict
from xordoc.words import Phrase

xor = xordoc.example("xor")
within = SOLVED_WITHIN
one_row = xordoc.train(xordoc.example("lesson"), epochs=xor.epochs)
one_row_outputs = [output for [output] in one_row.predict(xor.inputs)]
ANSWERS = Phrase("X₁|X₂|y|salida", "X₁|X₂|y|output")
one_row_answers = [(*x, *y, f) for x, y, f in zip(xor.inputs, xor.targets, one_row_outputs)]

first_epoch = xordoc.solve(xor.replace(epochs=1))
training = train(xor)
solved_at = epochs_to_solve(xor)
trained = training.trained

_rows = xordoc.solve(trained.replace(update="batch-sum", epochs=1))
hidden = [(_rows[f"f1[{r}]"], _rows[f"f2[{r}]"]) for r in range(1, 5)]
HIDDEN = Phrase("X₁|X₂|f₁|f₂|y", "X₁|X₂|f₁|f₂|y")
hidden_table = [(*x, *fs, *y) for x, fs, y in zip(xor.inputs, hidden, xor.targets)]
_ones = [y == 1 for [y] in xor.targets]
separable = [_rows[f"z3[{r}]"] > 0 for r in range(1, 5)] == _ones
closest_pair = min(starmap(math.dist, combinations(hidden, 2)))


def fires_for(neuron: int) -> str:
    """The rows for which a hidden neuron is nearer to 1 than to 0."""
    rows = [x for x, fs in zip(xor.inputs, hidden) if fs[neuron - 1] > 0.5]
    return ", ".join(f"({a:g}, {b:g})" for a, b in rows)


def error_curve(lang: str) -> Drawn:
    figure, axes = plots.canvas()
    plots.error_curves(axes, {"": training.errors}, lang)
    return figure, Phrase(
        "El error total por época: empieza en {first:.3f} y termina en {last:.6f}.",
        "The total error by epoch: it starts at {first:.3f} and ends at {last:.6f}.",
    )(first=training.history[0].error, last=training.error)


def maps(lang: str) -> Drawn:
    gap = training.history[1].number
    middle = [round((solved_at or xor.epochs) * share / gap) * gap for share in (0.5, 0.75)]
    stages = [training.history[0], *(training.history[epoch // gap] for epoch in middle)]
    figure = plots.Plot((4.8, 5))
    for index, epoch in enumerate([*stages, training.history[-1]]):
        axes = figure.add_axes((0.1 + 0.5 * (index % 2), 0.58 - 0.5 * (index // 2), 0.38, 0.365))
        plots.decision_map(axes, xor.replace(**dict(zip(xor.parameters, epoch.parameters))))
        title = Phrase("época {n}", "epoch {n}")(n=epoch.number).to(lang)
        axes.set(xticks=[0, 1], yticks=[0, 1], facecolor="none")
        axes.set_title(title, fontsize="medium")
        axes.xaxis.labelpad = axes.yaxis.labelpad = -6
    return figure, Phrase(
        "Cuatro mapas de decisión. Al principio todo el plano da casi lo mismo; al final, cada "
        "esquina queda en la zona de su color.",
        "Four decision maps. At first the whole plane gives about the same; by the end, each "
        "corner lies in the region of its own colour.",
    )


def hidden_plane(lang: str) -> Drawn:
    figure, axes = plots.canvas(3.9, 3.7)
    grid = np.linspace(-0.15, 1.15, 21)
    output_neuron = xordoc.Problem(hidden, xor.targets, 1, trained.layers[1:])
    outputs = predict(output_neuron, [(a, b) for b in grid for a in grid])
    axes.contour(grid, grid, np.reshape(outputs, (21, 21)), [0.5], colors="black", linestyles="--")
    plots.points(axes, hidden, _ones)
    axes.set(xlabel="f₁", ylabel="f₂")
    return figure, Phrase(
        "Las cuatro filas en el plano de las salidas ocultas, con una recta que separa los ceros "
        "de los unos.",
        "The four rows in the plane of the hidden outputs, with one line parting the zeros from "
        "the ones.",
    )
