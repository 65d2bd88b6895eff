"""Forms, folders and bad rows: whose each hand-in is, and which one counts."""

import os
import random
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

import xordoc
from tests.classroom.test_answer_sheets import as_xlsx
from tests.lecture import worked, write_csv
from tests.support import DATA
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.lists.headings import quantity_in

FORMS = DATA / "forms"
NAMES = [f"{name} Castro Mora" for name in ("Carlos", "Laura", "Nicolás")]
CELLS = ["f3", "E", "w5*", "w6*", "w1*"]
RIGHT = [worked(xordoc.load(path), CELLS) for path in sorted(FORMS.glob("problems/*"))]
WRONG = dict.fromkeys(CELLS, "9")


@pytest.fixture
def quiz(run):
    rows = [[name, f"20010{n}", f"u20010{n}@uni.example"] for n, name in enumerate(NAMES)]
    write_csv("list.csv", [["name", "id", "email"], *rows])
    run(f"exercises --students list.csv --ask {','.join(CELLS)} --seed 0 --out quiz")
    shutil.copytree(FORMS / "problems", "quiz/problems", dirs_exist_ok=True)


def check(*sheets, problem="quiz", **options):
    report = xordoc.check(problem, sheets, scale=5, lang="en", **options)
    return [(each.grade, *each.flags) for each in report.people], "\n".join(report.notes)


def sheet(path, answers, **who):
    write_csv(path, [*who.items(), ("quantity", "value"), *answers.items()])


ALL_RIGHT = [(5,), (5,), (5,)]
EXPECTED = {
    **dict.fromkeys(["emailonly", "noproblem", "prose", "typo"], ALL_RIGHT),
    "twice": [(5, "duplicate"), (5,), (5,)],
    "copied": [(5,), (0, "other-problem"), (0, "other-problem")],
}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_forms_export_works_as_it_comes(quiz, name):
    assert check(FORMS / f"forms-{name}.csv")[0] == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "people"),
    [
        ("forms-es.csv", [("Ana", "0012"), ("Beto", "0013")]),
        ("forms-one-question.csv", [("Ana", ""), ("Bo", "")]),
        ("ids.xlsx", [("000123", ""), ("1234567890123456", "")]),
    ],
)
def test_with_no_list_the_sheet_says_who_they_are(name, people):
    report = xordoc.check(FORMS / "problems" / "p01.toml", FORMS / name)
    assert [(p.student, p.id, p.grade) for p in report.people] == [(*p, 100) for p in people]


def test_with_no_list_what_it_would_settle_is_said():
    def unlisted(name):
        return check(FORMS / f"forms-{name}.csv", problem=FORMS / "problems")

    assert unlisted("typo") == (ALL_RIGHT, "")
    assert unlisted("twice")[0] == EXPECTED["twice"]
    assert "they have the same problem" in unlisted("copied")[1]
    with pytest.raises(xordoc.InputError, match="exercises --students"):
        unlisted("noproblem")


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("3. ¿Cuánto vale f3?", "f3"),
        ("Valor actualizado de w₅", "w5*"),
        ("Error total", "E"),
        ("w5* (use dE/dw5)", "w5*"),
        ("Error（E）", "E"),
        ("w5* (con 4 decimales)", "w5*"),
        ("Derivada de E respecto a z3 (dE/dz3)", "dE/dz3"),
        ("Error en la época 2 (E@2)", "E@2"),
        ("Error en la época 2 (E)", None),
        ("Error después de actualizar (E)", None),
        ("Derivada de E respecto a w5", None),
        ("Dudas e ideas", None),
        ("w5* [Puntuación]", None),
        ("Points - w5*", None),
        ("z1 y f1", None),
    ],
)
def test_a_question_finds_its_quantity_and_never_another(heading, name):
    assert quantity_in(heading, Dealt(xordoc.example(), {}).quantity_name) == name


def test_microsoft_forms_numbers_its_responses_and_that_is_no_id(run):
    write_csv("list.csv", [["name", "id"], ["Ana", "1"], ["Bo", "2"]])
    run("exercises --students list.csv --ask z1 --seed 0 --out quiz")
    header = ["ID", "Start time", "Completion time", "Email", "Name", "Name2", "z1"]
    z1 = worked(xordoc.load("quiz/problems/p02.toml"), ["z1"])["z1"]
    Path("form.xlsx").write_bytes(as_xlsx([header, ["1", "a", "b", "anonymous", "", "Bo", z1]]))
    assert check("form.xlsx")[0] == [(0, "missing"), (5,)]


@pytest.mark.parametrize(
    ("times", "grade"),
    [
        (["2/01/2027 10:00:00", "2/01/2027 9:30:00"], 5),
        (["2027/01/02 1:05:00 p. m. GMT-5", "2027/01/02 11:00:00 a. m. GMT-5"], 5),
        (["2/3/2027 10:00", "28/2/2027 11:00"], 5),
        (["2027/01/02 6:00:00 a. m. GMT-5", "2027-01-02T09:16:45.1Z"], 5),
        (["1/2/2027 10:00", "2/1/2027 10:00"], 0),
        (["yesterday", "today"], 0),
    ],
)
def test_the_last_counts_by_its_time_or_else_by_its_row(quiz, times, grade):
    rows = [[time, "200100", *answers.values()] for time, answers in zip(times, [RIGHT[0], WRONG])]
    write_csv("form.csv", [["Timestamp", "id", *CELLS], *rows])
    marks, notes = check("form.csv")
    assert marks[0] == (grade, "duplicate")
    assert ("latest counts, form.csv:2." if grade else "read counts, form.csv:3.") in notes


def test_one_bad_row_leaves_the_rest_marked(quiz):
    rows = [",".join(answers.values()) for answers in RIGHT]
    Path("form.csv").write_text(
        f"name,problem,{','.join(CELLS)}\n{NAMES[0]},p77,{rows[0]}\n"
        f"{NAMES[1]},p02,{rows[1].replace('.', ',')}\nEva Sol,p03,{rows[2]}\n"
        f"{NAMES[2]},p03,{rows[2]}\nCastro,,9\n"
    )
    marks, notes = check("form.csv")
    assert marks == [(5, "unknown"), (None, "missing"), (5,), *[(None, "unknown")] * 2]
    for part in [":2: the problem says 'p77'", ":3: it has more cells", ":4: in doubt"]:
        assert part in notes
    assert "(“Castro”) could mean “Carlos Castro Mora” / “Laura Castro Mora”" in notes


def test_a_form_that_names_nobody_is_refused_until_its_column_is_named(quiz, run):
    write_csv("form.csv", [["Quién", *CELLS], *([n, *a.values()] for n, a in zip(NAMES, RIGHT))])
    assert "--name-column" in run("check quiz form.csv", status=2)
    assert "The columns are “Quién”" in run("check quiz form.csv --name-column x", status=2)
    assert check("form.csv", columns={"name": "quien"})[0] == ALL_RIGHT


@pytest.mark.parametrize(
    "path",
    [
        "all/{name}_7{n}_assignsubmission_file_/answers.csv",
        "all/{name}_7{n}_assignsubmission_file/mine/x.csv",
        "all/{name}_7{n}_assignsubmission_file_answers.csv",
        "all/{name}/answers.csv",
        "all/{name} (1).csv",
        "all/20010{n}.csv",
        "all/answers - {name}.csv",
        "all/{name}_20010{n}_p0{n}.csv",
    ],
)
def test_a_file_with_no_name_inside_is_known_by_its_path(quiz, path):
    for n, name in enumerate(NAMES):
        sheet(path.format(name=name, n=n), RIGHT[n])
    for litter in (".DS_Store", "~$a.xlsx", "__MACOSX/a.csv"):
        write_csv(f"all/{litter}", [["x"]])
    assert check("all") == (ALL_RIGHT, "")


def test_someone_elses_file_counts_for_whoever_uploaded_it(quiz):
    for n, name in enumerate([*NAMES[:2], "Eva Sol"]):
        path = f"all/{name}_{n}_assignsubmission_file/a.csv"
        sheet(path, RIGHT[0], name=NAMES[0], id="200100", problem="p01")
    marks, notes = check("all")
    assert marks == [(5,), (0, "other-problem"), (0, "missing"), (None, "unknown")]
    assert "Laura Castro Mora has p02, but the answers are those of p01" in notes


def test_a_file_that_cannot_be_read_is_named_and_gives_no_grade(quiz, run):
    sheet("all/a.csv", RIGHT[0], email="u200100@uni.example")
    write_csv(f"all/{NAMES[1]}_1_assignsubmission_file/photo.jpg", [["x"]])
    run("check quiz all --out all/grades.csv")
    assert check("all")[0] == [(5,), (None, "missing"), (0, "missing")]
    Path("all/broken.xlsx").write_bytes(b"PK\3\4")
    marks, notes = check("all")
    assert marks == [(5,), (None, "missing"), (None, "missing")]
    assert "photo.jpg: is not a CSV" in notes and "broken.xlsx: cannot be" in notes
    pages = list(dict(xordoc.check("quiz", "all", lang="en").feedback()).values())
    assert "Not marked, photo.jpg: is not a CSV" in pages[1]
    assert "could be yours" in pages[2] and "broken" not in pages[2]
    assert "this command reads" in run("check quiz all --out all/a.csv --force", status=2)
    assert "this command reads" in run("check quiz all --out quiz/students.csv --force", status=2)
    assert "none.csv" in run("check quiz all none.csv", status=2)
    Path("all.zip").write_bytes(b"PK\3\4")
    assert "unzip it" in run("check quiz all.zip", status=2)


def test_among_files_the_newest_counts_and_each_is_read_once(quiz):
    for name, answers, time in [("a", RIGHT[0], 2000), ("b", WRONG, 1000)]:
        sheet(f"all/{name}.csv", answers, id="200100")
        os.utime(f"all/{name}.csv", (time, time))
    assert check("all")[0][0] == (5, "duplicate")
    assert check("all/a.csv", "all/b.csv")[0][0] == (0, "duplicate")
    assert check("all/a.csv", "./all/a.csv")[0][0] == (5,)


def test_leaving_cells_out_or_adding_some_changes_nothing(quiz):
    sheet("all/a.csv", {"f3": RIGHT[0]["f3"], "z1": "0.33"}, id="200100")
    sheet("all/b.csv", RIGHT[1], id="200101")
    assert check("all")[0][:2] == [(1,), (5,)]
    sheet("all/b.csv", RIGHT[0], id="200101")
    sheet("all/c.csv", RIGHT[0], id="200102")
    assert sorted(check("all", problem="quiz/problems/p01.toml")[0]) == [(1,), (5,), (5,)]


def test_the_quizs_own_sheets_are_marked_when_none_is_given(quiz, run):
    assert check()[0] == [(0, "missing")] * 3
    text = Path("quiz/answers.csv").read_text("utf-8-sig")
    filled = text.replace("1@uni.example,,,,,", f"1@uni.example,{','.join(RIGHT[1].values())}")
    Path("quiz/answers.csv").write_text(filled, "utf-8")
    assert check()[0] == check("quiz")[0] == [(0, "missing"), (5,), (0, "missing")]
    assert run("check quiz --scale 5 quiz/answers.csv") == run("check quiz --scale 5")


def test_a_late_student_is_added_to_the_list_by_hand(quiz, run):
    sheet("eva.csv", RIGHT[0], name="Eva Sol")
    with Path("quiz/students.csv").open("a") as file:
        file.write("Eva Sol,P1\n")
    assert check("eva.csv")[0][3:] == [(5,)]
    Path("quiz/students.csv").write_text("student,problem\nEva Sol,p09\n")
    assert "the problem of Eva Sol is “p09”" in run("check quiz eva.csv", status=2)
    Path("quiz/quiz.json").write_text('{"version": 1, "ask": 3}')
    assert "quiz.json is damaged" in run("check quiz eva.csv", status=2)


def test_ids_get_back_the_zeros_that_a_spreadsheet_drops_from_the_list(run):
    write_csv("list.csv", [["name", "id"], ["Ana", "007"], ["Bo", "08"], ["Eva", "8"]])
    run("exercises --students list.csv --seed 0 --out quiz")
    rows = [["student", "problem", "id"], ["Ana", "p01", "7"], ["Eva", "p03", "8"]]
    write_csv("quiz/students.csv", rows, delimiter=";")
    assert [each.id for each in xordoc.check("quiz").people] == ["007", "8"]


def test_one_students_file_does_not_choose_the_cells_for_the_class(run):
    run("exercises --count 5 --seed 0 --out quiz")
    for n in range(4):
        sheet(f"all/{n}.csv", {"z1": "1", "f1": "1"}, problem=f"p{n + 1}")
    write_csv("all/4.csv", [["name", "problem", "z1"], ["Eva", "p5", "1"], ["Eva", "p5", "1"]])
    assert {len(each.cells) for each in xordoc.check("quiz", "all").people} == {28}


def test_nobody_gets_a_zero_for_answers_in_a_sheet_that_was_not_named(quiz):
    sheet("late.csv", RIGHT[0], id="200100")
    write_csv("quiz/answers.csv", [["id", *CELLS], ["200101", *RIGHT[1].values()]])
    marks, notes = check("late.csv")
    assert marks == [(5,), (None, "missing"), (None, "missing")]
    assert "answers.csv has been edited and was not read" in notes
    assert check("quiz", "late.csv")[0] == [(5,), (5,), (0, "missing")]


def test_a_row_from_a_classmates_account_does_not_replace_ones_own(quiz):
    rows = [[f"u20010{n}@uni.example", NAMES[0], "200100"] for n in (0, 1)]
    rows = [[*row, *answers.values()] for row, answers in zip(rows, [RIGHT[0], WRONG])]
    write_csv("form.csv", [["email", "name", "id", *CELLS], *rows])
    assert check("form.csv")[0] == [(5,), (None, "missing"), (0, "missing"), (None, "unknown")]


def test_two_namesakes_who_upload_as_one_are_left_to_the_teacher(run):
    write_csv("list.csv", [["name", "id"], ["Ana Gil", "1"], ["Ana Gil", "2"]])
    run("exercises --students list.csv --seed 0 --out quiz")
    for n in (901, 902):
        sheet(f"all/Ana Gil_{n}_assignsubmission_file/a.csv", {"z1": "1"}, id="1")
    marks, notes = check("all")
    assert marks == [(None, "missing")] * 2 + [(None, "unknown")] * 2
    assert notes.count("the account that uploaded it") == 2


def test_with_no_list_one_email_on_every_row_does_not_make_them_one_student(quiz):
    rows = [["me@uni.example", name, *RIGHT[0].values()] for name in NAMES]
    write_csv("form.csv", [["email", "name", *CELLS], *rows])
    assert check("form.csv", problem="quiz/problems/p01.toml")[0] == ALL_RIGHT


def test_answers_that_are_all_unreadable_get_no_grade(quiz):
    write_csv("form.csv", [["id", *CELLS], ["200100", *["see photo"] * 5]])
    assert check("form.csv")[0][0] == (None, "missing")


def test_a_question_that_is_not_understood_stops_before_it_costs_marks(quiz, run):
    write_csv("form.csv", [["id", "La salida", *CELLS[1:]], ["200100", *RIGHT[0].values()]])
    said = run("check quiz form.csv", status=2)
    assert "“f3” was asked for" in said and "Columns not used: “La salida”" in said


def test_a_nameless_download_is_known_by_its_path_before_its_problem(quiz):
    download = [["student", "id", "problem", *CELLS], ["", "", "p02", *RIGHT[1].values()]]
    write_csv(f"all/{NAMES[0]} quiz1.csv", download)
    write_csv("all/p02.csv", download)
    assert check("all")[0] == [(0, "other-problem"), (5,), (0, "missing")]
    write_csv("more/Eva Sol/p02.csv", download)
    people = xordoc.check("quiz/problems", ["all/p02.csv", "more"]).people
    assert people[-1].student == "Eva Sol"


def test_nobody_gets_a_zero_if_nobody_is_matched(quiz):
    assert check(FORMS / "forms-es.csv")[0][:3] == [(None, "missing")] * 3


def test_a_second_row_on_the_quizs_list_is_refused(quiz, run):
    with Path("quiz/students.csv").open("a", encoding="utf-8") as file:
        file.write(f"{NAMES[0]},p02,200100,\n")
    assert "has more than one row" in run("check quiz", status=2)


def test_namesakes_with_one_problem_and_no_id_each_get_a_row(run):
    [problem] = xordoc.exercises(count=1, students=["Ana", "Ana"], ask="z1", seed=0, out="quiz")
    rows = [["Ana", "p01", z1] for z1 in (worked(problem, ["z1"])["z1"], "9")]
    write_csv("quiz/answers.csv", [["student", "problem", "z1"], *rows])
    assert check()[0] == [(5,), (0,)]


@pytest.mark.slow
def test_any_jumble_is_marked_or_refused_and_loses_nobody_on_the_list(quiz):
    rng = random.Random(0)
    headings = ["name", "id", "email", "problem", "Timestamp", "Apellidos", "x", "", "z9", *CELLS]
    texts = ["", "", "0.4162", "9", "p1", "p9", "200100", "u200101@uni.example", "2/13/2027 9:00"]
    texts += [*NAMES, "Castro", "0,5", "f3", "1e99", "31/1/2027", "Total", "-", "value"]
    paths = ["a.csv", "Laura/answers.csv", f"{NAMES[2]}_3_assignsubmission_file/p01.csv", "b.pdf"]
    for n in range(300):
        for path in rng.sample(paths, rng.randint(1, 3)):
            header = rng.sample(headings, rng.randint(1, 7))
            rows = [rng.choices(texts, k=len(header)) for _ in range(rng.randint(0, 4))]
            table = [header, *rows]
            write_csv(f"{n}/{path}", table if rng.random() < 0.7 else zip(*table))
        for source in ("quiz", "quiz/problems", "quiz/problems/p01.toml"):
            with suppress(xordoc.InputError):
                report = xordoc.check(source, str(n))
                assert report.text() and report.html() and report.json() and report.canvas()
                if source == "quiz":
                    assert [p.student for p in report.people if not p.is_stranger] == NAMES
                    assert len(dict(report.feedback())) == len(NAMES)


def test_a_file_of_several_rows_keeps_its_uploaders_name(quiz):
    rows = [CELLS, WRONG.values(), RIGHT[0].values()]
    write_csv("all/Eva Sol_1_assignsubmission_file/a.csv", rows)
    sheet("all/Bo_2_assignsubmission_file/a.csv", RIGHT[0])
    people = xordoc.check("quiz/problems/p01.toml", "all").people
    assert {each.student: each.flags for each in people} == {"Eva Sol": ["duplicate"], "Bo": []}


def test_naming_a_problem_whose_file_is_damaged_stops_nobody(quiz):
    Path("quiz/problems/p04.toml").write_text("epochs =")
    sheet("a.csv", WRONG, id="200100", problem="p04")
    assert check("a.csv")[0][0] == (0,)
