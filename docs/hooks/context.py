"""Turn the `literate` extension on, and tell it what a Markdown extension cannot see."""

import json
from typing import Any

from mkdocs.structure.pages import Page

_serving = False


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_config(config: Any) -> None:
    """It is not listed in mkdocs.yml, which is read before docs/ can be imported from."""
    if "literate" not in config.markdown_extensions:
        config.markdown_extensions.append("literate")


def on_page_markdown(markdown: str, page: Page, config: Any, **_: Any) -> str:
    context = {
        "source": page.file.src_uri,
        "module": page.meta.get("computed"),
        "lang": config.theme["language"],
        "strict": not _serving,
    }
    return (
        markdown
        if "jupyter" in page.meta
        else f"<!-- literate {json.dumps(context)} -->\n{markdown}"
    )
