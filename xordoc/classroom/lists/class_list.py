"""Reading a class list, as a platform or a registrar exports it or as a teacher types it."""

import re
from dataclasses import dataclass, field
from itertools import islice

from xordoc.classroom.formats.grid import Grid
from xordoc.classroom.formats.quotes import refuse_joined_rows
from xordoc.classroom.formats.spreadsheets import grids
from xordoc.classroom.lists import columns as table
from xordoc.classroom.lists import vetting
from xordoc.classroom.lists.columns import TOP_ROWS, Chosen, Columns, Row
from xordoc.classroom.lists.headings import role_of
from xordoc.classroom.lists.plain_list import read_lines
from xordoc.classroom.lists.students import MAX_STUDENTS, Student, words_of
from xordoc.errors import InputError
from xordoc.problems.file import FilePath, naming, read_bytes
from xordoc.problems.validation import at_most
from xordoc.words import Phrase, listing
from xordoc.words import lists as words
from xordoc.words.sheets import NO_STUDENTS, STUDENTS

# Rows of Canvas's export, by their words in alphabetical order.
NOT_PEOPLE = ("points possible", "posibles puntos", "student test", "de estudiante prueba")
OF_CANVAS = ({"id", "sis login id"}, {"student", "id", "section"})
CAPTION = re.compile(
    r"(grupo|group|secci[oó]n|section|generad[oa]|p[aá]gina|firma|signature|docente)\b|.*:", re.I
)
TOTAL = re.compile(r"(total|promedio|average)\b(?![@.])", re.I)


@dataclass
class ClassList:
    students: list[Student] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)  # what was read, and what was not
    canvas_ids: dict[str, str] = field(default_factory=dict)  # Canvas's own, by the id

    @property
    def padded_ids(self) -> list[str]:
        """Those that begin with a zero, unless they would be another's without it."""
        ids = {student.id for student in self.students}
        return sorted(id for id in ids if id.startswith("0") and id.lstrip("0") not in ids)


def read_list(path: FilePath, chosen: Chosen) -> ClassList:
    """Every visible tab that has a header, or else the one tab's lines."""
    data = read_bytes(path)
    with naming(path):
        tabs = [tab for tab in grids(data, lambda t: table.is_heading(t, chosen)) if tab.rows]
        headers = [_header(tab, chosen) for tab in tabs]
        listed = _tables(tabs, headers, chosen) if any(headers) else _lines(tabs, chosen)
        at_most(len(listed.students), MAX_STUDENTS, STUDENTS)
        if not listed.students:
            raise InputError(NO_STUDENTS)
        vetting.refuse_rounding(listed.students)
        vetting.refuse_garbling(listed.students)
        listed.students, repeats = vetting.without_repeats(listed.students)
    listed.notes.insert(0, words.READ(count=len(listed.students), path=path))
    listed.notes += vetting.doubts(listed.students, repeats)
    return listed


def read_seats(path: FilePath, padded_ids: list[str]) -> list[Student]:
    """A quiz's own list, with each student's problem. A teacher may have edited it.

    A spreadsheet then drops the zeros that ids begin with, so those are put back.
    """
    data = read_bytes(path)
    with naming(path):
        seats = []
        for tab in grids(data, lambda text: table.is_heading(text, {})):
            if top := _header(tab, {}):
                rows = [row for n, row in tab.rows.items() if n > top]
                columns = table.find_columns(tab.rows[top], rows, {})
                refuse_joined_rows(tab, top, len(tab.rows[top]), columns.of_a_person)
                seats += [seat for seat in map(columns.student, rows) if seat.called]
        at_most(len(seats), MAX_STUDENTS, STUDENTS)
        vetting.refuse_rounding(seats)
        vetting.refuse_repeats(seats)
    whole = {id.lstrip("0"): id for id in padded_ids}
    return [seat._replace(id=seat.id and whole.get(seat.id, seat.id)) for seat in seats]


def _header(tab: Grid, chosen: Chosen) -> int:
    """The row with the most headings, since a title may have one too. 0 if there is none."""

    def merit(n: int) -> tuple[int, int]:
        row = tab.rows[n]
        known = sum(table.is_heading(text, chosen) for text in row if text)
        return (known, sum(map(bool, row))) if known and table.has_chosen(row, chosen) else (0, 0)

    best = max(islice(tab.rows, TOP_ROWS), key=merit, default=0)
    if not (best and merit(best)[0]):
        return 0
    is_lone_id = [role_of(text) for text in tab.rows[best] if text] in (["id"], ["document"])
    below = "".join(tab.rows.get(best + 1, []))
    return 0 if is_lone_id and not re.search(r"\d", below) else best  # Rut is a name too


def _lines(tabs: list[Grid], chosen: Chosen) -> ClassList:
    if not tabs:
        return ClassList()
    if chosen:
        wanted = listing(heading for some in chosen.values() for heading in some)
        top = max(islice(tabs[0].rows.values(), TOP_ROWS), key=len)
        raise InputError(words.NO_SUCH_COLUMNS(wanted=wanted, columns=listing(top)))
    if len(tabs) > 1:
        raise InputError(words.TABS_WITHOUT_HEADER(names=listing(tab.name for tab in tabs)))
    return ClassList(*read_lines(tabs[0]))


def _tables(tabs: list[Grid], headers: list[int], chosen: Chosen) -> ClassList:
    listed = ClassList()
    for tab, top in zip(tabs, headers):
        if not top:
            listed.notes.append(words.TAB_SKIPPED(name=tab.name))
            continue
        before = len(listed.students)
        source, skipped = _add_table(listed, tab, top, chosen)
        count = len(listed.students) - before
        in_tab = words.IN_TAB(name=tab.name, count=count, source=source)
        listed.notes.append(in_tab if len(tabs) > 1 else source)
        if skipped:
            listed.notes.append(words.ROWS_SKIPPED(rows=listing(skipped)))
    return listed


def _add_table(listed: ClassList, tab: Grid, top: int, chosen: Chosen) -> tuple[Phrase, list[str]]:
    """Add a tab's students. Give the columns that they came from, and the rows that are nobody."""
    header = tab.rows[top]
    is_canvas = any(marks <= {text.lower() for text in header} for marks in OF_CANVAS)
    body = {n: row for n, row in tab.rows.items() if n > top and row != header}
    rows = {n: row for n, row in body.items() if not (is_canvas and _is_of_canvas(row))}
    columns = table.find_columns(header, rows.values(), chosen)
    refuse_joined_rows(tab, top, len(header), columns.of_a_person)
    if rows:
        _refuse_unclear(header, list(rows.values()), columns)
    else:
        refuse_joined_rows(tab, top, 2)  # the header may have swallowed them all
    own = [c for c, text in enumerate(header) if is_canvas and text.lower() == "id"][:1]
    skipped = [_shown(row) for n, row in tab.rows.items() if n < top]
    for n, row in body.items():
        student = columns.student(row)._replace(problem="")
        if tab.separator == "," and any(row[len(header) :]):
            raise InputError(words.SPLIT_NAME(n=n))
        is_alone = len(header) > 1 and sum(map(bool, row)) == 1
        has_no_name = not student.name and (columns.names or not student.called)
        is_caption = CAPTION.match(student.name) and not (student.id or student.email)
        is_footer = (is_caption and is_alone) or TOTAL.match(next(filter(None, row)))
        if n not in rows or has_no_name or is_footer:
            skipped.append(_shown(row))
            continue
        if canvas_id := table.joined(row, own):
            student = student._replace(id=student.id or canvas_id)
            listed.canvas_ids[student.id] = canvas_id
        listed.students.append(student._replace(name=student.called))
    return _source(header, list(rows.values()), columns), skipped


def _shown(row: Row) -> str:
    return table.joined(row, range(len(row)))[:40]


def _is_of_canvas(row: Row) -> bool:
    names = (" ".join(sorted(words_of(text))) for text in [*row[:6], " ".join(row[:2])])
    return not any(row[:2]) or any(name in NOT_PEOPLE for name in names)


def _refuse_unclear(header: Row, rows: list[Row], columns: Columns) -> None:
    counts = {"name": len(columns.names), "id": len(columns.ids), "email": len(columns.emails)}
    unclear = [kind for kind, count in counts.items() if count > 1]
    if not columns.names and table.unused(header, rows, columns.of_a_person):
        unclear.insert(0, "name")
    if unclear:
        raise InputError(words.unclear(unclear[0], header))


def _source(header: Row, rows: list[Row], columns: Columns) -> Phrase:
    kinds = {"name": next(iter(columns.names), []), "id": columns.ids, "email": columns.emails}
    said = [
        words.FROM[kind](columns=listing((header[c] for c in found), " + "))
        for kind, found in kinds.items()
        if found
    ]
    if others := table.unused(header, rows, columns.of_a_person):
        said.append(words.NOT_USED(columns=listing(others)))
    return Phrase(*map(" ".join, zip(*said))) if said else NO_STUDENTS
