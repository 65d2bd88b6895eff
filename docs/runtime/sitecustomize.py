"""Python runs this as it starts, in the browser and in pack.mjs. It keeps the start short."""

import gc
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from zipimport import zipimporter

# Pyodide imports these for its event loop and its installer. The worker uses neither.
UNUSED = ("asyncio", "pyodide.webloop", "shutil", "tempfile", "zipfile")
WHOLE = "/whole.zip"


class Unused:
    def __init__(self, *_: object, **__: object) -> None:
        pass


class StandIn(ModuleType):
    def __getattr__(self, name: str) -> type:
        if name.startswith("__"):
            raise AttributeError(name)
        return Unused


class LeftOut:
    """Finds a module that pack.py left out, by fetching the whole standard library."""

    def __init__(self, names: str, download: Callable[[str], object]) -> None:
        self.names, self.download = set(names.split()), download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.names:
            return None
        self.download(WHOLE)
        *packages, _ = name.split(".")
        return zipimporter("/".join([WHOLE, *packages])).find_spec(name)


def started(left_out: str, download: Callable[[str], object]) -> None:
    """From here on, every import gives the real module."""
    for name in UNUSED:
        del sys.modules[name]
    sys.meta_path.append(LeftOut(left_out, download))


gc.set_threshold(200_000)  # what a start makes is nearly all kept, so collecting finds nothing
sys.modules.update({name: StandIn(name) for name in UNUSED})
