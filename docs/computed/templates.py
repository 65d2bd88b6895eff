"""The HTML of the lab and the practice page, as it stands before any script has run."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from runtime.archives import published

from xordoc.words import Phrase

DOCS = Path(__file__).parents[1]

_templates = Environment(
    loader=FileSystemLoader(DOCS / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def download_size() -> int:
    """The bytes that Python needs to start in a browser, or 0 in a copy that lacks it."""
    return published().size


def render(name: str, lang: str, **values: object) -> str:
    """A template of docs/templates. In it, `say(es, en)` picks the page's language."""
    return _templates.get_template(f"{name}.html").render(
        say=lambda es, en: Phrase(es, en).to(lang),
        lang=lang,
        assets="../" * (1 + (lang == "en")) + "assets",
        download_size=download_size(),
        **values,
    )
