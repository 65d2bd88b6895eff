"""One update's figure, whole: every frame is in it, and with no script it is the finished one."""

from dataclasses import dataclass
from functools import cached_property
from html import escape

from xordoc.engine.quantities import Quantity, root
from xordoc.engine.steps import handed_on
from xordoc.errors import InputError, XordocError
from xordoc.problems.solving import Step, step_from
from xordoc.render import html
from xordoc.render.diagram import svg
from xordoc.render.diagram.contents import Fact, label_of
from xordoc.render.flow.captions import captions, name_html
from xordoc.render.flow.frames import AFTER, UPDATED, Frames
from xordoc.render.flow.graph_places import graph_places
from xordoc.render.flow.ledger import list_below
from xordoc.render.flow.network_places import NetworkPlaces
from xordoc.render.flow.places import Facts, Placement
from xordoc.render.flow.traffic import as_placed
from xordoc.render.statement import MOST_DRAWN
from xordoc.render.typeset.lines import line_of
from xordoc.render.typeset.numerals import pretty
from xordoc.render.typeset.outlines import outline
from xordoc.words import Phrase
from xordoc.words import diagram as words

MARGIN = 4


@dataclass(frozen=True, repr=False)
class Flow:
    """The figure that follows an update's lines. In Jupyter it displays itself, finished."""

    step: Step
    digits: int
    lang: str

    def __post_init__(self) -> None:
        problem = self.step.problem
        size = len(problem.model.parameters) + len(problem.formulas)
        if size > MOST_DRAWN:
            raise InputError(words.TOO_LARGE_TO_FOLLOW(found=size, limit=MOST_DRAWN))

    def html(self) -> str:
        """It needs the styles of working.css and flow.css."""
        frames = Frames(self.step, self._facts, self._places)
        drawn = list(frames.layers())
        for line in frames.lines:
            drawn += [frames.asking(line), frames.of_line(line)]
        if self._is_an_update:
            drawn.append(frames.of_update())
        if self._after:
            error = self.step.problem.model.result
            drawn.append(frames.of_error(error, self._fact(error, self._after)))
        return self._figure(drawn, "".join(captions(frames, self.closing, self.lang)))

    def questions(self) -> str:
        """With only the frames that ask, for a page that shows each result once it is answered."""
        frames = Frames(self.step, self._facts, self._places)
        drawn = [*frames.layers(), *map(frames.asking, frames.lines)]
        return self._figure(drawn, "".join(captions(frames, {}, self.lang)))

    def _figure(self, drawn: list[str], said: str) -> str:
        places = self._places
        across, down = places.width + 2 * MARGIN, places.bottom - places.top + 2 * MARGIN
        return (
            f'<div class="xd-flow" style="--xd-across:{across:.0f};--xd-down:{down:.0f}">'
            f'<div class="xd-captions" aria-hidden="true">{said}</div>'
            f'<div class="xd-window" role="img" tabindex="0" aria-label="{escape(repr(self))}">'
            f'<svg viewBox="{-MARGIN} {places.top - MARGIN:.0f} {across:.0f} {down:.0f}" '
            f"{svg.STYLE}>{''.join(drawn)}</svg></div></div>"
        )

    def __repr__(self) -> str:
        return words.FLOW_DESCRIPTION[bool(self.step.problem.formulas)].to(self.lang)

    def _repr_html_(self) -> str:
        return html.styled(self.html(), "flow/flow")

    @property
    def closing(self) -> dict[str, str]:
        """What is said, in HTML, of the frames that follow the last line."""
        if not self._is_an_update:
            return {}
        said = {UPDATED: words.ALL_AT_ONCE}
        if self._after:
            said[AFTER] = self._outcome(self._after)
        return {name: phrase.to(self.lang) for name, phrase in said.items()}

    @property
    def _is_an_update(self) -> bool:
        return self.step.problem.model.learns and not self.step.is_after

    def _outcome(self, again: Step) -> Phrase:
        q = self.step.problem.model.result
        before, after = self._facts[q].value, self._fact(q, again).value
        verb = words.FALLS if again.known[q] < self.step.known[q] else words.RISES
        said = words.STAYS if before == after else verb
        return said(name=name_html(self.step.problem.naming, q), before=before, after=after)

    def _fact(self, q: Quantity, step: Step) -> Fact:
        """A result has the digits that its line ends with, even where the last is a zero."""
        value = line_of(step, q).value if q in step.shorthand.by_target else step.known[q]
        name = label_of(step.problem.naming, q)
        if q.kind == "error" and q.row:  # or it would pass for the total
            name = (*name, f"[{q.row}]")
        return Fact(name, pretty(value, self.digits))

    @cached_property
    def _facts(self) -> Facts:
        """Of the givens, and then of the results."""
        lines = self.step.shorthand.lines
        read = {q for line in lines for q in outline(line.formula).operands}
        unread = (q for q in self.step.known if q.neuron and q not in read)
        shown = [*self.step.problem.naming.parameters, *(q for q in self.step.known if q in read)]
        return {q: self._fact(q, self.step) for q in (*shown, *unread, *(q for q, _ in lines))}

    @cached_property
    def _places(self) -> Placement:
        step, facts = self.step, self._facts
        if step.problem.formulas:
            places = graph_places(step, facts, self.lang)
        else:
            places = NetworkPlaces(step, facts).places()
        placed = (as_placed(q) for q in facts)
        unplaced = [q for q in dict.fromkeys(placed) if all(p.is_passing for p in places.of[q])]
        renewed = [root(q) for q in unplaced if q.kind == "new value"]  # each heads its column
        order = {p: n for n, p in enumerate(step.problem.naming.parameters)}
        listed = sorted(dict.fromkeys(renewed + unplaced), key=lambda q: order.get(root(q), -1))
        list_below(places, listed, facts)
        return places

    @cached_property
    def _after(self) -> Step | None:
        """The same rows, forward through the new weights."""
        step, model = self.step, self.step.problem.model
        if not self._is_an_update:
            return None
        state, lines = handed_on(model, step.known), step.shorthand.forward_pass
        try:
            return step_from(step.problem, step.number, state, lines, step.keep)
        except XordocError:  # it overflows, or leaves a function's domain
            return None
