"""Reading the numbers out of a built page, in a form that diffs well."""

import re

from bs4 import BeautifulSoup

from tests.calculator import typed

NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?(?:e-?\d+)?")
BLOCKS = ".xd-line, .xd-formula, .xd-cells > div, svg.xd-diagram, tr, pre, p, summary, li"
BLOCKS += ", .xd-flow svg > g, .xd-captions > div"  # all that a frame can show


def numbers_in(text):
    return NUMBER.findall(text.replace("−", "-").replace("\N{NARROW NO-BREAK SPACE}", ""))


def published(html):
    """One entry per line, row, figure or paragraph with a number. Prose may say one digit."""
    article = BeautifulSoup(html, "html.parser").select_one("article")
    for unchecked in article.select(".doc, select, script, .xd-code"):  # docstrings are doctested
        unchecked.decompose()
    entries = []
    for block in article.select(BLOCKS):
        if "xd-line" in block.get("class", []):
            worked = [typed(span.decode_contents()) for span in block.select("span")[1:]]
            entries.append(" = ".join([block["data-name"], *worked]))
        elif not block.select_one(BLOCKS):
            text = block.get("aria-label") or re.sub(r"[-−] (?=\d)", "-", block.get_text(" "))
            for line in text.splitlines() if block.name == "pre" else [text]:
                found = [
                    n for n in numbers_in(line) if block.name == "tr" or len(n.lstrip("-")) > 1
                ]
                entries += [f"{block.name}: {' '.join(found)}"] * bool(found)
    return entries
