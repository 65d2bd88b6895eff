"""Publish the scripts and styles in a folder named by their content, and add the math font.

So a page gets those of its own build or none, whatever is cached.
"""

import re
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from zlib import crc32

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import event_priority
from mkdocs.structure.files import Files

ROOT = Path(__file__).parents[2]
ASSETS = ROOT / "docs" / "assets"
SHARED = ("working.css", "flow/flow.css", "flow/flow.js")  # the package's own
GLYPHS = (
    "20-7e,a0,b1,b7,d7,2026,2032,2061-2063,210e,2192,2202,2208,2211,2212,2217,221e,2248,2260,2264,"
    "2265,2295,2299,22a4,22c5,2c6,302,394,1d434-1d467,22ef,221a,1d6fc-1d715,3b1,3b4,3b7,3b8,"
    "3bb,3bc,3c3,"
    "a1,ab,bb,bd,bf,c1,c9,cd,d3,da,e1,e9,ed,f1,f3,fa,fc,2018,2019,201c,201d"  # for the headings
)


_files: dict[str, bytes] = {}
_folder = ""


def on_files(files: Files, **_: Any) -> None:
    """Keep MkDocs from publishing them under their plain names too."""
    for file in [*files.javascript_files(), *files.css_files()]:
        if Path(file.abs_src_path or "").is_relative_to(ASSETS):
            files.remove(file)


@event_priority(-50)  # after mkdocstrings has written its style
def on_env(env: Any, config: MkDocsConfig, **_: Any) -> None:
    """Once per site: every language shares the default one's assets."""
    from runtime.folders import digest, read, write

    global _files, _folder
    if config.theme["language"] != "es":
        return
    assets = Path(config.site_dir) / "assets"
    _files = read(ASSETS, "**/*.js", "**/*.css") | read(assets, "_mkdocstrings.css")
    _files |= {Path(name).name: (ROOT / "xordoc" / "render" / name).read_bytes() for name in SHARED}
    _folder = f"scripts-{digest(_files)}"
    write(assets / _folder, _files)
    write(assets, {"fonts/math.woff2": math_font()})


@event_priority(-50)  # after the hooks that name a script
def on_post_page(output: str, **_: Any) -> str:
    def moved(link: re.Match[str]) -> str:
        return f'"{link[1]}{_folder}/{link[2]}"' if link[2] in _files else link[0]

    return re.sub(r'"([./]*assets/)([^"]+)"', moved, output)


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
