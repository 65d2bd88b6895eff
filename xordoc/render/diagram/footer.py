"""What goes under a network: the layers' names, a key, and the tables."""

import math
from collections.abc import Sequence

from xordoc.engine.network import Edge
from xordoc.engine.quantities import Neuron, output
from xordoc.render.diagram.contents import Contents, Listing
from xordoc.render.diagram.layout import RIM, Layout
from xordoc.render.diagram.shapes import GREY, Parts, Stroke, Text, arrow, starting_at, weighted
from xordoc.render.diagram.text_sizes import Label, height, width
from xordoc.render.typeset.connections import weight_tables
from xordoc.render.typeset.numerals import pretty
from xordoc.render.typeset.parts import colour_of, part_of
from xordoc.words import diagram as words

LINE, GUTTER = 16, 14


class Footer:
    """It adds to the `parts`, from `y` downwards."""

    def __init__(self, parts: Parts, contents: Contents, layout: Layout, y: float) -> None:
        self.parts, self.contents, self.layout, self.y = parts, contents, layout, y
        self.net, self.room, self.lang = layout.net, layout.width, contents.lang

    def draw(self, edges: list[Edge], neurons: list[Neuron]) -> float:
        """With the labels of these `edges` and `neurons`, which had no room. Say where it ends."""
        self._captions()
        self._key()
        if edges:
            self._weights(edges)
        if factors := [(output(n), fact) for n in neurons for fact in self.contents.factors[n]]:
            self._listing(Listing(words.FACTORS.to(self.lang), factors))
        if self.contents.results:
            self._listing(self.contents.results)
        return self.y + 7

    def _captions(self) -> None:
        self.y += LINE
        for layer, x in enumerate(self.layout.columns):
            label = (words.layer_name(layer, self.net.depth).to(self.lang),)
            half = width(label) / 2 + RIM
            at = complex(min(max(x, half), self.room - half), self.y)
            self.parts["captions"].append(Text(at, label))

    def _key(self) -> None:
        sample, x, self.y = 28, float(RIM), self.y + LINE + 1
        for share, name in ((0.4, words.POSITIVE), (-0.4, words.NEGATIVE)):
            ends = [complex(x, self.y - 3.5), complex(x + sample - 4, self.y - 3.5)]
            self.parts["key"] += arrow(ends, *weighted(share))
            self._write("key", x + sample, label := (name.to(self.lang),))
            x += sample + width(label) + GUTTER
        for remark in self.contents.remarks:
            if x + width(remark) > self.room:
                x, self.y = RIM, self.y + LINE
            self._write("key", x, remark)
            x += width(remark) + GUTTER

    def _weights(self, edges: list[Edge]) -> None:
        """In tables no wider than the diagram."""
        notation, facts = self.contents.notation, self.contents.parameters
        first = max(width((notation.neuron(n), " →")) for n in self.contents.inside) + GUTTER
        widest = max(width(facts[edge.parameter].equation) for edge in edges)
        most_columns = max(1, int((self.room + GUTTER - first) / (widest + GUTTER)))
        for sources, neurons, cells in weight_tables(edges, most_columns):
            labels = [facts[p].equation for p in cells.values()]
            step, pitch = max(map(width, labels)) + GUTTER, _pitch(labels)
            self._rule(LINE)
            for n, neuron in enumerate(neurons):
                self._write("tables", first + step * n, ("→ ", notation.neuron(neuron)))
            for source in sources:
                self.y += pitch
                name = notation.neuron(source) if isinstance(source, Neuron) else pretty(source)
                self._write("tables", RIM, (name, " →"))
                for n, neuron in enumerate(neurons):
                    if p := cells.get((source, neuron)):
                        self._write(part_of(self.net, p), first + step * n, facts[p].equation)

    def _listing(self, listing: Listing) -> None:
        lines, across = [fact.equation for _, fact in listing.facts], self.room + GUTTER
        columns = max(1, int(across / (max(map(width, lines)) + GUTTER + RIM)))
        rows, pitch = math.ceil(len(lines) / columns), _pitch(lines)
        self._rule(LINE - 2)
        self._write("tables", RIM, (listing.heading,), bold=True)
        for n, (q, fact) in enumerate(listing.facts):
            column, row = divmod(n, rows)
            start = complex(RIM + column * (across - RIM) / columns, self.y + pitch * (row + 1))
            text = starting_at(start, fact.equation)._replace(colour=colour_of(q))
            self.parts[part_of(self.net, q)].append(text)
        self.y += pitch * rows

    def _write(self, part: str, x: float, label: Label, bold: bool = False) -> None:
        self.parts[part].append(starting_at(complex(x, self.y), label, bold))

    def _rule(self, gap_below: float) -> None:
        ends = [complex(RIM, self.y + 8), complex(self.room - RIM, self.y + 8)]
        self.parts["tables"].append(Stroke(ends, GREY, 0.6))
        self.y += 8 + gap_below


def _pitch(lines: Sequence[Label]) -> float:
    return math.ceil(max(map(height, lines))) + 3
