"""Wrapping fragments of HTML, so that they stand on their own."""

from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from pathlib import Path

HERE = Path(__file__).parent
CLOSING = "</main></body></html>\n"


@cache
def stylesheet(name: str = "working") -> str:
    return (HERE / f"{name}.css").read_text(encoding="utf-8")


def styled(fragment: str, *others: str) -> str:
    """A fragment with its styles, for a notebook or someone else's page."""
    styles = "".join(map(stylesheet, ["working", *others]))
    return f'<style>{styles}</style><div class="xd">{fragment}</div>'


def opening(title: str, lang: str) -> str:
    """The start of a self-contained page that prints well."""
    return (
        f'<!doctype html>\n<html lang="{lang}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title>\n'
        f'<style>{stylesheet("paper")}{stylesheet()}</style></head>\n<body><main class="xd">'
    )


def document(title: str, body: Iterable[str], lang: str) -> str:
    return "".join([opening(title, lang), *body, CLOSING])


def tag(name: str, text: str) -> str:
    """An element that holds `text` as text.

    >>> tag("h2", "<Ana>")
    '<h2>&lt;Ana&gt;</h2>'
    """
    return f"<{name}>{escape(text)}</{name}>"


class Displayed:
    """A result that prints as its `text`, and displays its `body` in Jupyter."""

    text: Callable[..., str]
    body: Callable[..., str]

    def __repr__(self) -> str:
        return self.text().rstrip()

    def _repr_html_(self) -> str:
        return styled(self.body())
