"""The lab's experiments: each changes a few fields of the XOR example, and trains it."""

from functools import cache

import xordoc
from xordoc.browser.lab.course import PAUSES
from xordoc.browser.lab.form import Form, key_of
from xordoc.render.history import Training

XOR = xordoc.example("xor")
EPOCHS = PAUSES[0]

CHANGES = {
    "zeros": {key_of(XOR.network, parameter): "0" for parameter in XOR.start},
    "rate": {"rate": "50"},
    "frozen": {"biases": "fixed"},
    "saturated": {"b.1.1": "-12"},
    "single": {"size.1": "1"},
}


@cache
def outcome(name: str = "") -> Training:
    """With no name, that of the example as it stands."""
    return xordoc.train(Form(XOR, CHANGES.get(name, {})).problem, epochs=EPOCHS)
