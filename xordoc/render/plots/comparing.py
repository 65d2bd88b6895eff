"""Several runs in one figure: their errors, or their decision maps."""

import math
from collections.abc import Mapping, Sequence

from xordoc.errors import InputError
from xordoc.problems.problem import Problem
from xordoc.render.history import MOST_ROWS, Training
from xordoc.render.plots import charts
from xordoc.render.solution import Solution
from xordoc.render.typeset.numerals import pretty
from xordoc.training.run import predict
from xordoc.words import in_turn
from xordoc.words import solution as words
from xordoc.words.problem import NO_ERROR

MAP_INCHES = charts.NARROW / 2


def errors_figure(runs: Mapping[str, Training | Solution], lang: str) -> charts.Plot:
    if not (isinstance(runs, Mapping) and runs):
        raise InputError(words.NEEDS_RUNS)
    curves = {name: _curve(run) for name, run in runs.items()}
    figure, axes = charts.canvas()
    charts.error_curves(axes, curves, lang)
    told = [
        words.CURVE(name=name, first=pretty(errors[0]), last=pretty(errors[-1]), epoch=epochs[-1])
        for name, (epochs, errors) in curves.items()
    ]
    figure.description = in_turn([words.ERROR_CURVES, *told]).to(lang)
    return figure


def _curve(run: Training | Solution) -> charts.Curve:
    """In a solution, an epoch's error is the sum of those that its updates work out."""
    if isinstance(run, Training):
        return run.errors
    if not isinstance(run, Solution):
        raise InputError(words.NEEDS_RUNS)
    problem, each = run.problem, run.problem.updates_per_epoch
    if problem.model.result not in run.steps[0].known:
        raise InputError(NO_ERROR)
    errors = [step.known[problem.model.result] for step in run.steps[: problem.updates]]
    by_epoch = [sum(errors[n : n + each]) for n in range(0, len(errors), each)]
    return range(len(by_epoch)), by_epoch


def maps_figure(networks: Sequence[Problem | Training], lang: str) -> charts.Plot:
    problems = [n.trained if isinstance(n, Training) else n for n in networks]
    are_networks = problems and all(isinstance(p, Problem) and p.inputs for p in problems)
    if not are_networks or any(len(p.inputs[0]) != 2 for p in problems):
        raise InputError(words.NEEDS_TWO_INPUTS)
    across, down = min(len(problems), 2), math.ceil(len(problems) / 2)
    size = MAP_INCHES if across > 1 else 1.5 * MAP_INCHES
    figure, told = charts.Plot((size * across, size * down)), [words.DECISION_MAP.to(lang)]
    for index, (network, problem) in enumerate(zip(networks, problems)):
        row, column = divmod(index, across)
        box = ((column + 0.27) / across, (down - row - 0.81) / down, 0.69 / across, 0.69 / down)
        axes = figure.add_axes(box, facecolor="none")
        charts.decision_map(axes, problem)
        axes.locator_params(nbins=3, steps=[1, 2, 5, 10])
        axes.xaxis.labelpad = axes.yaxis.labelpad = 0
        title = words.EPOCH(n=problem.epochs) if isinstance(network, Training) else words.OUTPUTS
        if isinstance(network, Training):
            axes.set_title(title.to(lang), fontsize="medium")
        told.append(f"{title.to(lang)}: {_answers(problem)}")
    figure.description = ". ".join(told) + "."
    return figure


def _answers(problem: Problem) -> str:
    rows = problem.inputs[:MOST_ROWS]
    return ", ".join(
        f"({pretty(a, 2)}, {pretty(b, 2)}) → {pretty(outputs[0], 2)}"
        for (a, b), outputs in zip(rows, predict(problem, rows))
    )
