"""Write the site's example and the wheel's address into a notebook, so that it runs by itself."""

from pathlib import Path
from typing import Any

from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page

FILLED = Path(__file__).parents[2] / ".cache" / "notebook-sources"


@event_priority(100)  # before mkdocs-jupyter, which runs the file and keys its cache on it
def on_pre_page(page: Page, config: Any, **_: Any) -> None:
    if not page.file.name.startswith("notebook-"):
        return
    lang = config.theme["language"]
    source = page.file.content_string
    for mark, value in _values(lang).items():
        source = source.replace(mark, value)
    filled = FILLED / lang / f"{page.file.name}.md"
    if not filled.exists() or filled.read_text(encoding="utf-8") != source:
        filled.parent.mkdir(parents=True, exist_ok=True)
        filled.write_text(source, encoding="utf-8")
    page.file.abs_src_path = str(filled)


def _values(lang: str) -> dict[str, str]:
    from computed.package import site, wheel
    from computed.site_example import problem
    from literate.program import _stated

    return {
        "lesson = {{ example }}": _stated("lesson", problem),
        "{{ wheel }}": wheel,
        "{{ installing }}": f"{site}/{'en/' * (lang == 'en')}install/" if site else "../install/",
    }
