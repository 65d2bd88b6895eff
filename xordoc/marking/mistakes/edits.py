"""Saying how a mistake changes the equations, and making that change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from xordoc.engine.algebra import quantities, rewrite, same, substitute, tidy
from xordoc.engine.expression import Equation, Op, Term, ln
from xordoc.engine.network import Network
from xordoc.engine.quantities import Kind, Quantity, owner
from xordoc.notation.shorthand import Shorthand

Edit = Callable[[Any, Equation], Term]  # what a line's formula becomes, in a network or a graph
Edits = dict[Kind, Edit]  # by the kind of quantity that the line gives


@dataclass(frozen=True, eq=False)
class Mistake:
    """One way to make one kind of mistake."""

    kind: str
    edits: Edits
    layer: int | None = None  # in one layer only
    update: int | None = None  # in one update only
    line: Quantity | None = None  # in one line only, with those that are folded into it


@lru_cache(maxsize=4096)
def confined(habit: Mistake, update: int, line: Quantity) -> tuple[Mistake, ...]:
    """The forms of a habit that take in this line: itself, in that layer, and in the line alone."""
    alone = replace(habit, update=update, line=line)
    return (habit, _in_layer(habit, line.neuron.layer), alone) if line.neuron else (habit, alone)


@cache
def _in_layer(habit: Mistake, layer: int) -> Mistake:
    return replace(habit, layer=layer)


def putting(replacements: Mapping[Term, Term]) -> Edit:
    return lambda _, line: substitute(line.formula, replacements)


def each(kinds: tuple[Kind, ...] | Kind, becomes: Callable[[Quantity], Term]) -> Edit:
    """Change every quantity of some kinds that a line reads."""
    chosen = (kinds,) if isinstance(kinds, str) else kinds

    def changed(node: Term) -> Term:
        return becomes(node) if isinstance(node, Quantity) and node.kind in chosen else node

    return lambda _, line: rewrite(line.formula, changed)


def whole(becomes: Callable[[Term], Term]) -> Edit:
    return lambda _, line: becomes(line.formula)


def in_every(kinds: tuple[Kind, ...], change: Callable[[Term], Term]) -> Edits:
    """Change each part of the lines of some kinds."""
    return dict.fromkeys(kinds, whole(lambda formula: rewrite(formula, change)))


def where(applies: Callable[[Network, Quantity], bool], edit: Edit) -> Edit:
    return lambda net, line: edit(net, line) if applies(net, line.target) else line.formula


def instead(formulas: Mapping[Quantity, Term]) -> Edits:
    """Give these lines these formulas."""
    kinds = {q.kind for q in formulas}
    return dict.fromkeys(kinds, lambda _, line: formulas.get(line.target, line.formula))


def in_base_ten(node: Term) -> Term:
    return node / ln(10) if isinstance(node, Op) and node.name == "ln" else node


def mistaken(shorthand: Shorthand, mistakes: tuple[Mistake, ...], update: int = 1) -> Shorthand:
    """The lines of someone who makes these mistakes."""
    made = _made_in(update, mistakes)
    return _mistaken(shorthand, made) if made else shorthand


def _made_in(update: int, mistakes: tuple[Mistake, ...]) -> tuple[Mistake, ...]:
    return tuple([mistake for mistake in mistakes if mistake.update in (None, update)])


@lru_cache(maxsize=512)
def _mistaken(shorthand: Shorthand, mistakes: tuple[Mistake, ...]) -> Shorthand:
    kinds = {kind for mistake in mistakes for kind in mistake.edits}
    lines = (
        _edited(shorthand, line, mistakes) if _edited_as(line.target) in kinds else line
        for line in shorthand.full
    )
    return replace(shorthand, edited=tuple(lines))


def _edited(shorthand: Shorthand, right: Equation, mistakes: tuple[Mistake, ...]) -> Equation:
    line = right
    for mistake in mistakes:
        edit = mistake.edits.get(_edited_as(line.target))
        if edit and _is_made_in(shorthand, line.target, mistake):
            line = Equation(line.target, edit(shorthand.model, line))
    return right if line.formula is right.formula else Equation(line.target, tidy(line.formula))


def _is_made_in(shorthand: Shorthand, q: Quantity, mistake: Mistake) -> bool:
    if mistake.line:
        return _subject(q) == _subject(mistake.line)
    return mistake.layer is None or mistake.layer == _layer_of(shorthand.net, q, mistake)


def _subject(q: Quantity) -> object:
    """What a line shares with those that are folded into it: a neuron or a weight, and a row."""
    return (q.neuron, q.source, q.row) if q.neuron else q


def _edited_as(q: Quantity) -> Kind:
    """An input's gradient is found as a hidden neuron's ∂E/∂f is."""
    return "output gradient" if q.kind == "input gradient" else q.kind


def _layer_of(net: Network, q: Quantity, mistake: Mistake) -> int:
    """On the way back, a swap is in the weights of the layer above."""
    layer = q.neuron.layer if q.neuron else net.depth
    is_above = (mistake.kind, _edited_as(q)) == ("swapped-weights", "output gradient")
    return layer + 1 if is_above else layer


def layers_touched(shorthand: Shorthand, mistake: Mistake) -> set[int]:
    pairs = zip(shorthand.full, mistaken(shorthand, (mistake,)).full)
    return {_layer_of(shorthand.net, a.target, mistake) for a, b in pairs if a is not b}


@lru_cache(maxsize=1024)
def changes(
    shorthand: Shorthand, mistakes: tuple[Mistake, ...], update: int = 1
) -> dict[Quantity, Term]:
    """The formulas on show that differ for someone who makes these mistakes."""
    return _changes(shorthand, _made_in(update, mistakes))


@lru_cache(maxsize=1024)
def _changes(shorthand: Shorthand, mistakes: tuple[Mistake, ...]) -> dict[Quantity, Term]:
    """Folding is slow, so only the lines with an edit in them are folded again."""
    full = _mistaken(shorthand, mistakes).full
    edited = {new.target for old, new in zip(shorthand.full, full) if old is not new}
    parts = {q: its for q, its in _parts(shorthand).items() if not edited.isdisjoint(its)}
    needed = {part for its in parts.values() for part in its}
    if not needed:
        return {}
    folded = replace(shorthand, edited=tuple(e for e in full if e.target in needed)).by_target
    formulas = ((q, shorthand.by_target[q].formula, folded[q].formula) for q in parts)
    return {q: new for q, old, new in formulas if not same(old, new)}


@lru_cache(maxsize=16)
def _parts(shorthand: Shorthand) -> dict[Quantity, set[Quantity]]:
    """For each line on show, the engine's lines that it takes to fold it."""
    parts: dict[Quantity, set[Quantity]] = {}
    for target, formula in shorthand.full:
        parts[target] = {target}
        for q in quantities(formula):
            if shorthand.signed and q.kind == "net gradient":  # its δ stands for it
                parts[target].add(q)
            elif q.kind in shorthand.hidden:
                parts[target] |= parts.get(q, set())
        if shorthand.signed and target.kind == "net gradient":
            parts[shorthand.sent_back(owner(target), target.row)] = parts[target]
    return {line.target: parts[line.target] for line in shorthand.lines}


def worked_with(
    shorthand: Shorthand, mistakes: tuple[Mistake, ...], update: int
) -> dict[Quantity, Term]:
    """Every formula on show. Those that no mistake changes are shared, and so compiled once."""
    return _worked_with(shorthand, _made_in(update, mistakes))


@lru_cache(maxsize=512)
def _worked_with(shorthand: Shorthand, mistakes: tuple[Mistake, ...]) -> dict[Quantity, Term]:
    return dict(shorthand.lines) | _changes(shorthand, mistakes)
