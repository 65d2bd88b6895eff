"""The ways in which the network fails to learn XOR, from the lesson's original weights."""

import xordoc
from xordoc.training.run import SOLVED_WITHIN

within = SOLVED_WITHIN
patience = 15_000
xor = xordoc.example("xor").replace(epochs=patience)
alpha = xordoc.example("lesson").learning_rate

stalling = xor.replace(learning_rate=alpha)
stalled = xordoc.train(stalling)
much_later = xordoc.train(stalling, epochs=4 * patience)
still_growing = all(abs(much_later.parameters[p]) > abs(w) for p, w in stalled.parameters.items())
_ends = xordoc.solve(stalled.trained.replace(update="batch-sum", epochs=1))
# Rows 2 and 3 are (0, 1) and (1, 1).
look_alike = all(_ends[f"f1[{row}]"] < 0.01 and _ends[f"f2[{row}]"] > 0.99 for row in (2, 3))
reordered = xordoc.train(
    stalling.replace(inputs=[[0, 0], [0, 1], [1, 0], [1, 1]], targets=[0, 1, 1, 0])
)
reordered_at = reordered.solved_at

frozen = xordoc.train(xor.replace(train_biases=False))
zeros = xor.replace(**dict.fromkeys(xor.parameters, 0))
from_zeros = xordoc.train(zeros)
zeros_in_batch = xordoc.train(zeros.replace(update="batch-sum"), epochs=100)
twins = all(
    from_zeros.parameters[a] == from_zeros.parameters[b]
    for a, b in (("w1", "w2"), ("w3", "w4"), ("w5", "w6"), ("b1", "b2"))
)

updates = ("per-row", "batch-sum")
rates = [
    (rate, *(xordoc.train(xor.replace(learning_rate=rate, update=u)).solved_at for u in updates))
    for rate in (0.1, 0.25, 0.5, 1, 2, 50)
]
dashes = [(rate, u) for rate, *epochs in rates for u, n in zip(updates, epochs) if n is None]

lottery = xor.replace(update="batch-sum", learning_rate=1, epochs=2000)
starts = xordoc.train_starts(lottery, 500, seed=1)
share = round(100 * starts.solved / len(starts.errors))
