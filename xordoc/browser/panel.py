"""What a page's code prints, as HTML."""

import re

from xordoc.render.html import tag


def shown(*values: object) -> str:
    """One call of `print`. What displays itself in Jupyter does so here, and the rest is text."""
    displays = [getattr(value, "_repr_html_", None) for value in values]
    if not all(displays):
        return f'<pre class="xd-output">{tag("code", " ".join(map(str, values)))}</pre>'
    html = "".join(display() for display in displays if display)
    return re.sub(r"(?s)<style>.*?</style>", "", html)  # the page has them already
