"""Answer sheets and class lists as people save them."""

import csv
import io
import random
import zipfile

import openpyxl
import pytest

import xordoc
from tests.support import read_sheet, read_students

CLASS = [
    ["student", "z1", "f1", "dE/dz3"],
    ["Núñez", "-0.7", "0.3318", "-0.1043"],
    ["Peña", "-0.7", "", "-0.4265"],
]
EXPECTED = [
    ("Núñez", {"z1": "correct", "f1": "correct", "dE/dz3": "correct"}),
    ("Peña", {"z1": "correct", "f1": "blank", "dE/dz3": "wrong"}),
]
MESSY = [
    ["Taller 3"],
    [],
    ["Marca temporal", " Estudiante ", "Z1", " F1", "de/dz3 "],
    ["2/1/2027 9:00", "Núñez ", "−0,7", " 0,3318", "-1,043E-01"],
    ["", "", "", "", ""],
    ["2/1/2027 9:05", "Peña", "-0,70", "", "−0,4265"],
    ["", "Promedio", "-0,7", "0,3318", "-0,2654"],
]


def as_csv(rows, separator=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        page = book.create_sheet()
        for row in rows:
            page.append([float(c) if c.lstrip("-").replace(".", "").isdigit() else c for c in row])
    book.save(file)
    return file.getvalue()


def as_ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in rows
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as ods:
        ods.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        ods.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        ods.writestr(
            "content.xml",
            f'<office:body><table:table table:name="A">{body}</table:table></office:body>',
        )
    return file.getvalue()


@pytest.fixture
def check(tmp_path):
    def run(data, problem=None):
        (tmp_path / "sheet").write_bytes(data)
        return xordoc.check(problem or xordoc.example(), tmp_path / "sheet", lang="en")

    return run


SAVED = {
    **{e: as_csv(CLASS, ";", e) for e in ("utf-8", "utf-8-sig", "utf-16", "cp1252")},
    **{f"messy {s!r}": as_csv(MESSY, s) for s in ",;\t"},
    "xlsx": as_xlsx(CLASS),
    "messy xlsx": as_xlsx([["Notes"]], MESSY),
    "ods": as_ods(MESSY),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_class_reads_the_same_however_it_was_saved(check, how):
    assert [(marks.student, marks.cells) for marks in check(SAVED[how]).people] == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "z1,-0.7\nf1,0.3318",
        "Mi tarea\r\n\r\nCantidad;Valor\r\nZ₁;−0,7\r\n;\r\nf1 ;0,3318\r\n",
        "quantity,value\nz1,-0,7\nf1,0,3318\n",
        "n,value,quantity,note\n1,-0.7,z1,easy\n2,0.3318,f1,\n",
    ],
)
def test_one_persons_sheet(check, text):
    assert check(text.encode()).people[0].cells == {"z1": "correct", "f1": "correct"}


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_one_accent_or_minus_among_many_numbers_stays_whole(check, encoding):
    rng = random.Random(0)
    for name in ["Núñez", "José", "Ángela Muñoz", "Zoë", "Íñigo", "O’Brien", "Çelik", "Ana"] * 5:
        minus = "-" if encoding == "cp1252" else rng.choice("-−")
        rows = [["student", "z1"], *[["x", str(rng.random())]] * rng.choice([0, 3, 300])]
        last = check(as_csv([*rows, [name, f"{minus}0.7"]], ",", encoding)).people[-1]
        assert (last.student, last.cells) == (name, {"z1": "correct"})


def test_what_is_unreadable_or_ignored_is_listed_and_the_rest_is_marked(check):
    report = check(b"when,student,z1,f1,z9,w5\n9:00,Ana,oops,0.3318,1,2\n")
    assert report.people[0].cells == {"z1": "unreadable", "f1": "correct"}
    assert report.notes == [
        "Row 2, column C (z1): 'oops' cannot be read as a number.",
        "Ignored: when, z9, w5.",
    ]


def test_names_stay_text(check):
    names = ["=HYPERLINK(1)", "<img src=x onerror=alert(1)>", "@a", "{n}"]
    report = check(as_csv([["student", "z1"], *([name, "<b>"] for name in names)]))
    assert "<img" not in report.html()
    assert "<b>" not in report.html()
    book = list(csv.DictReader(io.StringIO(report.csv())))
    assert [row["student"] for row in book] == ["'" + names[0], names[1], "'@a", "{n}"]


REFUSED = {
    "no quantity": b"",
    "Expected names such as z3": b"a,b\n1,2\n",
    "z1 appears twice": b"z1,1\nZ1,2\n",
    "row 2: it has more cells": b"student,z1,f1\nAna,-0,7,0,3318\n",
    "cannot be read as CSV, xlsx or ods": b"PK\x03\x04 broken",
    "Save it again in one of those formats": b'%PDF-1.7\n"\x81\0\x8d',
    "several sheets": as_xlsx(CLASS, CLASS),
    "no students": b"student,z1\n",
    "limit is 10,000": b"student,z1\n" + b"a,1\n" * 10_001,
    "20 MB": b"z1,1\n" * 2**22 + b"z",
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_sheet_that_cannot_be_trusted_is_refused_with_the_cause(check, message):
    with pytest.raises(xordoc.InputError) as caught:
        check(REFUSED[message])
    assert message in caught.value.phrase.en


def test_each_person_is_marked_on_the_problem_that_their_row_names(check, tmp_path):
    first, second = xordoc.exercises(count=2, seed=0, out=tmp_path / "set")
    z1 = [xordoc.solve(problem)["z1"] for problem in (first, second)]
    data = f"estudiante,problema,z1\nA,P02,{z1[1]}\nB,p01.toml,{z1[0]}\nC,p01,{z1[1]}".encode()
    states = [marks.cells["z1"] for marks in check(data, tmp_path / "set" / "problems").people]
    assert states == ["correct", "correct", "wrong"]
    for source, name in [
        ("problems", "../answers"),
        ("problems/p01.toml", "p02"),
        ("problems", ""),
    ]:
        with pytest.raises(xordoc.InputError, match="2: "):
            check(f"student,problem,z1\nAna,{name},1".encode(), tmp_path / "set" / source)


@pytest.mark.parametrize(
    "data",
    [
        "Ana Núñez\r\n\r\nLuis Peña\r\n".encode("cp1252"),
        as_csv(
            [
                ["Grupo 2"],
                ["Código", "Nombre", "Apellidos"],
                ["1", "Ana", "Núñez"],
                ["2", "Luis", "Peña"],
            ],
            ";",
        ),
        as_xlsx([["id", "Student"], ["1", "Ana Núñez"], ["2", "Luis Peña"]]),
    ],
    ids=["lines", "csv", "xlsx"],
)
def test_class_lists(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    assert read_students(tmp_path / "list") == ["Ana Núñez", "Luis Peña"]


def test_a_comma_in_a_plain_list_is_part_of_the_name(tmp_path):
    (tmp_path / "list").write_text('Gil, Ana\nLuis "Lucho" Paz\n"Sol, Eva" \n')
    assert read_students(tmp_path / "list") == ["Gil, Ana", 'Luis "Lucho" Paz', "Sol, Eva"]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("title", ["Quiz", "Quiz 3, group B; 2027", "Work out z1 and f1, in ink"])
def test_titles_and_decimal_commas_do_not_hide_the_separator(check, separator, title):
    one = [["z1", "-0,7"], ["f1", "0,3318", "easy; or not, who knows"]]
    many = [["Date, time", "student", "z1", "f1", "Doubts; notes"], ["", "G, A", "-0,7", "0,3318"]]
    for rows in (one, many):
        [marks] = check(as_csv([[title], [], *rows], separator)).people
        assert marks.cells == {"z1": "correct", "f1": "correct"}


NAMES = ["Ana Ruiz", "Gil", "Carla Paz", "Dani Sol"]
TABLES = {
    "class": [["student", "z1", "f1", "note"], *([n, "0.3", "0.5", "ok"] for n in NAMES)],
    "blank class": [["id", "student", "z1"], *(["a", name, ""] for name in NAMES)],
    "one person": [[name, "0.3"] for name in ("z1", "f1", "z2", "f2")],
    "list": [["id", "name"], *(["7", name] for name in NAMES)],
    "plain list": [[name] for name in NAMES],
}


def with_quotes(rows, separator, opens, closes=None):
    rows = [list(row) for row in rows]
    rows[opens[0]][opens[1]] = '"' + rows[opens[0]][opens[1]]
    if closes:
        rows[closes[0]][closes[1]] += '"'
    return "".join(separator.join(row) + "\r\n" for row in rows)


@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
@pytest.mark.parametrize("table", TABLES)
def test_stray_quotes_anywhere_name_their_line(tmp_path, table, separator):
    rows, read = TABLES[table], read_students if "list" in table else read_sheet
    places = [(n, column) for n, row in enumerate(rows) for column in range(len(row))]
    for opens in places:
        for closes in [None, *(place for place in places if place[0] > opens[0])]:
            text = with_quotes(rows, separator, opens, closes)
            (tmp_path / "sheet").write_bytes(text.encode())
            with pytest.raises(xordoc.InputError) as caught:
                print(text, read(tmp_path / "sheet"))
            assert f"line {opens[0] + 1}: " in caught.value.phrase.en, text


def test_a_quote_left_open_in_a_long_file_names_its_line(check):
    with pytest.raises(xordoc.InputError) as caught:
        check(b'student,z1\n"Ana,1\n' + b"Luis Alberto Paz,0.3318\n" * 9000)
    assert "line 2: a quote" in caught.value.phrase.en


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("column", range(4))
@pytest.mark.parametrize(
    "comment", ["Hola\nprofe", "Uno, dos, tres, y\n\nmás, y más, y más, fin\n", 'Da 0,33\n"creo"']
)
def test_a_form_may_have_comments_and_headings_of_several_lines(check, separator, column, comment):
    rows = [["student", "z1", "f1"], ["Ana", "-0,7", "0,3318"], ["Luis", "-0,7", "0,3318"]]
    for row, text in zip(rows, ["Comentarios\n(dudas, quejas)", comment, ""]):
        row.insert(column, text)
    people = check(as_csv([["Taller 3\nGrupo 2"], *rows], separator)).people
    right = {"z1": "correct", "f1": "correct"}
    assert [(marks.student, marks.cells) for marks in people] == [("Ana", right), ("Luis", right)]
