"""The network diagram: weights, values on the way forward, and gradients on the way back."""

from collections.abc import Iterator
from dataclasses import dataclass

from xordoc.engine.network import Network
from xordoc.engine.quantities import (
    Neuron,
    Quantity,
    change,
    dE_d,
    df_dz,
    error,
    net_input,
    output,
    owner,
)
from xordoc.engine.steps import handed_on
from xordoc.notation.names import Notation, Symbol
from xordoc.notation.shorthand import delta
from xordoc.problems.solving import Step, step_from
from xordoc.render.diagram.contents import Contents, Fact, Listing
from xordoc.render.diagram.drawing import draw
from xordoc.render.diagram.figure import Diagram
from xordoc.render.diagram.text_sizes import Label, plain
from xordoc.render.typeset.numerals import DIGITS, pretty
from xordoc.words import Phrase
from xordoc.words import diagram as words

MOST_DESCRIBED = 40
PARTIAL, CHANGE = Symbol.of("∂"), Symbol.of("Delta")


def before(step: Step, lang: str, digits: int = DIGITS, tables: bool = True) -> Diagram:
    """The weights and inputs that an update starts from, with nothing worked out."""
    title = words.NETWORK_AFTER(n=step.number - 1) if step.number > 1 else words.INITIAL_NETWORK
    return _View(step, lang, digits).forward(title, worked=False, tables=tables)


def forward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The same, with each neuron's output."""
    return _View(step, lang, digits).forward(words.FORWARD_TITLE(n=step.number))


def backward(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """∂E/∂z in each neuron, what multiplies it on its way back, and the gradients below."""
    return _View(step, lang, digits).backward()


def after(step: Step, lang: str, digits: int = DIGITS) -> Diagram:
    """The weights that an update leaves, and what they make of the same row."""
    again = step_from(step.problem, step.number, handed_on(step.problem.network, step.known))
    return _View(again, lang, digits).forward(words.NETWORK_AFTER(n=step.number))


VIEWS = {"before": before, "forward": forward, "backward": backward, "after": after}


@dataclass(frozen=True)
class _View:
    step: Step
    lang: str
    digits: int

    @property
    def notation(self) -> Notation:
        return self.step.problem.naming

    @property
    def net(self) -> Network:
        return self.notation.net

    @property
    def row(self) -> int:
        """The one whose values the neurons show."""
        return self.net.rows[0]

    def forward(self, title: Phrase, worked: bool = True, tables: bool = True) -> Diagram:
        heading = (words.OF_ROW(title=title, n=self.row) if self.row else title).to(self.lang)
        parameters = {p: self._fact(p) for p in self.net.parameters}
        outputs = {n: self._output(n) for n in self._neurons(0) if worked or not n.layer}
        inside: dict[Neuron, list[Label]]
        inside = {n: [(self.notation.neuron(n),)] for n in self._neurons(0)}
        inside |= {neuron: fact.stack for neuron, fact in outputs.items()}
        remarks = list(self._sharing())
        contents = Contents(
            self.notation, self.lang, heading, self.step.known, parameters, inside, remarks
        )
        said = self._description(heading, [*parameters.values(), *outputs.values()])
        return draw(contents, said, self.digits, tables)

    def backward(self) -> Diagram:
        heading = words.BACKWARD_TITLE(n=self.step.number).to(self.lang)
        weights = {
            p: self._fact(p)._replace(multiplies=source.layer > 0)
            for p, source, _ in self.net.edges
            if isinstance(source, Neuron)
        }
        signals = {neuron: self._fact(self._signal(neuron)) for neuron in self._neurons(1)}
        inside = {neuron: self._output(neuron).stack for neuron in self.net.neurons(0)}
        for neuron, fact in signals.items():
            has_name = bool(self.notation.style.roles)
            inside[neuron] = [*[(self.notation.neuron(neuron),)] * has_name, *fact.stack]
        factors = {neuron: self._factors(neuron) for neuron in signals}
        results = self._results()
        remarks = list(self._conventions())
        contents = Contents(
            *(self.notation, self.lang, heading, self.step.known, weights, inside, remarks),
            backward=True,
            factors=factors,
            listings=[results],
        )
        facts = [fact for n in reversed(signals) for fact in (*factors[n], signals[n])]
        facts += [*weights.values(), *(fact for _, fact in results.facts)]
        return draw(contents, self._description(heading, facts), self.digits)

    def _neurons(self, first_layer: int) -> list[Neuron]:
        return [
            n for layer in range(first_layer, self.net.depth + 1) for n in self.net.neurons(layer)
        ]

    def _fact(self, q: Quantity) -> Fact:
        return Fact(label_of(self.notation, q), pretty(self.step.value(q), self.digits))

    def _output(self, neuron: Neuron) -> Fact:
        return self._fact(output(neuron, self.row))._replace(name=(self.notation.neuron(neuron),))

    def _signal(self, neuron: Neuron) -> Quantity:
        """What a neuron sends back: ∂E/∂z, or δ."""
        gradient = dE_d(net_input(neuron, self.row))
        return delta(gradient) if self.notation.shorthand.signed else gradient

    def _factors(self, neuron: Neuron) -> list[Fact]:
        """The slope and, at an output, the ∂E/∂f that it multiplies, since no arrow brings that."""
        f = output(neuron, self.row)
        if neuron.layer == self.net.depth and self.net.loss.cancels_slope:
            return []
        slope = self._fact(df_dz(f))._replace(multiplies=True)
        if neuron.layer < self.net.depth:
            return [slope]
        start = self._fact(dE_d(f))
        if self.notation.shorthand.signed:
            start = Fact(("−", *start.name), pretty(-self.step.value(dE_d(f)), self.digits))
        return [start, slope]

    def _results(self) -> Listing:
        signed = self.notation.shorthand.signed
        heading = words.CHANGES if signed else words.GRADIENTS
        if self.row:
            heading = words.OVER_ROWS[self.net.update](what=heading)
        trained = filter(self.net.trains, self.notation.parameters)
        facts = [(q, self._fact(q)) for q in map(change if signed else dE_d, trained)]
        return Listing(heading.to(self.lang), facts)

    def _conventions(self) -> Iterator[Label]:
        z = net_input(Neuron(1, 0))
        signal = self._signal(owner(z))
        if self.notation.has_letter(signal):
            letter, e, of = (Symbol.of(self.notation.letter(q.kind)) for q in (signal, error(), z))
            equals = " = −" if self.notation.shorthand.signed else " = "
            yield (letter, equals, PARTIAL, e, "/", PARTIAL, of)
        if self.row:
            yield (words.NEURONS_OF_ROW(n=self.row).to(self.lang),)

    def _sharing(self) -> Iterator[Label]:
        shared = [self.notation.symbol(p) for p, edges in self.net.uses.items() if len(edges) > 1]
        if shared:
            listed = [piece for symbol in shared for piece in (", ", symbol)]
            yield (words.SHARED.to(self.lang), *listed[1:])

    def _description(self, title: str, facts: list[Fact]) -> str:
        said = (f"{plain(fact.name)} = {fact.value}" for fact in facts)
        labels = "; ".join(said) if len(facts) <= MOST_DESCRIBED else ""
        shape = "-".join(map(str, self.net.sizes))
        return words.DESCRIPTION(title=title, shape=shape, labels=labels).to(self.lang)


def label_of(notation: Notation, q: Quantity) -> Label:
    """A quantity's name, on one level."""
    if notation.has_letter(q):
        return (notation.symbol(q),)
    assert q.of
    of = notation.symbol(q.of)
    if q.kind == "change":
        return (CHANGE, of)
    if q.kind == "slope":
        return (PARTIAL, of, "/", PARTIAL, notation.symbol(net_input(owner(q))))
    return (PARTIAL, notation.symbol(error()), "/", PARTIAL, of)
