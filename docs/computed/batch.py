"""One batch update on the whole truth table, as matrices."""

import xordoc

problem = xordoc.example("xor").replace(update="batch-sum", epochs=1)
batch = xordoc.solve(problem)
matrices = xordoc.solve(problem, matrices=True, digits=4)
averaged = xordoc.solve(problem.replace(update="batch-mean"))
error_after = xordoc.train(problem).error
alpha = problem.learning_rate
