"""Mend what the theme leaves out for keyboards and screen readers."""

import re
from typing import Any

SEARCH = {"es": "Búsqueda", "en": "Search"}


def on_post_page(output: str, config: Any, **_: Any) -> str:
    """Name the search dialog, and let the keyboard scroll a wide table or listing."""
    named = f'role="dialog" aria-label="{SEARCH[config.theme["language"]]}"'
    output = output.replace('role="dialog"', named, 1)
    return re.sub(r"<(table(?=>)|pre\b)", r'<\1 tabindex="0"', output)
