"""The lab's fields: a problem as HTML, and what was typed as a problem."""

from collections.abc import Iterable, Mapping

from xordoc.engine.expression import Quantity
from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.marking.cells import read_number
from xordoc.problems import validation as valid
from xordoc.problems.problem import UPDATES, Layer, Problem
from xordoc.render.html import tag
from xordoc.render.notation import MATHML, math
from xordoc.render.numerals import MAX_DIGITS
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
    number = row + 1 if len(problem.inputs) > 1 else 0
    return problem.network.outputs(0, number) + problem.network.targets(number)


def html(problem: Problem, digits: int, lang: str) -> str:
    net = problem.network

    def numbers(quantities: Iterable[Quantity], values: Iterable[float]) -> str:
        fields = (
            field(math(MATHML.symbol(q)), q.name, value, spoken=q.name)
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
        field(words.RATE.to(lang), "alpha", problem.learning_rate),
        *(
            choice(label, f"activation{n}", ACTIVATIONS, net.activations[n - 1])
            for n, label in enumerate([*labels, words.OUTPUT_ACTIVATION], 1)
        ),
        choice(words.LOSS, "loss", LOSSES, net.loss),
        choice(words.UPDATE, "update", UPDATES, net.update),
        choice(
            words.BIASES, "biases", ("trained", "fixed"), "trained" if net.train_biases else "fixed"
        ),
        choice(words.DIGITS, "digits", map(str, range(1, MAX_DIGITS + 1)), str(digits)),
    ]
    groups = {
        words.ROWS: "".join(rows),
        words.PARAMETERS: numbers(net.parameters, problem.parameters.values()),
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
    width = problem.network.sizes[0]
    rows = [[*xs, *ys] for xs, ys in zip(problem.inputs, problem.targets)]
    for n in range(min(len(rows), MOST_ROWS)):
        rows[n] = [number(q.name, fields[q.name]) for q in _columns(problem, n)]
    problem = problem.replace(**{name: number(name, fields[name]) for name in problem.parameters})
    return problem.replace(
        inputs=[row[:width] for row in rows],
        targets=[row[width:] for row in rows],
        learning_rate=number("alpha", fields["alpha"]),
        layers=[
            Layer(layer.weights, layer.biases, fields[f"activation{n}"])
            for n, layer in enumerate(problem.layers, 1)
        ],
        loss=fields["loss"],
        update=fields["update"],
        train_biases=fields["biases"] == "trained",
    )
