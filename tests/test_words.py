"""What is said, in both languages."""

import re
from importlib import import_module
from pkgutil import iter_modules
from string import Formatter

import xordoc
from tests.support import EXAMPLES
from xordoc import words
from xordoc.engine.functions import ACTIVATIONS
from xordoc.marking import mistakes
from xordoc.words.mistakes import MISTAKES
from xordoc.words.solution import ACTIVATIONS as ACTIVATION_NAMES


def phrases_in(value):
    if isinstance(value, words.Phrase):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from phrases_in(item)


MODULES = [import_module(f"xordoc.words.{found.name}") for found in iter_modules(words.__path__)]
PHRASES = {phrase for module in MODULES for phrase in phrases_in(vars(module))}


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_both_languages_fill_the_same_blanks():
    assert len(PHRASES) > 400
    assert [p for p in PHRASES if not all(p) or blanks(p.es) != blanks(p.en)] == []


def test_a_count_is_not_left_after_a_colon_for_want_of_a_plural():
    counts = re.compile(r"[:(] ?\{(count|cells|asked|decimals)\}")
    assert [p.es for p in PHRASES if counts.search(p.es)] == ["{title}: {count} de {total}"]


def test_every_activation_has_its_words():
    assert ACTIVATION_NAMES.keys() == ACTIVATIONS.keys()


def test_every_mistake_has_its_words():
    problems = [xordoc.load(path) for path in EXAMPLES.glob("*.toml")]
    kinds = {kind for problem in problems for kind in mistakes.usual(problem.naming.shorthand)}
    assert len(kinds) > 10 and kinds <= MISTAKES.keys()
