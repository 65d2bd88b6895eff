"""What one person is told about their answers."""

from collections.abc import Iterator
from html import escape
from textwrap import indent
from typing import NamedTuple

from xordoc.marking.advice import advice_on
from xordoc.marking.check import Finding, Marks
from xordoc.marking.diagnose import SLIP, TOO_FEW, Cause
from xordoc.marking.mistakes import SUBTRACTING_CONVENTION
from xordoc.marking.replay import Replay
from xordoc.render.html import styled, tag
from xordoc.render.lines import Lines
from xordoc.render.numerals import DIGITS, MAX_DIGITS
from xordoc.words import Phrase
from xordoc.words import marking as words
from xordoc.words.mistakes import NO_WORK, SIGN_SLIP, Advice


class Explanation(NamedTuple):
    """One finding in words: the line as it should be, as it was done, and what to learn."""

    heading: str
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
        return f"{self.heading} ({', '.join(self.kinds)})\n" + indent(
            "\n".join(parts + self.lessons), "  "
        )

    def html(self) -> str:
        parts = [
            f"<p>{tag('strong', self.heading)}</p>",
            tag("p", self.wrote),
            self.should_be.html(),
        ]
        if self.as_done:
            parts += [tag("p", self.seems), f'<div class="xd-done">{self.as_done.html()}</div>']
        parts += [tag("p", lesson) for lesson in self.lessons]
        return f'<div class="xd-finding">{"".join(parts)}</div>'

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        return styled(self.html())


def _advice(marks: Marks, cause: Cause) -> list[Advice]:
    working, key = marks.reading.working, cause.cells[0]
    if cause.kinds == [SLIP] and key in working.idle:
        return [NO_WORK]
    if cause.kinds == [SLIP] and marks.reading.verdicts.walk.has_other_sign(key):
        return [SIGN_SLIP]
    return [advice_on(kind, working) for kind in cause.kinds]


def _has_unearned_zero(marks: Marks, cause: Cause) -> bool:
    """A cell that follows from a mistake, and still earns nothing."""
    walk, idle = marks.reading.verdicts.walk, marks.reading.working.idle
    return cause.kinds != [TOO_FEW] and any(key in idle and walk[key].holds for key in cause.cells)


def conventions(marks: Marks) -> Iterator[Phrase]:
    """What is not as the problem has it, and is no mistake."""
    working = marks.reading.working
    yield from notation_notes(marks)
    if marks.adds:
        yield words.DELTA_IS_GRADIENT if working.shorthand.signed else words.ADDS
    if SUBTRACTING_CONVENTION in working.conventions:
        yield words.SUBTRACTS


def notation_notes(marks: Marks) -> Iterator[Phrase]:
    problem, used = marks.reading.working.problem, marks.reading.working.notation
    if (used.style_name, used.renamed) != (problem.notation, problem.naming.renamed):
        yield words.OTHER_NOTATION(name=used.style_name)
    if used.renumbered:
        yield words.RENUMBERED[used.numbering.by_neuron]


def explain(marks: Marks, finding: Finding, cause: Cause, replay: Replay, lang: str) -> Explanation:
    working = marks.reading.working
    advice = _advice(marks, cause)
    title = advice[0].title
    for other in advice[1:]:
        title = words.OR(first=title, second=other.title)
    lessons = [a.lesson for a in advice]
    if NO_WORK not in advice and _has_unearned_zero(marks, cause):
        lessons.append(NO_WORK.lesson)
    if finding.again:
        lessons.append(words.AGAIN(cells=", ".join(finding.again)))
    written = working.cells[cause.cells[0]].decimals
    digits = min(max(DIGITS, working.problem.decimals, written), MAX_DIGITS)
    return Explanation(
        f"{finding.at}: {title.to(lang)}",
        cause.kinds,
        words.WROTE(at=finding.at, text=marks.answers[finding.at].strip()).to(lang),
        Lines(replay.should_be(cause), digits),
        words.SEEMS.to(lang),
        Lines(replay.as_done(cause), digits) if cause.mistakes else None,
        [lesson.to(lang) for lesson in lessons],
    )


def explanations(marks: Marks, lang: str) -> Iterator[Explanation]:
    replay = Replay(marks.reading.working)
    for finding, cause in zip(marks.mistakes, marks.reading.causes):
        yield explain(marks, finding, cause, replay, lang)


def summary(marks: Marks, lang: str) -> str:
    """The score, and the first of each sort of fault."""
    found = marks.mistakes
    said = [words.SCORE(credit=marks.credit, total=len(marks.cells))]
    said += [words.FIRST_TOO_FEW(at=m.at) for m in found if m.kind == TOO_FEW]
    said += [words.FIRST_SLIP(at=m.at) for m in found if m.kind == SLIP][:1]
    said += [words.FIRST_MISTAKE(at=m.at) for m in found if m.of_understanding][:1]
    if not found and "unreadable" not in marks.cells.values():
        said.append(words.NOTHING_WRONG if marks.credit else words.NOTHING_WRITTEN)
    said += conventions(marks)
    if "follows" in marks.cells.values():
        said.append(words.FOLLOWS)
    return " ".join(phrase.to(lang) for phrase in said)


def as_text(marks: Marks, lang: str) -> str:
    by_state = [
        f"{label.to(lang)}: {', '.join(names)}"
        for state, label in words.STATES.items()
        if (names := [name for name, its in marks.cells.items() if its == state])
    ]
    parts = [summary(marks, lang), *(e.text() for e in explanations(marks, lang))]
    return "\n\n".join([*parts, "\n".join(by_state)])


def cells_html(marks: Marks, lang: str) -> str:
    cells = "".join(
        f'<div class="xd-{state}">{escape(name)} = {escape(marks.answers[name]) or "…"}'
        f"{tag('small', words.STATES[state].to(lang))}</div>"
        for name, state in marks.cells.items()
    )
    return f'<div class="xd-cells">{cells}</div>'


def as_html(marks: Marks, lang: str) -> str:
    findings = "".join(explanation.html() for explanation in explanations(marks, lang))
    return tag("p", summary(marks, lang)) + findings + cells_html(marks, lang)
