"""Whose a hand-in is: nobody gets another's grade, and nobody loses their own."""

import re
import shutil
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl
from zipfile import ZipFile

import pytest

import xordoc
from tests import signing
from tests.lecture import read_csv, worked, write_csv
from tests.support import DATA
from xordoc.browser.practice import sheet_file
from xordoc.classroom.collect.hand_in import HandIn, Origin
from xordoc.classroom.collect.roster import Roster
from xordoc.classroom.lists.students import Student

CLASS = DATA / "class"
CELLS = ["f3", "E", "w5*", "w1*"]
PROBLEMS = [xordoc.load(path) for path in sorted(CLASS.glob("quiz/problems/*"))]
RIGHT = [list(worked(problem, CELLS).values()) for problem in PROBLEMS]
GUESS = ["9"] * 4
ANA, BO, RUIZ, JOSE = "200101", "200102", "200103", "200104"


@pytest.fixture(autouse=True)
def cases(run):
    """A quiz as a release wrote it: Ana Gil, Bo Li, Ana Gil Ruiz, José Núñez and two Eva Paz."""
    shutil.copytree(CLASS, ".", dirs_exist_ok=True)


def report_of(*sheets, quiz="quiz", **options):
    return xordoc.check(quiz, sheets, lang="en", **options)


def grades(*sheets, **options):
    return [each.grade for each in report_of(*sheets, **options).people if not each.is_stranger]


def form(*rows, signed="id", path="form.csv"):
    write_csv(path, [[*signed.split(), *CELLS], *rows])
    return path


def own_file(path, answers, **who):
    write_csv(path, [*who.items(), *zip(CELLS, answers)])


@pytest.mark.slow
def test_right_work_gets_full_marks_or_no_grade_however_it_is_signed_and_filed(tmp_path):
    authors = Counter()
    for is_author, each, leaks in signing.outcomes(tmp_path, classes=20, seed=0):
        assert not leaks
        if is_author:
            authors[each.grade] += 1
        else:
            assert not each.grade or "other-problem" in each.flags
    assert set(authors) == {100, None}
    assert authors[100] > 0.9 * authors.total()


CASES = {
    "shorter-name.csv": [0, 100, 100, 0, 0, 0],
    "mistyped-id.csv": [100, None, 0, 0, 0, 0],
    "canvas": [100, 100, 0, 100, 0, 0],
    "canvas-attempts.csv": [100, 100, 0, 0, 0, 0],
    "folders": [100, 100, 0, 100, 0, 0],
    "brightspace": [100, 100, 100, 100, 0, 0],
}


@pytest.mark.parametrize("sheet", CASES)
def test_each_platform_and_form_gives_each_student_their_own_grade(sheet):
    assert grades(sheet) == CASES[sheet]


def test_a_real_moodles_download_is_graded_and_named_for_its_way_back():
    ZipFile("moodle/submissions.zip").extractall("back")
    report = report_of("back", quiz="moodle/quiz")
    [slipped] = read_csv("back/José Núñez_4_assignsubmission_file/respuestas.csv")
    right = worked(xordoc.load("moodle/quiz/problems/p03.toml"), ["w5*"])
    assert abs(float(slipped["w5*"]) - float(right["w5*"])) > 0.005
    assert [each.grade for each in report.people] == [100, 100, 88.89, 100, 0, 100]
    numbers = [re.findall(r"_(\d)_assignsubmission", name) for name, _ in report.feedback()]
    assert numbers == [["6"], ["1"], ["4"], ["5"], [], ["3"]]


def test_with_no_list_the_platform_or_the_folder_names_them():
    for folder, names in [("folders", 3), ("brightspace", 4)]:
        people = report_of(folder, quiz="quiz/problems/p01.toml").people
        assert {each.student: each.grade for each in people}["Ana Gil"] == 100
        assert len(people) == names and "José Núñez" in [each.student for each in people]


def test_a_first_name_of_many_is_told_by_the_answers_or_holds_them_all_back():
    names = [*(f"María {letter}{letter}" for letter in "ABCDEFG"), "Bo"]
    problems = xordoc.exercises(students=names, ask=CELLS, seed=0, out="marias")
    right = form(["María", *worked(problems[6], CELLS).values()], signed="name")
    assert grades(right, quiz="marias") == [0] * 6 + [100, 0]
    assert grades(form(["María", *GUESS], signed="name"), quiz="marias") == [None] * 7 + [0]


@pytest.mark.parametrize("mistake", ["sign", "no-derivative", "no-learning-rate"])
def test_work_with_a_mistake_under_a_classmates_id_is_in_doubt_too(mistake):
    sheet = form([ANA, *RIGHT[0]], [ANA, *worked(PROBLEMS[1], CELLS, mistake).values()])
    assert grades(sheet)[:3] == [100, None, 0]


def test_a_copy_never_replaces_ones_own_and_is_in_nobody_elses_feedback():
    report = report_of(form([ANA, *RIGHT[0]], [BO, *RIGHT[1]], [ANA, *RIGHT[1]], [JOSE, *RIGHT[1]]))
    assert [each.grade for each in report.people[:2]] == [100, 100]
    assert report.people[3].flags == ["other-problem"]
    assert [RIGHT[1][0] in page for _, page in report.feedback()][:4] == [False, True, False, False]


def test_a_later_row_that_also_points_at_another_counts_only_if_it_is_no_worse():
    mistaken = worked(PROBLEMS[0], CELLS, "sign").values()
    rows = [["Ana Gil", ANA, *RIGHT[0]], ["Bo Li", ANA, *mistaken]]
    assert grades(form(*rows, signed="name id"))[0] == 100
    rows = [["Ana Gil", ANA, *mistaken], ["Ana Gil", BO, *RIGHT[0]]]
    assert grades(form(*rows, signed="name id"))[0] == 100


def test_better_work_in_doubt_holds_back_the_grade_of_a_sure_hand_in():
    mistaken = worked(PROBLEMS[0], CELLS, "sign").values()
    sheet = form([ANA, *mistaken], ["999", *RIGHT[0]], [BO, *RIGHT[1]])
    assert grades(sheet) == [None, 100, None, None, None, None]


def test_work_on_a_spare_problem_is_in_doubt():
    Path("quiz/students.csv").write_text(f"student,problem,id\nAna,p01,{ANA}\nBo,p02,{BO}\n")
    assert grades(form([ANA, *RIGHT[4]])) == [None, 0]


def test_an_uploader_who_is_not_on_the_list_is_nobody_with_a_shorter_name():
    own_file("all/Bo Li Wang_7_assignsubmission_file/a.csv", GUESS)
    assert grades("all")[:2] == [0, None]
    own_file("all/Bo Li Wang_7_assignsubmission_file/a.csv", RIGHT[1])
    assert grades("all")[:2] == [0, 100]


def test_one_account_does_not_get_the_feedback_of_two_students():
    for n, id in enumerate([ANA, BO]):
        own_file(f"all/Tutor_7_assignsubmission_file/{n}.csv", RIGHT[n], id=id)
    assert grades("all")[:3] == [None, None, 0]


@pytest.mark.parametrize(
    "times",
    [
        ("Sep 5, 2026 935 AM", "Sep 5, 2026 1035 AM"),
        ("Sep 5, 2026 11_55 AM", "Sep 5, 2026 631 PM"),
        ("5 de diciembre de 2026 22_35", "12 de enero de 2027 9_35"),
    ],
)
def test_brightspaces_latest_attempt_counts(times):
    for time, answers in reversed(list(zip(times, [GUESS, RIGHT[1]]))):
        own_file(f"all/55-88 - Bo Li - {time}/a.csv", answers)
    assert "The latest counts" in report_of("all").text() and grades("all")[1] == 100


@pytest.mark.parametrize("name", ["núñezjosé", "nunez-jose", "nezjos"])
def test_canvas_names_its_uploader_even_if_the_list_is_not_from_canvas(name):
    own_file(f"all/{name}_77_555001_a.csv", GUESS)
    assert [each.flags for each in report_of("all").people][3] == []


def test_an_unknown_heading_in_one_of_two_sheets_is_refused(run):
    said = run("check quiz section-a.csv section-b.csv", status=2)
    assert "section-b.csv: “f3” was asked for" in said and "“Final output f3”" in said


def test_an_unknown_name_in_a_students_own_file_gives_no_grade_and_stops_nobody():
    write_csv("all/Bo Li.csv", zip(["Final output", *CELLS[1:]], RIGHT[1]))
    own_file("all/José Núñez.csv", RIGHT[3])
    assert grades("all")[1:4] == [None, 0, 100]


def test_the_problem_that_a_teacher_types_is_believed_and_a_students_is_not():
    rows = [[ANA, "p02", *RIGHT[1]], [BO, "p01", *RIGHT[0]]]
    assert grades(form(*rows, signed="id problem"))[:2] == [None, None]
    form(*rows, signed="id problem", path="quiz/answers.csv")
    report = report_of()
    assert [(each.grade, each.problem_name) for each in report.people[:2]] == [
        (100, "p02"),
        (100, "p01"),
    ]
    assert "was marked on p02" in report.notes[0]


def test_a_problem_changed_on_the_list_alone_is_believed_too():
    Path("quiz/students.csv").write_text(f"student,problem,id\nAna,p05,{ANA}\n")
    form([ANA, "p01", *RIGHT[4]], signed="id problem", path="quiz/answers.csv")
    assert grades() == [100]


@pytest.mark.parametrize("earlier", [{"seed": 2}, {"title": "Week 1"}])
def test_a_download_from_another_quiz_is_flagged_and_not_graded(earlier):
    def download(quiz, place, **keys):
        options = {"ask": CELLS, "site": "https://example.org", "seed": 1, "title": "=2"} | keys
        problems = xordoc.exercises(students=["Ana", "Bo"], out=quiz, **options)
        link = read_csv(f"{quiz}/links.csv")[place]["link"]
        state = dict(parse_qsl(link.partition("#")[2]))
        file = sheet_file(state, worked(problems[place], CELLS), "2027-01-02T10:00Z", "en")
        Path("all").mkdir(exist_ok=True)
        Path("all", file["name"]).write_text(file["text"], "utf-8")

    download("last", 0, **earlier)
    download("this", 1)
    report = report_of("all", quiz="this")
    assert [(p.grade, p.flags) for p in report.people] == [
        (None, ["missing", "other-problem"]),
        (100, []),
    ]
    assert "from another quiz" in next(report.feedback())[1]
    assert grades("all/Bo_p02.csv", quiz="this/problems") == [100]


@pytest.mark.parametrize("rows", [1, 30])
@pytest.mark.parametrize("named", ["all", "all/late.csv"])
def test_a_students_file_does_not_choose_the_cells(named, rows):
    [problem, _] = xordoc.exercises(students=["Ana", "Bo"], seed=0, out="whole")
    write_csv(
        "all/late.csv", [["name", "f1"], *[["Ana", *worked(problem, ["f1"]).values()]] * rows]
    )
    assert grades(named, quiz="whole") == [3.57, 0]


def test_a_classs_sheet_narrows_the_cells_if_it_is_named_and_the_report_says_so():
    write_csv("all/a.csv", [["id", "f3", "E"], [ANA, *RIGHT[0][:2]], [BO, *RIGHT[1][:2]]])
    own_file("late.csv", RIGHT[3], id=JOSE)
    report = report_of("all/a.csv", "late.csv")
    assert [(p.credit, len(p.cells)) for p in report.people[:4]] == [(2, 2), (2, 2), (0, 2), (2, 2)]
    assert (
        "2 cells with a column in “all/a.csv” count. That leaves out “w5*”, “w1*”." in report.text()
    )
    assert grades("all")[:2] == [50, 50]


def test_the_same_sheet_with_no_work_on_it_accuses_nobody():
    xordoc.exercises(students=list("ABCDEFGH"), ask="f3,E,dE/dz3", seed=0, out="few")
    write_csv(
        "form.csv", [["name", "f3", "E", "dE/dz3"], *([n, *["0.0001"] * 3] for n in "ABCDEFGH")]
    )
    assert [(p.grade, p.flags) for p in report_of("form.csv", quiz="few").people] == [(0, [])] * 8


def test_a_row_of_averages_holds_no_absentees_grade_back():
    assert grades(form(["", ANA, *RIGHT[0]], ["Total", "", *GUESS], signed="when id"))[:2] == [
        100,
        0,
    ]


LISTED = [
    Student("Ruiz Gil, Ana", "0011", "a@uni.example"),
    Student("Ruiz Gil, Ana", "0012", "b@uni.example"),
    Student("Gil Ruiz, Ana", "0013", "c@uni.example"),
    Student("Núñez Paz, José Luis", "1.020.304", "d@uni.example"),
]


@pytest.mark.parametrize(
    ("who", "meant"),
    [
        (Student(id="12"), {1}),
        (Student(id="1020304"), {3}),
        (Student(email="B@Uni.example"), {1}),
        (Student("0013"), {2}),
        (Student("JOSE LUIS NUNEZ PAZ"), {3}),
        (Student("Núñez Paz José Luis"), {3}),
        (Student("José Luis de Jesús Núñez Paz"), {3}),
        (Student("José Núñez"), {3}),
        (Student("Ana Gil Ruiz"), {2}),
        (Student("Ana Ruiz Gil"), {0, 1}),
        (Student("Ana Ruiz Gil", "0012", "ana@home.example"), {1}),
        (Student("José Luis Núñez Paz", "0011"), set()),
        (Student("Eva Núñez Paz"), set()),
    ],
)
def test_whom_all_the_clues_could_mean(who, meant):
    assert Roster(LISTED, {}).clues(HandIn(Origin(), who, {})).common == meant
