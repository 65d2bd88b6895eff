"""Finding the cause of each wrong cell: too few decimals, a mistake of understanding or a slip."""

from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from math import isclose

from xordoc.engine.quantities import OFFSETS
from xordoc.marking.chance import CUSTOMARY, is_no_accident
from xordoc.marking.follow import Walk, span
from xordoc.marking.intervals import meet
from xordoc.marking.lapses import Search, may_give, route_to
from xordoc.marking.mistakes import applying, possible
from xordoc.marking.mistakes.conventions import ADDING_CONVENTION
from xordoc.marking.mistakes.edits import Mistake, changes
from xordoc.marking.verdicts import Verdicts, blank_sources, judge
from xordoc.marking.working import COARSEST, Key

Theory = tuple[Mistake, ...]  # the mistakes at work, the one in question last

SLIP, TOO_FEW = "slip", "too-few-decimals"
GROSS = 0.1  # a difference that no wrong digit after the first decimal makes
FEW = 3  # wrong cells, which two mistakes might both give
FAR = 0.2  # a one-decimal value that is out by more is not just rounded


@dataclass(eq=False)
class Cause:
    """One mistake or slip, and the wrong cells that it accounts for, in order."""

    kinds: list[str]  # several, where they fit equally well
    mistakes: Theory = ()
    cells: list[Key] = field(default_factory=list)


def diagnose(verdicts: Verdicts) -> list[Cause]:
    """The causes, in the order in which they first show."""
    wrong, idle = verdicts.wrong, verdicts.walk.working.idle
    if not wrong:
        return []
    lenient = _as_shown(verdicts)
    unexcused = [key for key in wrong if lenient.states[key] == "wrong" or _is_far(lenient, key)]
    cause_of = Inquiry(_as_written(verdicts)).causes(unexcused)
    if _rounds_too_early(verdicts, set(cause_of.values())):
        cause_of = {}
    too_few = Cause([TOO_FEW])
    for key in wrong:
        if key not in cause_of:
            earlier = cause_of.get(verdicts.blame.get(key, key)) if key in idle else None
            cause_of[key] = earlier or too_few
        cause_of[key].cells.append(key)
    return list(dict.fromkeys(cause_of[key] for key in wrong))


def _is_far(lenient: Verdicts, key: Key) -> bool:
    """At one decimal the margins of the unwritten steps add up to cover nearly any number."""
    working = lenient.walk.working
    gap, size = abs(working.cells[key].value - working.truth[key]), abs(working.truth[key])
    is_loose = lenient.walk.decimals == 1 and lenient.states[key] == "correct"
    return is_loose and gap > FAR * max(1, size)


def _as_shown(verdicts: Verdicts) -> Verdicts:
    """The verdicts at the decimals that the sheet shows. What is right there has no other fault."""
    working = verdicts.walk.working
    worked = [c.significant_decimals for k, c in working.cells.items() if k not in working.idle]
    shown = max([1, *worked] if worked else [2, *(c.decimals for c in working.cells.values())])
    if shown >= verdicts.walk.decimals or working.is_exact_at(shown):
        return verdicts
    lenient = judge(working, shown)
    return lenient if worked or not lenient.wrong else verdicts


def _as_written(verdicts: Verdicts) -> Verdicts:
    """Those that a mistake is held to: the sheet's own decimals, but one is too few to tell."""
    working = verdicts.walk.working
    longest = max(2, *(cell.decimals for cell in working.cells.values()))
    return judge(working, longest) if longest < verdicts.walk.decimals else verdicts


def _rounds_too_early(verdicts: Verdicts, causes: set[Cause]) -> bool:
    """Whether the slips are all one habit: long results, worked from shortened operands."""
    working, decimals = verdicts.walk.working, verdicts.walk.decimals
    only_weights = working.only_weights
    if decimals == CUSTOMARY and only_weights:
        return False  # one slip in a blank line would look the same
    coarser = min(decimals - 1, CUSTOMARY)
    slips = sum(cause.kinds == [SLIP] for cause in causes)
    habit = slips >= (1 if only_weights else 2)
    return habit and coarser >= COARSEST - 1 and not judge(working, coarser).wrong


class Inquiry:
    """Takes the wrong cells in order, and gives each the mistake that explains most."""

    def __init__(self, verdicts: Verdicts) -> None:
        self.verdicts, self.working = verdicts, verdicts.walk.working
        self._wrong = verdicts.wrong
        self._walk_with = cache(partial(Walk, self.working, verdicts.walk.decimals))
        self._bears_out = cache(self._is_borne_out)
        self._misfits = cache(self._count_misfits)
        self._habits = applying(self.working.shorthand)
        self._search = cache(lambda theory: Search(self.walk(theory)))
        self._lapses = cache(self._lapses_giving)
        self.named: list[Cause] = []
        self.cause_of: dict[Key, Cause] = {}
        self.no_work: Cause | None = None

    def causes(self, wrong: list[Key]) -> dict[Key, Cause]:
        """It leaves out the cells that are only too short."""
        for key in wrong:
            cause = self._cause(key)
            if cause.mistakes or not self._is_shortened(key):
                self.cause_of[key] = cause
        return self.cause_of

    def walk(self, theory: Theory) -> Walk:
        return self._walk_with(theory) if theory else self.verdicts.walk

    def _is_shortened(self, key: Key) -> bool:
        """Whether it is the right value, with decimals that it does have cut off."""
        cell, walk = self.working.cells[key], self.verdicts.walk
        expected = walk[key].expected
        if key in self.working.idle or not 0 < cell.decimals < min(COARSEST, walk.decimals):
            return False
        exact = all(isclose(bound, round(bound, cell.decimals)) for bound in expected)
        return not exact and meet(span(cell, cell.decimals), expected)

    def _cause(self, key: Key) -> Cause:
        if not self._takes_no_work(key):
            return self._mistake(key) or Cause([SLIP])
        if self._may_be_meant(key) and (mistake := self._mistake(key)):
            return mistake
        if key not in self.working.idle:
            return Cause([SLIP])
        if earlier := self.cause_of.get(self.verdicts.blame.get(key, key)):
            return earlier
        self.no_work = self.no_work or Cause([SLIP])
        return self.no_work

    def _takes_no_work(self, key: Key) -> bool:
        """Among formulas, some mistake or other gives a 1 in nearly any line."""
        is_a_one = self.working.problem.formulas and self.working.cells[key].value == 1
        return key in self.working.idle or bool(is_a_one)

    def _may_be_meant(self, key: Key) -> bool:
        """Where work is plainly missing, a zero needs no cleverer explanation."""
        written = (k.quantity.of for k in self.working.cells)
        only_offsets = all(q and q.kind in OFFSETS for q in written)
        return not self.no_work and (only_offsets or self._shows_work or self._recurs(key))

    @cached_property
    def _shows_work(self) -> bool:
        sound = (key for key, state in self.verdicts.states.items() if state != "wrong")
        return not all(map(self._takes_no_work, sound))

    def _recurs(self, key: Key) -> bool:
        """Whether a mistake that gives this cell also gives another, which did take work."""
        worked = [other for other in self._wrong if not self._takes_no_work(other)]
        theories = self._best_theories(key) if worked else []
        return any(self.walk(theory)[other].holds for theory in theories for other in worked)

    def _mistake(self, key: Key) -> Cause | None:
        for cause in self.named:
            if self.walk(cause.mistakes)[key].holds:
                return cause
        best = self._best_theories(key)
        if not best:
            return None
        kinds = list(dict.fromkeys(theory[-1].kind for theory in best))
        for cause in self.named:
            if cause.kinds[0] in kinds:
                return cause
        self.named.append(Cause(kinds, best[0]))
        return self.named[-1]

    def _best_theories(self, key: Key) -> list[Theory]:
        """One more mistake beside those already found or, failing that, one alone."""
        active, suspects = self.named[-1].mistakes if self.named else (), self._suspects(key)
        together = [(*(a for a in active if a.kind != m.kind), m) for m in suspects]
        for beside, theories in ((active, together), ((), [(m,) for m in suspects])):
            fitting = [theory for theory in theories if self._gives(theory, key)]
            if not any(map(self._is_beyond_doubt, fitting)):
                fitting = self._in_precedence(fitting, self._lapses(beside, key))
            if fitting:
                fewest = min(map(self._misfits, fitting))
                return [theory for theory in fitting if self._misfits(theory) == fewest]
        return []

    def _in_precedence(self, others: list[Theory], lapsed: list[Theory]) -> list[Theory]:
        """A lapse comes last, unless it is a habit that takes fewer lines to go wrong."""

        def lines(theory: Theory) -> int:
            return len(changes(self.working.shorthand, theory[-1:]))

        fewest = min(map(lines, others), default=0)
        plainer = [t for t in lapsed if t[-1] in self._habits and lines(t) < fewest]
        return list(dict.fromkeys([*plainer, *others, *lapsed]))

    def _gives(self, theory: Theory, key: Key) -> bool:
        if not (self.walk(theory)[key].holds and self._bears_out(theory, key.update)):
            return False
        return self._is_beyond_doubt(theory) or self._is_no_accident(theory, is_a_lapse=False)

    def _is_beyond_doubt(self, theory: Theory) -> bool:
        """Whether it gives all the cells, and too many wrong ones for that to be chance."""
        return len(self._wrong) > FEW and not self._misfits(theory)

    def _lapses_giving(self, active: Theory, key: Key) -> list[Theory]:
        found = self._search(active).giving(key)
        if self._inherits(key):  # a habit may then have done its harm in any update
            found = list(dict.fromkeys([*self._habits, *found]))
        theories = ((*active, lapse) for lapse in found if lapse not in active)
        giving = (theory for theory in theories if self._gives(theory, key))
        return [theory for theory in giving if self._is_no_accident(theory, is_a_lapse=True)]

    def _is_no_accident(self, theory: Theory, is_a_lapse: bool) -> bool:
        return is_no_accident(self.walk(theory[:-1]), self.walk(theory), self._wrong, is_a_lapse)

    def _is_borne_out(self, theory: Theory, update: int) -> bool:
        """Whether the cells that the last mistake would move have moved, and mostly to there."""
        without, with_it = self.walk(theory[:-1]), self.walk(theory)
        explained = missed = 0
        hidden = self.working.only_weights  # one unseen slip moves many, and some will match
        may_be_mended = self._stands_alone(theory[-1], update)
        for key in (Key(update, quantity) for quantity in self.working.by_update[update]):
            if may_be_mended and self.verdicts.states[key] == "correct":
                continue
            before, after = without[key], with_it[key]
            if before.holds and not after.holds:
                return False
            explained += after.holds and not before.holds
            missed += not after.holds and (hidden or after.expected != before.expected)
        return explained > 2 * missed

    def _stands_alone(self, mistake: Mistake, update: int) -> bool:
        """Whether it is in one written line, which is too far off to have been miscopied."""
        key = mistake.line and Key(update, mistake.line)
        if not (key and key in self.working.cells):
            return False
        return abs(self.working.cells[key].value - self.working.truth[key]) > GROSS

    def _count_misfits(self, theory: Theory) -> int:
        return sum(not self.walk(theory)[key].holds for key in self.working.cells)

    def _suspects(self, key: Key) -> list[Mistake]:
        """The mistakes that can reach a cell without passing through another written one."""
        shorthand, written = self.working.shorthand, self.working.by_update
        sources = blank_sources(shorthand, key.quantity, frozenset(written[key.update]))
        inherits = self._inherits(key)
        adds = ADDING_CONVENTION in self.working.conventions
        reaching = [
            mistake
            for mistake in possible(shorthand)
            if not (adds and mistake.kind == "sign")
            if inherits or not sources.isdisjoint(changes(shorthand, (mistake,), key.update))
        ]
        if inherits or [key] != self._wrong[:1]:
            return reaching
        route = route_to(self.working, key)  # all is well up to there, so there is no need to walk
        return [
            mistake
            for mistake in reaching
            if mistake.kind == "updated-weights"  # it reads lines that are off the route
            or may_give(self.verdicts.walk, mistake, route, route)
        ]

    def _inherits(self, key: Key) -> bool:
        """Whether blank lines lead to a cell from the update before."""
        shorthand, written = self.working.shorthand, self.working.by_update
        sources = blank_sources(shorthand, key.quantity, frozenset(written[key.update]))
        before, state = written.get(key.update - 1, {}), shorthand.model.state
        return key.update > 1 and any(
            left is not q and q in sources and left not in before for q, left in state.items()
        )
