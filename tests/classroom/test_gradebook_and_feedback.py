"""The gradebook and the feedback, and who is flagged for another's answers."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest

import xordoc
from tests import simulation
from tests.lecture import read_csv, worked, write_csv

NAMES = ["=cmd|' /C calc'!A0", "<script>alert(1)</script>", "../../Con"]


@pytest.fixture
def quiz(run):
    """The first gets two cells of three, the second is absent, and the third gets all."""
    write_csv("list.csv", [["name", "id"], *([name, f"00{n}"] for n, name in enumerate(NAMES, 1))])
    run("exercises --students list.csv --ask z1,z2,f2 --title Quiz --seed 0 --out quiz")
    first, _, third = (
        list(worked(xordoc.load(path), ["z1", "z2", "f2"]).values())
        for path in sorted(Path("quiz/problems").iterdir())
    )
    rows = [["001", "", *first[:2], ""], ["003", "", *third]]
    write_csv("form.csv", [["id", "problem", "z1", "z2", "f2"], *rows])


def test_the_gradebook_has_one_row_for_each_student_on_the_list(quiz, run):
    run("check quiz form.csv --scale 5 --out grades.csv")
    columns = ["id", "percent", "grade", "flags"]
    assert [[row[c] for c in columns] for row in read_csv("grades.csv")] == [
        ["001", "67", "3.33", ""],
        ["002", "0", "0", "missing"],
        ["003", "100", "5", ""],
    ]


@pytest.mark.parametrize(("scale", "grade"), [("4,5", "3"), ("0.9975", "0.67"), ("20", "13.33")])
def test_a_grade_is_rounded_half_up_on_any_scale(quiz, run, scale, grade):
    book = csv.DictReader(io.StringIO(run(f"check quiz form.csv --format csv --scale {scale}")))
    assert next(book)["grade"] == grade


@pytest.mark.parametrize(
    ("options", "message"),
    [
        *((f"--scale {scale}", "scale") for scale in ("0", "-5", "nan", "five", "1e9")),
        ("--format xlsx", "needs a file"),
        ("--format canvas --out a.xlsx", "Use .csv"),
        ("--format csv --out folder/", "is a folder"),
        ("--out quiz/statements", "part of a quiz"),
        ("--out list.csv/", "cannot be written"),
    ],
)
def test_a_bad_option_gets_its_message(quiz, run, options, message):
    assert message in run(f"check quiz form.csv {options}", status=2)


def test_the_workbook_keeps_text_as_text_and_is_not_overwritten(quiz, run):
    with Path("form.csv").open("a") as form:
        form.write("009,p03,1,1,1\n")
    run("check quiz form.csv --scale 5 --out grades.xlsx")
    book = openpyxl.load_workbook("grades.xlsx")
    first = dict(zip((cell.value for cell in book["grades"][1]), book["grades"][2]))
    assert [(first[c].value, first[c].data_type) for c in ("student", "id", "grade")] == [
        (NAMES[0], "s"),
        ("001", "s"),
        (3.33, "n"),
    ]
    assert (book["grades"].max_row, book["unknown"]["H2"].value) == (4, "009")
    assert "add --force" in run("check quiz form.csv --out grades.xlsx", status=2)


def test_canvas_gets_its_own_layout_and_only_its_own_ids_under_id(quiz, run):
    def lines():
        return run("check quiz form.csv --scale 5 --format canvas").splitlines()

    assert lines()[:2] == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Quiz",
        "Points Possible,,,,,5",
    ]
    assert lines()[4:] == ["../../Con,,003,,,5"]
    rows = [["A", "71", "001", "S"], ["B", "72", "", "S"], ["C", "73", "003", "S"]]
    write_csv("list.csv", [["Student", "ID", "SIS User ID", "Section"], *rows])
    run("exercises --students list.csv --ask z1,z2,f2 --seed 0 --out quiz --force")
    assert lines()[3:] == ["B,72,,,,0", "C,73,003,,,5"]


def test_each_feedback_file_is_safe_and_a_second_run_renews_it(quiz, run):
    assert "Wrote 3 files to back" in run("check quiz form.csv --out back/")
    Path("back/notes.txt").write_text("mine")
    Path("back/old.html").write_text("mine")
    assert "left alone: “old.html”" in run("check quiz form.csv --scale 5 --out back")
    pages = {file.name: file.read_text("utf-8") for file in Path("back").iterdir()}
    assert pages.pop("notes.txt") == pages.pop("old.html") == "mine"
    assert "Grade: 3.33 out of 5." in pages.pop("cmd-C-calc-A0_001_p01.html")
    assert "Grade: 5 out of 5." in pages.pop("Con_003_p03.html")
    [absent] = pages.values()
    assert "No answers of yours were received." in absent
    assert "<script" not in absent


def test_feedback_is_named_as_moodle_takes_it_back(run):
    write_csv("all/Ana Gil_57_assignsubmission_file_/answers.csv", [["z1", "-0.7"]])
    write_csv("all/Bo_58_assignsubmission_file_answers.csv", [["z1", "1"]])
    run("check lesson all --out back/")
    assert sorted(file.name for file in Path("back").iterdir()) == [
        "Ana Gil_57_assignsubmission_file_xordoc.html",
        "Bo_58_assignsubmission_file_xordoc.html",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("ask", simulation.ASKED)
def test_copiers_are_flagged_and_nobody_else_is(tmp_path, ask):
    copiers, others = simulation.flagged(tmp_path, 120, ask, seed=1)
    assert all(copiers)
    assert not any(others)
