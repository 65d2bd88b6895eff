"""The line of text over the figure: which way the working goes, and what is being worked out."""

from collections.abc import Iterator
from html import escape

from xordoc.engine.quantities import ALPHA, Quantity
from xordoc.notation.naming import Naming, Symbol
from xordoc.notation.spelling import GREEK
from xordoc.render.diagram.contents import label_of
from xordoc.render.flow.frames import GIVEN, Frames, phase_of
from xordoc.render.typeset.formulas import ATOM, write
from xordoc.render.typeset.lines import Line, line_of
from xordoc.render.typeset.markup import TEXT, Markup
from xordoc.render.typeset.outlines import outline
from xordoc.render.typeset.parts import colour_of
from xordoc.words import diagram as words

SIGNS = {"*": " × ", "-": " − ", "neg": "−{}", "square": "{}²", "exp": "e<sup>{}</sup>"}
SIGNS |= {">": "[{} &gt; {}]", "≥": "[{} ≥ {}]", "step": "[{} &gt; 0]"}
ON_ONE_LEVEL = Markup(TEXT.forms | SIGNS, lambda text: text.replace("-", "−"), typeset=False)


def captions(frames: Frames, closing: dict[str, str], lang: str) -> Iterator[str]:
    """One for each frame. `closing` has the words of those that follow the last line."""

    def caption(name: str, phase: str, said: str, row: int = 0) -> str:
        """With no row of its own, a batch goes on showing its last."""
        title = words.OF_ROW(title=words.PHASES[phase], n=row) if row else words.PHASES[phase]
        marks = f'data-phase="{phase}" data-row="{row or frames.last_row}"'
        content = f"<b>{title.to(lang)}</b> <span>{said}</span>"
        return f'<div data-frame="{escape(name)}" {marks}>{content}</div>'

    naming, facts = frames.step.problem.naming, frames.facts
    first_row = 1 if frames.last_row else 0
    yield caption(GIVEN, "given", words.ONLY_GIVENS.to(lang), first_row)
    for q, worked in frames.lines:
        name, value = name_html(naming, q), facts[q].value
        asked = f"{name} = ?"
        if ALPHA in outline(worked).operands:  # it is far from where the line is worked
            asked += f" &emsp;{name_html(naming, ALPHA)} = {facts[ALPHA].value}"
        formula = _formula(line_of(frames.step, q))
        parts = [name] if formula == value else [name, formula]
        parts.append(f'<span class="xd-{colour_of(q)}">{value}</span>')
        yield caption(f"{naming.name(q)}?", phase_of(q), asked, q.row)
        yield caption(naming.name(q), phase_of(q), " = ".join(parts), q.row)
    for name, said in closing.items():
        yield caption(name, name.removeprefix(":"), said)


def name_html(naming: Naming, q: Quantity) -> str:
    pieces = (_symbol(p) if isinstance(p, Symbol) else p for p in label_of(naming, q))
    row = f"[{q.row}]" if q.row else ""
    return f'<span class="xd-{colour_of(q)}">{"".join(pieces)}{row}</span>'


def _formula(line: Line) -> str:
    """In names, since the figure has their numbers."""
    return write(line.formula, ON_ONE_LEVEL, lambda q: (name_html(line.notation, q), ATOM))


def _symbol(symbol: Symbol) -> str:
    low = f"<sub>{escape(symbol.low)}</sub>" if symbol.low else ""
    high = f"<sup>{escape(symbol.high)}</sup>" if symbol.high else ""
    return escape(GREEK.get(symbol.letter, symbol.letter)) + low + high
