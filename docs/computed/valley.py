"""The error against two weights: its contours, the gradient, and the path of descent."""

import cmath
from functools import cache

import xordoc
from computed.rates import Stop, rate_slider
from computed.sketch import Point, arrow, dot, path, text, tinted
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

HEIGHT, UNIT = 290, 82  # one scale for both weights, or the right angle would not look like one
LEFT, RIGHT, TOP, BOTTOM = 26, 340, 4, 262
STEPS = 15
RATES = [n / 20 for n in range(1, 9)]
ARROW = 0.2  # of the gradient's length
RINGS = 4  # from the bottom to the start


def _at(w: complex) -> Point:
    """The two weights are the parts of one complex number."""
    return LEFT + UNIT * (w.real + 0.4), BOTTOM - UNIT * (w.imag - 0.4)


def _weights(values: dict[str, float]) -> complex:
    return complex(values["w1"], values["w2"])


def _error(problem: xordoc.Problem, w: complex) -> float:
    return xordoc.solve(problem.replace(w1=w.real, w2=w.imag))["E"]


@cache
def contours(problem: xordoc.Problem) -> list[list[complex]]:
    """With no activation, the error grows as the square of the distance from the bottom."""
    bottom, here = lowest(problem), xordoc.solve(problem)["E"]
    directions = [cmath.rect(1, 2 * cmath.pi * n / 96) for n in range(97)]
    through_start = [u * (here / _error(problem, bottom + u)) ** 0.5 for u in directions]
    return [[bottom + w * n / RINGS for w in through_start] for n in range(1, 2 * RINGS)]


@cache
def lowest(problem: xordoc.Problem) -> complex:
    return _weights(xordoc.train(problem, epochs=500).parameters)


def _ground(problem: xordoc.Problem, lang: str) -> str:
    first, start = xordoc.solve(problem), _weights(problem.parameters)
    tip = _at(start + ARROW * complex(first["dE/dw1"], first["dE/dw2"]))
    rings = [path(map(_at, ring), "xd-contour xd-error") for ring in contours(problem)]
    x, y = _at(lowest(problem))
    shapes = [
        _clipped("".join(rings)),
        path([(LEFT, TOP), (LEFT, BOTTOM), (RIGHT, BOTTOM)], "xd-axis"),
    ]
    shapes += [path([(x - 5, y - d), (x + 5, y + d)], "xd-stroke") for d in (-5, 5)]
    shapes += [text((_at(w)[0], BOTTOM + 18), str(w)) for w in range(4)]
    shapes += [text((LEFT - 12, _at(w * 1j)[1] + 5), str(w)) for w in range(1, 4)]
    shapes += [text((RIGHT - 10, BOTTOM + 22), tinted("w₁"), "xd-big")]
    shapes += [text((LEFT - 14, TOP + 14), tinted("w₂"), "xd-big")]
    name = Phrase("gradiente", "gradient").to(lang)
    shapes += [arrow(_at(start), tip, "xd-curve xd-error")]
    shapes += [text((tip[0] - 26, tip[1] - 12), name, "xd-strong xd-haloed xd-error")]
    return "".join(shapes)


def _clipped(shapes: str) -> str:
    box = LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP
    place = 'x="{}" y="{}" width="{}" height="{}"'.format(*box)
    return f'<svg {place} viewBox="{" ".join(map(str, box))}">{shapes}</svg>'


def _stop(problem: xordoc.Problem, rate: float, lang: str) -> Stop:
    run = xordoc.solve(problem.replace(learning_rate=rate, epochs=STEPS))
    points = [_at(_weights(w)) for w in (problem.parameters, *(step.after for step in run.steps))]
    shapes = [path(points, "xd-stroke xd-weight"), *(dot(p, "xd-weight", 3) for p in points[1:])]
    shapes.append(dot(points[0], "xd-hollow xd-weight"))
    before, after = run["E"], run[f"E@{STEPS + 1}"]
    said = Phrase(
        "En {n} pasos, el error {verb} de {before} a {after}.",
        "In {n} steps, the error {verb} from {before} to {after}.",
    )
    verb = Phrase("baja", "falls") if after < before else Phrase("sube", "rises")
    said = said(n=STEPS, verb=verb, before=pretty(before, 3), after=pretty(after, 3))
    return Stop(rate, _clipped("".join(shapes)), f"<p>{said.to(lang)}</p>")


def with_descent(problem: xordoc.Problem, lang: str) -> str:
    description = Phrase(
        "Las curvas de nivel del error son elipses en torno al fondo del valle. El gradiente sale "
        "del punto de partida en ángulo recto con su curva. El descenso arranca en sentido "
        "contrario, y va girando hacia el fondo.",
        "The error's contours are ellipses round the bottom of the valley. The gradient leaves "
        "the start at a right angle to its contour. The descent sets off the opposite way, and "
        "bends towards the bottom.",
    )
    stops = [_stop(problem, rate, lang) for rate in RATES]
    return rate_slider(HEIGHT, description.to(lang), _ground(problem, lang), stops, lang)
