"""The browser's Python modules: those that the pages use as bytecode, and the rest as source.

This runs in Pyodide, at build time. Compiling the standard modules is most of a stock start.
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
from types import CodeType

GIVEN, PACKED = Path("/given"), Path("/packed")
API = "xordoc.api"
SAME_LINE = 0b1_1101_000  # in a line table, the kind of entry that has no columns
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def module_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(node: ast.AST, in_functions: bool) -> Iterator[str]:
    match node:
        case ast.Import(aliases):
            yield from (alias.name for alias in aliases)
        case ast.ImportFrom(module, aliases):
            yield from (f"{module}.{alias.name}" for alias in aliases)
        case ast.If(ast.Name("TYPE_CHECKING")):
            pass
        case _ if in_functions or not isinstance(node, FUNCTIONS):
            for child in ast.iter_child_nodes(node):
                yield from imports(child, in_functions)


def with_parents(name: str) -> set[str]:
    return {name.rsplit(".", depth)[0] for depth in range(name.count(".") + 1)}


def reachable(door: str, ours: dict[str, bytes]) -> set[str]:
    """What the modules of one door to the package may import, by way of our own modules."""
    found: set[str] = set()
    waiting = {name for name in ours if name.startswith(door)}
    while waiting:
        found.add(name := waiting.pop())
        waiting |= with_parents(name)
        if name in ours:
            # `import xordoc` defines the API's functions, but only a code panel calls them.
            may_run = door == API or not name.startswith(API)
            waiting.update(imports(ast.parse(ours[name]), in_functions=may_run))
        waiting -= found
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


def drop_signatures(tree: ast.AST) -> None:
    """Python makes a second function of each one's annotations. A class's stay, for its fields."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, FUNCTIONS):
            node.returns = None


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line. It has no source to show in any case."""
    eights, rest = divmod(len(code.co_code) // 2, 8)  # an entry covers up to eight code units
    lengths = [8] * eights + ([rest] if rest else [])
    table = b"".join(bytes([SAME_LINE + length - 1, 0]) for length in lengths)
    constants = (without_lines(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(constants))


def bytecode(file: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    if file.startswith("xordoc/"):
        drop_signatures(tree)
    keep_docstrings = "xordoc" in file or "pyodide" in file  # for `help`, and Pyodide reads its own
    code = compile(tree, file, "exec", dont_inherit=True, optimize=0 if keep_docstrings else 2)
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(without_lines(code))


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def pack() -> None:
    """Fill three folders: `standard` and `package` for the pages, and `rest` for code panels."""
    paths = (path for path in GIVEN.rglob("*") if path.is_file())
    given = {path.relative_to(GIVEN).as_posix(): path.read_bytes() for path in paths}
    ours = {module_of(file): data for file, data in given.items() if file.endswith(".py")}
    for_pages = loaded_by(reachable("xordoc.browser", ours))
    for_panels = loaded_by(reachable(API, ours)) | set(ours)
    left_out: dict[str, list[str]] = {"rest": [], "whole": []}
    for file, data in sorted((given | standard_library()).items()):
        module = module_of(file)
        folder = "package" if file in given and module != "sitecustomize" else "standard"
        if not file.endswith(".py"):
            write(PACKED / folder / file, data)
        elif module in for_pages:
            write(PACKED / folder / f"{file}c", bytecode(file, data))
        elif module in for_panels:
            write(PACKED / "rest" / file, data)
            left_out["rest"].append(module)
        else:
            left_out["whole"].append(module)
    write(PACKED / "package" / "left-out.json", json.dumps(left_out).encode())
