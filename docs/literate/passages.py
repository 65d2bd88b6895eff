"""A built page as passages of plain prose, one to a heading, for the search."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from html.parser import HTMLParser

from literate.mathml import spelled_out

HEADINGS = {"h1", "h2", "h3", "h4"}
INLINE = {"a", "b", "code", "em", "i", "span", "strong", "sub", "sup"}
NOT_PROSE = {"button", "form", "label", "noscript", "script", "select", "style", "svg", "template"}
NOT_PROSE |= {"thead"}
ROW = "\v"  # parts the rows of a table, so that each is a snippet of its own
BULKY = re.compile(r'<svg.*?</svg>|<section class="xd-code".*?</section>', re.DOTALL)


@dataclass
class Passage:
    anchor: str = ""
    title: str = ""
    text: str = ""
    defines: list[str] = field(default_factory=list)  # its bold terms, and its lines' names


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.passages = [Passage()]
        self.skipped: list[str] = []  # the element left out, and those of its name inside it
        self.in_heading = self.in_bold = False
        self.column = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if self.skipped:
            self.skipped += [tag] * (tag == self.skipped[0])
        elif given.get("class") == "wrong" or tag in NOT_PROSE or "data-search-exclude" in given:
            self.skipped = [tag]
        elif tag == "td" and self.column:
            self.handle_data(": " if self.column == 1 else "; ")
        elif tag in HEADINGS:
            self.in_heading = True
            self.passages += [Passage(given.get("id") or "")] * (tag != "h1")
        elif tag == "strong":
            self.in_bold = True
        elif tag not in INLINE:
            self.handle_data(ROW if tag == "tr" else " ")
        if tag == "tr":
            self.column = 0
        elif tag == "td":
            self.column += 1
        if given.get("class") == "xd-line":
            self.passages[-1].defines.append(given["data-name"] or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in self.skipped:
            self.skipped.pop()
        elif tag == "table":
            self.handle_data(ROW)
        self.in_heading &= tag not in HEADINGS
        self.in_bold &= tag != "strong"

    def handle_data(self, data: str) -> None:
        if self.skipped:
            return
        passage = self.passages[-1]
        if self.in_heading:
            passage.title += data
        else:
            passage.text += data
            passage.defines += [data] * self.in_bold


@lru_cache(maxsize=128)
def passages(html: str) -> list[Passage]:
    """The first is the page's opening, and has no anchor."""
    reader = _Reader()
    reader.feed(spelled_out(BULKY.sub("", html)))
    for passage in reader.passages:
        parts = (" ".join(part.split()) for part in passage.text.split(ROW))
        passage.title = " ".join(passage.title.split())
        passage.text = re.sub(r" (?=[:;] )", "", "\n".join(filter(None, parts)))
    return reader.passages
