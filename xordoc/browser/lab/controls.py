"""The lab's fields as HTML. Each holds its given value, under whatever was typed in it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from html import escape

from xordoc.browser.lab.form import FIELD_KEYS, MOST_ROWS, Fields, Form, key_of, layer_key
from xordoc.browser.lab.offers import Offer, with_a_gate, with_an_output
from xordoc.engine.quantities import ALPHA, Neuron, Quantity
from xordoc.problems.file import GATES
from xordoc.problems.problem import RULES
from xordoc.problems.solving import columns
from xordoc.problems.validation import MAX_LAYERS, MAX_ROWS, MAX_WIDTH
from xordoc.render.typeset.markup import MATHML, math
from xordoc.render.typeset.symbols import scripted, symbols
from xordoc.words import Phrase, diagram, solution, verbatim
from xordoc.words import browser as words

# A phone's numeric keypad may have no minus, so these are plain text fields.
TYPING = 'type="text" autocomplete="off" autocapitalize="off" spellcheck="false"'


def group(fields: Iterable[str], kind: str = "") -> str:
    """A complaint about one of these fields shows right under them."""
    return f'<div class="xd-group"><div class="xd-fields {kind}">{"".join(fields)}</div></div>'


def flag(attribute: str, is_set: object) -> str:
    return attribute if is_set else ""


def in_groups(fields: list[str], size: int) -> list[list[str]]:
    return [fields[first : first + size] for first in range(0, len(fields), size)]


class FieldWriter:
    def __init__(self, fields: Fields, lang: str) -> None:
        self.given, self.lang = fields.given, lang

    def keyed(self, key: str, label: Phrase | str, name: str = "") -> str:
        given = "" if self.given[key] is None else self.given[key]
        text = escape(repr(given).removesuffix(".0") if type(given) is float else str(given))
        spoken = escape(label if isinstance(label, str) else label.to(self.lang))
        return (
            f'name="{escape(name or key)}" value="{text}" data-key="{key}" data-given="{text}" '
            f'aria-label="{spoken}"'
        )


class Controls(FieldWriter):
    """Those of a network."""

    def __init__(self, form: Form, lang: str) -> None:
        super().__init__(form, lang)
        self.form, self.naming = form, form.problem.net_naming
        self.net, self.symbol = form.problem.network, symbols(self.naming, MATHML)

    def parts(self) -> dict[str, str]:
        """By the id of the element that each goes in."""
        return {
            "shape": self.shape(),
            "settings": self.settings(),
            "rows": self.rows(),
            "layers": "".join(map(self.layer, self.net.layers)),
            "rare": self.rare(),
        }

    def shape(self) -> str:
        sizes = (
            self.stepper(f"size.{layer_key(n, self.net.depth)}", self.title(n), 1, MAX_WIDTH)
            for n in range(self.net.depth + 1)
        )
        layers = self.stepper("hidden", words.HIDDEN_LAYERS, 0, MAX_LAYERS - 1)
        return group([layers, *sizes], "xd-steppers")

    def settings(self) -> str:
        biases = self.select("biases", words.BIASES, words.BIASING)
        loss = self.select("loss", words.LOSS, words.LOSSES)
        update = self.select("update", words.UPDATE, words.UPDATES)
        return self.selects(self.setting("learning_rate"), biases) + self.selects(loss, update)

    def rows(self) -> str:
        form, count = self.form, len(self.form.problem.inputs)
        tables = {"own": words.OWN_ROWS} | {gate: verbatim(gate.upper()) for gate in GATES}
        has_gates, offers = "table" in form.given, with_a_gate(form)
        gates = self.select("table", words.TABLE, tables, offers=offers) if has_gates else ""
        more = f"<p>{solution.MORE_ROWS(shown=MOST_ROWS, n=count).to(self.lang)}</p>"
        add = (
            f'<span><input type="hidden" {self.keyed(f"{form.table}.rows", words.ROWS)} '
            f'data-high="{MAX_ROWS}"><button type="button" id="add-row" data-by="1" '
            f"{flag('disabled', count >= MOST_ROWS)}>{words.ADD_ROW.to(self.lang)}</button></span>"
        )
        rows = "".join(map(self.row, range(len(form.rows))))
        return f"<div>{rows}{more if count > MOST_ROWS else ''}</div>{self.selects(gates, add)}"

    def row(self, index: int) -> str:
        table, n, several = self.form.table, self.form.rows[index], len(self.form.rows) > 1
        keys = [f"{table}.x.{n}.{i + 1}" for i in range(self.net.inputs)]
        keys += [f"{table}.y.{n}.{i + 1}" for i in range(self.net.sizes[-1])]
        net = replace(self.net, has_targets=True)  # their fields are there, even if empty
        named = zip(keys, columns(net, index + 1 if several else 0), columns(net))
        removal = Offer({f"{table}.drop.{n}": "on"}, words.ROW_DROPPED(n=index + 1))
        drop = (
            f'<button type="button"{removal.attributes(self.lang)} {flag("disabled", not several)} '
            f'aria-label="{words.DROP_ROW(n=index + 1).to(self.lang)}">×</button>'
        )
        return f'<div class="xd-row">{group(self.number(*each) for each in named)}{drop}</div>'

    def layer(self, n: int) -> str:
        key = layer_key(n, self.net.depth)
        own = [p for p in self.naming.parameters if p.neuron and p.neuron.layer == n]
        offers = with_an_output(self.form) if n == self.net.depth else None
        activation = self.select(
            f"activation.{key}", words.ACTIVATION, solution.ACTIVATIONS, n, offers
        )
        leak = self.labelled(f"leak.{key}", words.LEAK) if f"leak.{key}" in self.form.given else ""
        numbers = [self.number(key_of(self.net, p), p, p) for p in own]
        groups = "".join(map(group, in_groups(numbers, 6)))
        return self.fieldset(self.title(n), groups + self.selects(activation, leak))

    def rare(self) -> str:
        """Each key of a problem that is a number has a field here, unless it has one above."""
        problem = self.form.problem
        notation = self.select("notation", words.NOTATION, words.NOTATIONS)
        names = self.labelled(f"names.{problem.notation}", words.NAMES, name="names")
        keys = [key for key in RULES if type(getattr(problem, key)) in (int, float)]
        keys.sort(key=lambda key: RULES[key].quantity is None)
        numbers = [self.setting(key) for key in keys if key != "learning_rate"]
        groups = [[notation], [names], *in_groups(numbers, 2)]
        wirings = map(self.wiring, self.net.layers)
        return "".join([*(self.selects(*fields) for fields in groups), *wirings])

    def setting(self, key: str) -> str:
        return self.labelled(FIELD_KEYS.get(key, key), words.NUMBERS[key], RULES[key].quantity)

    def wiring(self, n: int) -> str:
        key = layer_key(n, self.net.depth)
        offsets = self.selects(self.select(f"offsets.{key}", words.BIASES, words.OFFSETS, n))
        skip = self.checkbox(f"skip.{key}", words.SKIP.to(self.lang)) if n > 1 else ""
        links = group(self.links(n), "xd-links")
        return self.fieldset(self.title(n), f"{offsets}<div>{skip}</div>{links}")

    def links(self, n: int) -> Iterator[str]:
        for letter, sources in (("w", n - 1), ("s", 0)):
            for source in self.net.neurons(sources):
                for to in self.net.neurons(n):
                    place = f"{layer_key(n, self.net.depth)}.{to.place + 1}.{source.place + 1}"
                    if (key := f"link.{letter}.{place}") in self.form.given:
                        yield self.checkbox(key, f"{self.neuron(source)} → {self.neuron(to)}")

    def neuron(self, neuron: Neuron) -> str:
        return escape(self.naming.neuron(neuron).text)

    def title(self, n: int) -> Phrase:
        return diagram.layer_name(n, self.net.depth)

    def number(self, key: str, q: Quantity, shown: Quantity) -> str:
        name = self.naming.name(q)
        field = f"<input {self.keyed(key, name, name)} {TYPING}>"
        return f"<label><span>{math(self.symbol(shown))}</span>{field}</label>"

    def labelled(self, key: str, label: Phrase, q: Quantity | None = None, name: str = "") -> str:
        # Some books give the rate the letter of a setting that they do not use.
        taken = q and q is not ALPHA and self.naming.name(q) == self.naming.name(ALPHA)
        letter = math(scripted(MATHML, self.naming.symbol(q))) if q and not taken else ""
        keyed = self.keyed(key, label, self.naming.name(q) if q and letter else name)
        return f"<label><span>{label.to(self.lang)} {letter}</span><input {keyed} {TYPING}></label>"

    def select(
        self,
        key: str,
        label: Phrase,
        options: Mapping[str, Phrase],
        layer: int = 0,
        offers: Mapping[str, Offer] | None = None,
    ) -> str:
        """`offers` has what else changes with an option."""
        brings = {value: offer.attributes(self.lang) for value, offer in (offers or {}).items()}
        choices = "".join(
            f'<option value="{value}"{flag(" selected", value == self.form.given[key])}'
            f"{brings.get(value, '')}>{text.to(self.lang)}</option>"
            for value, text in options.items()
        )
        spoken = words.OF_LAYER(label=label, layer=self.title(layer)) if layer else label
        keyed = self.keyed(key, spoken, key.split(".")[0] + str(layer or ""))
        return (
            f"<label><span>{label.to(self.lang)}</span><select {keyed}>{choices}</select></label>"
        )

    def selects(self, *fields: str) -> str:
        return group(fields, "xd-settings")

    def checkbox(self, key: str, label: str) -> str:
        on = self.form.given[key]
        return (
            f'<label class="xd-check"><input type="checkbox" data-key="{key}" aria-label="{label}" '
            f'data-given="{"on" if on else "off"}"{flag(" checked", on)}> {label}</label>'
        )

    def stepper(self, key: str, label: Phrase, low: int, high: int) -> str:
        def button(by: int, sign: str, action: Phrase) -> str:
            spoken = action(what=label).to(self.lang)
            return f'<button type="button" data-by="{by}" aria-label="{spoken}">{sign}</button>'

        field = f'<input {self.keyed(key, label)} data-low="{low}" data-high="{high}" {TYPING}>'
        buttons = button(-1, "−", words.FEWER) + field + button(1, "+", words.MORE)
        return f"<div><span>{label.to(self.lang)}</span><span>{buttons}</span></div>"

    def fieldset(self, legend: Phrase, body: str) -> str:
        return f"<fieldset><legend>{legend.to(self.lang)}</legend>{body}</fieldset>"
