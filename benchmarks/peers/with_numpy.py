"""The usual NumPy script."""

import given
import numpy as np

X, Y = np.array(given.inputs, float), np.array(given.targets, float)
weights = [np.array(layer["weights"], float).T.copy() for layer in given.layers]
biases = [np.array(layer["biases"], float) for layer in given.layers]


def forward(x: np.ndarray) -> list[np.ndarray]:
    outputs = [x]
    for w, b in zip(weights, biases):
        outputs.append(1 / (1 + np.exp(-(outputs[-1] @ w + b))))
    return outputs


for _ in range(given.epochs):
    for x, y in [(X, Y)] if given.batch else zip(X[:, None], Y[:, None]):
        outputs = forward(x)
        signal = outputs[-1] - y
        for k in reversed(range(len(weights))):
            delta = signal * outputs[k + 1] * (1 - outputs[k + 1])
            if k:
                signal = delta @ weights[k].T
            weights[k] -= given.rate * (outputs[k].T @ delta)
            biases[k] -= given.rate * delta.sum(axis=0)
print(((forward(X)[-1] - Y) ** 2).sum() / 2)
