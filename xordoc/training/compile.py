"""The equations as straight-line Python, for training.

There are three dialects. In `floats` each quantity is a number. In `arrays` it is a NumPy array
over rows and starts. In `matrices` it is a whole layer's matrix.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import count
from typing import Any, Literal, NamedTuple

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import GUARDS, Op, Quantity, Term
from xordoc.engine.network import Network
from xordoc.engine.operations import NOISE, OPERATIONS
from xordoc.engine.quantities import error, output
from xordoc.engine.steps import Values
from xordoc.notation.algebra import quantities, rewrite
from xordoc.notation.shorthand import PHASES, Phase, Shorthand, usual_shorthand
from xordoc.problems.solving import SETTINGS, columns

Dialect = Literal["floats", "arrays", "matrices"]

MATRIX_CODE = {
    "@": "({0} @ {1})",
    "T": "{0}.mT",
    "sum over rows": "add.reduce({0}, -2, keepdims=True)",
    "sum over layer": "add.reduce({0}, -1, keepdims=True)",
    "max over layer": "maximum.reduce(reduce(maximum, [{all}]), -1, keepdims=True)",
}
KINKED = ("relu", "leaky-relu")


class Program(NamedTuple):
    """`train` gives the state after some epochs, and `answer` each row's error and outputs."""

    state: list[Quantity]
    constants: list[Quantity]
    train: Callable[[Sequence[Any], Sequence[Any], Sequence[Any], int], Sequence[Any]]
    answer: Callable[[Sequence[Any], Sequence[Any], Sequence[Any]], list[Sequence[Any]]]


class Writer:
    """Writes equations as statements in one dialect. It makes up every name."""

    def __init__(self, net: Network, dialect: Dialect) -> None:
        self.net, self.dialect, numbers = net, dialect, count()
        self.variables: dict[Quantity, str] = defaultdict(lambda: f"v{next(numbers)}")
        self.code = {
            name: op.code if dialect == "floats" else op.numpy or op.code
            for name, op in OPERATIONS.items()
        }
        if dialect == "matrices":
            self.code |= MATRIX_CODE
        elif dialect == "arrays":
            self.code["sum over rows"] = "add.reduce({0})"
        self.running: dict[str, str] | None = None  # sums that add up the rows as they go
        self.shared: dict[str, str] = {}  # a softmax's denominator is computed once
        self.statements: list[str] = []

    def names(self, listed: Iterable[Quantity]) -> str:
        return "".join(f"{self.variables[q]}, " for q in listed)

    def write(self, lines: Iterable[Equation]) -> list[str]:
        self.statements, self.shared = [], {}
        for target, formula in lines:
            source = self.source(formula)
            self.statements.append(f"{self.variables[target]} = {source}")
            if target.kind == "net input" and self._is_kinked(target):
                self.statements.append(self._settled(self.variables[target], formula))
        return self.statements

    def source(self, term: Term) -> str:
        if isinstance(term, Quantity):
            return self.variables[term]
        if not isinstance(term, Op):
            return repr(float(term))
        if term.name in GUARDS:
            return self._guard(term)
        args = [self.source(arg) for arg in term.args]
        if term.name == "sum over rows" and self.running is not None:
            return self.running.setdefault(args[0], f"sum{len(self.running)}")
        code = self.code.get(term.name, term.name + "({all})")
        text = code.format(*args, sum=" + ".join(args), all=", ".join(args))
        return self._share(text) if term.name.endswith("over layer") else text

    def _is_kinked(self, z: Quantity) -> bool:
        return bool(z.neuron and self.net.wirings[z.neuron.layer - 1].activation in KINKED)

    def _settled(self, z: str, formula: Term) -> str:
        """The rule of `operations.add`, where a slope depends on it. A cheap test comes first."""

        def size(node: Term) -> Term:
            if isinstance(node, Op) and node.name == "neg":
                return node.args[0]
            return Op("abs", (node,)) if isinstance(node, Quantity) else node

        nearest = f"abs({z})" if self.dialect == "floats" else f"fmin.reduce(abs({z}), None)"
        noise = f"{NOISE} * {self.source(rewrite(formula, size))}"
        return f"if {nearest} < 1e-6: {z} = {z} * (abs({z}) >= {noise})"

    def _guard(self, guard: Op) -> str:
        size, limit, plain, safe = guard.args
        if guard.name != "overflow guard":
            return self.source(safe)
        if self.dialect != "floats":
            return self.source(plain)  # NumPy overflows to infinity, and 1/(1 + ∞) is right
        return "({} if {} < {} else {})".format(*map(self.source, (plain, size, limit, safe)))

    def _share(self, text: str) -> str:
        if text not in self.shared:
            self.shared[text] = f"shared{len(self.shared)}"
            self.statements.append(f"{self.shared[text]} = {text}")
        return self.shared[text]


def one_row(net: Network, dialect: Dialect) -> Shorthand:
    """The lines of a single row, or of all the rows as matrices."""
    if dialect != "matrices":
        return usual_shorthand(net if net.batch == 1 else replace(net, batch=1))
    from xordoc.notation.matrices import collapsed, matrix_equations

    return replace(usual_shorthand(collapsed(net)), edited=tuple(matrix_equations(net)))


@lru_cache(maxsize=16)
def program(whole: Network, dialect: Dialect) -> Program:
    """Compile a network. The source holds generated names only, never a user's text."""
    shorthand = one_row(whole, dialect)
    net, lines, row = shorthand.net, shorthand.lines, shorthand.net.rows[0]

    def during(*phases: Phase) -> list[Equation]:
        return [line for line in lines if PHASES[line.target.kind] in phases]

    def block(depth: int, statements: Iterable[str]) -> str:
        return "\n".join("    " * depth + statement for statement in statements)

    writer, batch = Writer(net, dialect), net.update != "per-row"
    for start, left in net.state.items():  # w5* is stored in w5, since the descent runs last
        writer.variables[left] = writer.variables[start]
    answer = writer.write([*during("forward"), shorthand.by_target[error(row)]])
    writer.running = {} if dialect == "floats" else None
    per_row, descent = writer.write(during("forward", "backward")), writer.write(during("descent"))
    sums = (writer.running or {}).items()
    read = (q for line in during("descent") for q in quantities(line.formula))
    constants = [*SETTINGS, *dict.fromkeys(q for q in read if q.kind in ("ones", "mask"))]
    unpack = f"{writer.names(net.state)} = state; {writer.names(constants)} = constants"
    results = [error(row), *(output(neuron, row) for neuron in net.neurons(net.depth))]
    source = f"""
def train(state, constants, rows, epochs):
    {unpack}
    for _ in range(epochs):
{block(2, (f"{name} = 0.0" for _, name in sums))}
        for {writer.names(columns(net, row))} in rows:
{block(3, per_row + [f"{name} += {term}" for term, name in sums])}
{block(2 if batch else 3, descent)}
    return {writer.names(net.state)}

def answer(state, constants, rows):
    {unpack}
    answers = []
    for {writer.names(columns(net, row))} in rows:
{block(2, answer)}
        answers.append(({writer.names(results)}))
    return answers
"""
    scope = _run(source, dialect)
    return Program(list(net.state), constants, scope["train"], scope["answer"])


@lru_cache(maxsize=64)
def straight_line(shorthand: Shorthand) -> Callable[[Values], Values]:
    """One update by any lines, right or not: from what it is given to the state that it leaves."""
    net = shorthand.net
    given = [*net.state, *SETTINGS, *(q for row in net.rows for q in columns(net, row))]
    writer = Writer(net, "floats")
    statements = [*writer.write(shorthand.lines), f"return {writer.names(net.state.values())}"]
    work = _run("\n    ".join([f"def work({writer.names(given)}):", *statements]), "floats")["work"]
    return lambda known: dict(zip(net.state, work(*map(known.__getitem__, given))))


def _run(source: str, dialect: Dialect) -> dict[str, Any]:
    scope: dict[str, Any] = {"exp": math.exp, "tanh": math.tanh, "log": OPERATIONS["ln"].compute}
    if dialect != "floats":
        import numpy as np

        scope = {name: getattr(np, name) for name in (*scope, "maximum", "fmin", "add")}
        scope["reduce"] = reduce
    exec(source, scope)
    return scope
