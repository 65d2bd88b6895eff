"""The two ways in which a job fails."""

from xordoc.words import Phrase


class XordocError(Exception):
    """A failure whose `phrase` explains it in either language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.to(None)


class InputError(XordocError, ValueError):
    """A problem, a sheet or an option that cannot be used. The message names the cause."""


class DivergenceError(XordocError, ArithmeticError):
    """The numbers overflowed. The message names the epoch."""
