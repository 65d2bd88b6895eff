"""The line of text over the figure: which way the working goes, and what is being worked out."""

from html import escape

from xordoc.engine.quantities import Quantity
from xordoc.notation.naming import Naming, Symbol
from xordoc.notation.spelling import GREEK
from xordoc.render.diagram.contents import label_of
from xordoc.render.typeset.formulas import ATOM, write
from xordoc.render.typeset.lines import Line
from xordoc.render.typeset.markup import TEXT, Markup
from xordoc.render.typeset.parts import colour_of

SIGNS = {"*": " × ", "-": " − ", "neg": "−{}", "square": "{}²", "exp": "e<sup>{}</sup>"}
SIGNS |= {">": "[{} &gt; {}]", "≥": "[{} ≥ {}]", "step": "[{} &gt; 0]"}
ON_ONE_LEVEL = Markup(TEXT.forms | SIGNS, lambda text: text.replace("-", "−"), typeset=False)


def name_html(naming: Naming, q: Quantity) -> str:
    pieces = (_symbol(p) if isinstance(p, Symbol) else p for p in label_of(naming, q))
    row = f"[{q.row}]" if q.row else ""
    return f'<span class="xd-{colour_of(q)}">{"".join(pieces)}{row}</span>'


def formula_html(line: Line) -> str:
    """In names, since the figure has their numbers."""
    return write(line.formula, ON_ONE_LEVEL, lambda q: (name_html(line.notation, q), ATOM))


def _symbol(symbol: Symbol) -> str:
    low = f"<sub>{escape(symbol.low)}</sub>" if symbol.low else ""
    high = f"<sup>{escape(symbol.high)}</sup>" if symbol.high else ""
    return escape(GREEK.get(symbol.letter, symbol.letter)) + low + high
