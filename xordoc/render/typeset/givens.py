"""What a problem states: its network in words, its values and its conventions."""

from collections.abc import Iterator

from xordoc.engine.network import Network, Wiring
from xordoc.engine.quantities import ALPHA, OUTPUT_COUNT, net_input, owner
from xordoc.engine.steps import Values
from xordoc.problems.problem import Problem
from xordoc.problems.solving import columns, settings
from xordoc.render.typeset.markup import Markup
from xordoc.render.typeset.numerals import MAX_DIGITS, numeral
from xordoc.render.typeset.symbols import partial_of_error, symbols
from xordoc.words import Phrase
from xordoc.words import solution as words


def setting(problem: Problem, lang: str) -> str:
    """The shape, the activations, the loss and what is trained, in a few sentences."""
    net = problem.network
    first = words.SETTINGS(
        shape="-".join(map(str, net.sizes)),
        activations=", ".join(_activation(wiring).to(lang) for wiring in net.wirings),
        loss=words.LOSSES[net.loss_name],
        update=words.UPDATES[net.update],
    )
    return " ".join(phrase.to(lang) for phrase in (first, *_details(net)))


def _activation(wiring: Wiring) -> Phrase:
    name = words.ACTIVATIONS[wiring.activation]
    leaky = wiring.activation == "leaky-relu"
    return words.WITH_LEAK(name=name, leak=numeral(wiring.leak, MAX_DIGITS)) if leaky else name


def _details(net: Network) -> Iterator[Phrase]:
    offsets = dict.fromkeys(wiring.offset for wiring in net.wirings if wiring.offset)
    yield from (words.OFFSETS[kind, net.train_biases] for kind in offsets)
    if not offsets:
        yield words.NO_BIASES
    for n, wiring in enumerate(net.wirings, 1):
        if wiring.shared and net.sizes[n] > 1 and wiring.offset:
            yield words.SHARED[wiring.offset](n=n)
        if wiring.skips:
            yield words.SKIPS(n=n)
    yield from (words.WITH_SETTING[q.kind] for q in net.settings if q is not ALPHA)


def givens(problem: Problem, markup: Markup, lang: str) -> Iterator[tuple[str, list[str]]]:
    """The parameters, then each row, with every digit that was typed. Last, what δ stands for."""
    net, notation = problem.network, problem.naming
    symbol, equals = symbols(notation, markup), markup.forms["="]

    def stated(values: Values) -> list[str]:
        return [
            symbol(q) + equals + markup.number(numeral(v, MAX_DIGITS)) for q, v in values.items()
        ]

    used = list(net.settings)
    if net.loss_name == "mean-squared":
        used.append(OUTPUT_COUNT)
    known = settings(problem) | problem.start
    yield words.GIVEN.to(lang), stated({q: known[q] for q in used + notation.parameters})
    for n, (xs, ys) in enumerate(zip(problem.inputs, problem.targets), 1):
        row = 0 if net.update == "per-row" else n
        yield words.ROW(n=n).to(lang), stated(dict(zip(columns(net, row), [*xs, *ys])))
    z = net_input(net.neurons(net.depth)[0])
    if notation.has_letter(delta := notation.shorthand.sent_back(owner(z))):
        meaning = partial_of_error(notation, markup, z)
        meaning = markup.forms["neg"].format(meaning) if notation.shorthand.signed else meaning
        yield words.CONVENTION.to(lang), [symbol(delta) + equals + meaning]
