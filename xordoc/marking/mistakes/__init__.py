"""Each mistake, defined once, as a small change to the equations."""

from collections.abc import Iterable
from functools import lru_cache

from xordoc.engine.graph import Graph
from xordoc.engine.steps import Model
from xordoc.marking.mistakes.edits import Mistake, changes, mistaken
from xordoc.marking.mistakes.of_beginners import lapses
from xordoc.marking.mistakes.of_graphs import of_a_graph
from xordoc.marking.mistakes.of_networks import of_a_network
from xordoc.notation.shorthand import Shorthand
from xordoc.problems import validation as valid


@lru_cache(maxsize=16)
def possible(shorthand: Shorthand) -> tuple[Mistake, ...]:
    """Every way to go wrong in a working but the `lapses`, in order of precedence."""
    return of_a_graph(shorthand) if isinstance(shorthand.model, Graph) else of_a_network(shorthand)


@lru_cache(maxsize=16)
def applying(shorthand: Shorthand) -> tuple[Mistake, ...]:
    """The lapses that can be made in a working, each as a habit."""
    return tuple(lapse for lapse in lapses(shorthand.model) if changes(shorthand, (lapse,)))


def usual(shorthand: Shorthand) -> dict[str, Mistake]:
    """The usual form of each kind that can be worked through."""
    forms = first_of_each_kind([*possible(shorthand), *applying(shorthand)])
    if _takes_ln_of_complement(shorthand.model):
        forms.pop("no-brackets", None)  # f passes 1, so the working could not go on
    return forms


def _takes_ln_of_complement(model: Model) -> bool:
    if isinstance(model, Graph):
        return False
    return model.loss.cancels_slope and not model.activation(model.depth).is_joint


def first_of_each_kind(mistakes: Iterable[Mistake]) -> dict[str, Mistake]:
    forms: dict[str, Mistake] = {}
    for mistake in mistakes:
        forms.setdefault(mistake.kind, mistake)
    return forms


def with_mistake(shorthand: Shorthand, kind: str) -> Shorthand:
    """The lines of someone who makes that kind of mistake, in its usual form."""
    forms = usual(shorthand)
    return mistaken(shorthand, (forms[valid.choice(kind, "mistake", forms)],))
