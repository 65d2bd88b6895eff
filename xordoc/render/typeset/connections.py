"""Tables that give each weight with its two ends: a row per source, and a column per neuron."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from xordoc.engine.network import Edge, Network
from xordoc.engine.quantities import Neuron, Quantity
from xordoc.notation.names import Notation, Symbol
from xordoc.problems.problem import Problem
from xordoc.render.typeset.markup import LATEX, MATHML, TEXT, Markup, math
from xordoc.render.typeset.numerals import MAX_DIGITS, numeral
from xordoc.render.typeset.symbols import scripted, symbols
from xordoc.render.typeset.tables import Table

Source = Neuron | int

FEW = 6  # weights in a layer
LINE_LENGTH = 78  # in characters


class WeightTable(NamedTuple):
    sources: list[Source]
    neurons: list[Neuron]
    cells: dict[tuple[Source, Neuron], Quantity]


def weight_tables(edges: Iterable[Edge], most_columns: int) -> Iterator[WeightTable]:
    """One for each layer, or several where it has too many neurons."""

    def block(edge: Edge) -> tuple[int, int]:
        return edge.neuron.layer, edge.neuron.place // most_columns

    for _, group in groupby(sorted(edges, key=block), block):
        cells = {(source, neuron): p for p, source, neuron in group}
        sources = list(dict.fromkeys(source for source, _ in cells))
        yield WeightTable(sources, sorted({neuron for _, neuron in cells}), cells)


def end_symbol(notation: Notation, end: Source) -> Symbol | str:
    return notation.neuron(end) if isinstance(end, Neuron) else str(end).replace("-", "−")


def needs_telling(net: Network) -> bool:
    """Whether, with no picture, the weights are too many or too irregular to tell by counting."""
    return any(
        wiring.skips or not all(map(all, wiring.links)) or sum(map(sum, wiring.links)) > FEW
        for wiring in net.wirings
    )


def text_tables(problem: Problem, edges: Iterable[Edge]) -> list[str]:
    tables = (
        Table("", header, rows, words=True)
        for header, *rows in _tables(problem, edges, TEXT, str, "->")
    )
    return [table.text() for table in tables]


def markdown_tables(problem: Problem, edges: Iterable[Edge]) -> list[str]:
    return [
        "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
        for header, *rows in _tables(problem, edges, LATEX, "${}$".format, "→")
    ]


def latex_tables(problem: Problem, edges: Iterable[Edge]) -> list[str]:
    def tabular(header: list[str], *rows: list[str]) -> str:
        first, *rest = (" & ".join(row) + r" \\" for row in (header, *rows))
        begin = rf"\begin{{tabular}}{{l|{'l' * len(header[1:])}}}"
        return "\n".join([begin, first + r" \hline", *rest, r"\end{tabular}\par"])

    return [tabular(*rows) for rows in _tables(problem, edges, LATEX, "${}$".format, r"$\to$")]


def html_tables(problem: Problem, edges: Iterable[Edge], title: str) -> list[str]:
    def table(header: list[str], *rows: list[str]) -> str:
        head = "".join(f"<th>{cell}</th>" for cell in header[1:])
        body = "".join(
            f"<tr><th>{row[0]}</th><td>{'</td><td>'.join(row[1:])}</td></tr>" for row in rows
        )
        return (
            f'<div class="xd-table xd-words" role="group" tabindex="0" aria-label="{title}">'
            f'<table class="xd-grid"><tr><td></td>{head}</tr>{body}</table></div>'
        )

    return [table(*rows) for rows in _tables(problem, edges, MATHML, math, "→")]


def _tables(
    problem: Problem, edges: Iterable[Edge], markup: Markup, wrap: Callable[[str], str], arrow: str
) -> Iterator[list[list[str]]]:
    """The rows of each table of these edges' weights, as they are given, its header first."""
    notation, symbol = problem.naming, symbols(problem.naming, markup)
    weights = [edge for edge in edges if isinstance(edge.source, Neuron)]
    values = {p: numeral(problem.start[p], MAX_DIGITS) for p, _, _ in weights}
    stated = {p: wrap(symbol(p) + markup.forms["="] + markup.number(v)) for p, v in values.items()}
    longest = max((len(notation.name(p) + value) for p, value in values.items()), default=0)

    def end(neuron: Source) -> str:
        assert isinstance(neuron, Neuron)
        name = notation.neuron(neuron)
        return wrap(scripted(markup, name)) if markup.typeset else name.text

    for sources, neurons, cells in weight_tables(weights, max(1, LINE_LENGTH // (longest + 6))):
        shown = {ends: stated[p] for ends, p in cells.items()}
        header = ["", *(f"{arrow} {end(neuron)}" for neuron in neurons)]
        rows = ([f"{end(s)} {arrow}", *(shown.get((s, n), "") for n in neurons)] for s in sources)
        yield [header, *rows]
