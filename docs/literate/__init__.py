"""A Python-Markdown extension for pages whose numbers are computed.

It fills in values and conditions, checks claims, gives blocks their panels, and typesets math.
A page opts in with a first line such as `<!-- literate {"module": "lesson", "lang": "es"} -->`.
"""

import json
import re

from markdown import Extension, Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from literate.mathml import typeset
from literate.template import Page, filled_in

OPENING = re.compile(r"<!-- literate (\{.*\}) -->")


class Values(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        if not (opening := OPENING.fullmatch(lines[0])):
            return lines
        return filled_in("\n".join(lines[1:]), Page(**json.loads(opening[1]))).split("\n")


class Math(Postprocessor):
    def run(self, text: str) -> str:
        return typeset(text)


class Literate(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(Values(md), "literate", 40)  # before fences and snippets
        md.postprocessors.register(Math(md), "mathml", 1)  # once raw HTML is back in place


def makeExtension() -> Extension:
    return Literate()
