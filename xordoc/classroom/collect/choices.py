"""The hand-ins that a teacher has given to someone, in the quiz's list."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from unicodedata import normalize

from xordoc.classroom.collect.hand_in import HandIn
from xordoc.classroom.lists.quiz_list import QuizList
from xordoc.classroom.lists.students import tidy
from xordoc.errors import InputError
from xordoc.words import grading as words


def chosen_hand_ins(quiz_list: QuizList, hand_ins: Sequence[HandIn]) -> dict[HandIn, int]:
    """Each with its student's place. The end of a path is enough, if it is unique."""
    wanted = {n: d.hand_in for n, d in enumerate(quiz_list.decisions) if d.hand_in}
    by_ending = defaultdict(list)
    for each in hand_ins if wanted else ():
        parts = _parts(each.origin.file.absolute().as_posix()) if each.origin.file else ()
        rows = [f":{each.row}"] if each.row else []
        if each.is_alone:
            rows.append("")  # the file's name is enough
        for n in range(len(parts)):
            for row in rows:
                by_ending["/".join(parts[n:]) + row].append(each)
    chosen: dict[HandIn, int] = {}
    for place, text in wanted.items():
        found = by_ending["/".join(_parts(text))]
        found = [each for each in found if each.place == text] or found
        if len(found) == 1 and chosen.setdefault(found[0], place) != place:
            raise InputError(words.CHOSEN_TWICE(path=quiz_list.path, place=text))
    return chosen


def _parts(path: str) -> tuple[str, ...]:
    parts = PurePosixPath(normalize("NFC", tidy(path)).replace("\\", "/").casefold()).parts
    return tuple(part for part in parts if part not in ("/", ".."))
