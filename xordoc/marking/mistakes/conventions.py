"""Other ways to work, which change the equations and are no mistake."""

import math

from xordoc.engine.expression import Op, Term, call, step
from xordoc.engine.graph import OWN_DERIVATIVES
from xordoc.marking.mistakes.edits import Mistake, in_every
from xordoc.marking.mistakes.of_networks import OPPOSITE_GRADIENT, SUBTRACTED, UPHILL

ROUNDED_E = 2.718


def _with_short_e(node: Term) -> Term:
    if isinstance(node, Op) and node.name in ("exp", "tanh", "sigmoid"):
        return call(node.name, call("*", math.log(ROUNDED_E), node.args[0]))
    return node


def _steep_at_zero(node: Term) -> Term:
    match node:
        case Op("step", (x,)):
            return 1 - step(call("neg", x))
        case Op("sign", (x,)):
            return 1 - 2 * step(call("neg", x))
        case Op(">" | "≥" as name, args):
            return Op("≥" if name == ">" else ">", args)
    return node


# Two changes of sign that cancel are the convention of many textbooks, and no mistake.
ADDING_CONVENTION = Mistake("convention", OPPOSITE_GRADIENT | UPHILL)
SUBTRACTING_CONVENTION = Mistake("convention", UPHILL | SUBTRACTED)
# Nor is rounding e, for want of a key for it.
SHORT_E = Mistake("convention", in_every(("output", "value", *OWN_DERIVATIVES), _with_short_e))
# Nor is a slope of 1 at a ReLU's corner, or the other side's at any corner.
STEEP_AT_ZERO = Mistake("convention", in_every(("slope", *OWN_DERIVATIVES), _steep_at_zero))
