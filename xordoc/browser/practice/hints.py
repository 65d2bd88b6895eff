"""The hints of a cell: the reason for its line, then the formula, the numbers and the result."""

from xordoc.browser.practice.exercise import Exercise
from xordoc.browser.practice.levels import WARM_UP
from xordoc.engine.quantities import Quantity, owner
from xordoc.words import Phrase, in_turn
from xordoc.words import practice as words

FORMULA, NUMBERS, RESULT = 2, 3, 4  # how far a hint has gone, which is how many parts of its line


def reason(exercise: Exercise, q: Quantity) -> Phrase:
    problem = exercise.problem
    if exercise.level == WARM_UP and q.kind in words.REASONS_TO_WARM_UP:
        return words.REASONS_TO_WARM_UP[q.kind]
    if problem.formulas:
        return words.REASONS_IN_FORMULAS[q.kind]
    net = problem.network
    if q.kind == "error" and q.row not in net.rows:
        return words.REASONS["error of a batch"]
    if q.kind in words.WITH_DECAY and problem.weight_decay:
        return in_turn([words.REASONS[q.kind], words.WITH_DECAY[q.kind]])
    if q.kind == "output" and net.activation(owner(q).layer).is_joint:
        return words.REASONS["softmax"]
    if q.kind == "output gradient" and owner(q).layer < net.depth:
        return words.REASONS["paths"]
    if q.kind not in ("net gradient", "delta"):
        return words.REASONS[q.kind]
    if owner(q).layer < net.depth:
        return words.REASONS["back at a hidden neuron"]
    return words.REASONS["back in one step" if net.loss.cancels_slope else "back at an output"]
