"""The limits and the sample problem of the reference pages."""

from pathlib import Path

import xordoc
from xordoc.problems import validation
from xordoc.render import numerals, training
from xordoc.training.run import MOST_OUTPUTS, SOLVED_WITHIN
from xordoc.words import Phrase
from xordoc.words.mistakes import MISTAKES

limits, printing, history, within = validation, numerals, training, SOLVED_WITHIN
most_outputs = MOST_OUTPUTS

KINDS = Phrase("kind|error", "kind|mistake")
kinds = [(kind, advice.title) for kind, advice in MISTAKES.items()]

mine = xordoc.load(Path(__file__).parents[1] / "examples" / "mine.toml")
