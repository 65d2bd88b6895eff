"""Keep a rebuild from showing old numbers."""

import hashlib
import importlib
import os
import shutil
import sys
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority

ROOT = Path(__file__).parents[2]
SOURCES = {"xordoc": ROOT / "xordoc"} | {
    name: ROOT / "docs" / name for name in ("computed", "literate")
}

# Bytecode is matched to its source by size and whole seconds, so it can outlive a quick edit.
sys.dont_write_bytecode = True

_imported = ""


def fingerprint(*folders: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*.*")):
        if path.suffix in (".py", ".toml", ".css", ".csv"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@event_priority(100)
def on_pre_build(config: MkDocsConfig) -> None:
    """Import the code anew if it has changed. Otherwise the pages keep what they have computed."""
    global _imported
    if not _imported:  # this checkout's package, for pages and notebooks, whatever is installed
        sys.path[:0] = [str(ROOT), str(ROOT / "docs")]
        os.environ["PYTHONPATH"] = str(ROOT)
    current = fingerprint(*SOURCES.values(), ROOT / "docs" / "quoted", ROOT / "docs" / "examples")
    current += (ROOT / "docs" / "lesson.toml").read_bytes().hex()
    if current != _imported:
        for name in [name for name in sys.modules if name.partition(".")[0] in SOURCES]:
            del sys.modules[name]
        importlib.invalidate_caches()
        _imported = current
    # mkdocs-jupyter keys its cache on the notebook alone, and evicts what one language did not use.
    cache = ROOT / ".cache" / "notebooks" / fingerprint(SOURCES["xordoc"])
    config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(cache / config.theme["language"])
    for outdated in set(cache.parent.glob("*")) - {cache}:
        shutil.rmtree(outdated, ignore_errors=True)
