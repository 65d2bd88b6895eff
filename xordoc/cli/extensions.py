"""Which format a file's name asks for."""

from collections.abc import Sequence
from pathlib import Path

from xordoc.errors import InputError
from xordoc.words import writing as words

PICTURES = ("svg", "png", "pdf")
EXTENSIONS = {  # the usual one first
    "text": (".txt", ".text"),
    "markdown": (".md", ".markdown"),
    "latex": (".tex", ".latex"),
    "html": (".html", ".htm"),
    **{form: (f".{form}",) for form in ("json", "csv", "xlsx", *PICTURES)},
}
FORMATS = {extension: form for form, its in EXTENSIONS.items() for extension in its}
EXTENSIONS["canvas"] = EXTENSIONS["csv"]


def implied(path: Path) -> str | None:
    return FORMATS.get(path.suffix.lower())


def text_format(path: Path | None, asked: str | None, formats: Sequence[str]) -> str:
    """`.txt` and no extension suit any format that is plain text.

    >>> [text_format(Path(name), None, ["text", "csv"]) for name in ("a.CSV", "a.txt", "a")]
    ['csv', 'text', 'text']
    """
    if path is None or not path.suffix or implied(path) == "text":
        if asked == "xlsx":
            raise InputError(words.WORKBOOK_NEEDS_FILE)
        return asked or "text"
    form = named_format(path, formats)
    if asked and EXTENSIONS[asked] != EXTENSIONS[form]:
        raise InputError(words.CONTRADICTION(path=path, form=asked, extension=EXTENSIONS[asked][0]))
    return asked or form


def named_format(path: Path, formats: Sequence[str]) -> str:
    form = implied(path)
    if form is None or form not in formats:
        *others, last = dict.fromkeys(EXTENSIONS[form][0] for form in formats)
        choices = words.EITHER(others=", ".join(others), last=last) if others else last
        raise InputError(words.WRONG_EXTENSION(path=path, choices=choices))
    return form
