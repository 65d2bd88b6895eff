"""Less work for the same numbers."""

from xordoc.engine.expression import Op, Quantity, Term

# NumPy's function for each operation that can leave its result in one of its arguments.
IN_PLACE = {
    "+": "add",
    "-": "subtract",
    "*": "multiply",
    "/": "divide",
    "exp": "exp",
    "tanh": "tanh",
}


def subtracting(node: Term) -> Term:
    """a - b for a + (-b), which takes two operations.

    >>> a, b = Quantity("weight"), Quantity("gradient")
    >>> subtracting(a + -b).args == subtracting(-b + a).args == (a, b)
    True
    """
    match node:
        case Op("+", (first, *others, Op("neg", (last,)))):
            return Op("-", (Op("+", (first, *others)) if others else first, last))
        case Op("+", (Op("neg", (first,)), last)):
            return Op("-", (last, first))
    return node


def can_overwrite(op: Op) -> bool:
    """Whether an operation has somewhere to leave its result."""
    return _is_one_function(op) and any(map(is_scratch, op.args))


def is_scratch(term: Term) -> bool:
    """Whether a term comes to a new matrix of floats that is as large as any it is combined with.

    Nothing else reads such a matrix, so the operation that takes it may overwrite it.
    """
    if not isinstance(term, Op):
        return False
    if _is_one_function(term) or term.name == "neg":
        return any(is_scratch(arg) or _is_by_neuron(arg) for arg in term.args)
    return term.name == "@"


def _is_one_function(op: Op) -> bool:
    """NumPy's `add` takes exactly two terms."""
    return len(op.args) == 2 if op.name == "+" else op.name in IN_PLACE


def _is_by_neuron(term: Term) -> bool:
    return isinstance(term, Quantity) and term.kind in ("net input", "output")
