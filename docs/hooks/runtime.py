"""Publish the browser's Python, and the scripts that talk to it, in a folder named by its content.

So a page can only run the scripts and the Python that were built with it, whatever is cached.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import get_plugin_logger
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

log = get_plugin_logger("runtime")

ROOT = Path(__file__).parents[2]
HERE = ROOT / "docs" / "runtime"
PYODIDE = ROOT / "node_modules" / "pyodide"
STOCK = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
SCRIPTS = ("lab", "panel")

_files: dict[str, bytes] = {}
_folder = ""


def on_pre_build(config: MkDocsConfig) -> None:
    """Once per site: every language shares the default one's assets."""
    global _files, _folder
    if config.theme["language"] != "es":
        return
    assets = ROOT / "docs" / "assets"
    _files = read(assets, *(f"{folder}/**/*.*" for folder in SCRIPTS))
    if PYODIDE.is_dir() and shutil.which("node"):
        runtime = read(PYODIDE, *STOCK) | licences()
        runtime |= {"library.bin": library(), "pyodide-lock.json": lock_file()}
        _files |= {f"runtime/{name}": data for name, data in runtime.items()}
    else:
        log.info("The lab, practice and running code need Node.js: install it, then run `npm ci`.")
    _folder = f"assets/{digest(_files)}"


def on_post_page(output: str, page: Page, **_: Any) -> str:
    """Point the page at that folder. One that needs the engine starts it before anything else."""
    folder = get_relative_url(_folder, page.url)
    output = re.sub(
        rf'(src|href)="[./]*assets/({"|".join(SCRIPTS)})/', rf'\1="{folder}/\2/', output
    )
    head = f'<meta name="xd-scripts" content="{folder}/">'
    if 'id="runtime"' in output:
        head += (HERE / "head.html").read_text("utf-8")
    return re.sub(r"<meta charset[^>]*>", lambda charset: charset[0] + head, output, count=1)


def on_post_build(config: MkDocsConfig) -> None:
    if config.theme["language"] != "es":
        return
    write(Path(config.site_dir, _folder), _files)


def write(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def read(folder: Path, *patterns: str) -> dict[str, bytes]:
    paths = (path for pattern in patterns for path in folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def digest(files: dict[str, bytes]) -> str:
    hashes = sorted((name, hashlib.sha256(data).digest()) for name, data in files.items())
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]


def package() -> dict[str, bytes]:
    """Our package, and the library that writes its links."""
    files = read(ROOT, *(f"xordoc/**/*.{suffix}" for suffix in ("py", "toml", "css", "js")))
    files |= {
        file.as_posix(): file.read_binary()
        for file in distribution("tomli-w").files or []
        if file.suffix == ".py"
    }
    return files | read(HERE, "sitecustomize.py")


def licences() -> dict[str, bytes]:
    tomli_w = next(file for file in distribution("tomli-w").files or [] if file.name == "LICENSE")
    return read(HERE, "licences/*") | {
        "licences/Tomli-W.txt": tomli_w.read_binary(),
        "licences/xordoc.txt": (ROOT / "LICENSE").read_bytes(),
    }


def lock_file() -> bytes:
    """Pyodide insists on one. None of the packages that it lists is published."""
    stock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps(stock | {"packages": {}}).encode()


def library() -> bytes:
    """What pack.py makes of the package. It comes gzipped, as hosts leave unknown types alone."""
    sources = package()
    key = digest(sources | read(HERE, "pack.*") | read(PYODIDE, "package.json"))
    cached = ROOT / ".cache" / "runtime" / f"{key}.bin"
    if cached.exists():
        return cached.read_bytes()
    cached.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
        given, packed = Path(scratch, "sources"), Path(scratch, "packed")
        write(given, sources)
        node = subprocess.run(
            ["node", HERE / "pack.mjs", given, packed], capture_output=True, encoding="utf-8"
        )
        if node.returncode:
            raise PluginError(f"The browser's library could not be built:\n{node.stderr[-2000:]}")
        packed.write_bytes(data := gzip.compress(packed.read_bytes(), mtime=0))
        for outdated in cached.parent.glob("*.bin"):
            outdated.unlink(missing_ok=True)
        packed.replace(cached)
    return data
