"""Give each language its own search index, and links that work under any path."""

import json
import re
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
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


@event_priority(-200)
def on_post_build(config: MkDocsConfig) -> None:
    if getattr(config.plugins["i18n"], "building", False):
        return  # the languages' entries have yet to be merged
    site = Path(config.site_dir)
    index = json.loads((site / "search" / "search_index.json").read_text(encoding="utf-8"))
    for lang, prefix in (("es", ""), ("en", "en/")):
        entries = [
            entry | {"location": entry["location"].removeprefix(prefix)}
            for entry in index["docs"]
            if entry["location"].startswith("en/") == (lang == "en")
        ]
        own = {"config": index["config"] | {"lang": [lang]}, "docs": entries}
        (site / prefix / "search").mkdir(exist_ok=True)
        (site / prefix / "search" / "search_index.json").write_text(
            json.dumps(own), encoding="utf-8"
        )
