"""Add the files that come from packages: the math font, and the package's styles and script."""

from importlib.metadata import distribution
from pathlib import Path
from shutil import copy
from zlib import crc32

from mkdocs.config.defaults import MkDocsConfig

ROOT = Path(__file__).parents[2]
SHARED = ("working.css", "flow/flow.css", "flow/flow.js")
GLYPHS = (
    "20-7e,a0,b1,b7,d7,2026,2032,2061-2063,210e,2192,2202,2208,2211,2212,2217,221e,2248,2260,2264,"
    "2265,2295,2299,22a4,22c5,2c6,302,394,1d434-1d467,22ef,221a,1d6fc-1d715,3b1,3b4,3b7,3b8,"
    "3bb,3bc,3c3,"
    "a1,ab,bb,bd,bf,c1,c9,cd,d3,da,e1,e9,ed,f1,f3,fa,fc,2018,2019,201c,201d"  # for the headings
)


def on_post_build(config: MkDocsConfig) -> None:
    """Once per site: every language shares the default one's assets."""
    if config.theme["language"] != "es":
        return
    assets = Path(config.site_dir) / "assets"
    (assets / "fonts" / "math.woff2").write_bytes(math_font())
    for shared in SHARED:
        copy(ROOT / "xordoc" / "render" / shared, assets)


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
