"""The mistakes that are made in working formulas. Each gives some lines other formulas."""

import math
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import product

from xordoc.engine.algebra import (
    addends,
    is_constant,
    is_negated,
    negated,
    quantities,
    rewrite,
    same,
    substitute,
    summed,
    tidy,
)
from xordoc.engine.differentiate import Calculus, by_the_table, own_derivatives
from xordoc.engine.expression import Equation, Op, Term, call, total
from xordoc.engine.graph import OWN_DERIVATIVES, Graph
from xordoc.engine.quantities import ALPHA, Quantity
from xordoc.marking.mistakes.edits import Mistake, in_base_ten, instead
from xordoc.notation.shorthand import Shorthand

Rewritten = dict[Quantity, Term]
Forks = dict[Quantity, Sequence[Term]]  # the paths that each line adds up

MOST_SEARCHED = 120  # lines; in more, a mistake is looked for only in all of them at once
ARITHMETIC = ("+", "-", "*", "/", "neg")
CHOICES = ("max", "min", "relu")


def of_a_graph(shorthand: Shorthand) -> tuple[Mistake, ...]:
    """Those that are made wherever they can be, and then each in one line alone."""
    assert isinstance(shorthand.model, Graph)
    right = dict(shorthand.full)

    def changed(lines: Rewritten) -> Rewritten:
        return {q: new for q, new in lines.items() if not same(tidy(new), tidy(right[q]))}

    habits = [(kind, changed(lines)) for kind, lines in _habits(shorthand.model, right)]
    if len(right) <= MOST_SEARCHED:
        once = [(kind, {q: lines[q]}) for kind, lines in habits if len(lines) > 1 for q in lines]
        habits += once + [(kind, changed(line)) for kind, line in _lapses(shorthand.model, right)]
    return tuple(Mistake(kind, instead(lines)) for kind, lines in habits if lines)


def _habits(graph: Graph, right: Rewritten) -> Iterator[tuple[str, Rewritten]]:
    """In order of precedence. The first of each kind is its usual form."""

    def lines_of(*kinds: str) -> Rewritten:
        return {q: formula for q, formula in right.items() if q.kind in kinds}

    gradients, updates = lines_of("gradient"), lines_of("new value")
    own = lines_of(*OWN_DERIVATIVES)
    yield "sign", {q: call("+", *map(_unsigned, addends(f))) for q, f in updates.items()}
    yield "sign", {q: _unsigned(formula) for q, formula in own.items()}
    yield "sign", {q: _opposite(formula) for q, formula in lines_of("last derivative").items()}
    for forks, kept in product(_forks(graph, gradients), (0, -1)):
        yield "one-path", {q: paths[kept] for q, paths in forks.items()}
    yield "own-factor", _differentiated(graph, _own_factor_of_names)
    yield "no-chain", {q: _without("gradient", formula) for q, formula in gradients.items()}
    yield "no-chain", {q: f for line in graph.formulas for q, f in _outer_only(graph, line).items()}
    yield "no-exponent", _differentiated(graph, _power_without_exponent)
    yield "no-learning-rate", {q: substitute(f, {ALPHA: 1}) for q, f in updates.items()}
    yield "degrees", {q: rewrite(formula, _in_degrees) for q, formula in right.items()}
    yield "log-for-ln", {q: rewrite(f, in_base_ten) for q, f in lines_of("value").items()}


def _lapses(graph: Graph, right: Rewritten) -> Iterator[tuple[str, Rewritten]]:
    """Those that nobody makes in every line."""
    gradients = {q: formula for q, formula in right.items() if q.kind == "gradient"}
    for q, formula in right.items():
        if q.numerator:
            yield "sign", {q: _opposite(formula)}
    between, within = _forks(graph, gradients)
    for q, paths in (between | within).items():
        for n in range(len(paths)) if len(paths) > 2 else ():
            yield "one-path", {q: total([*paths[:n], *paths[n + 1 :]])}
    for q, paths in between.items():
        yield "paths-multiplied", {q: reduce(partial(call, "*"), paths)}
    for rules in (_max_as_a_sum, _max_as_its_value, _sum_as_a_product, _tanh_as_a_sigmoid):
        yield from (("other-derivative", {q: f}) for q, f in _differentiated(graph, rules).items())
    of_names = _differentiated(graph, _own_factor_of_names)
    for q, formula in _differentiated(graph, _own_factor).items():
        if not same(formula, of_names[q]):
            yield "own-factor", {q: formula}
    for q, formula in gradients.items():
        yield "no-derivative", {q: _without("own derivative", formula)}


def _unsigned(term: Term) -> Term:
    return negated(term) if is_negated(term) else term


def _opposite(term: Term) -> Term:
    return negated(term) if is_negated(term) else call("neg", term)


def _without(kind: str, formula: Term) -> Term:
    """With 1 for each factor of that kind."""
    return substitute(formula, {q: 1 for q in quantities(formula) if q.kind == kind})


def _in_degrees(node: Term) -> Term:
    if isinstance(node, Op) and node.name in ("sin", "cos"):
        return call(node.name, call("*", node.args[0], call("/", round(math.pi, 8), 180)))
    return node


def _own_factor(op: Op, result: Term) -> Sequence[Term]:
    return op.args if op.name == "*" else by_the_table(op, result)


def _own_factor_of_names(op: Op, result: Term) -> Sequence[Term]:
    """Most who take a for the derivative of a·b still take 2 for that of 2a."""
    has_a_number = any(map(is_constant, op.args))
    return by_the_table(op, result) if has_a_number else _own_factor(op, result)


def _power_without_exponent(op: Op, result: Term) -> Sequence[Term]:
    right = by_the_table(op, result)
    if op.name == "^":
        return [call("^", op.args[0], op.args[1] - 1), right[1]]
    return op.args if op.name == "square" else right


def _max_as_a_sum(op: Op, result: Term) -> Sequence[Term]:
    return [1] * len(op.args) if op.name in CHOICES else by_the_table(op, result)


def _max_as_its_value(op: Op, result: Term) -> Sequence[Term]:
    right = by_the_table(op, result)
    return [call("*", *pair) for pair in zip(right, op.args)] if op.name in CHOICES else right


def _sum_as_a_product(op: Op, result: Term) -> Sequence[Term]:
    return op.args[::-1] if op.name == "+" and len(op.args) == 2 else by_the_table(op, result)


def _tanh_as_a_sigmoid(op: Op, result: Term) -> Sequence[Term]:
    return [result * (1 - result)] if op.name == "tanh" else by_the_table(op, result)


def _differentiated(graph: Graph, rules: Calculus) -> Rewritten:
    found = ((line.target, own_derivatives(line, rules)) for line in graph.formulas)
    return {graph.own(reader, q): formula for reader, own in found for q, formula in own.items()}


def _forks(graph: Graph, gradients: Rewritten) -> tuple[Forks, Forks]:
    """Where a name is in several formulas, and where it is in several places of one."""
    between = {q: paths for q, formula in gradients.items() if len(paths := addends(formula)) > 1}
    within: Forks = {}
    for line in graph.formulas:
        places = StandIns()
        apart = Equation(line.target, rewrite(line.formula, places.of_a_name))
        within |= {q: paths for q, paths in places.derivatives(graph, apart).items() if paths[1:]}
    return between, within


def _outer_only(graph: Graph, line: Equation) -> Rewritten:
    """The derivatives of someone who takes all that is inside a function for the variable."""
    insides = StandIns()

    def hollowed(node: Term) -> Term:
        if not isinstance(node, Op) or node.name in ARITHMETIC:
            return node
        return Op(node.name, tuple(map(insides.of_a_compound, node.args)))

    formula = rewrite(line.formula, hollowed)
    found = insides.derivatives(graph, Equation(line.target, formula)) if insides.meant else {}
    return {q: summed(parts) for q, parts in found.items()}


class StandIns:
    """Names for parts of a formula, so that it can be differentiated by each part."""

    def __init__(self) -> None:
        self.meant: dict[Term, Term] = {}

    def new(self, part: Term) -> Quantity:
        stand_in = Quantity("value")
        self.meant[stand_in] = substitute(part, self.meant)
        return stand_in

    def of_a_name(self, node: Term) -> Term:
        return self.new(node) if isinstance(node, Quantity) else node

    def of_a_compound(self, node: Term) -> Term:
        return self.new(node) if isinstance(node, Op) and not is_constant(node) else node

    def derivatives(self, graph: Graph, line: Equation) -> dict[Quantity, list[Term]]:
        """For each of the formula's own derivatives, those by the parts that have its name."""
        found: dict[Quantity, list[Term]] = {}
        for part, formula in own_derivatives(line).items():
            for q in dict.fromkeys(quantities(self.meant.get(part, part))):
                own = found.setdefault(graph.own(line.target, q), [])
                own.append(substitute(formula, self.meant))
        return found
