"""Publish the browser's Python, and tell the pages where it is and which browsers run it."""

from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

log = get_plugin_logger("runtime")


def on_pre_build(config: MkDocsConfig) -> None:
    """Once per site: every language shares the default one's assets."""
    from runtime.archives import published

    if config.theme["language"] != "es":
        return
    published.cache_clear()
    if not published().files:
        log.info("The lab, practice and running code need Node.js: install it, then run `npm ci`.")


def on_page_context(context: Any, page: Page, **_: Any) -> None:
    from computed import browsers
    from runtime.archives import published

    context["oldest"] = browsers
    if any(mark in (page.content or "") for mark in ('id="runtime"', "data-runs")):
        paths = published().paths.items()
        context["runtime"] = {name: get_relative_url(path, page.url) for name, path in paths}


def on_post_build(config: MkDocsConfig) -> None:
    from runtime.archives import published
    from runtime.folders import write

    if config.theme["language"] == "es":
        write(Path(config.site_dir), published().files)
