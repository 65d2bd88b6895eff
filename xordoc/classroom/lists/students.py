"""A student, and how one is named on a page and in a file's name."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from xordoc.render.typeset.tables import FORMULA_STARTS

MAX_STUDENTS = 10_000
ID_ENDING = 4  # the characters of an id that a page may show
LONGEST_PART = 60  # bytes; a whole file name may take 255


class Student(NamedTuple):
    """As a list has them, or as a sheet says. What is not known is empty."""

    name: str = ""
    id: str = ""
    email: str = ""
    problem: str = ""
    group: str = ""

    @property
    def called(self) -> str:
        return self.name or self.email or self.id


def tidy(text: str) -> str:
    """On one line, and without the apostrophe that keeps it from running as a formula."""
    unprintable = r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
    text = " ".join(re.sub(unprintable, " ", text).split())
    return text[1:] if text[:1] == "'" and text[1:].startswith(FORMULA_STARTS) else text


def words_of(text: str) -> list[str]:
    """Without regard to case, accents or punctuation.

    >>> words_of("NÚÑEZ-Peña, José")
    ['nunez', 'pena', 'jose']
    """
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return re.findall(r"[^\W_]+", bare.casefold())


def labels(students: Sequence[Student]) -> list[str]:
    """Each name, and for namesakes as little more as tells them apart.

    >>> labels([Student("Ana", "2001001"), Student("Ana", "2001002"), Student("Bo", "2001003")])
    ['Ana (…1001)', 'Ana (…1002)', 'Bo']
    """
    names = Counter(student.called for student in students)
    endings = Counter((student.name, student.id[-ID_ENDING:]) for student in students)

    def label(student: Student) -> str:
        more, ending = student.id or student.email.partition("@")[0], student.id[-ID_ENDING:]
        if ending != student.id and endings[student.name, ending] == 1:
            more = f"…{ending}"
        is_shared = student.name and names[student.name] > 1
        return f"{student.name} ({more})" if is_shared and more else student.called

    return list(map(label, students))


def file_stem(student: Student) -> str:
    """A name for a file of theirs, which is safe on any system.

    >>> file_stem(Student("../Núñez, Ana", "007", "", "p01")), file_stem(Student("Con"))
    ('Núñez-Ana_007_p01', 'Con_')
    """

    def part(text: str) -> str:
        joined = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text)))
        encoding = sys.getfilesystemencoding()
        return joined.encode(encoding, "ignore")[:LONGEST_PART].decode(encoding, "ignore")

    parts = (student.name, student.id or student.email.partition("@")[0], student.problem)
    stem = "_".join(filter(None, map(part, parts)))
    is_reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)?", stem, re.IGNORECASE)  # by Windows
    return f"{stem}_" if is_reserved else stem


def distinct(stems: Iterable[str]) -> list[str]:
    """Numbered where a disk that ignores case would take two for one.

    >>> distinct(["Ana", "ANA", "Bo"])
    ['Ana', 'ANA (2)', 'Bo']
    """
    seen: Counter[str] = Counter()
    result = []
    for stem in stems:
        seen[key := stem.casefold()] += 1
        result.append(stem if seen[key] == 1 else f"{stem} ({seen[key]})")
    return result
