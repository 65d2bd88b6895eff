"""The site's example with one sign flipped, and the audit of the hand-worked notes."""

import xordoc
from computed.show import quoted
from computed.site_example import problem

right = xordoc.solve(problem, factors=True, carry=True)
flipped = xordoc.solve(problem, factors=True, carry=True, mistake="sign")
names = ("E", "dE/dz3", "w5*", "f3@2", "E@2")
both = [(name, right[name], flipped[name]) for name in names]

epochs = 100
longer = problem.replace(epochs=epochs + 1)  # an epoch's error is from before its update
long_right = xordoc.solve(longer)
long_flipped = xordoc.solve(longer, mistake="sign")
end_right, end_flipped = long_right.steps[-1]["E"], long_flipped.steps[-1]["E"]

original = xordoc.example("lesson")
notes = quoted("lesson-by-hand")
as_in_notes = xordoc.solve(original, mistake="sign")
notes_weights = [name for name in notes if name.startswith(("w3", "w4", "w5", "w6"))]
matches_notes = all(abs(as_in_notes[name] - float(notes[name])) < 1e-5 for name in notes_weights)
report = xordoc.check(original, notes)
