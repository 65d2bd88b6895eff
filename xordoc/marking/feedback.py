"""What one person is told about their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape
from textwrap import indent

from xordoc.marking.advice import advice_on
from xordoc.marking.diagnose import SLIP, TOO_FEW, Cause
from xordoc.marking.marks import Finding, Marks
from xordoc.marking.mistakes.conventions import STEEP_AT_ZERO, SUBTRACTING_CONVENTION
from xordoc.marking.replay import Replay
from xordoc.render.html import Displayed, tag
from xordoc.render.typeset.lines import Lines
from xordoc.render.typeset.numerals import DIGITS, MAX_DIGITS
from xordoc.render.typeset.outlines import outline
from xordoc.words import Phrase, in_turn, listing
from xordoc.words import marking as words
from xordoc.words.mistakes import NO_WORK, SIGN_SLIP, Advice


@dataclass(frozen=True, repr=False)
class Explanation(Displayed):
    """One finding in words: the line as it should be, as it was done, and what to learn."""

    at: str
    title: str
    kinds: list[str]
    wrote: str
    should_be: Lines
    seems: str
    as_done: Lines | None
    lessons: list[str]

    def text(self) -> str:
        parts = [self.wrote, indent(str(self.should_be), "  ")]
        if self.as_done:
            parts += [self.seems, indent(str(self.as_done), "  ")]
        told = indent("\n".join(parts + self.lessons), "  ")
        return f"{self.at}: {self.title} ({', '.join(self.kinds)})\n{told}"

    def body(self) -> str:
        return self._html(f"{self.at}: {self.title}", tag("p", self.wrote) + self.should_be.html())

    def under_its_cell(self, shown: int) -> str:
        """With so many parts of the right line. Short of its result, a constant is left out."""
        lines = [e for e in self.should_be.lines if shown == 4 or outline(e.formula).operands]
        right = "".join(line.html(self.should_be.digits, shown) for line in lines)
        return self._html(self.title, right and f'<div class="xd-lines">{right}</div>')

    def _html(self, heading: str, correction: str) -> str:
        parts = [f"<p>{tag('strong', heading)}</p>", correction]
        if self.as_done:
            parts += [tag("p", self.seems), f'<div class="xd-done">{self.as_done.html()}</div>']
        parts += [tag("p", lesson) for lesson in self.lessons]
        return f'<div class="xd-finding">{"".join(parts)}</div>'


def _advice(marks: Marks, cause: Cause) -> list[Advice]:
    working, key = marks.reading.working, cause.cells[0]
    if cause.kinds == [SLIP] and key in working.idle:
        return [NO_WORK]
    if cause.kinds == [SLIP] and marks.reading.verdicts.walk.has_other_sign(key):
        return [SIGN_SLIP]
    return [advice_on(kind, working) for kind in cause.kinds]


def _lacks_an_update(marks: Marks, cause: Cause) -> bool:
    """With one that adds, gradients of the other sign would be a convention."""
    cells, problem = marks.reading.working.cells, marks.reading.working.problem
    if problem.formulas or not problem.model.learns:
        return False
    stops_short = all(key.quantity.kind not in ("change", "new value") for key in cells)
    return cause.kinds == ["sign"] and stops_short


def conventions(marks: Marks) -> Iterator[Phrase]:
    """What is not as the problem has it, and is no mistake."""
    working = marks.reading.working
    yield from notation_notes(marks)
    if marks.adds:
        yield words.DELTA_IS_GRADIENT if working.shorthand.signed else words.ADDS
    if SUBTRACTING_CONVENTION in working.conventions:
        yield words.SUBTRACTS
    if STEEP_AT_ZERO in working.conventions:
        yield words.OTHER_SIDE if working.problem.formulas else words.STEEP_AT_ZERO


def precision_note(everyone: Sequence[Marks]) -> Phrase | None:
    """That the decimals asked for cannot tell the solution from no work, if it is so."""
    blurred = [(marks, cell) for marks in everyone for cell in marks.evidence.blurred]
    if not blurred:
        return None
    marks, cell = max(blurred, key=lambda pair: pair[1].decimals)
    working = marks.reading.working
    name = working.notation.name(cell.key.quantity, cell.key.update)
    return words.CANNOT_TELL(asked=working.problem.decimals, name=name, needed=cell.decimals)


def notation_notes(marks: Marks) -> Iterator[Phrase]:
    if marks.reading.working.problem.formulas:
        return
    problem, used = marks.reading.working.problem, marks.reading.working.net_notation
    if (used.style_name, used.renamed) != (problem.notation, problem.net_naming.renamed):
        yield words.OTHER_NOTATION(name=used.style_name)
    if used.renumbered:
        yield words.RENUMBERED[used.numbering.by_neuron]


def explain(marks: Marks, finding: Finding, cause: Cause, replay: Replay, lang: str) -> Explanation:
    working = marks.reading.working
    advice = _advice(marks, cause)
    title = advice[0].title
    for other in advice[1:]:
        title = words.OR(first=title, second=other.title)
    lessons = [advice[0].lesson, *(words.OR_ELSE(lesson=other.lesson) for other in advice[1:])]
    if _lacks_an_update(marks, cause):
        lessons.append(words.ONLY_IF_ADDED[working.shorthand.signed])
    if cause.kinds == [SLIP] and cause.cells[0].quantity.kind == "own derivative":
        lessons.append(words.ONE_FORMULA_ALONE(name=finding.at))
    if finding.again:
        lessons.append(words.AGAIN(cells=", ".join(finding.again)))
    if not set(marks.evidence.only_carried).isdisjoint(cause.cells):
        lessons.append(words.NO_EVIDENCE)
    written = working.cells[cause.cells[0]].decimals
    digits = min(max(DIGITS, working.problem.decimals, written), MAX_DIGITS)
    return Explanation(
        finding.at,
        title.to(lang),
        cause.kinds,
        words.WROTE(at=finding.at, text=marks.answers[finding.at].strip()).to(lang),
        Lines(replay.should_be(cause), digits),
        words.SEEMS.to(lang),
        Lines(replay.as_done(cause), digits) if cause.mistakes else None,
        [lesson.to(lang) for lesson in lessons],
    )


def explanations(marks: Marks, lang: str) -> Iterator[Explanation]:
    replay = Replay(marks.reading.working)
    for finding, cause in zip(marks.mistakes, marks.causes):
        yield explain(marks, finding, cause, replay, lang)


def summary(marks: Marks, lang: str) -> str:
    """The score, and the first of each sort of fault."""
    firsts: dict[Phrase, str] = {}
    for finding in marks.mistakes:
        sort = {TOO_FEW: words.FIRST_TOO_FEW, SLIP: words.FIRST_SLIP}.get(finding.kind)
        firsts.setdefault(sort or words.FIRST_MISTAKE, finding.at)
    said = [words.SCORE(credit=marks.credit, total=len(marks.cells))]
    said += [sort(at=at) for sort, at in firsts.items()]
    if not marks.reading.working.cells and "unreadable" not in marks.cells.values():
        said.append(words.NOTHING_WRITTEN)
    elif marks.credit == len(marks.cells) and not marks.unplaced:
        said.append(words.NOTHING_WRONG)
    elif blanks := list(marks.cells.values()).count("blank"):
        said.append(words.BLANKS(count=blanks))
    if marks.unplaced:
        said.append(words.UNPLACED(names=listing(marks.unplaced), n=len(marks.unplaced)))
    if marks.unearned:
        unearned = words.UNEARNED(cells=", ".join(marks.unearned), n=len(marks.unearned))
        said += [unearned, words.NO_EVIDENCE]
    working = marks.reading.working
    asked, kept = working.problem.decimals, working.decimals
    if marks.unearned and kept < asked and not working.is_exact_at(kept):
        said.append(words.KEEP_DECIMALS(n=asked))
    said += conventions(marks)
    said += filter(None, [precision_note([marks])])
    if "follows" in marks.cells.values():
        said.append(words.FOLLOWS)
    return in_turn(said).to(lang)


def shown_states(marks: Marks) -> dict[str, str]:
    """The five states, and `unearned` for a correct cell with no credit."""
    return {**marks.cells, **dict.fromkeys(marks.unearned, "unearned")}


def as_text(marks: Marks, lang: str) -> str:
    states = shown_states(marks)
    by_state = [
        f"{label.to(lang)}: {', '.join(names)}"
        for state, label in words.STATES.items()
        if (names := [name for name, its in states.items() if its == state])
    ]
    parts = [summary(marks, lang), *(e.text() for e in explanations(marks, lang))]
    return "\n\n".join([*parts, "\n".join(by_state)])


def _cells_html(marks: Marks, lang: str) -> str:
    cells = "".join(
        f'<div class="xd-{state}">{escape(name)} = {escape(marks.answers[name]) or "…"}'
        f"{tag('small', words.STATES[state].to(lang))}</div>"
        for name, state in shown_states(marks).items()
    )
    return f'<div class="xd-cells">{cells}</div>'


def as_html(marks: Marks, lang: str) -> str:
    findings = "".join(explanation.body() for explanation in explanations(marks, lang))
    return tag("p", summary(marks, lang)) + findings + _cells_html(marks, lang)
