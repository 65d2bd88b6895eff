"""What goes under a network: the layers' names, a key, and the tables."""

import math
from collections.abc import Iterator, Sequence

from xordoc.engine.network import Edge
from xordoc.engine.quantities import Neuron, output
from xordoc.render.diagram.contents import Contents, Fact, Listing
from xordoc.render.diagram.layout import RIM, Layout
from xordoc.render.diagram.shapes import GREY, Parts, Stroke, Text, arrow, starting_at, weighted
from xordoc.render.diagram.text_sizes import Label, height, width
from xordoc.render.typeset.colours import colour_of
from xordoc.render.typeset.connections import WeightTable, end_symbol, weight_tables
from xordoc.render.typeset.parts import part_of
from xordoc.words import diagram as words

LINE, GUTTER = 16, 14


def draw(
    parts: Parts,
    contents: Contents,
    layout: Layout,
    y: float,
    edges: list[Edge],
    factors: list[tuple[Neuron, Fact]],
) -> float:
    """Add it all under `y`, with the `edges` and `factors` that had no room. Say where it ends."""
    parts["captions"] += _captions(contents, layout, y + LINE)
    y = _key(parts, contents, layout.width, y + 2 * LINE + 1)
    for table in _weight_tables(contents, edges, layout.width) if edges else ():
        y = _weight_table(parts, contents, table, layout.width, y)
    facts = [(output(neuron), fact) for neuron, fact in factors]
    for listing in (Listing(words.FACTORS.to(contents.lang), facts), *contents.listings):
        y = _listing(parts, contents, listing, layout.width, y) if listing.facts else y
    return y + 7


def _captions(contents: Contents, layout: Layout, y: float) -> Iterator[Text]:
    hidden = words.HIDDEN_LAYER if layout.net.depth == 2 else words.HIDDEN_LAYER_N
    names = [words.INPUT_LAYER, *(hidden(n=n) for n in layout.net.layers[:-1]), words.OUTPUT_LAYER]
    for name, x in zip(names, layout.columns):
        label = (name.to(contents.lang),)
        half = width(label) / 2 + RIM
        yield Text(complex(min(max(x, half), layout.width - half), y), label)


def _key(parts: Parts, contents: Contents, room: float, y: float) -> float:
    signs = {0.4: (words.POSITIVE.to(contents.lang),), -0.4: (words.NEGATIVE.to(contents.lang),)}
    sample, x = 28, float(RIM)
    for share, label in signs.items():
        ends = [complex(x, y - 3.5), complex(x + sample - 4, y - 3.5)]
        parts["key"] += [*arrow(ends, *weighted(share)), starting_at(complex(x + sample, y), label)]
        x += sample + width(label) + GUTTER
    for remark in contents.remarks:
        if x + width(remark) > room:
            x, y = RIM, y + LINE
        parts["key"].append(starting_at(complex(x, y), remark))
        x += width(remark) + GUTTER
    return y


def _weight_tables(contents: Contents, edges: list[Edge], room: float) -> Iterator[WeightTable]:
    """Tables no wider than the diagram."""
    cell = max(width(contents.parameters[edge.parameter].equation) for edge in edges)
    return weight_tables(
        edges, max(1, int((room + GUTTER - _first_column(contents)) / (cell + GUTTER)))
    )


def _first_column(contents: Contents) -> float:
    return max(width((contents.notation.neuron(n), " →")) for n in contents.inside) + GUTTER


def _weight_table(
    parts: Parts, contents: Contents, table: WeightTable, room: float, y: float
) -> float:
    notation, first = contents.notation, _first_column(contents)
    cells = {ends: contents.parameters[p].equation for ends, p in table.cells.items()}
    step = max(map(width, cells.values())) + GUTTER
    lefts = {neuron: first + step * n for n, neuron in enumerate(table.neurons)}
    pitch, y = _pitch(list(cells.values())), _rule(parts, room, y) + LINE
    for neuron, x in lefts.items():
        parts["tables"].append(starting_at(complex(x, y), ("→ ", notation.neuron(neuron))))
    for source in table.sources:
        y += pitch
        parts["tables"].append(starting_at(complex(RIM, y), (end_symbol(notation, source), " →")))
        for neuron, x in lefts.items():
            if p := table.cells.get((source, neuron)):
                parts[part_of(notation.net, p)].append(
                    starting_at(complex(x, y), cells[source, neuron])
                )
    return y


def _listing(parts: Parts, contents: Contents, listing: Listing, room: float, y: float) -> float:
    lines = [fact.equation for _, fact in listing.facts]
    columns = max(1, int((room + GUTTER) / (max(map(width, lines)) + GUTTER + RIM)))
    rows, pitch = math.ceil(len(lines) / columns), _pitch(lines)
    y = _rule(parts, room, y) + LINE - 2
    parts["tables"].append(starting_at(complex(RIM, y), (listing.heading,), bold=True))
    for n, ((q, _), line) in enumerate(zip(listing.facts, lines)):
        column, row = divmod(n, rows)
        start = complex(RIM + column * (room + GUTTER - RIM) / columns, y + pitch * (row + 1))
        text = starting_at(start, line)._replace(colour=colour_of(q))
        parts[part_of(contents.notation.net, q)].append(text)
    return y + pitch * rows


def _pitch(lines: Sequence[Label]) -> float:
    return math.ceil(max(map(height, lines))) + 3


def _rule(parts: Parts, room: float, y: float) -> float:
    y += 8
    parts["tables"].append(Stroke([complex(RIM, y), complex(room - RIM, y)], GREY, 0.6))
    return y
