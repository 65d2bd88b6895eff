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
from xordoc.marking.marks import mark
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
    def __init__(
        self, exercise: Exercise, answers: dict[str, str], hints: dict[str, int], lang: str
    ) -> None:
        self.exercise, self.hints, self.lang = exercise, hints, lang
        self.marks = mark(exercise.problem, exercise.counted(answers), under_way=True)
        self.working = self.marks.reading.working
        # One's own exercise has no points to earn.
        self.states = self.marks.cells if exercise.is_own else feedback.shown_states(self.marks)

    def verdicts(self) -> dict[str, str]:
        filled = {name: state for name, state in self.states.items() if state != "blank"}
        return {
            name: tag("b", STATES[state].to(self.lang)) + self._reasons.get(name, "")
            for name, state in filled.items()
        }

    @cached_property
    def _reasons(self) -> dict[str, str]:
        """A wrong cell gets its diagnosis, and its result only when that is asked for."""
        unreadable = [name for name, state in self.states.items() if state == "unreadable"]
        unearned = [name for name, state in self.states.items() if state == "unearned"]
        reasons = dict.fromkeys(unreadable, self._paragraph(words.NOT_A_NUMBER))
        reasons |= dict.fromkeys(unearned[:1], self._paragraph(NO_EVIDENCE))
        explanations = feedback.explanations(self.marks, self.lang)
        offer = (
            f'<button type="button" data-depth="{RESULT}">{words.SHOW_IT.to(self.lang)}</button>'
        )
        for finding, explanation in zip(self.marks.mistakes, explanations):
            is_shown = self.hints.get(finding.at) == RESULT
            reasons |= dict.fromkeys(
                finding.again, self._paragraph(words.SAME_MISTAKE(at=finding.at))
            )
            reasons[finding.at] = (
                explanation.body() if is_shown else explanation.diagnosis() + offer
            )
        return reasons

    def hint(self, name: str) -> dict[str, str]:
        """Its `html`, and what its button does `next`."""
        depth, problem = self.hints[name], self.exercise.problem
        parts = [self._paragraph(reason(problem, self._key(name).quantity))]
        is_in_the_verdict = depth == RESULT and any(m.at == name for m in self.marks.mistakes)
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
        counts, kinds = Counter(self.states.values()), {m.kind for m in self.marks.mistakes}
        if not counts:
            return [words.NOTHING_TYPED]
        if counts.keys() == {"correct"}:
            return [words.ALL_RIGHT(n=counts["correct"]), *feedback.conventions(self.marks)]
        tally = (phrase(n=counts[state]) for state, phrase in words.TALLY.items() if counts[state])
        said = [words.OF_YOURS(n=len(self.states), tally=in_turn(tally, ", "))]
        said += feedback.first_faults(self.marks)
        if SLIP in kinds:
            said.append(words.LOOK_AT_GIVENS)
        if TOO_FEW in kinds:
            said.append(words.SET_DECIMALS)
        return [*said, *feedback.conventions(self.marks)]

    def _key(self, name: str) -> Key:
        typed = read_name(name)
        q = self.working.notation.find(typed)
        assert q
        return Key(typed.update, q)

    def _line(self, name: str) -> Line:
        return Replay(self.working).from_own_values(self._key(name))

    def _paragraph(self, phrase: Phrase) -> str:
        return tag("p", phrase.to(self.lang))
