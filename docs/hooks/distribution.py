"""Publish the package's wheel with the site."""

from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def on_post_build(config: Any) -> None:
    if config.theme["language"] == "es":  # every language shares the default one's assets
        sources = [ROOT / "pyproject.toml", *(ROOT / "xordoc").rglob("*.*")]
        name, content = _wheel(tuple(p.stat().st_mtime_ns for p in sources if p.suffix != ".pyc"))
        (Path(config.site_dir) / "assets" / name).write_bytes(content)


@lru_cache(maxsize=1)
def _wheel(_edits: tuple[int, ...]) -> tuple[str, bytes]:
    """Built again only when the package has been edited."""
    with TemporaryDirectory() as folder:
        [built] = map(Path, WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"]))
        return built.name, built.read_bytes()
