"""A class of 60 goes from its list to the gradebook by each route, with the installed wheel."""

import json
import re
from html import escape

import openpyxl
import pytest
from playwright.sync_api import expect

from tests import lecture
from tests.lecture import ABSENT, COPIES, RESUBMITS, hand_ins, read_csv, write_csv

PEOPLE = lecture.pupils(60)
FLAGS = {RESUBMITS: "duplicate", ABSENT: "missing", COPIES: "other-problem"}
QUESTIONS = {"f3": "Salida de la red (f3)", "E": "Error (E)", "dE/dz3": "El gradiente dE/dz3"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return lecture.installed(tmp_path_factory.mktemp("wheel"))


@pytest.fixture
def command(wheel, tmp_path):
    lecture.write_list(tmp_path / "list.csv", PEOPLE)
    return lambda line: wheel(tmp_path, *line.split())


def deal(command, options=""):
    said = command(f"exercises --students list.csv --title Quiz --seed 0 --out quiz {options}")
    assert "Read 60 students from list.csv." in said


def assert_returned(command, folder, sheets=""):
    check = f"check quiz {sheets} --scale 5"
    command(f"{check} --out grades.csv")
    book = read_csv(folder / "grades.csv")
    assert [(r["student"], r["id"], r["email"], r["flags"]) for r in book] == [
        (p.name, p.id, p.email, FLAGS.get(n, "")) for n, p in enumerate(PEOPLE)
    ]
    own = [(r, p) for n, (r, p) in enumerate(zip(book, PEOPLE)) if n not in (ABSENT, COPIES)]
    for row, pupil in own:
        assert (row["mistakes"], row["grade"] == "5") == (pupil.habit or "", not pupil.habit)
        assert abs(float(row["grade"]) - 5 * int(row["credit"]) / int(row["out_of"])) < 0.0051
    assert book[ABSENT]["grade"] == "0"
    assert float(book[COPIES]["grade"]) < 2.5

    people = json.loads(command(f"{check} --format json"))
    assert [(p["id"], p["grade"]) for p in people] == [(r["id"], float(r["grade"])) for r in book]

    summary = command(f"{check} --out feedback/ --lang es")
    signs = sum(pupil.habit == "sign" for _, pupil in own)
    assert f"1. Signo cambiado: {signs} de 58\n" in summary
    pages = [file.read_text("utf-8") for file in (folder / "feedback").iterdir()]
    assert len(pages) == 60
    for row in book:
        [page] = [page for page in pages if f">{escape(row['student'])} · {row['problem']}" in page]
        assert f"Nota: {row['grade']} sobre 5." in page
        assert re.findall(r"\bp\d\d\b", page) == [row["problem"]]
        assert {
            p.name for p in PEOPLE if escape(p.name) in page and p.name not in row["student"]
        } == set()


def test_on_paper(command, tmp_path):
    deal(command)
    book = openpyxl.load_workbook(tmp_path / "quiz" / "answers.xlsx")
    tab, seen = book.active, set()
    for n, answers in hand_ins(tmp_path / "quiz", PEOPLE):
        who = [cell.value for cell in tab[n + 2][:4]]
        row = tab.max_row + 1 if n in seen else n + 2
        seen.add(n)
        for column, value in enumerate([*who, *answers.values()], 1):
            tab.cell(row, column, value.replace(".", ",") if column > 4 else value)
    book.save(tmp_path / "quiz" / "answers.xlsx")
    assert_returned(command, tmp_path)


def test_through_a_form(command, tmp_path):
    deal(command, "--ask f3,E,dE/dz3,weights")
    rows = []
    for second, (n, answers) in enumerate(hand_ins(tmp_path / "quiz", PEOPLE)):
        typed = PEOPLE[n].name.upper() if n % 2 else PEOPLE[n].given
        time = f"2/01/2027 {9 + second // 30}:{second % 30:02}:00"
        rows.append(
            [time, PEOPLE[n].email, typed, *(a.replace(".", ",") for a in answers.values())]
        )
    questions = [QUESTIONS.get(name, f"Nuevo valor {name}") for name in answers]
    header = ["Marca temporal", "Dirección de correo electrónico", "Tu nombre", *questions]
    write_csv(tmp_path / "form.csv", [header, *reversed(rows)])
    assert_returned(command, tmp_path, "form.csv")


def test_through_the_practice_page(command, tmp_path, visit, address):
    deal(command, f"--ask f3,E,dE/dz3,weights --site {address}")
    links = read_csv(tmp_path / "quiz" / "links.csv")
    page = visit("en/practice/")
    for n, answers in hand_ins(tmp_path / "quiz", PEOPLE):
        page.goto(links[n]["link"])
        expect(page.locator("#statement")).to_contain_text(f"{PEOPLE[n].name} · p{n + 1:02}")
        for cell, text in answers.items():
            page.fill(f'[name="{cell}"]', text)
        page.keyboard.press("Enter")
        with page.expect_download() as sheet:
            page.keyboard.press("Enter")
        folder = tmp_path / "moodle" / f"{PEOPLE[n].name}_{900 + n}_assignsubmission_file_"
        name = sheet.value.suggested_filename
        assert name.endswith(f"_{PEOPLE[n].id}_p{n + 1:02}.csv")
        sheet.value.save_as(folder / (f"(1) {name}" if folder.exists() else name))
        page.wait_for_timeout(100)  # Chromium drops downloads past ten a second
    assert_returned(command, tmp_path, "moodle")
