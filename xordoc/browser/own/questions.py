"""The fields that ask for an exercise: its shape, its notation and its givens."""

from collections.abc import Iterator

from xordoc.browser.lab.controls import Controls, group
from xordoc.browser.lab.form import key_of, layer_key
from xordoc.browser.lab.formula_box import BoxControls
from xordoc.browser.lab.offers import Offer
from xordoc.engine.network import Edge
from xordoc.engine.quantities import ALPHA, Neuron, Quantity, net_input, output
from xordoc.notation.names import notation
from xordoc.notation.styles import STYLES
from xordoc.problems.validation import MAX_LAYERS, MAX_WIDTH
from xordoc.render.html import tag
from xordoc.render.typeset.markup import MATHML, math
from xordoc.render.typeset.symbols import scripted, symbols
from xordoc.words import browser, solution
from xordoc.words import own as words

# Not the lab's whole offer, which would also change the targets that the student was given.
CROSS_ENTROPY = Offer({"loss": "cross-entropy"}, browser.LOSS_NOW_CROSS_ENTROPY)


class Questions(Controls):
    def parts(self) -> dict[str, str]:
        return {
            "shape": self.shape(),
            "functions": self.functions(),
            "rare": self.further(),
            "notations": "".join(map(self.notation, STYLES)),
            "names": self.selects(self.names()),
            "rows": self.rows(),
            "layers": "".join(map(self.grid, self.net.layers)),
            "settings": self.selects(self.labelled("rate", words.RATE, ALPHA)),
        }

    def shape(self) -> str:
        depth = self.net.depth
        hidden = [words.HIDDEN_IN(n=n) if depth > 2 else words.HIDDEN for n in range(1, depth)]
        sizes = [
            self.stepper(f"size.{layer_key(n, depth)}", label, 1, MAX_WIDTH)
            for n, label in enumerate([words.INPUTS, *hidden, words.OUTPUTS])
        ]
        layers = self.stepper("hidden", browser.HIDDEN_LAYERS, 0, MAX_LAYERS - 1)
        return group([sizes[0], sizes[-1], layers, *sizes[1:-1]], "xd-steppers")

    def functions(self) -> str:
        biases = self.select("biases", browser.BIASES, words.BIASING)
        loss = self.select("loss", browser.LOSS, browser.LOSSES)
        activations = (self.selects(*self.activation(n)) for n in self.net.layers)
        return "".join(activations) + self.selects(loss, biases)

    def activation(self, n: int) -> Iterator[str]:
        key = layer_key(n, self.net.depth)
        label = browser.OF_LAYER(label=browser.ACTIVATION, layer=self.title(n))
        names = solution.ACTIVATIONS | words.ACTIVATIONS
        yield self.select(f"activation.{key}", label, names, offers={"softmax": CROSS_ENTROPY})
        if f"leak.{key}" in self.form.given:
            yield self.labelled(f"leak.{key}", browser.LEAK)

    def further(self) -> str:
        update = self.select("update", browser.UPDATE, browser.UPDATES)
        groups = [
            self.selects(self.setting("epochs"), update),
            self.selects(self.setting("momentum"), self.setting("weight_decay")),
        ]
        return "".join([*groups, *map(self.wiring, self.net.layers)])

    def names(self) -> str:
        return self.labelled(f"names.{self.form.problem.notation}", browser.NAMES, name="names")

    def notation(self, style: str) -> str:
        """A choice, with some of its symbols to compare with the book's."""
        naming, neuron = notation(self.net, style), self.net.neurons(1)[0]
        weights = [p for p in naming.parameters if p.kind == "weight"][:2]
        sample = [net_input(neuron), output(neuron), *weights, ALPHA]
        sample.append(naming.shorthand.sent_back(neuron))
        written = " ".join(math(symbols(naming, MATHML)(q)) for q in sample)
        given = self.form.given["notation"]
        return (
            f'<label><input type="radio" name="notation" value="{style}" data-key="notation" '
            f'data-given="{given}"{" checked" if style == given else ""} autocomplete="off">'
            f"<span>{written}{tag('small', words.NOTATIONS[style].to(self.lang))}</span></label>"
        )

    def grid(self, n: int) -> str:
        """A row for each neuron that the weights leave, and a column for each that they reach."""
        neurons = self.net.neurons(n)
        rows: dict[Neuron | None, dict[Neuron, Edge]] = {}
        for neuron in neurons:
            for edge in self.net.into[neuron]:
                source = edge.source if isinstance(edge.source, Neuron) else None
                rows.setdefault(source, {})[neuron] = edge
        heads = (
            self._head("col", words.TO(neuron=self._named(to)).to(self.lang)) for to in neurons
        )
        sources = sorted(filter(None, rows), key=lambda source: (-source.layer, source.place))
        body = [self._weights(source, rows[source], neurons) for source in sources]
        if None in rows:
            body.append(
                self._offsets([edge.parameter for edge in rows[None].values()], len(neurons))
            )
        table = f'<table class="xd-grid"><tr><td></td>{"".join(heads)}</tr>{"".join(body)}</table>'
        title = words.INTO(layer=self.title(n))
        return self.fieldset(title, group([table], "xd-scrolls"))

    def _weights(self, source: Neuron, edges: dict[Neuron, Edge], neurons: list[Neuron]) -> str:
        head = self._head("row", words.FROM(neuron=self._named(source)).to(self.lang))
        fields = (self._field(edges[to].parameter) if to in edges else "" for to in neurons)
        return f"<tr>{head}{''.join(f'<td>{field}</td>' for field in fields)}</tr>"

    def _offsets(self, offsets: list[Quantity], width: int) -> str:
        """One that the layer shares has one field, across all the columns."""
        distinct = list(dict.fromkeys(offsets))
        head = self._head("row", words.OFFSETS[offsets[0].kind].to(self.lang))
        cells = (f'<td colspan="{width // len(distinct)}">{self._field(p)}</td>' for p in distinct)
        return f"<tr>{head}{''.join(cells)}</tr>"

    def _field(self, p: Quantity) -> str:
        return self.number(key_of(self.net, p), p, p)

    def _named(self, neuron: Neuron) -> str:
        return math(scripted(MATHML, self.naming.neuron(neuron)))

    def _head(self, scope: str, html: str) -> str:
        return f'<th scope="{scope}">{html}</th>'


class FormulaQuestions(BoxControls):
    def update(self) -> str:
        """In plain view, since the cells for new values come only with it."""
        fields = self.field("rate", words.RATE), self.field("trained", browser.TRAINED)
        epochs = self.field("epochs", browser.NUMBERS["epochs"])
        return tag("p", words.IF_UPDATED.to(self.lang)) + group([*fields, epochs], "xd-settings")
