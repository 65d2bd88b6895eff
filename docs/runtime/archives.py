"""The files of the browser's Python. Each address names its content, and changes only with it."""

import io
import json
import lzma
import pickle
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mkdocs.exceptions import PluginError

from runtime.folders import Folder, digest, read, write

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CACHE = ROOT / ".cache" / "runtime"
PYODIDE = ROOT / "node_modules" / "pyodide"
XZ = ROOT / "node_modules" / "xz-decompress" / "dist" / "package" / "xz-decompress.min.js"
IN_PYODIDES_FOLDER = {
    "xz": "xz.js",
    "loader": "loader.xz",
    "interpreter": "interpreter.xz",
    "whole": "python_stdlib.zip",
}


@dataclass(frozen=True)
class Runtime:
    files: Folder  # by their paths in the site
    paths: dict[str, str]  # by the names that the worker knows them by

    @property
    def size(self) -> int:
        """Of the archives that every start needs."""
        return sum(len(data) for path, data in self.files.items() if path.endswith(".xz"))


@cache
def published() -> Runtime:
    """It is empty in a copy that lacks Node.js or its packages."""
    if not (PYODIDE.is_dir() and XZ.exists() and shutil.which("node")):
        return Runtime({}, {})
    tools = read(HERE, "*.*") | read(PYODIDE, "package.json") | {"xz": XZ.read_bytes()}
    pyodide = cached("pyodide", tools, pyodides_files)
    folder = f"assets/pyodide-{digest(pyodide)}"
    files = {f"{folder}/{name}": data for name, data in pyodide.items()}
    files |= {f"assets/licences/{name}": data for name, data in licences().items()}
    paths = {name: f"{folder}/{file}" for name, file in IN_PYODIDES_FOLDER.items()}
    for file, data in cached("modules", tools | package(), modules).items():
        name, suffix = file.split(".")
        paths[name] = f"assets/python/{name}-{digest({file: data})}.{suffix}"
        files[paths[name]] = data
    return Runtime(files, paths)


def cached(name: str, sources: Folder, make: Callable[[], Folder]) -> Folder:
    """What `make` gives, until its sources change."""
    path = CACHE / f"{name}-{digest(sources)}.pickle"
    if path.exists():
        return dict(pickle.loads(path.read_bytes()))
    files = make()
    CACHE.mkdir(parents=True, exist_ok=True)
    for outdated in CACHE.glob(f"{name}-*.pickle"):
        outdated.unlink(missing_ok=True)
    with tempfile.NamedTemporaryFile(dir=CACHE, delete=False) as draft:
        pickle.dump(files, draft)
    Path(draft.name).replace(path)
    return files


def pyodides_files() -> Folder:
    # Pyodide insists on a lock file. None of the packages that it lists is published.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    loader = read(PYODIDE, "pyodide.mjs", "pyodide.asm.mjs")
    return read(PYODIDE, "python_stdlib.zip") | {
        "xz.js": as_module(XZ.read_bytes()),
        "loader.xz": xz(joined(loader | {"pyodide-lock.json": json.dumps(lock).encode()})),
        "interpreter.xz": xz((PYODIDE / "pyodide.asm.wasm").read_bytes()),
    }


def as_module(script: bytes) -> bytes:
    """The decompressor comes in CommonJS, which a module's worker cannot import."""
    before = b"const module = {}, exports = {}, require = () => {};\n"
    return before + script + b"\nexport const { XzReadableStream } = module.exports;\n"


def package() -> Folder:
    """Our package, and the library that writes its links."""
    files = read(ROOT, *(f"xordoc/**/*.{suffix}" for suffix in ("py", "toml", "css", "js")))
    files |= {
        file.as_posix(): file.read_binary()
        for file in distribution("tomli-w").files or []
        if file.suffix == ".py"
    }
    return files | read(HERE, "sitecustomize.py")


def modules() -> Folder:
    """What pack.py makes of the package and the standard library."""
    with tempfile.TemporaryDirectory() as scratch:
        given, packed = Path(scratch, "given"), Path(scratch, "packed")
        write(given, package())
        packed.mkdir()
        node = subprocess.run(
            ["node", HERE / "pack.mjs", given, packed], capture_output=True, encoding="utf-8"
        )
        if node.returncode:
            raise PluginError(f"The browser's library could not be built:\n{node.stderr[-2000:]}")
        return {
            "standard.xz": xz(joined(read(packed / "standard", "**/*"))),
            "package.xz": xz(joined(read(packed / "package", "**/*"))),
            "rest.zip": zipped(read(packed / "rest", "**/*")),
        }


def licences() -> Folder:
    tomli_w = next(file for file in distribution("tomli-w").files or [] if file.name == "LICENSE")
    return read(HERE / "licences", "*") | {
        "Tomli-W.txt": tomli_w.read_binary(),
        "xordoc.txt": (ROOT / "LICENSE").read_bytes(),
    }


def joined(files: Folder) -> bytes:
    """A line of JSON with each file's size, and then the files."""
    sizes = {name: len(data) for name, data in files.items()}
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])


def xz(data: bytes) -> bytes:
    """A quarter smaller than a host's gzip. Nothing in these files is aligned, hence `pb`."""
    best = {"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0}
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[best])


def zipped(files: Folder) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return buffer.getvalue()
