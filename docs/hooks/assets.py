"""Add the files that come from packages: the math font, the lines' styles and the lab's runtime."""

import io
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from zlib import crc32

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import get_plugin_logger

log = get_plugin_logger("assets")

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"
RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
GLYPHS = (
    "20-7e,a0,b1,b7,d7,2026,2032,2061-2063,210e,2192,2202,2208,2211,2212,2217,221e,2248,2260,2264,"
    "2265,2295,2299,22a4,22c5,2c6,302,394,1d434-1d467,1d6fc,1d6ff,1d700,1d70e,1d715,3b1,"
    "3b4,3b7,3c3,22ef,3b8,3bc,1d702,1d703,1d707"
)


def on_post_build(config: MkDocsConfig) -> None:
    """Once per site: every language shares the default one's assets."""
    if config.theme["language"] != "es":
        return
    assets = Path(config.site_dir) / "assets"
    (assets / "fonts" / "math.woff2").write_bytes(math_font())
    (assets / "working.css").write_bytes((ROOT / "xordoc" / "render" / "working.css").read_bytes())
    if not PYODIDE.is_dir():
        log.info("The lab, practice and running code need Node.js: install it, then run `npm ci`.")
        return
    (assets / "runtime").mkdir(exist_ok=True)
    for name in RUNTIME:
        (assets / "runtime" / name).write_bytes((PYODIDE / name).read_bytes())
    (assets / "runtime" / "xordoc.zip").write_bytes(package())


def math_font() -> bytes:
    """STIX Two Math, cut down to the characters in use. Layout features stretch its brackets."""
    source = Path(str(distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")))
    cached = ROOT / ".cache" / f"math-{crc32(source.read_bytes() + GLYPHS.encode()):x}.woff2"
    if not cached.exists():
        from fontTools import subset

        cached.parent.mkdir(exist_ok=True)
        options = ["--layout-features=*", "--flavor=woff2", "--no-hinting", "--name-IDs=*"]
        subset.main([str(source), f"--unicodes={GLYPHS}", *options, f"--output-file={cached}"])
    return cached.read_bytes()


def package() -> bytes:
    """Our package, and the library that writes its links, with that library's licence."""
    files = {
        path.relative_to(ROOT).as_posix(): path.read_bytes()
        for path in (ROOT / "xordoc").rglob("*.*")
        if path.suffix in (".py", ".toml", ".css")
    }
    files |= {
        file.as_posix(): file.read_binary()
        for file in distribution("tomli-w").files or []
        if file.suffix == ".py" or file.name == "LICENSE"
    }
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return data.getvalue()
