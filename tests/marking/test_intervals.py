"""An operation with no rule on intervals, or a wrong one, would fail honest sheets."""

import random

import pytest

from xordoc.engine.operations import OPERATIONS
from xordoc.marking.intervals import ON_INTERVALS

OF_TWO = ("+", "-", "*", "/", "max", "sum over rows", "sum over layer", "max over layer")
OF_POSITIVES = ("/", "ln")


@pytest.mark.parametrize("name", OPERATIONS)
def test_each_operation_has_a_rule_that_holds_its_values(name):
    assert name in ON_INTERVALS, "give it a rule in marking/intervals.py"
    rng, least = random.Random(name), 0.01 if name in OF_POSITIVES else -5
    for _ in range(300):
        triples = [sorted(rng.uniform(least, 5) for _ in range(3)) for _ in range(2)]
        triples = triples if name in OF_TWO else triples[:1]
        low, high = ON_INTERVALS[name](*((first, last) for first, _, last in triples))
        assert low - 1e-9 <= OPERATIONS[name](*(middle for _, middle, _ in triples)) <= high + 1e-9
