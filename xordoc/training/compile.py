"""The equations as straight-line Python, for training.

There are three dialects. In `floats` each quantity is a number. In `arrays` it is a NumPy array
over rows and starts. In `matrices` a whole layer is one neuron whose quantities are matrices, and
each sum of products is a matrix product.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from xordoc.engine.backprop import Equation, Equations, equations
from xordoc.engine.expression import NOISE, OPERATIONS, TINY, Op, Quantity, Term, quantity
from xordoc.engine.network import ALPHA, BATCH_SIZE, Network, updated

Dialect = Literal["floats", "arrays", "matrices"]

TEMPLATES = {
    "-": "({0} - {1})",
    "*": "({0} * {1})",
    "/": "({0} / {1})",
    "neg": "(-{0})",
    "square": "({0} * {0})",
    "step": f"({{0}} > {TINY})",
}
# How matrices sum products of two factors, or single terms, over each thing that a sum runs over.
PRODUCTS = {"sources": "({1} @ {0})", "paths": "({0} @ {1}.mT)", "rows": "({1}.mT @ {0})"}
FUNCTIONS: dict[str, Any] = {name: OPERATIONS[name] for name in ("exp", "tanh", "ln")}
AXES = {"rows": -2, "neurons": -1}


class Program(NamedTuple):
    """`train` gives the parameters after some epochs, and `answer` each row's error and outputs."""

    train: Callable[[Sequence[Any], Sequence[Any], float, float, int], Sequence[Any]]
    answer: Callable[[Sequence[Any], Sequence[Any]], list[Sequence[Any]]]


def variable(q: Quantity) -> str:
    """w5* is stored in w5, since the updates run last."""
    return q.kind.replace("/", "_").rstrip("*") + str(q.index or "")


class Writer:
    """Writes equations as statements in one dialect."""

    def __init__(
        self,
        dialect: Dialect,
        batch: bool,
        variable: Callable[[Quantity], str] = variable,
        kinks: Collection[Quantity] = (),
    ) -> None:
        self.dialect, self.batch, self.variable = dialect, batch, variable
        self.kinks = kinks  # the net inputs whose sign decides a slope
        self.shared: dict[str, str] = {}  # a softmax's denominator is computed once
        self.sums: dict[str, str] = {}  # in floats, a batch adds up its rows as it goes
        self.statements: list[str] = []

    def write(self, lines: Iterable[Equation]) -> list[str]:
        self.statements = []
        for target, formula, _ in lines:
            source = self.source(formula)
            self.statements.append(f"{self.variable(target)} = {source}")
            if target in self.kinks:
                self.statements.append(self.settle(target, formula))
        return self.statements

    def settle(self, total: Quantity, formula: Term) -> str:
        """As in `evaluate`, a sum that cancels down to noise is zero. A cheap test comes first."""
        z = self.variable(total)
        sizes = Writer(self.dialect, self.batch, lambda q: f"abs({self.variable(q)})")
        nearest = f"abs({z})" if self.dialect == "floats" else f"fmin.reduce(abs({z}), None)"
        return f"if {nearest} < 1e-6: {z} = {z} * (abs({z}) >= {NOISE} * {sizes.source(formula)})"

    def source(self, term: Term) -> str:
        if isinstance(term, Quantity):
            return self.variable(term)
        if not isinstance(term, Op):
            return repr(float(term))
        if term.name == "guard":
            return self.guard(term)
        if term.role in PRODUCTS and self.dialect == "matrices" and isinstance(term.args[0], Op):
            return PRODUCTS[term.role].format(*map(self.source, term.args[0].args))
        args = [self.source(arg) for arg in term.args]
        if term.role in AXES and self.dialect == "matrices":
            ufunc = "maximum" if term.name == "max" else "add"
            text = f"{ufunc}.reduce({args[0]}, {AXES[term.role]}, keepdims=True)"
        elif term.role == "rows" and self.batch and self.dialect == "arrays":
            text = f"add.reduce({args[0]})"
        elif term.role == "rows" and self.batch:
            text = self.sums.setdefault(args[0], f"sum{len(self.sums)}")
        else:
            text = self.operation(term.name, args)
        return self.share(text) if term.role == "neurons" else text

    def operation(self, name: str, args: list[str]) -> str:
        if name == "+":
            return f"({' + '.join(args)})"
        if name == "max" and self.dialect != "floats":
            return "".join(f"maximum({a}, " for a in args[1:]) + args[0] + ")" * len(args[1:])
        if name == "max" and len(args) == 2:
            return "({0} if {0} > {1} else {1})".format(*args)
        return TEMPLATES.get(name, f"{name}({', '.join(args)})").format(*args)

    def guard(self, guard: Op) -> str:
        size, limit, plain, safe = guard.args
        if guard.role != "overflow":
            return self.source(safe)
        if self.dialect != "floats":
            return self.source(plain)  # NumPy overflows to infinity, and 1/(1 + ∞) is right
        return "({} if {} < {} else {})".format(*map(self.source, (plain, size, limit, safe)))

    def share(self, text: str) -> str:
        if text not in self.shared:
            self.shared[text] = f"shared{len(self.shared)}"
            self.statements.append(f"{self.shared[text]} = {text}")
        return self.shared[text]


def source(net: Network, dialect: Dialect) -> str:
    """The two functions of a `Program`, from the equations of a single row."""
    net = replace(net, batch=1, sizes=(1,) * len(net.sizes) if dialect == "matrices" else net.sizes)
    lines, row = equations(net), net.rows[0]

    def of_kinds(*kinds: str) -> list[Equation]:
        return [line for line in lines if line.target.kind in kinds]

    def names(quantities: Iterable[Quantity]) -> str:
        return "".join(f"{variable(q)}, " for q in quantities)

    def block(depth: int, statements: Iterable[str]) -> str:
        return "\n".join("    " * depth + statement for statement in statements)

    relus = [layer for layer in net.layers if net.activations[layer - 1] == "relu"]
    kinks = [quantity("z", n, row) for layer in relus for n in net.neurons(layer)]
    writer = Writer(dialect, net.update != "per-row", kinks=kinks)
    per_row = writer.write(of_kinds("z", "f", "dE/dz"))
    descent = writer.write(of_kinds("dE/dw", "dE/db", "w*", "b*"))
    error = next(line for line in lines if line.target is quantity("E", row=row))
    answer = Writer(dialect, net.update != "per-row").write([*of_kinds("z", "f"), error])
    parameters, columns = names(net.parameters), names(net.outputs(0) + net.targets())
    return f"""
def train(parameters, rows, alpha, n, epochs):
    {parameters} = parameters
    for _ in range(epochs):
{block(2, (f"{name} = 0.0" for name in writer.sums.values()))}
        for {columns} in rows:
{block(3, per_row + [f"{name} += {term}" for term, name in writer.sums.items()])}
{block(2 if writer.batch else 3, descent)}
    return {parameters}

def answer(parameters, rows):
    {parameters} = parameters
    answers = []
    for {columns} in rows:
{block(2, answer)}
        answers.append((E, {names(net.outputs(net.depth))}))
    return answers
"""


@lru_cache(maxsize=16)
def program(net: Network, dialect: Dialect) -> Program:
    """Compile a network. The source holds generated names only, never a user's text or numbers."""
    scope = dict(FUNCTIONS)
    if dialect != "floats":
        import numpy as np

        scope = {"exp": np.exp, "tanh": np.tanh, "ln": np.log, "maximum": np.maximum, "add": np.add}
        scope["fmin"] = np.fmin
    exec(source(net, dialect), scope)
    return Program(scope["train"], scope["answer"])


@lru_cache(maxsize=64)
def straight_line(
    net: Network, lines: Equations
) -> Callable[[dict[Quantity, float]], dict[Quantity, float]]:
    """One update by any equations, right or not: from what it is given to the new parameters."""
    columns = [q for row in net.rows for q in net.outputs(0, row) + net.targets(row)]
    given = [*net.parameters, ALPHA, BATCH_SIZE, *columns]
    names = {q: f"v{n}" for n, q in enumerate(given + [line.target for line in lines])}
    statements = Writer("floats", False, names.__getitem__).write(lines)
    results = "".join(f"{names[updated(p)]}, " for p in net.trained)
    scope, arguments = dict(FUNCTIONS), ", ".join(names[q] for q in given)
    exec(f"def work({arguments}): {'; '.join(statements)}; return {results}", scope)
    return lambda known: dict(zip(net.trained, scope["work"](*map(known.__getitem__, given))))
