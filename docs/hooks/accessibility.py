"""Mend what the theme leaves out for keyboards and screen readers."""

from typing import Any

SEARCH = {"es": "Búsqueda", "en": "Search"}


def on_post_page(output: str, config: Any, **_: Any) -> str:
    """Name the search dialog, and let the keyboard scroll a wide table."""
    named = f'role="dialog" aria-label="{SEARCH[config.theme["language"]]}"'
    return output.replace('role="dialog"', named, 1).replace("<table>", '<table tabindex="0">')
