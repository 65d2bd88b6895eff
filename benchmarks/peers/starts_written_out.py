"""The floor for many starts: a 2-2-1 network written out, with one NumPy array per quantity."""

import given
import numpy as np

(x1, x2), y = np.array(given.inputs, float).T[:, :, None], np.array(given.targets, float)
w1, w2, w3, w4, w5, w6, b1, b2, b3 = np.array(given.starts()).T.copy()
for _ in range(given.epochs + 1):  # the last pass only measures
    f1 = 1 / (1 + np.exp(-(w1 * x1 + w3 * x2 + b1)))
    f2 = 1 / (1 + np.exp(-(w2 * x1 + w4 * x2 + b2)))
    f3 = 1 / (1 + np.exp(-(w5 * f1 + w6 * f2 + b3)))
    d3 = given.rate * (f3 - y) * f3 * (1 - f3)
    d1, d2 = d3 * w5 * f1 * (1 - f1), d3 * w6 * f2 * (1 - f2)
    w1, w3, b1 = w1 - (d1 * x1).sum(0), w3 - (d1 * x2).sum(0), b1 - d1.sum(0)
    w2, w4, b2 = w2 - (d2 * x1).sum(0), w4 - (d2 * x2).sum(0), b2 - d2.sum(0)
    w5, w6, b3 = w5 - (d3 * f1).sum(0), w6 - (d3 * f2).sum(0), b3 - d3.sum(0)
print(np.median(((f3 - y) ** 2).sum(0) / 2))
