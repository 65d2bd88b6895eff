"""Changes that the lab makes with one choice or one press, because the student will need them."""

import json
from html import escape
from typing import NamedTuple

from xordoc.browser.lab.form import Form
from xordoc.engine.functions import ACTIVATIONS
from xordoc.problems.file import GATES, TRUTH_TABLE
from xordoc.problems.problem import Problem
from xordoc.words import Phrase, in_turn
from xordoc.words import browser as words

PATIENCE = 200  # epochs before the lab says what may be in the way
STUCK = 5000  # and before it blames the starting weights
XOR_RATE = 0.5  # at the lesson's own rate, its weights never get there


class Offer(NamedTuple):
    """Text for some fields, and what the page says once it has put it there."""

    changes: dict[str, str]
    said: Phrase

    def attributes(self, lang: str) -> str:
        changes, said = escape(json.dumps(self.changes)), escape(self.said.to(lang))
        return f' data-sets="{changes}" data-says="{said}"'


TRAIN_BIASES = Offer({"biases": "trained"}, words.BIASES_NOW_TRAINED)
FASTER = Offer({"rate": str(XOR_RATE)}, words.RATE_NOW(rate=XOR_RATE))


def with_a_gate(form: Form) -> dict[str, Offer]:
    """By the option of the Table menu that each comes with."""
    offers = {} if form.problem.train_biases else dict.fromkeys(GATES, TRAIN_BIASES)
    if (form.problem.learning_rate or 0) < XOR_RATE:
        said = in_turn([offers["xor"].said, FASTER.said]) if offers else FASTER.said
        offers["xor"] = Offer(TRAIN_BIASES.changes | FASTER.changes, said)
    return offers


def with_an_output(form: Form) -> dict[str, Offer]:
    """By the option of its Activation menu that each comes with."""
    offers = _with_softmax(form)
    if form.problem.loss == "cross-entropy":
        unfit = (name for name, activation in ACTIVATIONS.items() if not activation.cross_entropy)
        offers |= dict.fromkeys(unfit, Offer({"loss": "half-squared"}, words.LOSS_NOW_SQUARED))
    return offers


def _with_softmax(form: Form) -> dict[str, Offer]:
    """It needs cross-entropy, two outputs or more, and targets that add up to 1."""
    problem, outputs = form.problem, max(2, form.sizes[-1])
    changes, said = {"loss": "cross-entropy"}, []
    if problem.loss != "cross-entropy":
        said.append(words.LOSS_NOW_CROSS_ENTROPY)
    if outputs > form.sizes[-1]:
        changes["size.out"] = "2"
        said.append(words.NOW_TWO_OUTPUTS)
    if form.table in GATES:  # which have one output, so the rows have to be the problem's own
        changes |= _as_own_rows(form)
    if rests := _last_targets(form, outputs):
        changes |= rests
        said.append(words.TARGETS_NOW_ADD_UP)
    return {"softmax": Offer(changes, in_turn(said))} if said else {}


def _as_own_rows(form: Form) -> dict[str, str]:
    changes = {"table": "own", "own.rows": str(form.rows[-1])}
    for n in range(1, form.rows[-1] + 1):
        changes[f"own.drop.{n}"] = "off" if n in form.rows else "on"
    for n, row in zip(form.rows, form.problem.rows):
        keys = (f"own.x.{n}.1", f"own.x.{n}.2", f"own.y.{n}.1")
        changes |= {key: _text(value) for key, value in zip(keys, row)}
    return changes


def _text(value: float) -> str:
    return repr(value).removesuffix(".0")


def _last_targets(form: Form, outputs: int) -> dict[str, str]:
    """What the others leave of 1, in the rows where the last is not that already."""
    changes = {}
    for n, targets in zip(form.rows, form.problem.targets):
        rest = round(1 - sum(targets[: outputs - 1]), 12)
        if 0 <= rest <= 1 and tuple(targets[outputs - 1 :]) != (rest,):
            changes[f"own.y.{n}.{outputs}"] = _text(rest)
    return changes


def remedy(problem: Problem, epochs: float, lang: str) -> str:
    """For a problem that is not solved after so many epochs: the likeliest cause, and a button."""
    hidden = problem.network.sizes[1:-1]
    if epochs < PATIENCE:
        return ""
    if not problem.train_biases and len(problem.inputs) > 1:
        return _advice(words.FIXED_BIASES, words.TRAIN_THEM, TRAIN_BIASES.attributes(lang), lang)
    if _is_xor(problem) and min(hidden, default=0) < 2 and not problem.layers[-1].skip:
        wider = {f"size.{n}": str(max(2, size)) for n, size in enumerate(hidden or [2], 1)}
        offer = Offer(wider | {"hidden": str(len(wider))}, words.NOW_TWO_HIDDEN)
        return _advice(words.XOR_NEEDS_TWO, words.USE_TWO, offer.attributes(lang), lang)
    if epochs >= STUCK:
        return _advice(words.MAY_BE_STUCK, words.OTHER_WEIGHTS, " data-shuffles", lang)
    return ""


def _advice(why: Phrase, label: Phrase, attributes: str, lang: str) -> str:
    return f'<p>{why.to(lang)} <button type="button"{attributes}>{label.to(lang)}</button></p>'


def _is_xor(problem: Problem) -> bool:
    wanted = {(*xs, y) for xs, y in zip(TRUTH_TABLE, GATES["xor"])}
    return set(map(tuple, problem.rows)) == wanted
