"""A network's equations, assembled into the functions that train it."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from xordoc.engine.backprop import Equation
from xordoc.engine.expression import Quantity
from xordoc.engine.network import Network
from xordoc.engine.operations import OPERATIONS
from xordoc.engine.quantities import error, output
from xordoc.engine.steps import Values
from xordoc.notation.algebra import quantities
from xordoc.notation.shorthand import PHASES, Phase, Shorthand, usual_shorthand
from xordoc.problems.solving import SETTINGS, columns
from xordoc.training.savings import IN_PLACE
from xordoc.training.writer import Dialect, Writer

FLOAT_NAMES = {"exp": math.exp, "tanh": math.tanh, "log": OPERATIONS["ln"].compute}


class Program(NamedTuple):
    """`train` gives the state after some epochs, and `answer` each row's error and outputs."""

    state: list[Quantity]
    constants: list[Quantity]
    train: Callable[[Sequence[Any], Sequence[Any], Sequence[Any], int], Sequence[Any]]
    answer: Callable[[Sequence[Any], Sequence[Any], Sequence[Any]], list[Sequence[Any]]]


def one_row(net: Network, dialect: Dialect) -> Shorthand:
    """The lines of a single row, or of all the rows as matrices."""
    if dialect != "matrices":
        return usual_shorthand(net if net.batch == 1 else replace(net, batch=1))
    from xordoc.notation.collapse import collapsed, matrix_equations

    return replace(usual_shorthand(collapsed(net)), edited=tuple(matrix_equations(net)))


@lru_cache(maxsize=16)
def program(whole: Network, dialect: Dialect, stacked: bool = False) -> Program:
    """Compile a network. The source holds generated names only, never a user's text.

    Matrices are `stacked` when each has a further axis, for many starts.
    """
    usual = one_row(whole, dialect)
    shorthand = replace(usual, hidden=usual.hidden | {"gradient"})  # each is read only once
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
    scope = _run(source, FLOAT_NAMES if dialect == "floats" else _numpy_names(writer, stacked))
    return Program(list(net.state), constants, scope["train"], scope["answer"])


@lru_cache(maxsize=64)
def straight_line(shorthand: Shorthand) -> Callable[[Values], Values]:
    """One update by any lines, right or not: from what it is given to the state that it leaves."""
    net = shorthand.net
    given = [*net.state, *SETTINGS, *(q for row in net.rows for q in columns(net, row))]
    writer = Writer(net, "floats")
    statements = [*writer.write(shorthand.lines), f"return {writer.names(net.state.values())}"]
    source = "\n    ".join([f"def work({writer.names(given)}):", *statements])
    work = _run(source, FLOAT_NAMES)["work"]
    return lambda known: dict(zip(net.state, work(*map(known.__getitem__, given))))


def _numpy_names(writer: Writer, stacked: bool) -> dict[str, Any]:
    import numpy as np

    functions = (*FLOAT_NAMES, *IN_PLACE.values(), "maximum", "fmin")
    return {
        **{name: getattr(np, name) for name in functions},
        **{name: np.array(number) for number, name in writer.literals.items()},
        "product": np.matmul if stacked else np.ndarray.dot,  # the second is quicker to call
        "reduce": reduce,
    }


def _run(source: str, names: dict[str, Any]) -> dict[str, Any]:
    scope = dict(names)
    exec(source, scope)
    return scope
