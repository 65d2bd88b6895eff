"""The recipe's tables, written from the engine's own activations and losses."""

from xordoc.engine.expression import Term
from xordoc.engine.functions import ACTIVATIONS, LOSSES, SOFTMAX_ENTROPY
from xordoc.engine.quantities import OUTPUT_COUNT, Quantity
from xordoc.render.typeset.formulas import ATOM, write
from xordoc.render.typeset.markup import LATEX

_z, _other = Quantity("net input"), Quantity("net input")
_f, _y = Quantity("output"), Quantity("target")
_SYMBOLS = {_z: "z", _other: r"\cdots", _f: "f", _y: "y", OUTPUT_COUNT: "m"}
_LOSSES = LOSSES | {"softmax": SOFTMAX_ENTROPY}


def _latex(formula: Term) -> str:
    return write(formula, LATEX, lambda q: (_SYMBOLS[q], ATOM)).replace(r"e^{\cdots}", r"\cdots")


def value(activation: str) -> str:
    return _latex(ACTIVATIONS[activation].output(_z, [_z, _other]))


def slope(activation: str) -> str:
    return _latex(ACTIVATIONS[activation].slope(_z, _f))


def loss(name: str) -> str:
    """What one output adds to the error."""
    return _latex(_LOSSES[name].value([_y], [_f]))


def derivative(name: str) -> str:
    return _latex(_LOSSES[name].derivative(_y, _f))
