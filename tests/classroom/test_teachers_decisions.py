"""What a teacher decides in the quiz's list, and what a second run must not undo."""

import re
from pathlib import Path

import pytest

import xordoc
from tests.classroom.test_owners import (
    ANA,
    BO,
    CELLS,
    GUESS,
    JOSE,
    PROBLEMS,
    RIGHT,
    form,
    grades,
    own_file,
    report_of,
)
from tests.classroom.test_owners import cases as cases
from tests.lecture import read_csv, worked, write_csv

LIST = Path("quiz/students.csv")


def decide(place, **decided):
    rows = [dict.fromkeys(decided, "") | row for row in read_csv(LIST)]
    rows[place] |= decided
    write_csv(LIST, [rows[0].keys(), *(row.values() for row in rows)])


def follow(text, name):
    """Write the header and that student's line, as the report gives them."""
    offered = re.findall(r"^  (\S.*)", text, re.MULTILINE)
    new = {"student": offered[0], name: next(line for line in offered if line.startswith(name))}
    lines = LIST.read_text("utf-8-sig").splitlines()
    LIST.write_text("\n".join(new.get(re.split("[,;]", line)[0], line) for line in lines), "utf-8")


@pytest.mark.parametrize("separator", ",;")
def test_the_reports_line_settles_a_doubt_from_any_folder(run, monkeypatch, separator):
    LIST.write_text(LIST.read_text("utf-8").replace(",", separator), "utf-8")
    follow(run("check quiz mistyped-id.csv"), "Bo Li")
    assert grades("mistyped-id.csv") == [100, 100, 0, 0, 0, 0]
    monkeypatch.chdir("quiz")
    report = report_of("../mistyped-id.csv", quiz=".")
    assert [(p.grade, p.flags) for p in report.people[:2]] == [(100, []), (100, [])]


def test_the_reports_line_lets_an_earlier_hand_in_count(run):
    sheet = form([BO, *RIGHT[1]], [BO, *GUESS])
    assert grades(sheet)[1] == 0
    follow(run(f"check quiz {sheet}"), "Bo Li")
    assert grades(sheet)[1] == 100


def test_fewer_decimals_are_accepted_from_one_student_alone(run):
    short = [f"{float(text):.2f}" for text in RIGHT[1]]
    sheet = form([BO, *short], [ANA, *worked(PROBLEMS[0], CELLS, "no-learning-rate").values()])
    before = grades(sheet)
    follow(run(f"check quiz {sheet}"), "Bo Li")
    assert before[:2] < [100, 100] and before[1] < 100
    assert grades(sheet)[:2] == [before[0], 100]


def test_a_grade_and_a_comment_reach_the_gradebook_and_that_students_page_alone(run):
    decide(1, grade="4,5", comment="<b>Seen, in person")
    run("check quiz mistyped-id.csv --scale 5 --out grades.csv")
    assert [(r["grade"], r["percent"]) for r in read_csv("grades.csv")[:2]] == [
        ("5", "100"),
        ("4.5", "90"),
    ]
    pages = [page for _, page in report_of("mistyped-id.csv", scale=5).feedback()]
    assert ["&lt;b&gt;Seen, in person" in page for page in pages] == [False, True] + [False] * 4
    assert "Grade: 4.5 out of 5." in pages[1]
    assert "Bo Li has 4.5 out of 100 because" in run("check quiz mistyped-id.csv")


@pytest.mark.parametrize("below", [RIGHT[3], GUESS])
def test_a_decision_does_not_move_to_the_next_row_when_one_is_deleted(below):
    decide(1, hand_in="form.csv:3")
    rows = [["999", *GUESS], ["998", *RIGHT[1]], [JOSE, *below]]
    before = grades(form(*rows))
    assert before[1] == 100
    assert grades(form(*rows[1:]))[1::2][:2] == [None, before[3]]


def test_nor_in_the_quizs_own_sheet_whose_problems_are_believed():
    decide(1, hand_in="answers.csv:3")
    rows = [[ANA, "p01", *RIGHT[0]], [JOSE, "p04", *RIGHT[3]]]
    form(*rows, signed="id problem", path="quiz/answers.csv")
    assert grades()[:4] == [100, None, 0, 100]


def test_a_resubmission_after_a_decision_is_shown():
    decide(1, hand_in="form.csv:2")
    report = report_of(form(["998", *GUESS], [BO, *RIGHT[1]]))
    assert (report.people[1].grade, report.people[1].flags) == (0, ["duplicate"])
    assert "form.csv:3," in report.text()


def test_swapped_papers_are_settled_by_the_reports_lines(run):
    sheet = form([ANA, *RIGHT[1]])
    text = run(f"check quiz {sheet}")
    follow(text, "Ana Gil")
    assert "worked the wrong paper" in text and grades(sheet)[:2] == [100, 0]


def test_the_feedback_on_a_friends_upload_does_not_go_to_the_friend():
    own_file("all/José Núñez_7_assignsubmission_file/mine.csv", RIGHT[3])
    own_file("all/José Núñez_7_assignsubmission_file/bo.csv", RIGHT[1], id=BO)
    decide(1, hand_in="bo.csv")
    names = [name for name, _ in report_of("all").feedback()]
    assert grades("all")[1::2][:2] == [100, 100]
    assert names[1::2][:2] == [
        "Bo-Li_200102_p02.html",
        "José Núñez_7_assignsubmission_file_xordoc.html",
    ]


def test_a_chosen_hand_in_that_was_not_read_gives_no_grade_and_takes_no_other():
    decide(1, hand_in="all/Bo Li/answers.csv")
    own_file("answers.csv", RIGHT[3], id=JOSE)
    report = report_of("answers.csv")
    assert [p.grade for p in report.people[:4]] == [0, None, 0, 100]
    assert "is not among these hand-ins" in report.text()


@pytest.mark.parametrize(
    ("decided", "message"),
    [
        ({"grade": "101"}, "off the scale of 0 to 100"),
        ({"grade": "good"}, "Bo Li: grade: expected a finite number"),
        ({"decimals": "0"}, "from 1 to 12"),
        ({"hand_in": "mistyped-id.csv:2"}, "given to two students"),
    ],
)
def test_a_decision_that_cannot_be_followed_is_refused(run, decided, message):
    decide(0, hand_in="mistyped-id.csv:2")
    decide(1, **decided)
    assert message in run("check quiz mistyped-id.csv", status=2)


def test_a_decision_under_no_heading_is_not_ignored(run):
    LIST.write_text(f"student,problem,id\nBo Li,p02,{BO},mistyped-id.csv:3\n")
    assert "Type each column's heading" in run("check quiz mistyped-id.csv", status=2)


def pages():
    return {file.name: file.read_text("utf-8") for file in Path("back").iterdir()}


@pytest.mark.parametrize("force", ["", "--force"])
@pytest.mark.parametrize("path", ["{}.csv", "{}_7_assignsubmission_file/a.csv"])
def test_marking_a_late_sheet_leaves_everyone_elses_feedback(run, path, force):
    own_file("all/" + path.format("Bo Li"), RIGHT[1])
    decide(1, comment="Well done")
    run("check quiz all --out back/")
    before = pages()
    own_file("late.csv", RIGHT[3], id=JOSE)
    assert "left alone" in run(f"check quiz late.csv --out back/ {force}")
    changed = {name: page for name, page in pages().items() if page != before.get(name)}
    assert list(changed) == ["José-Núñez_200104_p04.html"]
    assert "Grade: 100" in changed.popitem()[1]


def test_a_late_photo_does_not_undo_a_page_with_marks_but_is_told_to_an_absentee(run):
    run("check quiz folders --out back/")
    own_file("late/x.csv", RIGHT[2], id="200103")
    for name in ("Bo Li", "200105"):
        Path(f"late/{name}.jpg").write_text("photo")
    run("check quiz late --out back/")
    assert "Grade: 100" in pages()["Bo-Li_200102_p02.html"]
    assert "200105.jpg: is not a CSV" in pages()["Eva-Paz_200105_p05.html"]


def test_an_absentees_page_takes_a_later_decision(run):
    run("check quiz folders --out back/")
    decide(4, grade="60")
    run("check quiz folders --out back/")
    assert "Grade: 60" in pages()["Eva-Paz_200105_p05.html"]


@pytest.mark.parametrize(
    "line",
    [
        "check new --out new/statements.html",
        "check quiz folders --out new/statements/",
        "check quiz folders --out new/answers.csv --force",
        "solve --out new/solutions.html --force",
        "solve --out new/statements/Ana_p01.html",
        "solve --out new/quiz.json",
    ],
)
def test_no_command_writes_over_a_quiz(run, line):
    xordoc.exercises(students=["Ana"], out="new")
    assert "is part of a quiz" in run(line, status=2)
    run("check new --out new/report.html")
    run("check new --out new/feedback/")


@pytest.mark.parametrize("file", ["form.csv", "mine.txt", "back/Ana/a.csv", "all.zip", "Ana.jpg"])
def test_a_folder_with_hand_ins_is_not_dealt_again(run, file):
    run("exercises --count 2 --out new")
    write_csv("new/list.csv", [["name"], ["Ana"]])
    run("exercises --students new/list.csv --out new --force")
    own_file(f"new/{file}", RIGHT[0])
    assert f"{file} may hold answers" in run("exercises --out new --force", status=2)
