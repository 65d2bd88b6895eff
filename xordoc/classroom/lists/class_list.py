"""Reading a class list, as a platform or a registrar exports it or as a teacher types it."""

import re
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest

from xordoc.classroom.formats.grid import Grid
from xordoc.classroom.formats.quotes import refuse_joined_rows
from xordoc.classroom.formats.spreadsheets import grids
from xordoc.classroom.lists import checks
from xordoc.classroom.lists import columns as table
from xordoc.classroom.lists.columns import TOP_ROWS, Chosen, Columns, Row
from xordoc.classroom.lists.headings import role_of
from xordoc.classroom.lists.plain_list import GROUP, heads_a_group, read_lines
from xordoc.classroom.lists.students import MAX_STUDENTS, Student, words_of
from xordoc.errors import InputError, inside
from xordoc.problems.file import FilePath, read_bytes
from xordoc.problems.validation import at_most
from xordoc.words import Phrase, in_turn, listing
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
    with inside(path):
        tabs = [tab for tab in grids(data, lambda t: table.is_heading(t, chosen)) if tab.rows]
        headers = [table.find_header(tab, chosen) for tab in tabs]
        listed = _tables(tabs, headers, chosen) if any(headers) else _lines(tabs, chosen)
        at_most(len(listed.students), MAX_STUDENTS, STUDENTS)
        if not listed.students:
            raise InputError(NO_STUDENTS)
        checks.refuse_rounding(listed.students)
        checks.refuse_garbling(student.name for student in listed.students)
        listed.students, repeats = checks.without_repeats(listed.students)
    listed.notes.insert(0, words.READ(count=len(listed.students), path=path))
    listed.notes += checks.doubts(listed.students, repeats)
    return listed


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
    listed, has_several = ClassList(), sum(map(bool, headers)) > 1
    for tab, top in zip(tabs, headers):
        if not top:
            listed.notes.append(words.TAB_SKIPPED(name=tab.name))
            continue
        before = len(listed.students)
        source, skipped = _add_table(listed, tab, top, chosen, tab.name if has_several else "")
        count = len(listed.students) - before
        in_tab = words.IN_TAB(name=tab.name, count=count, source=source)
        listed.notes.append(in_tab if len(tabs) > 1 else source)
        if skipped:
            listed.notes.append(words.ROWS_SKIPPED(rows=listing(skipped)))
    return listed


def _add_table(
    listed: ClassList, tab: Grid, top: int, chosen: Chosen, group: str
) -> tuple[Phrase, list[str]]:
    """Add a tab's students. Give the columns that they came from, and the rows that are nobody."""
    header, lines = _whole_header(tab, top)
    is_canvas = any(marks <= {text.lower() for text in header} for marks in OF_CANVAS)
    body = {n: row for n, row in tab.rows.items() if n > top and row not in lines}
    rows = {n: row for n, row in body.items() if not (is_canvas and _is_of_canvas(row))}
    columns = table.find_columns(header, rows.values(), chosen)
    refuse_joined_rows(tab, top, len(header), columns.of_a_person)
    if rows:
        _refuse_unclear(header, list(rows.values()), columns)
    else:
        refuse_joined_rows(tab, top, 2)  # the header may have swallowed them all
    if columns.names:
        columns.names[0] += _merged_with(columns.names[0][-1], header, list(rows.values()))
    checks.refuse_garbling(header)
    own = [c for c, text in enumerate(header) if is_canvas and text.lower() == "id"][:1]
    skipped = [_shown(row) for n, row in tab.rows.items() if n < top and row not in lines]
    group = next(filter(GROUP.match, reversed(skipped)), group)
    for n, row in body.items():
        student = columns.student(row)._replace(problem="")
        if tab.separator == "," and any(row[len(header) :]):
            raise InputError(words.SPLIT_NAME(n=n))
        is_alone = len(header) > 1 and sum(map(bool, row)) == 1
        if GROUP.match(_shown(row)) and (is_alone or heads_a_group(row, tab.rows.get(n + 1))):
            group = _shown(row)
            continue
        has_no_name = not student.name and (columns.names or not student.called)
        is_caption = CAPTION.match(student.name) and not (student.id or student.email)
        is_footer = (is_caption and is_alone) or TOTAL.match(next(filter(None, row)))
        if n not in rows or has_no_name or is_footer:
            skipped.append(_shown(row))
            continue
        if canvas_id := table.joined(row, own):
            student = student._replace(id=student.id or canvas_id)
            listed.canvas_ids[student.id] = canvas_id
        listed.students.append(student._replace(name=student.called, group=student.group or group))
    return _source(header, list(rows.values()), columns), skipped


def _whole_header(tab: Grid, top: int) -> tuple[Row, list[Row]]:
    """With its rows. Merged cells may spread it over two, with the parts of a name below."""
    for upper, lower in pairwise(tab.rows.get(n, []) for n in (top - 1, top, top + 1)):
        parts = {role_of(text) for text in lower} >= {"given", "surname"}
        pairs = list(zip_longest(upper, lower, fillvalue=""))
        if parts and any(role_of(above) and not below for above, below in pairs):
            return [below or above for above, below in pairs], [upper, lower]
    return tab.rows[top], [tab.rows[top]]


def _merged_with(column: int, header: Row, rows: list[Row]) -> list[int]:
    """A name's heading also covers the next column, if that has none and is full of words."""
    beside = [table.cell(row, column + 1) for row in rows if sum(map(bool, row)) > 1]
    is_words = beside and all(re.fullmatch(r"\D{2,}", text) and "@" not in text for text in beside)
    return [column + 1] if is_words and not table.cell(header, column + 1) else []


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
    kinds["group"] = columns.groups
    said = [
        words.FROM[kind](columns=listing((table.heading(header, c) for c in found), " + "))
        for kind, found in kinds.items()
        if found
    ]
    if others := table.unused(header, rows, columns.of_a_person + columns.groups):
        said.append(words.NOT_USED(columns=listing(others), n=len(others)))
    return in_turn(said) if said else NO_STUDENTS
