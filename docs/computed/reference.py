"""The limits and the sample problem of the reference pages."""

import xordoc
from computed.show import example
from xordoc.problems import validation
from xordoc.problems.layer import LEAK
from xordoc.render import history
from xordoc.render.flow.slides import MOST_SLIDES
from xordoc.render.statement import MOST_DRAWN
from xordoc.render.typeset import numerals
from xordoc.training.run import MOST_OUTPUTS, SOLVED_WITHIN
from xordoc.words import Phrase
from xordoc.words.mistakes import MISTAKES

limits, printing, training, within = validation, numerals, history, SOLVED_WITHIN
most_outputs = MOST_OUTPUTS

KINDS = Phrase("kind|equivocación", "kind|mistake")
kinds = [(kind, advice.title) for kind, advice in MISTAKES.items()]

mine = example("mine")
in_nodes = xordoc.solve(xordoc.example().replace(notation="nodes"), digits=4)
no_half = xordoc.solve(xordoc.example().replace(loss="squared"), digits=4)
leak = LEAK
most_followed, most_slides = MOST_DRAWN, MOST_SLIDES
