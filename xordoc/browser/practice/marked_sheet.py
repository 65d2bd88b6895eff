"""What the page says of a sheet as it stands: verdicts, hints and a summary.

They come from one reading of it, so that a hint cannot contradict a verdict.
"""

from collections import Counter
from functools import cached_property
from math import isclose

from xordoc.browser.practice.exercise import Exercise
from xordoc.browser.practice.hints import FORMULA, NUMBERS, RESULT, reason
from xordoc.marking import feedback
from xordoc.marking.diagnose import SLIP, TOO_FEW
from xordoc.marking.marks import Finding, mark
from xordoc.marking.replay import Replay
from xordoc.marking.working import Key
from xordoc.notation.spelling import read_name
from xordoc.render.html import tag
from xordoc.render.typeset.lines import Line
from xordoc.render.typeset.numerals import DIGITS
from xordoc.render.typeset.outlines import outline
from xordoc.words import Phrase, in_turn
from xordoc.words import practice as words
from xordoc.words.marking import NO_EVIDENCE, STATES

SOUND = ("correct", "follows")


class MarkedSheet:
    """`hints` says how far each open one has gone, and `retried` has the cells missed twice."""

    def __init__(
        self,
        exercise: Exercise,
        answers: dict[str, str],
        hints: dict[str, int],
        retried: list[str],
        lang: str,
    ) -> None:
        self.exercise, self.hints, self.retried, self.lang = exercise, hints, retried, lang
        self.marks = mark(exercise.problem, exercise.counted(answers), under_way=True)
        self.working = self.marks.reading.working

    @cached_property
    def states(self) -> dict[str, str]:
        """One's own exercise has no points to earn, and may never have asked for more decimals."""
        if not self.exercise.is_own:
            return feedback.shown_states(self.marks)
        too_few = (m for m in self.marks.mistakes if m.kind == TOO_FEW)
        return {**self.marks.cells, **{name: "short" for m in too_few for name in (m.at, *m.again)}}

    def verdicts(self) -> dict[str, str]:
        labels, reasons = STATES | {"short": words.SHORT}, self._reasons()
        filled = {name: state for name, state in self.states.items() if state != "blank"}
        return {
            name: tag("b", labels[state].to(self.lang)) + reasons.get(name, "")
            for name, state in filled.items()
        }

    def _reasons(self) -> dict[str, str]:
        def having(state: str) -> list[str]:
            return [name for name, its in self.states.items() if its == state]

        reasons = dict.fromkeys(having("unreadable"), self._paragraph(words.NOT_A_NUMBER))
        reasons |= dict.fromkeys(having("unearned")[:1], self._paragraph(NO_EVIDENCE))
        reasons |= dict.fromkeys(having("follows")[:1], self._paragraph(words.FOLLOWS))
        explanations = feedback.explanations(self.marks, self.lang)
        for finding, explanation in zip(self.marks.mistakes, explanations):
            if self.states[finding.at] == "short":
                reasons[finding.at] = self._too_short(finding.at)
                continue
            again = self._paragraph(words.SAME_MISTAKE(at=finding.at))
            reasons |= dict.fromkeys(finding.again, again)
            reasons[finding.at] = self._diagnosis(finding, explanation)
        return reasons

    def _diagnosis(self, finding: Finding, explanation: feedback.Explanation) -> str:
        """A first miss gets the formula, and a second its numbers. The result takes a press."""
        if self.hints.get(finding.at) == RESULT:
            html = explanation.under_its_cell(RESULT)
        else:
            html = explanation.under_its_cell(NUMBERS if finding.at in self.retried else FORMULA)
            html += self._button(words.SHOW_IT, f'data-depth="{RESULT}"')
        if self.exercise.is_own and finding is self.marks.mistakes[0] and finding.kind == SLIP:
            html += self._paragraph(words.MAY_BE_A_GIVEN)
            html += self._button(words.TO_THE_GIVENS, 'data-move="-1"')
        return html

    def _too_short(self, name: str) -> str:
        decimals = max(1, self.working.cells[self.marks.reading.keys[name]].decimals)
        said = self._paragraph(words.TOO_SHORT_TO_TELL(n=self.exercise.problem.decimals))
        if decimals >= self.exercise.problem.decimals:  # it was worked from shorter ones
            return said
        return said + self._button(words.USE_DECIMALS(n=decimals), f'data-decimals="{decimals}"')

    def hint(self, name: str) -> dict[str, str]:
        """Its `html`, and what its button does `next`."""
        depth, problem = self.hints[name], self.exercise.problem
        parts = [self._paragraph(reason(self.exercise, self._key(name).quantity))]
        is_diagnosed = self.states.get(name) == "wrong" and name in (
            m.at for m in self.marks.mistakes
        )
        is_in_the_verdict = depth == RESULT and is_diagnosed
        if depth >= FORMULA and not is_in_the_verdict:
            worked = self._line(name).html(max(DIGITS, problem.decimals), shown=depth)
            parts.append(f'<div class="xd-lines">{worked}</div>')
            parts += map(self._paragraph, feedback.conventions(self.marks))
            if depth >= NUMBERS and self.working.cells:
                parts.append(tag("small", words.OWN_VALUES.to(self.lang)))
        return {"html": "".join(parts), "next": words.MORE_HINTS[depth - 1].to(self.lang)}

    def revealed(self) -> list[str]:
        """The cells whose values the hints give away. A line's numbers may be of blank cells."""
        shown = [name for name, depth in self.hints.items() if depth == RESULT]
        names = {key: name for name, key in self.marks.reading.keys.items()}
        for name in (name for name, depth in self.hints.items() if depth >= NUMBERS):
            line = self._line(name)
            read = (Key(line.update, q) for q in outline(line.formula).operands)
            shown += [names[key] for key in read if key in names and key not in self.working.cells]
        return [name for name in dict.fromkeys(shown) if self.states.get(name) not in SOUND]

    def solved(self) -> list[str]:
        """The cells that the figure may show. Under another convention its number is not theirs."""
        problem, near = self.exercise.problem, 10 * 10.0**-self.working.decimals
        correct = (name for name, state in self.marks.cells.items() if state == "correct")

        def is_as_drawn(name: str) -> bool:
            typed = read_name(name)
            q = problem.naming.find(typed)
            assert q
            drawn = self.exercise.steps[typed.update - 1].value(q)
            return isclose(self.working.cells[self._key(name)].value, drawn, abs_tol=near)

        return list(filter(is_as_drawn, correct))

    def summary(self) -> str:
        notice = self.exercise.notice.to(self.lang) if self.exercise.notice else ""
        if self.exercise.is_own:
            return f"{in_turn(self._own_summary()).to(self.lang)} {notice}".strip()
        return f"{feedback.summary(self.marks, self.lang)} {notice}".strip()

    def _own_summary(self) -> list[Phrase]:
        """The student types only the values that they have, so no blank is held against them."""
        counts = Counter(self.states.values())
        if not counts:
            return [words.NOTHING_TYPED]
        tally = (phrase(n=counts[state]) for state, phrase in words.TALLY.items() if counts[state])
        said = words.OF_YOURS(n=len(self.states), tally=in_turn(tally, ", "))
        if counts.keys() == {"correct"}:
            said = words.ALL_RIGHT(n=len(self.states))
        return [said, *feedback.conventions(self.marks)]

    def _key(self, name: str) -> Key:
        typed = read_name(name)
        q = self.working.notation.find(typed)
        assert q
        return Key(typed.update, q)

    def _line(self, name: str) -> Line:
        return Replay(self.working).from_own_values(self._key(name))

    def _paragraph(self, phrase: Phrase) -> str:
        return tag("p", phrase.to(self.lang))

    def _button(self, label: Phrase, action: str) -> str:
        return f'<button type="button" {action}>{label.to(self.lang)}</button>'
