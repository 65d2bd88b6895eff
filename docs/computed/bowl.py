"""The error against a single weight: its tangent, and the steps that each rate takes."""

from collections.abc import Iterator
from functools import cache
from html import escape

import xordoc
from computed.rates import Stop, rate_slider
from computed.sketch import Point, arrow, dot, path, svg, text, tinted
from xordoc.render.solution import Solution
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

HEIGHT = 236
RIGHT, TOP = 3, 5  # where the axes end
RATES = [n / 20 for n in range(1, 13)]
OUTCOMES = {
    "short": Phrase("Baja, pero se queda corto.", "It goes down, but stops short."),
    "exact": Phrase("Cae justo en el mínimo.", "It lands right on the minimum."),
    "over": Phrase(
        "Se pasa del mínimo, pero el error baja.", "It overshoots, but the error falls."
    ),
    "level": Phrase(
        "Salta al otro lado, a la misma altura.", "It jumps across, to the same height."
    ),
    "worse": Phrase(
        "Se pasa tanto que el error sube.", "It overshoots so far that the error rises."
    ),
}


def _at(w: float, error: float) -> Point:
    return 30 + 296 * w / RIGHT, 200 - 188 * error / TOP


@cache
def _axes_and_curve(problem: xordoc.Problem) -> str:
    weights = [RIGHT * n / 40 for n in range(41)]
    curve = [_at(w, xordoc.solve(problem.replace(w1=w))["E"]) for w in weights]
    shapes = [path([_at(0, TOP), _at(0, 0), _at(RIGHT, 0)], "xd-axis")]
    shapes += [text((_at(w, 0)[0], 218), str(w)) for w in range(RIGHT + 1)]
    shapes += [text((16, _at(0, error)[1] + 5), str(error)) for error in range(0, TOP, 2)]
    shapes += [text((16, 18), tinted("E"), "xd-big"), text((280, 228), tinted("w₁"), "xd-big")]
    return "".join([*shapes, path(curve, "xd-curve xd-error")])


def _tangent(solution: Solution) -> str:
    w, error, slope = solution.problem.parameters["w1"], solution["E"], solution["dE/dw1"]
    return path([_at(w + run, error + slope * run) for run in (-0.5, 0.5)], "xd-tangent")


def with_tangent(problem: xordoc.Problem, lang: str) -> str:
    solution = xordoc.solve(problem)
    w, error, slope = problem.parameters["w1"], solution["E"], solution["dE/dw1"]
    x, y = _at(w, error)
    here = Phrase("estamos aquí", "we are here").to(lang)
    steep = Phrase("pendiente: {n}", "slope: {n}")(n=pretty(slope)).to(lang)
    shapes = [_axes_and_curve(problem), _tangent(solution), dot((x, y), "xd-dot xd-weight")]
    shapes += [
        text((x + 12, y - 22), here, "xd-left"),
        text((x + 12, y - 4), steep, "xd-left xd-strong"),
    ]
    description = Phrase(
        "El error frente al peso tiene forma de tazón. En w₁ = {w}, el error es {error} y la "
        "tangente baja con pendiente {slope}.",
        "The error against the weight is shaped like a bowl. At w₁ = {w}, the error is {error} and "
        "the tangent falls with a slope of {slope}.",
    )(w=pretty(w), error=pretty(error), slope=pretty(slope))
    return svg(HEIGHT, description.to(lang), shapes)


def outcome(run: Solution) -> Phrase:
    before, after = run["E"], run["E@2"]
    if after == 0:
        return OUTCOMES["exact"]
    if run["dE/dw1"] * run["dE/dw1@2"] > 0:
        return OUTCOMES["short"]
    return OUTCOMES["over" if after < before else "level" if after == before else "worse"]


def _stops(problem: xordoc.Problem, lang: str) -> Iterator[Stop]:
    """For each rate, its steps as shapes and its working."""
    for rate in RATES:
        run = xordoc.solve(problem.replace(learning_rate=rate, epochs=2))
        start, end = _at(problem.parameters["w1"], run["E"]), _at(run["w1*"], run["E@2"])
        shapes = dot(start, "xd-dot xd-hollow xd-weight") + dot(end, "xd-dot xd-weight")
        shapes += arrow(start, end, "xd-stroke xd-weight", gap=7)
        said = Phrase(
            "El error pasa de {a} a {b}. {outcome}", "The error goes from {a} to {b}. {outcome}"
        )
        said = said(a=pretty(run["E"]), b=pretty(run["E@2"]), outcome=outcome(run))
        yield Stop(rate, shapes, f"{run.lines('w1*').html()}<p>{escape(said.to(lang))}</p>")


def with_slider(problem: xordoc.Problem, lang: str) -> str:
    shapes = _axes_and_curve(problem) + _tangent(xordoc.solve(problem))
    description = Phrase(
        "El mismo tazón, con una flecha desde el peso inicial hasta el peso nuevo.",
        "The same bowl, with an arrow from the initial weight to the new one.",
    )
    stops = list(_stops(problem, lang))
    return rate_slider(HEIGHT, description.to(lang), shapes, stops, lang)
