"""Two published examples, beside their sources' figures."""

import xordoc
from computed.show import quoted

mazur_problem, han_problem = xordoc.example("mazur"), xordoc.example("han-kamber")
mazur, han = xordoc.solve(mazur_problem), xordoc.solve(han_problem)
mazur_with_new_weights = xordoc.solve(mazur_problem, mistake="updated-weights")
mazur_figures = quoted("mazur")
[mazur_marks] = xordoc.check(mazur_problem, mazur_figures).people
[han_marks] = xordoc.check(han_problem, quoted("han-kamber")).people
