"""Equations as Python statements.

There are three dialects. In `floats` each quantity is a number. In `arrays` it is a NumPy array
over rows and starts. In `matrices` it is a whole layer's matrix.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count
from typing import Literal

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import GUARDS, Op, Quantity, Term
from xordoc.engine.network import Network
from xordoc.engine.operations import NOISE, OPERATIONS
from xordoc.notation.algebra import rewrite
from xordoc.training.savings import IN_PLACE, can_overwrite, is_scratch, subtracting

Dialect = Literal["floats", "arrays", "matrices"]

MATRIX_CODE = {
    "@": "product({0}, {1})",
    "T": "{0}.mT",
    "sum over rows": "add.reduce({0}, -2, keepdims=True)",
    "sum over layer": "add.reduce({0}, -1, keepdims=True)",
    "max over layer": "maximum.reduce(reduce(maximum, [{all}]), -1, keepdims=True)",
}
KINKED = ("relu", "leaky-relu")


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
        self.literals: dict[float, str] = {}  # NumPy takes longer over a float than over an array
        self.temporaries = count()

    def names(self, listed: Iterable[Quantity]) -> str:
        return "".join(f"{self.variables[q]}, " for q in listed)

    def write(self, lines: Iterable[Equation]) -> list[str]:
        self.statements, self.shared = [], {}
        for target, formula in lines:
            source = self.source(rewrite(formula, subtracting))
            self.statements.append(f"{self.variables[target]} = {source}")
            if target.kind == "net input" and self._is_kinked(target):
                self.statements.append(self._settled(self.variables[target], formula))
        return self.statements

    def source(self, term: Term) -> str:
        if isinstance(term, Quantity):
            return self.variables[term]
        if not isinstance(term, Op):
            return self._literal(float(term))
        if term.name in GUARDS:
            return self._guard(term)
        args = [self.source(arg) for arg in term.args]
        if term.name == "sum over rows" and self.running is not None:
            return self.running.setdefault(args[0], f"sum{len(self.running)}")
        if self.dialect == "matrices" and can_overwrite(term):
            return self._overwriting(term, args)
        code = self.code.get(term.name, term.name + "({all})")
        text = code.format(*args, sum=" + ".join(args), all=", ".join(args))
        return self._share(text) if term.name.endswith("over layer") else text

    def _literal(self, number: float) -> str:
        if self.dialect == "floats":
            return repr(number)
        return self.literals.setdefault(number, f"number{len(self.literals)}")

    def _overwriting(self, op: Op, args: list[str]) -> str:
        """Such as `exp(t0 := -z, t0)`, which leaves its result where its argument was."""
        name = f"t{next(self.temporaries)}"
        scratch = next(n for n, arg in enumerate(op.args) if is_scratch(arg))
        named = [f"{name} := {arg}" if n == scratch else arg for n, arg in enumerate(args)]
        return f"{IN_PLACE[op.name]}({', '.join(named)}, {name})"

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
