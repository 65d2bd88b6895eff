"""The browser's library: our package and the standard modules that it uses, as bytecode.

This runs in Pyodide, at build time. Compiling those modules is most of a stock start.
"""

import ast
import json
import marshal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER
from pathlib import Path

LIBRARY = Path("/library")
# No page reads a spreadsheet or writes a quiz.
NEEDS_FILES = ("xordoc.classroom.formats", "xordoc.classroom.deal.handouts")


def module_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(source: bytes) -> Iterator[str]:
    """Those inside functions too."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (str(node.module), *(f"{node.module}.{alias.name}" for alias in node.names))


def reachable(ours: dict[str, bytes]) -> set[str]:
    """What the requests may import, by way of our own modules."""
    found: set[str] = set()
    new = {name for name in ours if name.startswith("xordoc.browser")} | {"xordoc"}
    while new:
        found |= new
        new = {name for module in new & set(ours) for name in imports(ours[module])} - found
        new = {name for name in new if not name.startswith(NEEDS_FILES)}
    return found


def loaded_by(names: Iterable[str]) -> set[str]:
    for name in sorted(names):
        with suppress(ImportError):  # a function's name, or a library that the browser lacks
            import_module(name)
    return set(sys.modules) - {"importlib._bootstrap", "importlib._bootstrap_external"}  # aliases


def standard_library() -> dict[str, bytes]:
    """Less the modules that are built into the interpreter."""
    from zipfile import ZipFile  # not sooner, or it would count as used

    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        files = [file for file in archive.namelist() if file.endswith(".py")]
        return {f: archive.read(f) for f in files if not FrozenImporter.find_spec(module_of(f))}


def bytecode(file: str, source: bytes, keep_docstrings: bool) -> bytes:
    code = compile(source, file, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def pack() -> bytes:
    """A line of JSON with each file's size and the modules left out, and then the files."""
    paths = sorted(path for path in LIBRARY.rglob("*") if path.is_file())
    given = {path.relative_to(LIBRARY).as_posix(): path.read_bytes() for path in paths}
    ours = {module_of(file): data for file, data in given.items() if file.endswith(".py")}
    used = loaded_by(reachable(ours))
    standard = standard_library()
    files = given | {file: data for file, data in standard.items() if module_of(file) in used}
    for file in [file for file in files if file.endswith(".py")]:
        keep_docstrings = file in given or "pyodide" in file  # Pyodide reads its own
        files[f"{file}c"] = bytecode(file, files.pop(file), keep_docstrings)
    index = {
        "sizes": {file: len(data) for file, data in files.items()},
        "leftOut": " ".join(sorted(set(map(module_of, standard)) - used)),
    }
    return b"".join([json.dumps(index).encode(), b"\n", *files.values()])
