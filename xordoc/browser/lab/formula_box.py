"""The lab's box for formulas: what it says, as a problem, and its fields as HTML."""

import re
from collections.abc import Mapping
from typing import Any

from xordoc.browser.lab.controls import TYPING, FieldWriter, group
from xordoc.browser.lab.form import FIELD_KEYS, Fields
from xordoc.errors import InputError
from xordoc.marking.written import read_number
from xordoc.problems import validation as valid
from xordoc.problems.problem import RULES, Problem
from xordoc.render.html import tag
from xordoc.words import Phrase
from xordoc.words import browser as words
from xordoc.words.formulas import TWICE

# A line's end, or what comes before the next definition, as in "a = 3, b = 0,5 y c = 1".
BETWEEN = re.compile(
    r"\n|(?:[,;]|(?<=\d) )(?: ?(?:y|and|con|with|donde|where) )?(?= *[^\s=,;()]{1,40} *=)"
)
COMMENT = re.compile(r"#.*")


class FormulaBox(Fields):
    """A problem of formulas, with what was typed over it. With complaints, it is unchanged."""

    def __init__(self, base: Problem, typed: Mapping[str, str]) -> None:
        super().__init__(typed)
        givens = (f"{name} = {value!r}".removesuffix(".0") for name, value in base.given.items())
        text = self.read("formulas", "\n".join([*base.formulas, "", *givens]).strip(), str)
        trained = self.read("trained", ", ".join(base.trained), str)
        keys: dict[str, Any] = {
            "learning_rate": self.optional("rate", base.learning_rate, valid.positive),
            "trained": tuple(name for name in re.split("[,;]", trained) if name.strip()),
            "epochs": self.checked("epochs", base.epochs, RULES["epochs"].check),
            "decimals": self.checked("decimals", base.decimals, RULES["decimals"].check),
        }
        self.problem = base
        try:
            self.problem = base.replace(**keys, **_definitions(text))
        except InputError as error:
            key = FIELD_KEYS.get(error.place.key, error.place.key) if error.place else ""
            self.complain(key if key in self.given else "formulas", error.reason)


def _definitions(text: str) -> dict[str, Any]:
    """A name that is set equal to a number is a given.

    >>> _definitions("y = max(a, b)\\na = 3, b = 0,5  # the givens")
    {'formulas': ['y = max(a, b)'], 'given': {'a': 3.0, 'b': 0.5}}
    """
    formulas, given = [], {}
    for piece in filter(None, map(str.strip, BETWEEN.split(COMMENT.sub("", text)))):
        definition = piece.rstrip(",;")
        name, _, right = map(str.strip, definition.partition("="))
        if "=" in right or not (number := read_number(right[: valid.LONGEST_FORMULA])):
            formulas.append(definition)
        elif name in given:
            raise InputError(TWICE(name=name))
        else:
            given[name] = number.value
    if not formulas:
        raise InputError(words.NEEDS_A_FORMULA)
    return {"formulas": formulas, "given": given}


class BoxControls(FieldWriter):
    def html(self) -> str:
        typing = TYPING.removeprefix('type="text" ')
        area = f'<textarea {self.keyed("formulas", words.FORMULAS)} rows="8" {typing}></textarea>'
        box = f"<label>{tag('strong', words.FORMULAS.to(self.lang))}{area}</label>"
        help_line = tag("p", words.HOW_TO_TYPE.to(self.lang))
        return group([box], "xd-settings") + help_line + self.update()

    def update(self) -> str:
        update = self.field("rate", words.OPTIONAL_RATE), self.field("trained", words.TRAINED)
        exercise = [self.field(key, words.NUMBERS[key]) for key in ("epochs", "decimals")]
        settings = "".join(group(fields, "xd-settings") for fields in (update, exercise))
        return f"<details>{tag('summary', words.WITH_AN_UPDATE.to(self.lang))}{settings}</details>"

    def field(self, key: str, label: Phrase) -> str:
        field = f"<input {self.keyed(key, label)} {TYPING}>"
        return f"<label>{tag('span', label.to(self.lang))}{field}</label>"
