"""A class list with no header: one student to a line, perhaps with an id and an email."""

import re
from collections.abc import Callable
from itertools import takewhile, zip_longest

from xordoc.classroom.formats.grid import Grid
from xordoc.classroom.formats.quotes import refuse_joined_rows
from xordoc.classroom.lists.students import Student, tidy
from xordoc.errors import InputError
from xordoc.words import Phrase, listing
from xordoc.words import lists as words

EMAIL = re.compile(r"[<(]?(?<![\w.+'-])([\w.+'-]+@[\w-]+(?:\.[\w-]+)+)[>)]?")
BULLET = re.compile(r"\d{1,3}[.)] +|[•*] +")
# "Gil, Ana" is one name. A comma with no space after it parts columns, as a tab does.
BETWEEN = re.compile(r"[\t|]|,(?! )|(?<=\d{3}), |, (?=\d{3})|(?<=\d{4}) | (?=\d{6})")
ID = re.compile(r"[A-Za-z]{0,3}\d[\d.-]*[A-Za-z]?")
TITLE = re.compile(r"\b(lista|listado|list|roster|curso|course|grupo|group|20\d\d)\b|:", re.I)
TITLE_LINES = 5
GROUP = re.compile(
    r"(grupo|group|secci[oó]n|section|paralelo|comisi[oó]n)\b[^\d@]*\d{0,4}\D{0,3}$", re.I
)


def read_lines(grid: Grid) -> tuple[list[Student], list[Phrase]]:
    refuse_joined_rows(grid, 0, 1, [0])
    lines, groups, group = [], [], ""
    for row, below in zip_longest(grid.rows.values(), list(grid.rows.values())[1:]):
        line = "\t".join(map(tidy, "\t".join(row).split("\t"))).strip()
        if heads_a_group(row, below):
            group = line.rstrip(":")
        else:
            lines.append(line)
            groups.append(group)
    titles = _titles(lines)
    parsed = [_parsed(line, n) for n, line in enumerate(lines[len(titles) :], 1)]
    if 2 * sum(not is_clear for _, is_clear in parsed) > len(parsed):
        raise InputError(words.unclear("name", BETWEEN.split(titles[-1] if titles else lines[0])))
    grouped = zip(parsed, groups[len(titles) :])
    students = [student._replace(group=group) for (student, _), group in grouped if student.name]
    if not students:
        return [], []
    notes = [words.BY_LINES(first=students[0].name, last=students[-1].name)]
    if titles:
        notes.append(words.ROWS_SKIPPED(rows=listing(titles)))
    if any(groups):
        notes.append(words.GROUPS(names=listing(dict.fromkeys(groups))))
    return students, notes


def heads_a_group(row: list[str], below: list[str] | None) -> bool:
    """“Group A”, over someone who is not a group. A list may also be one of teams."""
    is_alone = sum(map(bool, row)) == 1
    is_group = is_alone and GROUP.match("".join(row))
    return bool(is_group and below and not GROUP.match("".join(below)))


def _titles(lines: list[str]) -> list[str]:
    """The first lines, where they are unlike those below: a title, or a header in other words."""

    def unlike_the_rest(is_odd: Callable[[str], object], rest: list[str]) -> list[str]:
        odd = list(takewhile(is_odd, rest[:TITLE_LINES]))
        below = rest[len(odd) :]
        return odd if len(below) > len(odd) and not any(map(is_odd, below)) else []

    titles = unlike_the_rest(TITLE.search, lines)
    bare = unlike_the_rest(lambda line: not re.search(r"[@\d]", line), lines[len(titles) :])
    if bare and not BETWEEN.search(bare[-1]):
        raise InputError(words.TITLE_OR_STUDENT(text=bare[-1][:80]))
    return titles + bare


def _parsed(line: str, position: int) -> tuple[Student, bool]:
    """A line's student, and whether it was clear which part is which.

    >>> _parsed("007, Gil, Ana <ana@example.org>", 1)
    (Student(name='Gil, Ana', id='007', email='ana@example.org', problem='', group=''), True)
    """
    if bullet := BULLET.match(line):
        line = line[bullet.end() :]
    emails = EMAIL.findall(line)
    pieces = [text for piece in BETWEEN.split(EMAIL.sub("\t", line)) if (text := piece.strip(" ,"))]
    if len(pieces) > 1 and pieces[0] == str(position):
        del pieces[0]
    ids = [piece for piece in pieces if ID.fullmatch(piece) and len(pieces + emails) > 1]
    names = [piece for piece in pieces if piece not in ids]
    if len(names) > 1 or len(ids) > 1 or len(emails) > 1:
        return Student(tidy(line)), False
    student = Student("".join(names), "".join(ids), "".join(emails))
    return student._replace(name=student.called), True
