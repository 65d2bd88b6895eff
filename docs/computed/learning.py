"""Learning XOR from the lesson's original weights."""

import math
from itertools import combinations, starmap

import xordoc
from xordoc.training.run import SOLVED_WITHIN

xor = xordoc.example("xor")
within = SOLVED_WITHIN
one_row = xordoc.train(xordoc.example("lesson"), epochs=xor.epochs)
answers = [(*x, *y, *f) for x, y, f in zip(xor.inputs, xor.targets, one_row.predict(xor.inputs))]

first_epoch = xordoc.solve(xor.replace(epochs=1))
training = xordoc.train(xor)
solved_at = training.solved_at
stages = [xordoc.train(xor, epochs=n) for n in (1, 1150, 1700, xor.epochs)]

rows = xordoc.solve(training.trained.replace(update="batch-sum", epochs=1))
hidden = [(rows[f"f1[{row}]"], rows[f"f2[{row}]"]) for row in (1, 2, 3, 4)]
hidden_table = [(*x, *fs, *y) for x, fs, y in zip(xor.inputs, hidden, xor.targets)]
output_neuron = xor.replace(
    inputs=hidden, layers=training.trained.layers[1:], names={"X": "f", "f": "o"}
)
separable = [rows[f"z3[{row}]"] > 0 for row in (1, 2, 3, 4)] == [y == 1 for [y] in xor.targets]
closest_pair = min(starmap(math.dist, combinations(hidden, 2)))


def fires_for(neuron: int) -> str:
    """The rows for which a hidden neuron is nearer to 1 than to 0."""
    firing = [x for x, fs in zip(xor.inputs, hidden) if fs[neuron - 1] > 0.5]
    return ", ".join(f"({a:g},\N{NO-BREAK SPACE}{b:g})" for a, b in firing)
