"""What each neuron answers over the plane of the first two inputs, as a small picture."""

import base64
import struct
import zlib
from collections.abc import Sequence
from dataclasses import replace
from math import inf

from xordoc.engine.quantities import Neuron
from xordoc.problems.problem import Problem
from xordoc.render.plots.plane import HIGH, Axis, input_ranges, target_range
from xordoc.training.trainers import FloatTrainer

GRID = 17
MOST_MAPPED = 300  # parameters
SHADES = 255  # above the clear one

_PALETTE = bytes.fromhex(HIGH[1:] * (SHADES + 1))
_OPACITY = bytes(round(0.9 * n) for n in range(SHADES + 1))


def neuron_maps(problem: Problem, row: Sequence[float]) -> dict[Neuron, str]:
    """Each as the address of an image. Any further inputs stay as in `row`."""
    net, axes = problem.network, input_ranges(problem)
    if len(net.parameters) > MOST_MAPPED:
        return {}
    xs, ys = axes[0].middles(GRID), axes[-1].middles(GRID)
    points = [(x, y, *row[2:])[: len(row)] for y in reversed(ys) for x in xs]
    maps = {}
    for layer in net.layers:
        outputs = FloatTrainer(_up_to(problem, layer)).outputs(points)
        for neuron, values in zip(net.neurons(layer), zip(*outputs)):
            maps[neuron] = _image(values, _scale(problem, layer, values))
    return maps


def _scale(problem: Problem, layer: int, values: Sequence[float]) -> Axis:
    if layer == problem.network.depth:
        return target_range(problem)
    bounds, reach = Axis(*problem.network.activation(layer).bounds), max(map(abs, values))
    return bounds if bounds.high < inf else Axis(-reach, reach)


def _up_to(problem: Problem, layer: int) -> Problem:
    """The network, cut off after a layer."""
    if layer == problem.network.depth:
        return problem
    *before, last = problem.layers[:layer]
    if last.biases is False:  # or the cut might have nothing to train
        last = replace(last, biases=0.0)
    return Problem(problem.inputs[:1], [[0.0] * len(last.weights)], 1, [*before, last])


def _image(values: Sequence[float], scale: Axis) -> str:
    """A PNG that is clear at the foot of the scale, so that it suits either theme."""
    low, high = scale
    gain = SHADES / (high - low or 1)
    shades = bytes(
        [SHADES if v >= high else int((v - low) * gain) if v > low else 0 for v in values]
    )
    if low == high:
        shades = bytes([SHADES // 2] * len(values))
    rows = b"".join(b"\0" + shades[first : first + GRID] for first in range(0, GRID**2, GRID))
    chunks = [
        b"IHDR" + struct.pack(">II5B", GRID, GRID, 8, 3, 0, 0, 0),
        b"PLTE" + _PALETTE,
        b"tRNS" + _OPACITY,
        b"IDAT" + zlib.compress(rows),
        b"IEND",
    ]
    body = b"".join(struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\n" + body).decode()
