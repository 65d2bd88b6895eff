"""Activations and losses by the names that other books and libraries give them."""

from collections.abc import Collection

from xordoc.engine.functions import ACTIVATIONS, LOSSES
from xordoc.errors import InputError, Place
from xordoc.problems import validation as valid
from xordoc.words import problem as words

# Only names that mean one thing. "sse" and "quadratic" come both with and without the half.
SYNONYMS = {
    "sigmoid": ("logistic", "logsig", "sigmoide", "logística", "logistica"),
    "bipolar-sigmoid": ("bipolar", "sigmoide-bipolar"),
    "tanh": ("tansig", "hyperbolic-tangent", "tangente-hiperbólica"),
    "relu": ("poslin",),
    "leaky-relu": ("leakyrelu", "leaky", "lrelu"),
    "identity": ("linear", "purelin", "none", "lineal", "identidad"),
    "mean-squared": ("mse", "mean-squared-error", "ecm"),
    "squared": ("squared-error",),
    "half-squared": ("half-squared-error",),
    "cross-entropy": (
        *("crossentropy", "bce", "log-loss", "entropía-cruzada", "entropia-cruzada"),
        *("binary-crossentropy", "binary-cross-entropy"),
        *("categorical-crossentropy", "categorical-cross-entropy"),
    ),
}
STEPS = ("step", "heaviside", "threshold", "hardlim", "hardlims", "sign", "escalón", "escalon")


def activation(value: object, place: Place) -> str:
    if valid.hyphenated(value) in STEPS:
        raise InputError(words.NO_GRADIENT(name=valid.hyphenated(value)), place)
    return valid.choice(_our_name(value, ACTIVATIONS), place, ACTIVATIONS)


def loss(value: object, place: Place) -> str:
    return valid.choice(_our_name(value, LOSSES), place, LOSSES)


def _our_name(value: object, ours: Collection[str]) -> object:
    typed = valid.hyphenated(value)
    return next((name for name in ours if typed in SYNONYMS.get(name, ())), value)
