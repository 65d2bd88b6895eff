"""The lapses: mistakes that are made in one line as readily as in all, in networks or formulas."""

from collections.abc import Callable

from xordoc.engine.algebra import addends, negated, operations, rewrite, same, tidy
from xordoc.engine.expression import GUARDS, Equation, Op, Term, call, exp
from xordoc.engine.functions import HALF
from xordoc.engine.graph import OWN_DERIVATIVES, Graph
from xordoc.engine.network import Network
from xordoc.engine.quantities import ALPHA, Kind, Quantity, output, owner, root
from xordoc.engine.steps import Model
from xordoc.marking.mistakes.edits import Edit, Edits, Mistake, each, in_every, where, whole
from xordoc.marking.mistakes.of_networks import at_hidden, at_shortcut

SOURCES: tuple[Kind, ...] = ("input", "output")
OF_PARAMETERS: tuple[Kind, ...] = ("gradient", "row gradient", "third factor")


def _on_the_calculator(pressed: Callable[[Term], Term]) -> Edits:
    """A wrong key, in any line that raises e to a power."""

    def edit(formula: Term) -> Term:
        typed = rewrite(formula, _in_keys)
        mistyped = rewrite(typed, pressed)
        return formula if mistyped is typed else mistyped

    return dict.fromkeys(("output", "value", *OWN_DERIVATIVES), whole(edit))


def _in_keys(node: Term) -> Term:
    match node:
        case Op("sigmoid", (z,)):
            return 1 / (1 + exp(call("neg", z)))
        case Op(name, (_, _, plain, _)) if name in GUARDS:
            return plain
    return node


def _without_brackets(node: Term) -> Term:
    match node:
        case Op("/", (top, Op("+", (1, Op("exp") as power)))):
            return top + power
    return node


def _with_exponent(becomes: Callable[[Term], Term]) -> Callable[[Term], Term]:
    """Another exponent in place of −x."""

    def pressed(node: Term) -> Term:
        if isinstance(node, Op) and node.name == "exp":
            match tidy(node.args[0]):
                case Op("neg", (x,)):
                    return exp(becomes(x))
        return node

    return pressed


def _in_base_ten(node: Term) -> Term:
    return call("^", 10, *node.args) if isinstance(node, Op) and node.name == "exp" else node


def _without_half(node: Term) -> Term:
    match node:
        case Op("*", (half, rest)) if (half == 0.5 or same(half, HALF)) and _has_a_square(rest):
            return rest
        case Op("/", (rest, 2)) if _has_a_square(rest):
            return rest
    return node


def _has_a_square(term: Term) -> bool:
    return any(op.name == "square" for op in operations(term))


def _unsquared(node: Term) -> Term:
    return node.args[0] if isinstance(node, Op) and node.name == "square" else node


def _difference(error: Term) -> Term:
    """y − f, which some courses call the error."""
    return rewrite(rewrite(error, _without_half), _unsquared)


def _weight_for_input(net: Network, line: Equation) -> Term:
    p = root(line.target)
    return each(SOURCES, lambda _: p)(net, line)


def _parameter_for_input(net: Network, line: Equation) -> Term:
    """A bias too is then taken for its own input."""
    p = root(line.target)
    if p.kind == "weight":
        return _weight_for_input(net, line)
    return each("net gradient", lambda delta: delta * p)(net, line)


def _times_slope(_: Network, line: Equation) -> Term:
    f = output(owner(line.target), line.target.row)
    return line.formula * (f * (1 - f))


def _step(update: Term) -> Term:
    """What an update adds to the old value."""
    return addends(update)[-1]


def _dividing_by(*kinds: Kind) -> Edit:
    def divided(node: Term) -> Term:
        match node:
            case Op("*", (a, Quantity() as b)) if b.kind in kinds:
                return a / b
        return node

    return whole(lambda formula: rewrite(formula, divided))


def _is_smooth(net: Network, q: Quantity) -> bool:
    """Nobody divides by a ReLU's slope, which is 0 or 1."""
    return not net.activation(owner(q).layer).has_corner


def _over_the_rate(node: Term) -> Term:
    match node:
        case Op("*", (rate, gradient)) if rate is ALPHA:
            return gradient / ALPHA
    return node


def _over_its_complement(node: Term) -> Term:
    match node:
        case Op("*", (Quantity() as f, Op("-") as complement)):
            return f / complement
    return node


# The first of each kind is its usual form.
ANYWHERE = (
    Mistake("no-brackets", _on_the_calculator(_without_brackets)),
    Mistake("exponent-sign", _on_the_calculator(_with_exponent(lambda z: z))),
    # A minus is typed once, whether it is the formula's or the number's.
    Mistake("exponent-sign", _on_the_calculator(_with_exponent(lambda z: -call("abs", z)))),
    Mistake("ten-for-e", _on_the_calculator(_in_base_ten)),
    Mistake("no-half", in_every(("error", "value"), _without_half)),
    Mistake("change-for-weight", {"new value": whole(_step)}),
    Mistake("change-for-weight", {"new value": whole(lambda update: negated(_step(update)))}),
    Mistake("divided", in_every(("change", "new value"), _over_the_rate)),
)
IN_NETWORKS = (
    Mistake("weight-for-input", dict.fromkeys(OF_PARAMETERS, _weight_for_input)),
    Mistake("weight-for-input", dict.fromkeys(OF_PARAMETERS, _parameter_for_input)),
    Mistake("no-square", {"error": whole(_difference)}),
    Mistake("no-weight", {"output gradient": where(at_hidden, each("weight", lambda _: 1))}),
    Mistake("extra-derivative", {"net gradient": where(at_shortcut, _times_slope)}),
    Mistake("divided", {"net gradient": where(_is_smooth, _dividing_by("slope"))}),
    Mistake("divided", in_every(("slope",), _over_its_complement)),
    Mistake("divided", {"output gradient": _dividing_by("weight")}),
    Mistake("divided", dict.fromkeys(OF_PARAMETERS, _dividing_by(*SOURCES, "third factor"))),
)
IN_GRAPHS = (Mistake("divided", {"gradient": _dividing_by("own derivative")}),)


def lapses(model: Model) -> tuple[Mistake, ...]:
    """Each as a habit. Some change no line of this model."""
    return ANYWHERE + (IN_GRAPHS if isinstance(model, Graph) else IN_NETWORKS)
