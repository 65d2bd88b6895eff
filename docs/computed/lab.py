"""The lab as it stands before any script has run."""

import xordoc
from computed import experiments, site_example
from computed.templates import render
from xordoc.browser import lab as requests
from xordoc.problems.file import EXAMPLES
from xordoc.problems.links import pack
from xordoc.render.typeset.numerals import DIGITS, MAX_DIGITS, pretty


def lab(lang: str) -> str:
    examples = {name: pack(xordoc.example(name)) for name in EXAMPLES}
    examples["lesson"] = pack(site_example.problem)
    return render(
        "lab",
        lang,
        parts=requests.show({"problem": examples["xor"]}, lang)["parts"],
        examples=examples,
        digits=DIGITS,
        most_digits=MAX_DIGITS,
        experiments=experiments,
        pretty=pretty,
    )
