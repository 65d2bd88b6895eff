"""Many starts of a 2-2-1 network, as a stack of NumPy matrices."""

import given
import numpy as np

X, Y, p = np.array(given.inputs, float), np.array(given.targets, float), np.array(given.starts())
W, V = p[:, :4].reshape(-1, 2, 2).copy(), p[:, 4:6, None].copy()
b, c = p[:, None, 6:8].copy(), p[:, None, 8:].copy()
for _ in range(given.epochs + 1):  # the last pass only measures
    hidden = 1 / (1 + np.exp(-(X @ W + b)))
    output = 1 / (1 + np.exp(-(hidden @ V + c)))
    late = (output - Y) * output * (1 - output)
    early = late @ V.mT * hidden * (1 - hidden)
    V -= given.rate * (hidden.mT @ late)
    c -= given.rate * late.sum(axis=1, keepdims=True)
    W -= given.rate * (X.T @ early)
    b -= given.rate * early.sum(axis=1, keepdims=True)
print(np.median(((output - Y) ** 2).sum(axis=(1, 2)) / 2))
