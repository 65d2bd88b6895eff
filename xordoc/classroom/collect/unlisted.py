"""Who is in a class that has no list: whoever the hand-ins say."""

from collections.abc import Hashable, Mapping

from xordoc.classroom.collect.fitting import Fitting
from xordoc.classroom.collect.hand_in import HandIn
from xordoc.classroom.collect.owners import Match, with_copies
from xordoc.classroom.collect.roster import without_common_words
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.lists.students import Student, words_of
from xordoc.words import Phrase


def signed(hand_in: HandIn) -> Student:
    """As it says, unless a platform says otherwise. With no name inside, as its path says."""
    who, origin = hand_in.who, hand_in.origin
    if upload := origin.upload:
        typed, recorded = (sorted("".join(words_of(name))) for name in (who.name, upload.name))
        return who if typed == recorded else Student(upload.name, problem=who.problem)
    if who.called or not (origin.file and hand_in.is_alone):
        return who
    stem = origin.file.stem
    names = [*map(without_common_words, [stem, *origin.folders[:-1]]), stem]
    return Student(next(filter(None, names), ""), problem=who.problem)


def by_themselves(
    dealt: Dealt, faults: Mapping[HandIn, Phrase | None], fitting: Fitting
) -> tuple[list[Student], list[Match]]:
    """A name alone does not make two rows one person: they may be namesakes.

    Nor does an email alone, since one person may have typed in several students' answers.
    """
    is_one_file = len({each.origin.file for each in faults}) == 1
    students: list[Student] = []
    known: dict[Hashable, int] = {}
    matches = []
    for each, fault in faults.items():
        who, upload = each.who if is_one_file else signed(each), each.origin.upload
        if fault and not (each.answers or upload):  # such as a teacher's notes among the sheets
            matches.append(Match(each, fault))
            continue
        name = frozenset(words_of(who.name))
        keys: list[Hashable] = [(key.casefold(), name) for key in (who.id, who.email) if key]
        if not keys and name and who.problem and (each.time or not is_one_file):
            keys = [(name, dealt.name_of(who.problem))]
        if upload and not is_one_file:
            keys = [upload.uploader]
        owner = next((known[key] for key in keys if key in known), len(students))
        if owner == len(students):
            students.append(who)
        known |= dict.fromkeys(keys, owner)
        problem = dealt.name_of(who.problem)
        fitted = frozenset[str]() if fault or problem is None else fitting.problems(each, [problem])
        matches.append(Match(each, fault, owner, problem, fitted))
    return students, with_copies(matches, fitting)
