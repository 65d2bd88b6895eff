"""Well-known exercises, each in its author's notation."""

import xordoc
from computed.show import example, quoted
from xordoc.browser.links import pack
from xordoc.render.solution import Solution
from xordoc.training.run import epochs_to_solve

mazur_problem, han_problem = example("mazur"), example("han-kamber")
mazur, han = xordoc.solve(mazur_problem), xordoc.solve(han_problem)
mazur_in_full = xordoc.solve(mazur_problem, full=True)
mazur_with_new_weights = xordoc.solve(mazur_problem, mistake="updated-weights")
mazur_figures = quoted("mazur")
[mazur_marks] = xordoc.check(mazur_problem, mazur_figures).people
[han_marks] = xordoc.check(han_problem, quoted("han-kamber")).people

negnevitsky, mitchell, one_hidden = (
    xordoc.solve(example(name)) for name in ("negnevitsky", "mitchell", "one-hidden")
)
_xor = xordoc.example("xor")
one_hidden_epochs = epochs_to_solve(
    one_hidden.problem.replace(inputs=_xor.inputs, targets=_xor.targets, epochs=_xor.epochs)
)


def link(solution: Solution) -> str:
    """What opens an exercise in the lab or on the practice page."""
    return f"#problem={pack(solution.problem)}"
