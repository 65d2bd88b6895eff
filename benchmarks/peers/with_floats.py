"""The floor: a 2-2-1 network written out in Python floats."""

from math import exp

import given


def train() -> float:
    (w1, w3), (w2, w4) = given.layers[0]["weights"]
    [(w5, w6)] = given.layers[1]["weights"]
    b1, b2, b3 = given.layers[0]["biases"] + given.layers[1]["biases"]
    rows = [(float(a), float(b), float(y)) for (a, b), [y] in zip(given.inputs, given.targets)]
    for rate in [given.rate] * given.epochs + [0.0]:  # the last pass only measures
        error = 0.0
        for x1, x2, y in rows:
            f1 = 1.0 / (1.0 + exp(-(w1 * x1 + w3 * x2 + b1)))
            f2 = 1.0 / (1.0 + exp(-(w2 * x1 + w4 * x2 + b2)))
            f3 = 1.0 / (1.0 + exp(-(w5 * f1 + w6 * f2 + b3)))
            error += (f3 - y) * (f3 - y)
            d3 = rate * (f3 - y) * f3 * (1.0 - f3)
            d1, d2 = d3 * w5 * f1 * (1.0 - f1), d3 * w6 * f2 * (1.0 - f2)
            w1, w3, b1 = w1 - d1 * x1, w3 - d1 * x2, b1 - d1
            w2, w4, b2 = w2 - d2 * x1, w4 - d2 * x2, b2 - d2
            w5, w6, b3 = w5 - d3 * f1, w6 - d3 * f2, b3 - d3
    return error / 2


print(train())
