"""What a problem states: its network in words, its values and its conventions."""

from collections.abc import Iterable, Iterator

from xordoc.engine import quantities as the
from xordoc.engine.network import Network, Wiring
from xordoc.engine.quantities import Kind, Quantity, Values, error, net_input, output, owner
from xordoc.problems.problem import Problem
from xordoc.problems.solving import columns, settings
from xordoc.render.typeset import stated_formulas
from xordoc.render.typeset.markup import Markup
from xordoc.render.typeset.numerals import MAX_DIGITS, numeral
from xordoc.render.typeset.symbols import partial_of_error, symbols
from xordoc.words import Phrase, in_turn
from xordoc.words import solution as words


def setting(problem: Problem, markup: Markup, lang: str) -> str:
    """The shape, the activations, the loss and what is trained, in a few sentences."""
    if problem.formulas:
        return stated_formulas.setting(problem, markup, lang)
    net, shape = problem.network, "-".join(map(str, problem.network.sizes))
    said = [words.SHAPE(shape=shape, activations=_activations(net))]
    if net.has_targets:
        said.append(words.USES(loss=words.LOSSES[net.loss_name]))
    if net.learns:
        said.append(words.UPDATES[net.update])
    elif net.has_targets and net.update != "per-row":
        said.append(words.OVER_THE_BATCH[net.update])
    optional = (q for q in net.settings if q is not the.ALPHA)
    letters = {q.kind: markup.inline(symbols(problem.naming, markup)(q)) for q in optional}
    further = (words.WITH_SETTING[kind](letter=letter) for kind, letter in letters.items())
    said += [*_details(net), *further]
    if not net.learns:
        said.append(words.NO_RATE if net.has_targets else words.NO_TARGETS)
    return in_turn(said).to(lang)


def _activations(net: Network) -> Phrase:
    names = list(map(_activation, net.wirings))
    if len(set(names)) == 1:
        return names[0]
    *others, last = (words.IN_LAYER(name=name, n=n) for n, name in enumerate(names, 1))
    joined = words.AND_BEFORE_I if last.es.startswith("i") else words.AND
    return joined(first=in_turn(others, ", "), last=last)


def _activation(wiring: Wiring) -> Phrase:
    name = words.ACTIVATIONS[wiring.activation]
    leaky = wiring.activation == "leaky-relu"
    return words.WITH_LEAK(name=name, leak=numeral(wiring.leak, MAX_DIGITS)) if leaky else name


def _details(net: Network) -> Iterator[Phrase]:
    offsets = dict.fromkeys(wiring.offset for wiring in net.wirings if wiring.offset)
    if net.learns or (net.has_targets and not net.train_biases):
        yield from (words.OFFSETS[kind, net.train_biases] for kind in offsets)
    elif "threshold" in offsets:
        yield words.SUBTRACTED
    if not offsets:
        yield words.NO_BIASES
    for n, wiring in enumerate(net.wirings, 1):
        if wiring.shared and net.sizes[n] > 1 and wiring.offset:
            yield words.SHARED[wiring.offset](n=n)
        if wiring.skips:
            yield words.SKIPS(n=n)


def givens(problem: Problem, markup: Markup, lang: str) -> Iterator[tuple[str, list[str]]]:
    """The parameters, then each row, with every digit that was typed. Last, what δ stands for."""
    if problem.formulas:
        yield from stated_formulas.givens(problem, markup, lang)
        return
    net, notation = problem.network, problem.net_naming
    symbol, equals = symbols(notation, markup), markup.forms["="]

    def stated(values: Values) -> list[str]:
        numerals = {q: markup.number(numeral(v, MAX_DIGITS)) for q, v in values.items()}
        return [symbol(q) + equals + text for q, text in numerals.items()]

    used = list(net.settings)
    if net.loss_name == "mean-squared" and net.has_targets:
        used.append(the.OUTPUT_COUNT)
    known = settings(problem) | problem.start
    yield words.GIVEN.to(lang), stated({q: known[q] for q in used + notation.parameters})
    for n, values in enumerate(problem.rows, 1):
        row = 0 if net.update == "per-row" else n
        yield words.ROW(n=n).to(lang), stated(dict(zip(columns(net, row), values)))
    z = net_input(net.neurons(net.depth)[0])
    if net.has_targets and notation.has_letter(delta := notation.shorthand.sent_back(owner(z))):
        meaning = partial_of_error(notation, markup, z)
        meaning = markup.forms["neg"].format(meaning) if notation.shorthand.signed else meaning
        yield words.CONVENTION.to(lang), [symbol(delta) + equals + meaning]


def task(problem: Problem, asked: Iterable[Quantity], markup: Markup, lang: str) -> str:
    """What to do, and the meaning of each kind of symbol that is given or asked for."""
    if problem.formulas:
        return stated_formulas.task(problem, asked, markup, lang)
    net, symbol = problem.network, symbols(problem.naming, markup)
    neuron, row = net.neurons(net.depth)[0], net.rows[0]
    basic = [net_input(neuron, row), output(neuron, row)]
    if net.has_targets:
        basic.append(error())
    examples: dict[Kind, Quantity] = {}
    for q in (*problem.net_naming.givens(row), *basic, *asked):
        examples.setdefault(q.kind, q)

    def defined(q: Quantity, definition: Phrase) -> Phrase:
        meaning = words.MEANINGS[q.kind](of=markup.inline(symbol(q.of or q)))
        return definition(symbol=markup.inline(symbol(q)), meaning=meaning)

    first, *rest = (q for q in examples.values() if q is not the.ROW_COUNT)  # it is not stated
    meanings = [defined(first, words.SYMBOL_IS), *(defined(q, words.NEXT_IS) for q in rest)]
    said = words.TASK(n=problem.decimals, meanings=in_turn(meanings, ""))
    return in_turn([said, words.ROW_MARK] if row else [said]).to(lang)
