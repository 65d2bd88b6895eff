"""List the files that a student keeps for use offline, and publish the worker that serves them."""

import gzip
import hashlib
import json
import re
from pathlib import Path
from shutil import copy
from typing import Any
from urllib.parse import urljoin

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.nav import Navigation

WORKERS = Path(__file__).parents[1] / "offline"
PREFIXES = ("", "en/")
NO_SIZE = b'data-size="unknown"'

_serving = False
_pages: list[str] = []


def on_startup(command: str, dirty: bool) -> None:
    global _serving
    _serving = command == "serve"


def on_nav(nav: Navigation, config: MkDocsConfig, **_: Any) -> None:
    """The students' pages are all but those of the sections that mkdocs.yml names."""
    if config.theme["language"] == "es":
        _pages[:] = [
            page.url.removeprefix("./")
            for page in nav.pages
            if not {section.title for section in page.ancestors} & set(config.extra["not_kept"])
        ]


def on_page_context(context: Any, **_: Any) -> None:
    context["can_keep"] = not _serving


@event_priority(-300)  # after the search's indexes
def on_post_build(config: Any) -> None:
    from runtime.folders import read

    if config.plugins["i18n"].building:  # this comes again, when every language is built
        return
    site = Path(config.site_dir)
    copy(WORKERS / ("retire.js" if _serving else "sw.js"), site / "sw.js")
    if _serving:
        return
    unsized = read(site, "**/index.html")
    for prefix in PREFIXES:
        paths = kept_paths(site, prefix)
        size = sum(entry_of(site, path)["sent"] for path in paths)
        for name, html in unsized.items():
            if name.startswith("en/") == bool(prefix):
                (site / name).write_bytes(
                    html.replace(NO_SIZE, b'data-size="%d"' % round(size, -5))
                )
        listed = {path: entry_of(site, path) for path in paths}
        (site / prefix / "offline.json").write_text(json.dumps(listed), encoding="utf-8")


def kept_paths(site: Path, prefix: str) -> list[str]:
    """A language's pages, the files that they link, and those that their scripts ask for."""
    from runtime.archives import published
    from runtime.folders import read

    pages = [prefix + page for page in _pages]
    linked = {
        urljoin(page, address)
        for page in pages
        for address in re.findall(
            r'(?:src|href)="([^"#:]+)"', file_of(site, page).read_text("utf-8")
        )
    }
    asked = read(site, "assets/scripts-*/**/*", "assets/fonts/*.woff2", f"{prefix}search/*.json")
    python = [path for name, path in published().paths.items() if name != "whole"]
    files = [path for path in linked if not path.startswith("/") and (site / path).is_file()]
    return sorted({*pages, *files, *asked, *python})


def file_of(site: Path, path: str) -> Path:
    return site / path / "index.html" if (site / path).is_dir() else site / path


def entry_of(site: Path, path: str) -> dict[str, Any]:
    """A host sends text gzipped, and an archive as it is."""
    data = file_of(site, path).read_bytes()
    is_archive = path.endswith((".xz", ".zip", ".woff2"))
    return {
        "hash": hashlib.sha256(data).hexdigest()[:20],
        "bytes": len(data),
        "sent": len(data if is_archive else gzip.compress(data, 6)),
    }
