"""Why it works: the activation, the cost of one backward pass, and gradients that vanish."""

from collections.abc import Iterator
from itertools import pairwise
from math import log10

import xordoc
from computed.site_example import problem
from computed.sketch import dot, path, svg, text
from xordoc.engine.expression import GUARDS, Op, Term
from xordoc.notation.shorthand import PHASES
from xordoc.render.solution import Solution
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

straight = [xordoc.Layer(layer.weights, layer.biases, "identity") for layer in problem.layers]
linear = xordoc.solve(problem.replace(layers=straight))
_w = problem.parameters
p, q = (_w[a] * _w["w5"] + _w[b] * _w["w6"] for a, b in (("w1", "w2"), ("w3", "w4")))
c = _w["b1"] * _w["w5"] + _w["b2"] * _w["w6"] + _w["b3"]

xor = xordoc.example("xor").replace(update="batch-sum", learning_rate=0.1)
no_activation = [xordoc.Layer(layer.weights, activation="identity") for layer in xor.layers]
flat = xordoc.train(xor.replace(layers=no_activation), epochs=2000, digits=2)


def _operations(formula: Term) -> int:
    """Key presses on a calculator. A sum of n terms takes n − 1."""
    if not isinstance(formula, Op):
        return 0
    if formula.name in GUARDS:
        return _operations(formula.args[2])
    own = (
        1 if len(formula.args) == 1 and formula.name in ("exp", "square") else len(formula.args) - 1
    )
    return own + sum(map(_operations, formula.args))


def _costs(sizes: tuple[int, ...]) -> tuple[str, int, int, int]:
    layers = [xordoc.Layer([[0] * sources] * width) for sources, width in pairwise(sizes)]
    shape = xordoc.Problem([[0] * sizes[0]], [[0] * sizes[-1]], 1, layers)
    forward = backward = 0
    for target, formula in shape.naming.shorthand.lines:
        if PHASES[target.kind] in ("forward", "error"):
            forward += _operations(formula)
        elif target.kind != "new value":
            backward += _operations(formula)
    count = len(shape.parameters)
    return "-".join(map(str, sizes)), count, (count + 1) * forward, forward + backward


COSTS = Phrase("red|parámetros|empujones|hacia atrás", "network|parameters|nudging|going back")
costs = [_costs(sizes) for sizes in ((2, 2, 1), (4, 8, 3), (20, 30, 10))]
saving = round(costs[-1][2] / costs[-1][3])

depth = 8
chain = xordoc.Problem([[1]], [[0]], 0.1, [xordoc.Layer([[1]], biases=False)] * depth)
deep = xordoc.solve(chain, digits=3)
with_relu = xordoc.solve(chain.replace(layers=[xordoc.Layer([[1]], False, "relu")] * depth))
shrinks = round(deep[f"dE/dz{depth}"] / deep["dE/dz1"], -3)


def _series(solution: Solution, classes: str) -> Iterator[str]:
    points = [(30 + 37 * n, 22 - 26 * log10(solution[f"dE/dz{n}"])) for n in range(1, depth + 1)]
    yield path(points, f"xd-curve {classes}")
    yield from (dot(point, f"xd-dot {classes}", 4) for point in points)


def vanishing(lang: str) -> str:
    shapes = [path([(52, 10), (52, 186), (338, 186)], "xd-axis")]
    shapes += [text((30 + 37 * n, 204), str(n)) for n in range(1, depth + 1)]
    for power, label in enumerate(["1", "10⁻²", "10⁻⁴", "10⁻⁶"]):
        shapes.append(text((26, 27 + 52 * power), label))
    shapes += [*_series(with_relu, "xd-data"), *_series(deep, "xd-error")]
    shapes.append(text((104, 46), "ReLU", "xd-data xd-strong"))
    shapes.append(text((236, 136), Phrase("logística", "logistic").to(lang), "xd-error xd-strong"))
    shapes.append(text((196, 226), Phrase("capa", "layer").to(lang)))
    description = Phrase(
        "∂E/∂z en cada capa, en escala logarítmica. Con la logística va de {last} en la última a "
        "{first} en la primera. Con ReLU vale {relu} en todas.",
        "∂E/∂z in each layer, on a logarithmic scale. With the logistic function it goes from "
        "{last} in the last to {first} in the first. With ReLU it is {relu} in all.",
    )(
        last=pretty(deep[f"dE/dz{depth}"], 3),
        first=pretty(deep["dE/dz1"], 3),
        relu=pretty(with_relu["dE/dz1"]),
    )
    return svg(232, description.to(lang), shapes)
