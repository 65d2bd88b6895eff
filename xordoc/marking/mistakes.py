"""Each mistake, defined once, as a small change to the equations."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain

from xordoc.engine.backprop import Equation, Equations, equations, mean
from xordoc.engine.expression import Op, Quantity, Term, call, quantity, rewrite, total
from xordoc.engine.functions import HALF
from xordoc.engine.network import Network, updated

Edit = Callable[[Equation, Term], Term]  # what a node of that equation's formula becomes
Edits = dict[str, Edit]  # by the kind of quantity that the equation gives
Changes = dict[Quantity, Term]


@dataclass(frozen=True, eq=False)
class Mistake:
    """One way to make one kind of mistake."""

    kind: str
    edits: Edits
    layer: int | None = None  # in one layer only
    once: bool = False  # in the first update only


def at(role: str, change: Callable[[Op], Term]) -> Edit:
    """Change the part of a formula that has this role."""
    return lambda _, node: change(node) if isinstance(node, Op) and node.role == role else node


def renaming(names: dict[Quantity, Quantity]) -> Edit:
    return lambda _, node: names.get(node, node) if isinstance(node, Quantity) else node


def in_updates(edit: Edit) -> Edits:
    return {"w*": edit, "b*": edit}


def _slope_at_z(line: Equation, node: Term) -> Term:
    own = line.target.index, line.target.row
    if not (isinstance(node, Op) and node.role == "slope"):
        return node
    to_z = partial(renaming({quantity("f", *own): quantity("z", *own)}), line)
    slope = rewrite(node.args[1], to_z)
    return node if slope is node.args[1] else call("*", node.args[0], slope, role="slope")


def _without_half(_: Equation, node: Term) -> Term:
    return node.args[1] if isinstance(node, Op) and node.args[0] is HALF else node


def _one_path(net: Network, kept: int | None) -> Edit:
    """Keep that path into every hidden neuron or, with None, the path straight ahead."""

    def edit(line: Equation, node: Term) -> Term:
        if not (isinstance(node, Op) and node.role == "paths" and len(node.args) > 1):
            return node
        index = net.neurons(line.layer).index(line.target.index) if kept is None else kept
        return total([node.args[min(index, len(node.args) - 1)]], "paths")

    return edit


def by_neuron(net: Network) -> dict[Quantity, Quantity]:
    """The number that each weight has when they are numbered by the neuron that they reach."""
    numbers: dict[Quantity, Quantity] = {}
    for grid in net.weights.values():
        numbers |= dict(zip(chain(*zip(*grid)), chain(*grid)))
    return numbers


def _swaps(net: Network) -> Iterator[Mistake]:
    """Numbering by neuron instead of by source. In a square layer, that transposes."""
    swap = by_neuron(net)
    read = renaming(swap)
    formulas = {line.target: line.formula for line in equations(net)}
    origin = {quantity("dE/dw", to.index): quantity("dE/dw", w.index) for w, to in swap.items()}

    def relabel(line: Equation, node: Term) -> Term:
        return formulas[origin[line.target]] if node is formulas[line.target] else node

    yield Mistake("swapped-weights", {"z": read, "dE/dz": read, "dE/dw": relabel})
    yield Mistake("swapped-weights", {"z": read})
    yield Mistake("swapped-weights", {"z": read, "dE/dz": read})
    yield Mistake("swapped-weights", {"dE/dz": read})
    yield Mistake("swapped-weights", {"z": read, "dE/dz": read, "w*": read}, once=True)


TARGET_FIRST = {"dE/dz": at("gap", lambda gap: call("-", *gap.args[::-1], role="gap"))}
ADDED = in_updates(at("descent", lambda step: call("+", *step.args, role="descent")))

# Both at once is the convention of many textbooks, and no mistake.
ADDING_CONVENTION = Mistake("convention", TARGET_FIRST | ADDED)

ROUNDED_E = 2.718


def _with_short_e(_: Equation, node: Term) -> Term:
    if isinstance(node, Op) and node.name in ("exp", "tanh"):
        return call(node.name, call("*", math.log(ROUNDED_E), node.args[0]))
    return node


# Nor is rounding e, for want of a key for it.
SHORT_E = Mistake("convention", {"f": _with_short_e})


def _in_every_layer(net: Network) -> Iterator[Mistake]:
    """In order of precedence. The first of each kind is its usual form."""
    yield Mistake("sign", TARGET_FIRST)
    yield Mistake("sign", ADDED)
    new_weights = {w: updated(w) for w in net.parameters}
    yield Mistake("updated-weights", {"dE/dz": renaming(new_weights)})
    yield Mistake("no-derivative", {"dE/dz": at("slope", lambda product: product.args[0])})
    yield Mistake("derivative-at-z", {"dE/dz": _slope_at_z})
    if net.loss == "half-squared":
        doubled = at("gap", lambda gap: call("*", 2, gap))
        yield Mistake("factor-two", {"dE/dz": doubled})
        yield Mistake("factor-two", {"dE/dz": doubled, "E": _without_half})
    yield Mistake("no-bias", {"z": at("bias", lambda z: z.args[0])})
    yield Mistake("frozen-biases", {"b*": at("descent", lambda step: step.args[0])})
    yield Mistake("no-learning-rate", in_updates(at("rate", lambda move: move.args[1])))
    yield from _swaps(net)
    for kept in [*range(max(net.sizes[2:], default=0)), None]:
        yield Mistake("one-path", {"dE/dz": _one_path(net, kept)})
    if net.batch > 1:
        other = at("rows", mean) if net.update == "batch-sum" else at("mean", lambda m: m.args[1])
        yield Mistake("sum-for-mean", {"dE/dw": other, "dE/db": other})
        yield Mistake("sum-for-mean", {"dE/dw": other, "dE/db": other, "E": other})


@lru_cache(maxsize=16)
def possible(net: Network) -> tuple[Mistake, ...]:
    """Every way to go wrong in this network, in all its layers or in one."""
    found = []
    for mistake in _in_every_layer(net):
        changed = changes(net, (mistake,))
        layers = sorted(
            {_layer_of(line, mistake) for line in equations(net) if line.target in changed}
        )
        if layers:
            found.append(mistake)
        if len(layers) > 1:
            found += [replace(mistake, layer=layer) for layer in layers]
    return tuple(found)


def usual(net: Network) -> dict[str, Mistake]:
    """The usual form of each kind that can apply to this network."""
    forms: dict[str, Mistake] = {}
    for mistake in possible(net):
        forms.setdefault(mistake.kind, mistake)
    return forms


def _layer_of(line: Equation, mistake: Mistake) -> int:
    """On the way back, a swap is in the weights of the layer above."""
    return line.layer + (mistake.kind == "swapped-weights" and line.target.kind == "dE/dz")


@lru_cache(maxsize=1024)
def changes(net: Network, mistakes: tuple[Mistake, ...], first_update: bool = True) -> Changes:
    """The formulas that differ for someone who makes these mistakes."""
    changed = {}
    for line in equations(net):
        formula = line.formula
        for mistake in mistakes:
            edit = mistake.edits.get(line.target.kind)
            here = mistake.layer in (None, _layer_of(line, mistake))
            if edit and here and (first_update or not mistake.once):
                formula = rewrite(formula, partial(edit, line))
        if formula is not line.formula:
            changed[line.target] = formula
    return changed


@lru_cache(maxsize=256)
def mistaken(net: Network, mistakes: tuple[Mistake, ...], first_update: bool = True) -> Equations:
    """All the equations of someone who makes these mistakes."""
    changed = changes(net, mistakes, first_update)
    return tuple(e._replace(formula=changed.get(e.target, e.formula)) for e in equations(net))
