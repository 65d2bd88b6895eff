"""What a workbook can hold that CSV cannot, and files that are far larger than they look."""

import datetime
import io
import random
import subprocess
import sys
import zipfile

import openpyxl
import pytest

import xordoc
from tests.support import DATA, ROOT, read_sheet, read_students
from tests.workbooks import ods, ods_cell, ods_row, xlsx, xlsx_row, zipped

HEADER, ANA = ("student", "z1"), ("Ana", "-0.7")
XLSX, ODS = xlsx_row(*HEADER) + xlsx_row(*ANA), ods_row(*HEADER) + ods_row(*ANA)
SAVED = DATA / "saved"


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "sheet").write_bytes(data)
        return tmp_path / "sheet"

    return save


def states(path):
    return {marks.student: marks.cells for marks in xordoc.check(xordoc.example(), path).people}


ERRORS = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#¡VALOR!"]
FORMULA = 'table:formula="of:=-[.A1]" '
AS_ERROR = FORMULA + 'office:value-type="string" office:string-value="" calcext:value-type="error"'
AS_ZERO = FORMULA + 'office:value-type="float" office:value="0"'
PHONETIC = '<rPh sb="0" eb="1"><t>x</t></rPh>'
CELLS = {
    **{f'<c t="e"><f>1/0</f><v>{error}</v></c>': "unreadable" for error in ERRORS},
    "<c><f>-A1</f><v/></c>": "unreadable",
    "<c><f>-7/10</f></c>": "correct",
    '<c t="str"><f>A1</f></c>': "unreadable",
    '<c><f t="shared" si="0"/></c>': "unreadable",
    '<c t="b"><v>1</v></c>': "unreadable",
    '<c t="str"><f>""</f><v></v></c>': "blank",
    '<c s="1"/>': "blank",
    "<c><f>A1</f><v>-0.69999999999999996</v></c>": "correct",
    f'<c t="inlineStr"><is><r><t>-0</t></r> <r><t>,7</t></r>{PHONETIC}</is></c>': "correct",
    '<x:c r="B2"><x:v>-0.7</x:v></x:c>': "correct",
    **{ods_cell(e, way): "unreadable" for e in [*ERRORS, "Err:502"] for way in (AS_ERROR, AS_ZERO)},
    ods_cell(None, FORMULA): "unreadable",
    ods_cell(None, FORMULA + 'office:value-type="float"'): "unreadable",
    ods_cell("1/2", 'office:value-type="date" office:date-value="2027-01-02"'): "unreadable",
    ods_cell("", FORMULA): "blank",
    ods_cell(None, FORMULA + 'office:value-type="string" office:string-value=""'): "blank",
    ods_cell("-1", FORMULA + 'office:value-type="float" office:value="-0.7"'): "correct",
    ods_cell("###", 'office:value-type="float" office:value="-0.7"'): "correct",
}


@pytest.mark.parametrize("cell", CELLS)
def test_only_a_cell_that_holds_nothing_is_blank(saved, cell):
    book, row = (ods, ods_row) if cell.startswith("<table") else (xlsx, xlsx_row)
    path = saved(book(row(*HEADER, "f1") + row("Ana", cell, "0.3318")))
    assert states(path)["Ana"]["z1"] == CELLS[cell]


@pytest.mark.parametrize(
    ("value", "shown_as", "state"),
    [
        (datetime.date(2027, 1, 2), "mm-dd-yy", "unreadable"),
        (datetime.date(2027, 1, 2), "d/m", "unreadable"),
        (-0.7, '0.0 "days";[Red]-0.0', "correct"),
        (-0.7, "0.00E+00", "correct"),
    ],
)
def test_a_date_is_not_a_number(saved, value, shown_as, state):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(HEADER)
    book.active.append(["Ana", value])
    book.active["B2"].number_format = shown_as
    book.save(file)
    assert states(saved(file.getvalue())) == {"Ana": {"z1": state}}


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_saved_by_libreoffice(kind):
    """It has a hidden tab, =1/0, ="", a sum, a date, a comment, and padding to the last row."""
    people = read_sheet(SAVED / f"class.{kind}").people
    assert {p.who.name: [answer.text for answer in p.answers.values()] for p in people} == {
        "Ana Núñez": ["#DIV/0!", "", "0.4162", "(2027-01-02)"],
        "Bo": ["0.33", "", "0,4162", "-0.2339"],
    }


@pytest.mark.parametrize("place", [0, 1])
@pytest.mark.parametrize(
    ("book", "row", "state"),
    [(xlsx, xlsx_row, "hidden"), (xlsx, xlsx_row, "veryHidden"), (ods, ods_row, "hidden")],
)
def test_hidden_tabs_are_not_read(saved, book, row, state, place):
    tabs, shown = [row(*HEADER) + row(*ANA)], ["visible"]
    tabs.insert(place, row(*HEADER) + row("Last year", "1"))
    shown.insert(place, state)
    path = saved(book(*tabs, states=shown))
    assert list(states(path)) == read_students(path) == ["Ana"]


def test_repeated_rows_and_columns_keep_their_places(saved):
    header = ods_row("student", ods_cell(times=2), "z1", "f1")
    rows = ods_row(ods_cell(), times=5) + ods_row("Ana", ods_cell("1", times=4), times=2)
    people = read_sheet(saved(ods(header + rows))).people
    assert [person.answers["f1"] for person in people] == [("1", 7, 4), ("1", 8, 4)]


@pytest.mark.parametrize(
    "data",
    [
        b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        zipped({"META-INF/manifest.xml": "<m:manifest><m:encryption-data/></m:manifest>"}),
    ],
    ids=["xlsx", "ods"],
)
def test_a_password_is_named(saved, data):
    with pytest.raises(xordoc.InputError) as caught:
        read_sheet(saved(data))
    assert "password" in caught.value.phrase.en


def test_strict_open_xml_is_refused_with_the_way_out(saved):
    usual = b"schemas.openxmlformats.org/officeDocument/2006"
    with zipfile.ZipFile(SAVED / "class.xlsx") as book:
        parts = {name: book.read(name) for name in book.namelist()}
    strict = {
        n: xml.replace(usual, b"purl.oclc.org/ooxml/officeDocument") for n, xml in parts.items()
    }
    with pytest.raises(xordoc.InputError) as caught:
        read_sheet(saved(zipped(strict)))
    assert "Save it again" in caught.value.phrase.en


def far(place):
    return f'<row r="1048576"><c r="{place}1048576"><v>1</v></c></row>'


def large_class(row):
    header = row("student", *(f"z{n}" for n in range(1, 31)))
    return header + row("Ana", *["0.1234"] * 30) * 10_000


CSV = b"student,z1\nAna,-0.7\n"
WIDE = ",".join(["student", *(f"z1@{n}" for n in range(1, 9999))]).encode()
ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
LARGE = {
    "far row": (lambda: xlsx(XLSX + far("AD")), "read 1"),
    "far corner": (lambda: xlsx(XLSX + far("XFD")), "read 1"),
    "far cells on many tabs": (lambda: xlsx(XLSX, *[far("D")] * 200), "read 1"),
    "far corners on many tabs": (lambda: xlsx(XLSX, *[far("XFD")] * 200), "1,000,000 cells"),
    "endless tabs": (lambda: xlsx(XLSX, *[""] * 2000), "1,000 tabs"),
    "large dimension": (lambda: xlsx(XLSX, before='<dimension ref="A1:XFD1048576"/>'), "read 1"),
    "small dimension": (lambda: xlsx(XLSX, before='<dimension ref="A1"/>'), "read 1"),
    "zip bomb": (lambda: xlsx(XLSX + " " * 2**27), "unpacked"),
    "zip bomb in shares": (lambda: xlsx(XLSX, *[("<a/>" + " " * 999) * 9999] * 9), "unpacked"),
    "empty cells": (lambda: xlsx(XLSX + xlsx_row("<c/>" * 1000) * 5000), "unpacked"),
    "one vast row": (lambda: xlsx(XLSX + xlsx_row('<c r="A3" s="1"/>' * 10**6)), "unpacked"),
    "many styles": (lambda: xlsx(XLSX, styles=f"<cellXfs>{'<xf/>' * 10**6}</cellXfs>"), "unpacked"),
    "deep nesting": (lambda: xlsx(XLSX + "<a>" * 5_000_000), "unpacked"),
    "many strings": (lambda: xlsx(XLSX, strings="<si><t>ab</t></si>" * 3_000_000), "unpacked"),
    "one vast string": (lambda: xlsx(XLSX, strings=f"<si><t>{'a' * 2**25}</t></si>"), "unpacked"),
    "a long string, often": (
        lambda: xlsx(
            xlsx_row('<c t="s"><v>0</v></c>' * 9999), strings=f"<si><t>{'a' * 10**6}</t></si>"
        ),
        "characters",
    ),
    "entities": (
        lambda: zipped({"content.xml": f'<!DOCTYPE a [<!ENTITY e0 "a">{ENTITIES}]><a>&e9;</a>'}),
        "cannot be read",
    ),
    "filled down": (lambda: ods(ODS + ods_row(ods_cell("x", times=90), times=10**6)), "cells"),
    "one column filled down": (lambda: ods(ODS + ods_row("x", times=500_000)), "filled rows"),
    "filled across": (lambda: ods(ODS + ods_row(ods_cell("x", times=10**9))), "100,000 columns"),
    "filled on many tabs": (
        lambda: ods(ODS, *[ods_row(ods_cell("x", times=90), times=9000)] * 99),
        "cells",
    ),
    "padding": (lambda: ods(ODS + ods_row(ods_cell(times=16384), times=2**20)), "read 1"),
    "blank lines": (lambda: CSV + b"\n" * 20_000_000, "lines, counting the blank ones"),
    "bare separators": (lambda: CSV + b",,,\r\n" * 4_000_000, "lines, counting the blank ones"),
    "long bare separators": (lambda: CSV + (b"," * 19 + b"\n") * 1_000_000, "read 1"),
    "one line of separators": (lambda: CSV + b"," * 20_000_000, "line 3 is too long"),
    "one long cell": (lambda: CSV + b"a" * 200_000, "line 3 is too long"),
    "short cells": (lambda: CSV + (b"ab," * 999 + b"\n") * 6000, "cells"),
    "a wide header over short rows": (lambda: WIDE + b"\nAna" * 9999, "cells"),
    "a large xls": (lambda: (SAVED / "class.xls").read_bytes() + bytes(2**24), "8 MB"),
    "a real class in xlsx": (lambda: xlsx(large_class(xlsx_row)), "read 10000"),
    "a real class in ods": (lambda: ods(large_class(ods_row)), "read 10000"),
}
UNDER_A_CAP = """
import os, resource, sys
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # openpyxl imports NumPy, which reserves memory per core
resource.setrlimit(resource.RLIMIT_AS, (300 * 10**6, 300 * 10**6))
from xordoc import InputError
from tests.support import DATA, read_sheet
for path in sys.argv[1:]:
    try:
        print(f"read {len(read_sheet(path).people)}.")
    except InputError as error:
        print(error.phrase.en.removeprefix(path))
"""


def read_in_300_mb(*paths):
    if sys.platform != "linux":
        pytest.skip("only Linux enforces the cap")
    command = [sys.executable, "-c", UNDER_A_CAP, *paths]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert result.stderr == ""
    return result.stdout


@pytest.mark.slow
@pytest.mark.parametrize("case", LARGE)
def test_a_large_file_is_read_or_refused_with_its_cause(saved, case):
    make, outcome = LARGE[case]
    assert (outcome + "." if outcome.startswith("read") else outcome) in read_in_300_mb(
        saved(make())
    )


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_damaged_workbook_is_read_or_refused(tmp_path, kind):
    rng, whole = random.Random(0), (SAVED / f"class.{kind}").read_bytes()
    for n in range(200):
        data = bytearray(whole)
        for _ in range(3):
            data[rng.randrange(4, len(data))] = rng.randrange(256)
        (tmp_path / str(n)).write_bytes(data)
    assert "password" not in read_in_300_mb(*tmp_path.iterdir())


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_ids_keep_the_zeros_that_their_cells_show_and_all_their_digits(kind):
    """The cells hold 123, in the format 000000, and a number of 15 digits."""
    people = xordoc.check(xordoc.example(), SAVED / f"ids.{kind}").people
    assert [marks.student for marks in people] == ["000123", "123456789012345"]
