"""The lab's fields: a problem as HTML, and what was typed as a problem."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from xordoc.engine.expression import Quantity
from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.engine.quantities import ALPHA, MU
from xordoc.marking.cells import read_number
from xordoc.problems import validation as valid
from xordoc.problems.layer import LEAK, Layer
from xordoc.problems.problem import UPDATES, Problem
from xordoc.problems.solving import columns
from xordoc.render.html import tag
from xordoc.render.markup import MATHML, math
from xordoc.render.numerals import MAX_DIGITS
from xordoc.render.symbols import symbols
from xordoc.words import Phrase, solution
from xordoc.words import browser as words
from xordoc.words.problem import A_NUMBER

MOST_ROWS = 8
# A phone's numeric keypad may have no minus, so these are plain text fields.
TYPING = 'type="text" autocomplete="off" autocapitalize="off" spellcheck="false"'


def field(label: str, name: str, value: float, spoken: str = "") -> str:
    """`spoken` names the field for a screen reader, where its label is math."""
    named = f'aria-label="{spoken}" ' * bool(spoken) + f'name="{name}"'
    shown = repr(value).removesuffix(".0")
    return f'<label><span>{label}</span><input {named} value="{shown}" {TYPING}></label>'


def select(label: str, name: str, options: Mapping[str, str], chosen: str = "") -> str:
    choices = "".join(
        f'<option value="{value}"{" selected" * (value == chosen)}>{text}</option>'
        for value, text in options.items()
    )
    return f'<label><span>{label}</span><select name="{name}">{choices}</select></label>'


def _columns(problem: Problem, row: int) -> list[Quantity]:
    return columns(problem.network, row + 1 if len(problem.inputs) > 1 else 0)


def _rates(problem: Problem) -> list[tuple[Quantity, Phrase, float]]:
    momentum = [(MU, words.MOMENTUM, problem.momentum)] if problem.momentum else []
    return [(ALPHA, words.RATE, problem.learning_rate), *momentum]


def html(problem: Problem, digits: int, lang: str) -> str:
    net, name, symbol = problem.network, problem.naming.name, symbols(problem.naming, MATHML)

    def numbers(quantities: Iterable[Quantity], values: Iterable[float]) -> str:
        fields = (
            field(math(symbol(q)), name(q), value, spoken=name(q))
            for q, value in zip(quantities, values)
        )
        return f'<div class="xd-fields">{"".join(fields)}</div>'

    def choice(label: Phrase, name: str, values: Iterable[str], chosen: str) -> str:
        names = words.OPTIONS | solution.ACTIVATIONS
        options = {value: names[value].to(lang) if value in names else value for value in values}
        return select(label.to(lang), name, options, chosen)

    rows = [
        numbers(_columns(problem, row), [*xs, *ys])
        for row, (xs, ys) in enumerate(zip(problem.inputs[:MOST_ROWS], problem.targets))
    ]
    if len(problem.inputs) > MOST_ROWS:
        rows.append(tag("p", solution.MORE_ROWS(shown=MOST_ROWS, n=len(problem.inputs)).to(lang)))
    labels = [words.HIDDEN_ACTIVATION(n=n if net.depth > 2 else "") for n in net.layers[:-1]]
    settings = [
        *(
            field(f"{label.to(lang)} {math(symbol(q))}", name(q), value)
            for q, label, value in _rates(problem)
        ),
        *(
            choice(label, f"activation{n}", ACTIVATIONS, net.wirings[n - 1].activation)
            for n, label in enumerate([*labels, words.OUTPUT_ACTIVATION], 1)
        ),
        choice(words.LOSS, "loss", LOSSES, problem.loss),
        choice(words.UPDATE, "update", UPDATES, net.update),
        choice(
            words.BIASES, "biases", ("trained", "fixed"), "trained" if net.train_biases else "fixed"
        ),
        choice(words.DIGITS, "digits", map(str, range(1, MAX_DIGITS + 1)), str(digits)),
    ]
    groups = {
        words.ROWS: "".join(rows),
        words.PARAMETERS: numbers(problem.naming.parameters, problem.parameters.values()),
        words.SETTINGS: f'<div class="xd-fields xd-settings">{"".join(settings)}</div>',
    }
    return "".join(
        f"<fieldset>{tag('legend', legend.to(lang))}{body}</fieldset>"
        for legend, body in groups.items()
    )


def number(name: str, text: str) -> float:
    cell = read_number(text)
    if cell is None:
        raise valid.expected(name, A_NUMBER, text)
    return cell.value


def edited(problem: Problem, fields: dict[str, str]) -> Problem:
    """The problem with what its fields now say."""

    def typed(q: Quantity) -> float:
        return number(problem.naming.name(q), fields[problem.naming.name(q)])

    def activated(layer: Layer, activation: str) -> Layer:
        leak = layer.leak if activation == layer.activation else LEAK
        return replace(layer, activation=activation, leak=leak)

    width, layers = (
        problem.network.inputs,
        problem.layers_with({p: typed(p) for p in problem.start}),
    )
    rows = [[*xs, *ys] for xs, ys in zip(problem.inputs, problem.targets)]
    for n in range(min(len(rows), MOST_ROWS)):
        rows[n] = [typed(q) for q in _columns(problem, n)]
    # The field stays while its momentum is 0. Some books give that letter to the rate instead.
    naming = problem.naming
    others = {naming.name(q) for q in naming.givens() if q is not MU}
    return problem.replace(
        inputs=[row[:width] for row in rows],
        targets=[row[width:] for row in rows],
        learning_rate=typed(ALPHA),
        momentum=typed(MU) if naming.name(MU) in fields.keys() - others else 0,
        layers=[activated(layer, fields[f"activation{n}"]) for n, layer in enumerate(layers, 1)],
        loss=fields["loss"],
        update=fields["update"],
        train_biases=fields["biases"] == "trained",
    )
