"""What each neuron answers over the plane of the first two inputs, as a small picture."""

import base64
import struct
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from xordoc.engine.expression import Neuron
from xordoc.problems.problem import Problem
from xordoc.training.trainers import FloatTrainer

GRID = 17
MOST_MAPPED = 300  # parameters
LOW, HIGH = (59, 130, 246), (240, 140, 0)
SHADES = 127  # on either side of the middle
RANGES = {"sigmoid": (0, 1), "softmax": (0, 1), "tanh": (-1, 1), "bipolar-sigmoid": (-1, 1)}

_PALETTE = bytes(LOW * SHADES + HIGH * (SHADES + 1))
_OPACITY = bytes(round(215 * (abs(n) / SHADES) ** 0.7) for n in range(-SHADES, SHADES + 1))


class Axis(NamedTuple):
    low: float
    high: float

    @staticmethod
    def around(values: Sequence[float]) -> "Axis":
        margin = (max(values) - min(values)) / 4 or max(1, abs(values[0]))
        return Axis(min(values) - margin, max(values) + margin)

    def share(self, value: float) -> float:
        return (value - self.low) / (self.high - self.low or 1)

    @property
    def ticks(self) -> list[float]:
        """The middle of each pixel."""
        return [self.low + (self.high - self.low) * (n + 0.5) / GRID for n in range(GRID)]


def plane(problem: Problem) -> list[Axis]:
    return [Axis.around(column) for column in list(zip(*problem.inputs))[:2]]


def target_range(problem: Problem) -> Axis:
    targets = [y for row in problem.targets for y in row]
    return Axis(min(0, *targets), max(1, *targets))


def neuron_maps(problem: Problem, row: Sequence[float]) -> dict[Neuron, str]:
    """Each as the address of an image. Any further inputs stay as in `row`."""
    net, axes = problem.network, plane(problem)
    if len(net.parameters) > MOST_MAPPED:
        return {}
    xs, ys = axes[0].ticks, axes[-1].ticks
    points = [(x, y, *row[2:])[: len(row)] for y in reversed(ys) for x in xs]
    maps = {n: _image(values, axis) for n, values, axis in zip(net.neurons(0), zip(*points), axes)}
    for layer in net.layers:
        for neuron, values in zip(net.neurons(layer), _outputs(problem, layer, points)):
            reach = max(map(abs, values))
            usual = Axis(*RANGES.get(problem.layers[layer - 1].activation, (-reach, reach)))
            maps[neuron] = _image(values, target_range(problem) if layer == net.depth else usual)
    return maps


def _outputs(problem: Problem, layer: int, points: list[tuple[float, ...]]) -> list[list[float]]:
    """By neuron. A hidden layer's are those of the network cut off after it."""
    if layer < problem.network.depth:
        *before, last = problem.layers[:layer]
        if last.biases is False:  # or the cut might have nothing to train
            last = replace(last, biases=0.0)
        problem = Problem(points[:1], [[0.0] * len(last.weights)], 1, [*before, last])
    trainer = FloatTrainer(problem)
    rows = [point + tuple(problem.targets[0]) for point in points]
    _, *outputs = zip(*trainer.program.answer(trainer.state, trainer.constants, rows))
    return list(map(list, outputs))


def _image(values: Sequence[float], scale: Axis) -> str:
    """A PNG that is clear in the middle of the scale, so that it suits either theme."""
    low, high, top = *scale, 2 * SHADES
    gain = top / (high - low or 1)
    shades = bytes(
        [int((v - low) * gain) if low <= v < high else top * (v >= high) for v in values]
    )
    if low == high:
        shades = bytes([SHADES] * len(values))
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
