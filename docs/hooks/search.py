"""Give each language an index of its own prose, and have the theme ask our worker about it."""

import json
import re
from pathlib import Path
from typing import Any

from mkdocs.plugins import event_priority
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

PREFIXES = {"es": "", "en": "en/"}
BOOSTS = dict.fromkeys(["xor", "model", "slope", "first-epoch", "second-epoch"], 2.0)
BOOSTS |= dict.fromkeys(["lab", "command", "api", "architecture", "pages"], 0.4)
STOP_WORDS = {
    "es": "a al como con de del el en es la las lo los o para por que se un una y",
    "en": "a an and do does for how in is of on or the to what",
}
SYNONYMS = {  # what a student may have met in another book, and the lesson's word for it
    "es": {
        "backpropagation": "retropropagación",
        "backprop": "retropropagación",
        "learning rate": "tasa de aprendizaje",
        "chain rule": "regla de la cadena",
        "gradient descent": "descenso del gradiente",
        "bias": "sesgo",
        "epoch": "época",
        "loss": "pérdida",
        "weight": "peso",
        "sigmoide": "logística",
    },
    "en": {"sigmoid": "logistic", "initialize": "initialise"},
}

_entries: dict[str, dict[str, list[dict[str, Any]]]] = {lang: {} for lang in PREFIXES}


def on_pre_build(config: Any) -> None:
    _entries[config.theme["language"]].clear()


@event_priority(100)
def on_page_context(context: Any, page: Page, config: Any, **_: Any) -> None:
    from literate.passages import passages

    lang = config.theme["language"]
    url = page.url.removeprefix(PREFIXES[lang]).removeprefix("./")
    _entries[lang][url] = [
        {
            "location": f"{url}#{passage.anchor}" if passage.anchor else url,
            "title": passage.title or page.title,
            "text": passage.text,
            "defines": passage.defines,
            "boost": BOOSTS.get(page.file.name, 1),
        }
        for passage in passages(page.content or "")
    ]
    # The theme's own reader stops leaving an element out at the first end tag of that name.
    page.meta["search"] = {"exclude": True}


def on_post_page(output: str, page: Page, **_: Any) -> str:
    worker = get_relative_url("assets/search.js", page.url)
    return re.sub(r'"search": "[^"]*/workers/[^"]*"', f'"search": "{worker}"', output, count=1)


@event_priority(-200)  # after the theme has written its own, and every language is built
def on_post_build(config: Any) -> None:
    for lang, prefix in PREFIXES.items():
        index = {
            "config": {"stopWords": STOP_WORDS[lang].split(), "synonyms": SYNONYMS[lang]},
            "docs": [entry for entries in _entries[lang].values() for entry in entries],
        }
        target = Path(config.site_dir) / prefix / "search" / "search_index.json"
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(json.dumps(index, ensure_ascii=False), encoding="utf-8")
