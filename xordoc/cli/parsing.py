"""An argument parser that speaks either language."""

import argparse
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from xordoc.cli.output import show
from xordoc.errors import InputError
from xordoc.words import Phrase
from xordoc.words import command as words


class SpanishHelp(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, words.USAGE_IN_SPANISH)

    def start_section(self, heading: str | None) -> None:
        super().start_section(words.HEADINGS_IN_SPANISH.get(heading or "", heading))


class Parser(argparse.ArgumentParser):
    def __init__(self, lang: str, **settings: Any) -> None:
        self.layout = SpanishHelp if lang == "es" else argparse.HelpFormatter
        # argparse tries out a layout for each option, and measuring the terminal is a slow import.
        unmeasured = partial(self.layout, width=80)
        super().__init__(**settings, formatter_class=unmeasured, add_help=False, allow_abbrev=False)
        self.add_argument("-h", "--help", action="help", help=words.HELP.to(lang))

    def parse(self, argv: Sequence[str]) -> argparse.Namespace:
        """Before Python 3.13, argparse leaves over the sheets that come after an option."""
        args, left = self.parse_known_args(argv)
        if "sheet" in args and not any(word.startswith("-") for word in left):
            args.sheet = [*args.sheet, *map(Path, left)]
            return args
        return self.parse_args(argv) if left else args

    def print_help(self, file: object = None) -> None:
        self.formatter_class = self.layout
        show([self.format_help()])

    def error(self, message: str) -> NoReturn:
        complaint = Phrase(in_spanish(message), message)
        raise InputError(words.USAGE(message=complaint, prog=self.prog))


def in_spanish(complaint: str) -> str:
    """One of argparse's complaints.

    >>> in_spanish("argument --out: expected one argument")
    'argumento --out: falta su valor'
    """
    for english, spanish in words.COMPLAINTS_IN_SPANISH.items():
        if match := re.fullmatch(english, complaint, re.DOTALL):
            return match.expand(spanish)
    return complaint
