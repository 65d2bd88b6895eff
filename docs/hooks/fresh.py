"""Keep a rebuild from showing old numbers."""

import ast
import hashlib
import importlib
import os
import shutil
import sys
from collections.abc import Iterator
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
_example = b""


def fingerprint(*folders: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for folder in folders for path in folder.rglob("*.*")):
        if path.suffix in (".py", ".toml", ".css", ".js", ".csv"):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def imports(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names))


def dependents(module: str) -> set[str]:
    """A module of the pages, and those that import it, however indirectly."""
    needs = {f"computed.{p.stem}": set(imports(p)) for p in SOURCES["computed"].glob("*.py")}
    found = {module}
    while more := {name for name in needs if needs[name] & found} - found:
        found |= more
    return found


def forget(*modules: str) -> None:
    """Have these, and the modules inside them, imported anew."""
    for name in list(sys.modules):
        if name in modules or name.partition(".")[0] in modules:
            del sys.modules[name]
            package, _, own = name.rpartition(".")
            if package in sys.modules:  # `from package import own` would find it there
                vars(sys.modules[package]).pop(own, None)
    importlib.invalidate_caches()


@event_priority(100)
def on_pre_build(config: MkDocsConfig) -> None:
    """Import the code anew if it has changed. Otherwise the pages keep what they have computed."""
    global _imported, _example
    if not _imported:  # this checkout's package, for pages and notebooks, whatever is installed
        sys.path[:0] = [str(ROOT), str(ROOT / "docs")]
        os.environ["PYTHONPATH"] = str(ROOT)
    current = fingerprint(*SOURCES.values(), ROOT / "docs" / "quoted", ROOT / "docs" / "examples")
    example = (ROOT / "docs" / "lesson.toml").read_bytes()
    if current != _imported:
        forget(*SOURCES)
    elif example != _example:
        forget("literate", *dependents("computed.site_example"))  # it keeps the panels' code
    _imported, _example = current, example
    # mkdocs-jupyter keys its cache on the notebook alone, and evicts what one language did not use.
    cache = ROOT / ".cache" / "notebooks" / fingerprint(SOURCES["xordoc"])
    config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(cache / config.theme["language"])
    for outdated in set(cache.parent.glob("*")) - {cache}:
        shutil.rmtree(outdated, ignore_errors=True)
