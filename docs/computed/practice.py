"""Practice and “Check my exercise”, as they stand before any script has run."""

from computed.templates import render
from xordoc.browser import own
from xordoc.browser.own.blank_form import FORMULAS, NETWORK
from xordoc.browser.practice import load
from xordoc.browser.practice.levels import WARM_UP, title_of
from xordoc.problems.links import pack
from xordoc.problems.problem import MAX_DECIMALS
from xordoc.words import Phrase
from xordoc.words.practice import LEVELS, OWN_EXERCISE

TYPED_IN = Phrase("Un ejercicio que escribiste", "An exercise that you typed in")


def _titles(lang: str) -> dict[str, str]:
    """Of a started exercise, by its level or else by its page."""
    titles = {str(level): title_of(level) for level in range(len(LEVELS))}
    titles |= {"practice": OWN_EXERCISE, "check": TYPED_IN}
    return {key: title.to(lang) for key, title in titles.items()}


def practice(lang: str) -> str:
    levels, first = [title.to(lang) for title in LEVELS], load({"level": str(WARM_UP)}, lang)
    return render("practice", lang, levels=levels, first=first, titles=_titles(lang))


def check(lang: str) -> str:
    blank = {"network": pack(NETWORK), "formulas": pack(FORMULAS)}
    parts = own.show({"problem": blank["network"]}, lang)["parts"]
    parts["formulas"] = own.show({"problem": blank["formulas"]}, lang)["parts"]["formulas"]
    decimals = {"decimals": NETWORK.decimals, "most_decimals": MAX_DECIMALS}
    return render("check", lang, blank=blank, parts=parts, titles=_titles(lang), **decimals)
