"""Python runs this as it starts, in the browser and in pack.mjs. It keeps the start short."""

import gc
import sys
from collections.abc import Callable, Iterable
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

# Pyodide imports these for its event loop and its installer. The worker uses neither.
UNUSED = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")


class Unused:
    def __init__(self, *_: object, **__: object) -> None:
        pass


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return Unused


class LeftOut:
    """Finds the modules of a zip that few readers need. `download` gives the zip's path."""

    def __init__(self, names: Iterable[str], download: Callable[[], str]) -> None:
        self.names, self.download = set(names), download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        *packages, _ = name.split(".")
        return zipimporter("/".join([self.download(), *packages])).find_spec(name)


def started() -> None:
    """From here on, every import gives the real module."""
    for name in UNUSED:
        del sys.modules[name]


def add_package(folder: str, download: Callable[[str], str]) -> None:
    """Make the package importable, and whatever pack.py left out."""
    import json
    from functools import partial
    from pathlib import Path

    sys.path.append(folder)
    for archive, names in json.loads(Path(folder, "left-out.json").read_bytes()).items():
        sys.meta_path.append(LeftOut(names, partial(download, archive)))


gc.set_threshold(200_000)  # what a start makes is nearly all kept, so collecting finds nothing
sys.modules.update({name: StandIn(name) for name in UNUSED})
