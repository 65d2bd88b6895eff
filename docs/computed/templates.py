"""The HTML of the lab and the practice page, as it stands before any script has run."""

from pathlib import Path
from shutil import which

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from xordoc.words import Phrase

DOCS = Path(__file__).parents[1]
INTERPRETER = DOCS.parent / "node_modules" / "pyodide" / "pyodide.asm.wasm"

_templates = Environment(
    loader=FileSystemLoader(DOCS / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def download_size() -> int:
    """Of the runtime's largest file, which is the last to arrive, or 0 in a copy that lacks it."""
    return INTERPRETER.stat().st_size if INTERPRETER.exists() and which("node") else 0


def render(name: str, lang: str, **values: object) -> str:
    """A template of docs/templates. In it, `say(es, en)` picks the page's language."""
    return _templates.get_template(f"{name}.html").render(
        say=lambda es, en: Phrase(es, en).to(lang),
        lang=lang,
        assets="../" * (1 + (lang == "en")) + "assets",
        download_size=download_size(),
        **values,
    )
