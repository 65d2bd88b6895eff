"""micrograd, with the logistic function added as one operation."""

from math import exp

import given
from micrograd.engine import Value

net = [
    [[*map(Value, row), Value(bias)] for row, bias in zip(layer["weights"], layer["biases"])]
    for layer in given.layers
]
parameters = [p for layer in net for neuron in layer for p in neuron]


def logistic(z: Value) -> Value:
    f = Value(1 / (1 + exp(-z.data)), (z,), "logistic")

    def backward() -> None:
        z.grad += f.grad * f.data * (1 - f.data)

    f._backward = backward
    return f


def error(xs: list[Value], ys: list[float]) -> Value:
    for layer in net:
        xs = [logistic(sum((w * x for w, x in zip(neuron, xs)), neuron[-1])) for neuron in layer]
    return sum((f - y) ** 2 for f, y in zip(xs, ys)) * 0.5


for _ in range(given.epochs):
    for row in zip(given.inputs, given.targets):
        error(*row).backward()
        for p in parameters:
            p.data, p.grad = p.data - given.rate * p.grad, 0
print(sum(error(*row).data for row in zip(given.inputs, given.targets)))
