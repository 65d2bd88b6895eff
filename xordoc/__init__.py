"""Backpropagation by hand: worked solutions, training, exercises and marking.

>>> import xordoc
>>> xordoc.solve().lines("z1")
z1 = w1*X1 + w3*X2 + b1 = 0.1*0 + (-0.7)*1 + 0 = -0.7
"""

from xordoc.api.one_problem import draw, plot_errors, plot_maps, solve, table, train, train_starts
from xordoc.api.teaching import check, exercises
from xordoc.errors import DivergenceError, InputError
from xordoc.problems.file import example, load
from xordoc.problems.layer import Layer
from xordoc.problems.problem import Problem

__all__ = ["DivergenceError", "InputError", "Layer", "Problem", "example", "load"]
__all__ += ["draw", "plot_errors", "plot_maps", "solve", "table", "train", "train_starts"]
__all__ += ["check", "exercises"]
