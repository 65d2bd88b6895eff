"""Whose each hand-in is, by the quiz's list, or why that is in doubt."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from xordoc.classroom.collect.choices import chosen_hand_ins
from xordoc.classroom.collect.fitting import MOST_TRIED, Fitting
from xordoc.classroom.collect.hand_in import HandIn, Origin
from xordoc.classroom.collect.roster import NOBODY, Clues, Places, Roster
from xordoc.classroom.deal.dealt import Dealt
from xordoc.words import Phrase
from xordoc.words import grading as words


class Match(NamedTuple):
    """What was found of one hand-in. Students are known by their places on the list."""

    hand_in: HandIn
    fault: Phrase | None  # why it cannot be marked
    owner: int | None = None
    problem: str | None = None  # the one to mark it on
    fitted: frozenset[str] = frozenset()  # the problems that its answers fit
    is_contested: bool = False  # something in it points away from its owner
    is_chosen: bool = False  # by the teacher
    doubt: Phrase | None = None  # why it has no owner
    could_be: Places = NOBODY  # nobody, if it could be anyone's

    @property
    def fits_another(self) -> bool:
        return bool(self.fitted) and self.problem not in self.fitted


class Owners:
    """A hand-in is from the one student whom all its clues could mean.

    Failing that, it is from the one of those it names whose problem its answers fit.
    """

    def __init__(self, dealt: Dealt, roster: Roster, fitting: Fitting) -> None:
        self._dealt, self._roster, self._fitting = dealt, roster, fitting
        self._students = dealt.students
        self._taken: dict[Origin, set[int]] = defaultdict(set)

    def match(self, faults: Mapping[HandIn, Phrase | None]) -> list[Match]:
        """`faults` has every hand-in, in the order in which they were read."""
        clues = {hand_in: self._roster.clues(hand_in) for hand_in in faults}
        found = {each: self._by_clues(each, fault, clues[each]) for each, fault in faults.items()}
        matches = with_copies(list((found | self._as_decided(found)).values()), self._fitting)
        shared = {each for each in _on_shared_accounts(matches) if not clues[each].is_recorded}
        answered = {m.owner for m in matches if m.problem in m.fitted and m.hand_in not in shared}
        return [self._vetted(m, clues[m.hand_in], answered, m.hand_in in shared) for m in matches]

    def _as_decided(self, found: Mapping[HandIn, Match]) -> dict[HandIn, Match]:
        """The teacher's choices. One that a deleted row has moved onto another's is void."""
        sent = Counter(match.owner for match in found.values() if not match.hand_in.is_blank)
        decided = {}
        for each, place in chosen_hand_ins(self._dealt.quiz_list, list(found)).items():
            plain, chosen = found[each], self._owned(each, each.fault, place)
            solves_theirs = self._students[place].problem in chosen.fitted
            is_anothers = plain.owner not in (None, place) and not solves_theirs
            is_plainly_so = plain.problem in plain.fitted or sent[plain.owner] == 1
            has_moved = not each.is_alone and is_anothers and is_plainly_so
            if not has_moved:
                decided[each] = chosen._replace(is_chosen=True)
        return decided

    def _vetted(
        self, match: Match, clues: Clues, answered: set[int | None], is_shared: bool
    ) -> Match:
        """The same, or in doubt. Those who have `answered` have work that fits their problem."""
        if match.is_chosen or match.hand_in.is_blank:
            return match
        others = [self._roster.dealt(name) for name in match.fitted - {match.problem}]
        awaited = NOBODY.union(*others).difference(answered)
        fits_a_spare = not all(others)
        if match.owner is None:
            doubt = words.COULD_BE if clues.anyone else words.NOBODYS
        elif awaited or fits_a_spare:
            doubt = words.FITS_ANOTHER
        elif is_shared:
            doubt = words.SHARED_ACCOUNT
        else:
            return match
        named = clues.anyone if match.owner is None else clues.anyone | {match.owner}
        could_be = named | awaited if named else NOBODY
        return match._replace(owner=None, doubt=doubt, could_be=could_be)

    def _by_clues(self, hand_in: HandIn, fault: Phrase | None, clues: Clues) -> Match:
        claimed = self._claimed(hand_in)
        common, dealt_it = clues.common, self._roster.dealt(claimed)
        if not (clues.sets or hand_in.who.called or hand_in.origin.upload or fault):
            common = dealt_it  # a problem's name is all that some sheets have
        if len(common) > 1 and hand_in.origin.is_the_quizs:
            common = self._next_row(common & dealt_it, self._taken[hand_in.origin]) or common
        is_contested = any(not places & common for places in [*clues.sets, dealt_it or common])
        if len(common) == 1:
            return self._owned(hand_in, fault, min(common))._replace(is_contested=is_contested)
        named = clues.anyone
        some = islice(common or named, MOST_TRIED + 1)
        likely = {self._students[place].problem for place in some}
        fitted = frozenset[str]() if fault else self._fitting.problems(hand_in, likely)
        by_fit = named & NOBODY.union(*map(self._roster.dealt, fitted))
        found = (by_fit & common) or by_fit or (common & dealt_it)
        if len(found) != 1:
            return Match(hand_in, fault, fitted=fitted)
        owner = min(found)
        problem = self._students[owner].problem
        return Match(hand_in, fault, owner, problem, fitted, is_contested=owner not in common)

    def _owned(self, hand_in: HandIn, fault: Phrase | None, owner: int) -> Match:
        """The problem that a teacher types is believed, unless only the list's one fits."""
        listed, claimed = self._students[owner].problem, self._claimed(hand_in)
        if fault:
            return Match(hand_in, fault, owner, listed)
        fitted = self._fitting.problems(hand_in, dict.fromkeys([listed, claimed or listed]))
        is_believed = hand_in.origin.is_the_quizs and (claimed in fitted or listed not in fitted)
        return Match(hand_in, None, owner, claimed if claimed and is_believed else listed, fitted)

    def _claimed(self, hand_in: HandIn) -> str | None:
        return self._dealt.name_of(hand_in.who.problem) if hand_in.who.problem else None

    def _next_row(self, places: Places, taken: set[int]) -> Places:
        """The quiz's own sheet has namesakes with one problem and no id in the list's order."""
        if len({self._students[place] for place in places}) != 1:
            return places
        taken.add(place := min(places - taken or places))
        return frozenset([place])


def with_copies(matches: Sequence[Match], fitting: Fitting) -> list[Match]:
    """Work with too many slips to fit any problem still gives away a copy of it."""
    marked = ((m.hand_in, m.problem) for m in matches if m.problem is not None and not m.fault)
    found = fitting.originals(marked)
    return [
        m._replace(fitted=m.fitted or frozenset([found[m.hand_in]])) if m.hand_in in found else m
        for m in matches
    ]


def _on_shared_accounts(matches: Sequence[Match]) -> set[HandIn]:
    """An account is one student's, and a student has one account."""
    uploads = [
        (m.hand_in, m.owner, upload)
        for m in matches
        if m.owner is not None and (upload := m.hand_in.origin.upload)
    ]
    owners, accounts = defaultdict(set), defaultdict(set)
    for _, owner, upload in uploads:
        owners[upload.uploader].add(owner)
        accounts[owner, upload.platform].add(upload.account)
    return {
        hand_in
        for hand_in, owner, upload in uploads
        if len(owners[upload.uploader]) > 1 or len(accounts[owner, upload.platform]) > 1
    }
