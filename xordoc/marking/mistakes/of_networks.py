"""The mistakes that are made in working a network."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from xordoc.engine import quantities as the
from xordoc.engine.algebra import negated, quantities, rewrite, substitute
from xordoc.engine.expression import Equation, Op, Term, call, exp
from xordoc.engine.functions import ACTIVATIONS, HALF
from xordoc.engine.network import Network
from xordoc.engine.quantities import OFFSETS, Quantity, dE_d, net_input, output, owner
from xordoc.marking.mistakes import edits
from xordoc.marking.mistakes.edits import Edit, Edits, Mistake, each, putting, where, whole
from xordoc.notation.shorthand import Shorthand
from xordoc.notation.styles import Numbering

LOOKALIKES = [  # an activation, and the one whose derivative it gets
    ("tanh", "sigmoid"),
    ("bipolar-sigmoid", "sigmoid"),
    ("bipolar-sigmoid", "tanh"),
    ("leaky-relu", "relu"),
]


def at_output(net: Network, q: Quantity) -> bool:
    return owner(q).layer == net.depth


def at_hidden(net: Network, q: Quantity) -> bool:
    return not at_output(net, q)


def at_shortcut(net: Network, q: Quantity) -> bool:
    """Where ∂E/∂z is f − y, and does not come from ∂E/∂f."""
    return at_output(net, q) and net.loss.cancels_slope


def of_kind(*kinds: str) -> Callable[[Network, Quantity], bool]:
    return lambda _, q: the.root(q).kind in kinds


def of_all_rows(_: Network, q: Quantity) -> bool:
    return q.row == 0


def of_one_row(net: Network, q: Quantity) -> bool:
    return q.row in net.rows


def _nothing(_: Term) -> Term:
    return 0


OF_OFFSETS = of_kind(*OFFSETS)
TARGET_FIRST: Edits = {
    "output gradient": where(at_output, whole(negated)),
    "net gradient": where(at_shortcut, whole(negated)),
}
UPHILL: Edits = {"change": each("gradient", negated)}
SUBTRACTED: Edits = {"new value": each("change", negated)}

OPPOSITE_GRADIENT: Edits = TARGET_FIRST | {"gradient": putting({the.LAMBDA: -the.LAMBDA})}


def of_a_network(shorthand: Shorthand) -> tuple[Mistake, ...]:
    """Every way to go wrong in a working, in all its layers or in one."""
    found = []
    for mistake in _in_every_layer(shorthand):
        if edits.changes(shorthand, (mistake,)):
            layers = sorted(edits.layers_touched(shorthand, mistake))
            forms = [replace(mistake, layer=layer) for layer in layers] if len(layers) > 1 else []
            found += [mistake, *(form for form in forms if edits.changes(shorthand, (form,)))]
    return tuple(found)


def _in_every_layer(shorthand: Shorthand) -> Iterator[Mistake]:
    """In order of precedence. The first of each kind is its usual form."""
    net, shows_change = shorthand.net, "change" not in shorthand.hidden
    yield Mistake("sign", TARGET_FIRST)
    yield Mistake("sign", UPHILL)
    if the.LAMBDA in net.settings:
        yield Mistake("sign", OPPOSITE_GRADIENT)
    if shows_change:
        yield Mistake("sign", SUBTRACTED)
    if net.learns:
        yield Mistake("updated-weights", {"output gradient": each("weight", the.updated)})
    yield Mistake("no-derivative", {"net gradient": each("slope", lambda _: 1)})
    yield Mistake("derivative-at-z", {"slope": each("output", the.net_input_of)})
    for taken, mistaken_for in LOOKALIKES:
        yield Mistake("other-derivative", {"slope": _slope_of(taken, mistaken_for)})
    yield from _factors_of_two(net)
    yield Mistake("no-bias", {"net input": each(OFFSETS, _nothing)})
    yield Mistake("frozen-biases", {"new value": where(OF_OFFSETS, each("change", _nothing))})
    if shows_change:
        yield Mistake("frozen-biases", {"change": where(OF_OFFSETS, whole(_nothing))})
    yield Mistake("no-learning-rate", {"change": putting({the.ALPHA: 1})})
    yield from _swaps(net)
    forks_from = 2 if "input gradient" in shorthand.hidden else 1
    for kept in [*range(max(net.sizes[forks_from:], default=0)), None]:
        yield Mistake("one-path", {"output gradient": where(at_hidden, _one_path(kept))})
    yield from _sums_for_means(net)
    yield Mistake("no-momentum", {"change": putting({the.MU: 0})})
    if the.LAMBDA in net.settings:
        yield from _wrong_decays(net)
    added, uphill = each("threshold", negated), where(of_kind("threshold"), whole(negated))
    yield Mistake("threshold-sign", {"net input": added, "gradient": uphill})
    yield Mistake("threshold-sign", {"net input": added})
    yield Mistake("threshold-sign", {"gradient": uphill})
    widths = [len(wiring.links) for wiring in net.wirings if wiring.shared]
    for place in range(max(widths, default=0)):
        one = _one_neuron(place)
        yield Mistake("shared-bias", {"gradient": one, "row gradient": one})
    if net.activation(net.depth).is_joint:
        yield Mistake("not-softmax", {"output": _activated_by(ACTIVATIONS["sigmoid"].value)})
        yield Mistake("not-softmax", {"output": _activated_by(exp)})
    yield Mistake("log-for-ln", {"error": whole(lambda error: rewrite(error, edits.in_base_ten))})


def _activated_by(function: Callable[[Term], Term]) -> Edit:
    return where(at_output, lambda _, line: function(the.net_input_of(line.target)))


def _slope_of(own: str, other: str) -> Edit:
    def edit(net: Network, line: Equation) -> Term:
        f = the.root(line.target)
        if net.wirings[owner(f).layer - 1].activation != own:
            return line.formula
        return ACTIVATIONS[other].slope(the.net_input_of(f), f)

    return edit


def _scaled(factor: Term) -> Edit:
    """What comes from the rows, times a factor. The weights' decay stays as it is."""

    def scaled(formula: Term) -> Term:
        if isinstance(formula, Op) and the.LAMBDA in quantities(formula):
            return call("+", call("*", factor, formula.args[0]), formula.args[1])
        return call("*", factor, formula)

    return whole(scaled)


def _factors_of_two(net: Network) -> Iterator[Mistake]:
    """Differentiating the other squared error, and perhaps working out that one too."""
    if net.loss_name == "half-squared":
        derivative, error = whole(lambda gap: 2 * gap), putting({HALF: 1})
    elif net.loss_name in ("squared", "mean-squared"):
        derivative, error = putting({2: 1}), where(of_one_row, _scaled(HALF))
    else:
        return
    yield Mistake("factor-two", {"output gradient": where(at_output, derivative)})
    yield Mistake("factor-two", {"output gradient": where(at_output, derivative), "error": error})
    if net.loss_name == "mean-squared":  # the usual half in place of the mean
        halved: Edits = {"output gradient": putting({2: 1, the.OUTPUT_COUNT: 1})}
        yield Mistake("factor-two", halved | {"error": putting({the.OUTPUT_COUNT: 2})})


def _wrong_decays(net: Network) -> Iterator[Mistake]:
    """Left out, with the other sign, or applied to the biases too."""

    def decayed(_: Network, line: Equation) -> Term:
        return line.formula + the.LAMBDA * the.root(line.target)

    left_out = putting({the.LAMBDA: 0})
    yield Mistake("wrong-decay", {"error": left_out, "gradient": left_out})
    yield Mistake("wrong-decay", {"gradient": left_out})
    yield Mistake("wrong-decay", {"error": left_out}, layer=net.depth)
    yield Mistake("wrong-decay", {"gradient": OPPOSITE_GRADIENT["gradient"]})
    yield Mistake("wrong-decay", {"gradient": where(OF_OFFSETS, decayed)})


def _sums_for_means(net: Network) -> Iterator[Mistake]:
    if net.batch > 1:
        summed = net.update == "batch-sum"
        other = _scaled(1 / the.ROW_COUNT) if summed else putting({the.ROW_COUNT: 1})
        yield Mistake("sum-for-mean", {"gradient": other})
        yield Mistake("sum-for-mean", {"gradient": other, "error": where(of_all_rows, other)})
    if net.sizes[-1] > 1:
        undivided = putting({the.OUTPUT_COUNT: 1})
        yield Mistake("sum-for-mean", {"output gradient": undivided})
        yield Mistake("sum-for-mean", {"output gradient": undivided, "error": undivided})


def _one_path(kept: int | None) -> Edit:
    """Keep that path into every hidden neuron or, with None, the path straight ahead."""

    def edit(_: Network, line: Equation) -> Term:
        paths = line.formula
        if not (isinstance(paths, Op) and paths.name == "+"):
            return paths
        index = owner(line.target).place if kept is None else kept
        return paths.args[min(index, len(paths.args) - 1)]

    return edit


def _one_neuron(place: int) -> Edit:
    """A shared offset's gradient, from that neuron of its layer alone."""

    def edit(net: Network, line: Equation) -> Term:
        assert line.target.of
        if len(net.uses[line.target.of]) <= max(place, 1):
            return line.formula
        return each("net gradient", lambda q: q if owner(q).place == place else 0)(net, line)

    return edit


def _swaps(net: Network) -> Iterator[Mistake]:
    """Numbering by neuron instead of by source. In a square layer, that transposes."""
    swap = dict(zip(Numbering(net, by_neuron=True).weights, Numbering(net).weights))
    read = each("weight", swap.__getitem__)
    origin = {dE_d(to): w for w, to in swap.items()}

    def relabelled(_: Network, line: Equation) -> Term:
        """The gradient of the weight that this one was taken for."""
        meant, taken = line.target.of, origin.get(line.target)
        if not (meant and meant.source and taken and taken.source):
            return line.formula
        moves: dict[Term, Term] = {}
        for row in net.rows:
            moves[dE_d(net_input(owner(meant), row))] = dE_d(net_input(owner(taken), row))
            moves[output(meant.source, row)] = output(taken.source, row)
            moves[the.dz_d(net_input(owner(meant), row), meant)] = output(taken.source, row)
        return substitute(line.formula, moves)

    both_ways: Edits = {"net input": read, "output gradient": read}
    yield Mistake("swapped-weights", both_ways | {"gradient": relabelled})
    yield Mistake("swapped-weights", {"net input": read})
    yield Mistake("swapped-weights", both_ways)
    yield Mistake("swapped-weights", {"output gradient": read})
    yield Mistake("swapped-weights", both_ways | {"new value": read}, update=1)
