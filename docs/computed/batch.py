"""One batch update on the whole truth table, as matrices, from the site's example."""

import xordoc
from computed.site_example import problem

xor = xordoc.example("xor")
four_rows = problem.replace(
    inputs=xor.inputs, targets=xor.targets, update="batch-sum", train_biases=True, epochs=1
)
batch = xordoc.solve(four_rows)
matrices = xordoc.solve(four_rows, matrices=True, digits=4)
averaged = xordoc.solve(four_rows.replace(update="batch-mean"))
error_before, error_after = round(batch["E"], 6), round(xordoc.train(four_rows).error, 6)
alpha = problem.learning_rate
lesson_row = xor.inputs.index(problem.inputs[0]) + 1 if problem.inputs[0] in xor.inputs else None
