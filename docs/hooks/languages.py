"""Give each language links that work under any path."""

import re
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url


def on_post_page(output: str, page: Page, config: MkDocsConfig, **_: Any) -> str:
    lang, path = config.theme["language"], page.url.removeprefix("en/").removeprefix("./")

    def relative(url: str) -> str:
        return get_relative_url(url or ".", page.url)

    def switch(link: re.Match[str]) -> str:
        return f'<a href="{relative("en/" * (link[1] == "en") + path)}" hreflang="{link[1]}"'

    output = re.sub(r'<a href="[^"]*" hreflang="(\w+)"', switch, output)
    # For each of these, the theme would ask for a sitemap that is not there.
    output = re.sub(r'<link rel="alternate"[^>]*>', "", output)
    if lang == "en":  # the theme looks for the search index, and its hits, under `base`
        output = re.sub(
            r'"base": "[^"]*"', f'"base": "{relative("en/").rstrip("/")}"', output, count=1
        )
    return output
