"""Well-known exercises, each in its author's notation."""

import xordoc
from computed.show import example, quoted
from xordoc.problems.links import pack
from xordoc.render.solution import Solution
from xordoc.training.run import epochs_to_solve

mazur_problem = example("mazur")
mazur = xordoc.solve(mazur_problem)
han_problem = example("han-kamber")
han = xordoc.solve(han_problem)
mazur_in_full = xordoc.solve(mazur_problem, full=True)
mazur_with_new_weights = xordoc.solve(mazur_problem, mistake="updated-weights")
mazur_figures = quoted("mazur")
[mazur_marks] = xordoc.check(mazur_problem, mazur_figures).people
[han_marks] = xordoc.check(han_problem, quoted("han-kamber")).people

with_thresholds = example("negnevitsky")
negnevitsky = xordoc.solve(with_thresholds)
with_momentum = example("mitchell")
mitchell = xordoc.solve(with_momentum)
with_skips = example("one-hidden")
one_hidden = xordoc.solve(with_skips)
_xor = xordoc.example("xor")
one_hidden_epochs = epochs_to_solve(
    one_hidden.problem.replace(inputs=_xor.inputs, targets=_xor.targets, epochs=_xor.epochs)
)


def link(solution: Solution) -> str:
    """What opens an exercise in the lab or on the practice page."""
    return f"#problem={pack(solution.problem)}"
