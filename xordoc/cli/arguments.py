"""The command's arguments, with their help in either language."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from xordoc.cli import commands
from xordoc.cli.parsing import Parser
from xordoc.notation.styles import STYLES
from xordoc.render.typeset.numerals import DIGITS
from xordoc.words import LANGUAGES, Phrase, user_language
from xordoc.words import command as words
from xordoc.words.diagram import VIEWS
from xordoc.words.mistakes import WORK_WITH


def language_of(argv: Sequence[str]) -> str:
    """Needed before parsing, since the help and the parser's complaints are in it."""
    chosen = re.findall(r"(?:^|\0)--lang[=\0](es|en)(?=\0|$)", "\0".join(argv).lower())
    return chosen[-1] if chosen else user_language()


def parser(lang: str) -> Parser:
    def options(of: Parser) -> Callable[..., None]:
        def option(name: str, about: Phrase, **settings: Any) -> None:
            if "choices" in settings:
                settings["type"] = str.lower
            elif name.startswith("--") and "type" in settings:
                settings.setdefault("metavar", "N" if settings["type"] is int else "FILE")
            of.add_argument(name, help=about.to(lang), **settings)

        option("--lang", words.LANG, choices=LANGUAGES)
        return option

    top = Parser(lang, prog="xordoc", description=words.ABOUT.to(lang))
    options(top)
    choices = top.add_subparsers(required=True, metavar="COMMAND", prog="xordoc")

    def command(run: Callable[[argparse.Namespace], None], about: Phrase) -> Callable[..., None]:
        said = about.to(lang)
        sub = choices.add_parser(run.__name__, help=said, description=said, lang=lang)
        sub.set_defaults(run=run)
        option = options(sub)
        option("--notation", words.NOTATION, choices=tuple(STYLES))
        return option

    option = command(commands.solve, words.SOLVE)
    option("problem", words.PROBLEM(default="lesson"), nargs="?", metavar="PROBLEM")
    option("--format", words.FORMAT, choices=commands.SOLVE_FORMATS)
    option("--full", words.FULL, action="store_true")
    option("--after", words.AFTER, action="store_true")
    option("--carry", words.CARRY, action="store_true")
    option("--mistake", WORK_WITH, metavar="KIND")
    option("--slides", words.SLIDES, action="store_true")
    option("--matrices", words.MATRICES, action="store_true")
    option("--digits", words.DIGITS, type=int, default=DIGITS)
    option("--epochs", words.EPOCHS, type=int)
    option("--out", words.OUT, type=Path)
    option("--force", words.FORCE, action="store_true")

    option = command(commands.train, words.TRAIN)
    option("problem", words.PROBLEM(default="xor"), nargs="?", metavar="PROBLEM")
    option("--format", words.FORMAT, choices=commands.TRAIN_FORMATS)
    option("--digits", words.DIGITS, type=int, default=DIGITS)
    option("--epochs", words.EPOCHS, type=int)
    option("--plot", words.PLOT, type=Path)
    option("--starts", words.STARTS, type=int)
    option("--seed", words.SEED, type=int, default=0)
    option("--out", words.OUT, type=Path)
    option("--force", words.FORCE, action="store_true")

    option = command(commands.draw, words.DRAW)
    option("problem", words.PROBLEM(default="lesson"), nargs="?", metavar="PROBLEM")
    option("--view", words.VIEW, choices=VIEWS)
    option("--update", words.UPDATE, type=int, default=1)
    option("--digits", words.DIGITS, type=int, default=DIGITS)
    option("--out", words.OUT_PICTURE, type=Path)
    option("--force", words.FORCE, action="store_true")

    option = command(commands.check, words.CHECK)
    option("problem", words.PROBLEMS, metavar="PROBLEM")
    option("sheet", words.SHEET, type=Path, nargs="*", metavar="SHEET")
    option("--scale", words.SCALE, default="100", metavar="N")
    _column_options(option)
    option("--format", words.FORMAT, choices=commands.CHECK_FORMATS)
    option("--decimals", words.DECIMALS, type=int)
    option("--out", words.OUT_MARKS, metavar="FILE")
    option("--force", words.FORCE, action="store_true")

    option = command(commands.exercises, words.EXERCISES)
    option("problem", words.SHAPE, nargs="?", metavar="PROBLEM")
    option("--count", words.COUNT, type=int)
    option("--seed", words.FRESH_SEED, type=int)
    option("--students", words.STUDENTS, type=Path)
    _column_options(option)
    option("--ask", words.ASK, action="append", default=[], metavar="NAME,…")
    option("--keep", words.KEEP, action="append", default=[], metavar="WHAT,…")
    option("--epochs", words.EPOCHS, type=int)
    for name, about in words.ON_STATEMENTS.items():
        option(f"--{name}", about, default="", metavar="TEXT")
    option("--site", words.SITE, metavar="URL")
    option("--decimals", words.DECIMALS, type=int)
    option("--out", words.OUT_FOLDER, type=Path, required=True, metavar="DIR")
    option("--force", words.FORCE_SET, action="store_true")
    return top


def _column_options(option: Callable[..., None]) -> None:
    for kind, about in words.COLUMNS.items():
        option(f"--{kind}-column", about, action="append", metavar="TEXT")
