"""An exercise on the practice page: its problem, and the cells that it asks for."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from xordoc.browser.practice.levels import exercise_of, first_draw, title_of
from xordoc.browser.state import State, problem_of, whole
from xordoc.classroom.deal.asking import MOST_CELLS, cells_of, showing
from xordoc.classroom.deal.homework import STYLE, Homework
from xordoc.engine.quantities import Quantity, dE_d, error, output, owner, updated
from xordoc.errors import InputError
from xordoc.marking.working import Key
from xordoc.notation.shorthand import FACTORS, Shorthand
from xordoc.problems import links
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step, check_length, steps
from xordoc.problems.validation import at_most
from xordoc.words import Phrase, verbatim
from xordoc.words import practice as words
from xordoc.words.problem import DAMAGED_LINK
from xordoc.words.sheets import CELLS

EXAM, OWN = "exam", "own"


@dataclass(frozen=True)
class Exercise:
    link: str  # a link keeps its own text, under which the answers are stored
    problem: Problem
    level: int | None = None
    style: str = ""
    homework: Homework | None = None

    @property
    def is_exam(self) -> bool:
        return self.style == EXAM

    @property
    def is_own(self) -> bool:
        """It was typed in to be checked, and none of its cells has to be filled."""
        return self.style == OWN

    @property
    def has_hints(self) -> bool:
        return not (self.is_exam or self.homework)

    @property
    def state(self) -> State:
        """What the address holds."""
        if self.homework:
            return self.homework.state(self.link)
        level = "" if self.level is None else str(self.level)
        state = {"problem": self.link, "level": level, "style": self.style}
        return {key: text for key, text in state.items() if text}

    @property
    def stored_as(self) -> str:
        """Homework is kept apart for each student, since some share a computer and a problem."""
        whose = [STYLE, *self.homework.signature] if self.homework else []
        return ":".join([*whose, self.link])

    @property
    def title(self) -> Phrase:
        if self.homework:
            title = self.homework.title
            return verbatim(title) if title else words.TO_HAND_IN
        if self.level is None:
            return words.OWN_EXERCISE
        return title_of(self.level)

    @property
    def shorthand(self) -> Shorthand:
        """The first level asks for each factor alone, as the lesson works them."""
        if self.homework:
            return showing(self.problem, self._homework_cells)
        if self.is_own:  # a book may write either, whatever its notation
            return self.problem.naming.shorthand.showing({"gradient", "change"})
        return self.problem.naming.shorthand.showing(FACTORS if self.level == 1 else ())

    @cached_property
    def steps(self) -> list[Step]:
        """As many whole updates as fit, and one at least."""
        fitting = max(1, MOST_CELLS // self.shorthand.line_count)
        last = min(fitting, self.problem.updates)
        if self.homework:
            last = self._homework_cells[-1].update
        elif self.is_own and last == self.problem.updates and self.problem.model.learns:
            last += 1  # many exercises end by asking whether the error has fallen
        return list(steps(self.problem, self.shorthand, last=last))

    @cached_property
    def asked(self) -> list[tuple[Step, list[Quantity]]]:
        if self.homework:
            updates = groupby(self._homework_cells, lambda key: key.update)
            return [(self.steps[n - 1], [key.quantity for key in keys]) for n, keys in updates]
        every = [line.target for line in self.shorthand.lines]
        if self.is_exam:
            final = _final_values(self.steps[-1])
            return [(self.steps[-1], [q for q in every if q in final])]
        if len(every) > MOST_CELLS:
            ends = (q for q in every if q is self.problem.model.result or q.kind == every[-1].kind)
            every = list(ends)[:MOST_CELLS]
        return [(step, [q for q in every if q in step.known]) for step in self.steps]

    @cached_property
    def factored(self) -> Shorthand | None:
        """The lines that a gradient opens into, unless the sheet is to have none."""
        if not self.has_hints or self.shorthand.line_count > MOST_CELLS:
            return None
        return self.shorthand.showing({*FACTORS, "third factor"})

    def counted(self, answers: dict[str, str]) -> dict[str, str]:
        """The cells that have to be filled, and any others that are."""
        name = self.problem.naming.name
        asked = {name(q, step.number) for step, some in self.asked for q in some}
        required = set() if self.is_own else asked
        return {cell: text for cell, text in answers.items() if cell in required or text.strip()}

    @property
    def notice(self) -> Phrase | None:
        """What is left out of a long problem."""
        if self.homework:
            return None
        cells = self.shorthand.line_count
        if cells > MOST_CELLS and not self.is_exam:
            return words.SOME_CELLS(cells=cells, asked=len(self.asked[0][1]))
        if len(self.steps) < self.problem.updates:
            return words.FIRST_UPDATES(updates=self.problem.updates, asked=len(self.steps))
        return None

    @cached_property
    def _homework_cells(self) -> list[Key]:
        cells = cells_of(self.problem, self.homework.ask if self.homework else ())
        at_most(len(cells), MOST_CELLS, CELLS)
        return cells


def _final_values(step: Step) -> set[Quantity]:
    """An output, the error, the weight of each layer that moves most, and the bias that does.

    Of formulas, the last one's value and all that is found for the givens.
    """
    if step.problem.formulas:
        graph = step.problem.graph
        gradients = map(graph.gradient, graph.trained or graph.parameters)
        return {graph.result, *gradients, *map(updated, graph.trained)}
    net, known = step.problem.network, step.known
    outputs = [output(neuron, net.rows[0]) for neuron in net.neurons(net.depth)]
    if not net.has_targets:
        return set(outputs)
    result_of = updated if net.learns else dE_d

    def movement(p: Quantity) -> float:
        return abs(known[updated(p)] - known[p] if net.learns else known[dE_d(p)])

    by_movement = sorted(net.trained, key=movement)
    chosen = {owner(p).layer if p.kind == "weight" else "offset": p for p in by_movement}
    return {outputs[0], error(), *map(result_of, chosen.values())}


def opened(state: State) -> Exercise:
    """That of a link, of a bundled `example`, or of a `level` and a `deal` or a `seed`."""
    level = whole(state, "level", 0, 0, len(words.LEVELS) - 1) if "level" in state else None
    if "problem" in state or "example" in state:
        problem = problem_of(state)
    elif level is not None:
        if "deal" in state:
            problem = exercise_of(level, whole(state, "deal", 0, 0, 2**32))
        else:
            problem = first_draw(level, whole(state, "seed", 0, 0, 2**32))
    else:
        raise InputError(DAMAGED_LINK)
    at_most(len(problem.inputs), MOST_CELLS, words.ROWS)
    check_length(problem.naming.shorthand, 1)
    link = state.get("problem") or links.pack(problem)
    style = state["style"] if state.get("style") in (EXAM, OWN) else ""
    return Exercise(link, problem, level, style, Homework.of(state))
