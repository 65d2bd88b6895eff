"""Slope and descent: one weight alone, and then a nudge through the lesson's network."""

from functools import partial
from itertools import pairwise

import xordoc
from computed import bowl, chains, valley
from computed.site_example import problem
from xordoc.words import Phrase

one_weight = xordoc.Problem(
    inputs=[[2]],
    targets=[[3]],
    learning_rate=0.1,
    layers=[xordoc.Layer([[0.5]], biases=False, activation="identity")],
)
single = xordoc.solve(one_weight)
[[x]], [[target]], w = one_weight.inputs, one_weight.targets, one_weight.parameters["w1"]
nudge = 0.01
raised = xordoc.solve(one_weight.replace(w1=w + nudge))
tangent, slider = partial(bowl.with_tangent, one_weight), partial(bowl.with_slider, one_weight)

RATES = Phrase("α|w₁ nuevo|E nuevo|qué ocurre", "α|new w₁|new E|what happens")
_runs = [xordoc.solve(one_weight.replace(learning_rate=r, epochs=2)) for r in (0.1, 0.25, 0.4, 0.6)]
rates = [(run.problem.learning_rate, run["w1*"], run["E@2"], bowl.outcome(run)) for run in _runs]

two_weights = xordoc.Problem(
    inputs=[[2, 1], [0, 1]],
    targets=[[4], [2]],
    learning_rate=0.1,
    update="batch-sum",
    layers=[xordoc.Layer([[2.5, 1]], biases=False, activation="identity")],
)
pair, descent = xordoc.solve(two_weights), partial(valley.with_descent, two_weights)
TWO_ROWS = Phrase("X₁|X₂|y", "X₁|X₂|y")
two_rows = [(*xs, *ys) for xs, ys in zip(two_weights.inputs, two_weights.targets)]

lesson = xordoc.solve(problem, factors=True, carry=True)
w5 = problem.parameters["w5"]
nudged = xordoc.solve(problem.replace(w5=w5 + 0.01), carry=True)
changes = [nudge, *(round(nudged[name] - lesson[name], 12) for name in ("z3", "f3", "E"))]
ratios = [later / earlier if earlier else 0.0 for earlier, later in pairwise(changes)]
travelling = partial(chains.nudge_along, changes, ratios)
