"""The practice page as it stands before any script has run: the first level's first exercise."""

from computed.templates import render
from xordoc.browser.practice import load
from xordoc.words.practice import LEVELS


def practice(lang: str) -> str:
    titles = [title.to(lang) for title in LEVELS]
    return render("practice", lang, levels=titles, first=load({"level": "1"}, lang))
