"""Marking and dealing formulas: who is wrongly failed, and who is wrongly passed."""

import random

import pytest

import xordoc
from tests import lecture
from tests.formulas import duals, students
from tests.support import DATA
from xordoc.browser import lab, practice
from xordoc.marking.mistakes import usual
from xordoc.problems.links import pack, unpack

FORK = xordoc.Problem(
    formulas=["a = x + y", "b = max(y, z)", "f = a*b"], given={"x": 3, "y": 2, "z": 0}
)
PRINCE = xordoc.load(DATA / "questions" / "prince.toml")
DESCENT = xordoc.load(DATA / "questions" / "lmu-descent.toml")
CIRCUIT = xordoc.load(DATA / "questions" / "cs231n-sigmoid.toml")
STATQUEST = xordoc.load(DATA / "questions" / "statquest.toml")


def marks_of(problem, sheet):
    return xordoc.check(problem, sheet, lang="en").people[0]


@pytest.mark.parametrize("habit", students.HONEST)
def test_honest_work_gets_full_marks(habit):
    assert students.rejected(habit, 150, seed=0) == []


def test_mistakes_are_named():
    made, named = students.mistaken(150, seed=0)
    assert set(named) == set(students.KINDS) and named.total() >= 0.98 * made.total()


def test_a_slip_is_found_where_it_is_and_is_seldom_called_a_mistake():
    slips = list(students.slipped(200, seed=0))
    assert sum(marks.first_wrong == cell for cell, marks in slips) >= 198
    assert sum(any(m.of_understanding for m in marks.mistakes) for _, marks in slips) <= 2
    assert sum(len(marks.cells) - marks.credit == 1 for _, marks in slips) >= 180


@pytest.mark.slow
def test_no_recipe_for_skipping_the_work_passes():
    grade, recipe = students.best_recipe(40, seed=0)
    assert grade < 25, recipe


@pytest.mark.parametrize(
    ("problem", "sheet", "kind"),
    [
        (FORK, {"df/da": 2, "df/db": 5, "df/dy": 2}, "one-path"),
        (FORK.replace(formulas=["f = (x + y)*max(y, z)"]), {"df/dx": 2, "df/dy": 5}, "one-path"),
        (FORK, {"df/da": 5, "df/db": 2, "df/dx": 5}, "own-factor"),
        (FORK, {"df/da": 2, "da/dx": 1, "df/dx": 1}, "no-chain"),
        (FORK.replace(formulas=["f = (3x + y)^2"]), {"f": 121, "df/dx": 22}, "no-chain"),
        (FORK.replace(formulas=["f = (y - x)^2"], x=7), {"f": 25, "df/dx": -10}, "sign"),
        (STATQUEST, {"dSSR/db3": -15.6551, "b3*": -1.5655}, "sign"),
        (PRINCE, {"f0": 1.23, "h1": 0.021, "f1": 1.992}, "degrees"),
        (FORK, {"df/da": 2, "df/db": 5, "df/dy": 10}, "paths-multiplied"),
        (FORK, {"a": 5, "db/dz": 1, "df/dz": 5}, "other-derivative"),
        (FORK.replace(formulas=["f = ln(x)"]), {"f": 0.4771}, "log-for-ln"),
        (DESCENT, {"df/dx_1": 0, "df/dx_2": 12, "x_1*": 6, "x_2*": 0}, "one-path"),
        (FORK, {"a": 5, "b": 2, "f": 10.1}, "slip"),
    ],
)
def test_each_mistake_is_named_and_explained(problem, sheet, kind):
    report = xordoc.check(problem, sheet, lang="en")
    [finding] = report.people[0].mistakes
    assert finding.kind == kind and "neuron" not in report.text()


@pytest.mark.parametrize(
    ("decimals", "text", "state"),
    [
        (2, "-0.60", "correct"),
        (2, "-0.40", "wrong"),
        (2, "-0.75", "wrong"),
        (4, "-0.5920", "wrong"),
    ],
)
def test_many_blank_steps_do_not_let_a_wrong_answer_pass(decimals, text, state):
    assert marks_of(CIRCUIT.replace(decimals=decimals), {"df/dx1": text}).cells == {"df/dx1": state}


def test_a_sheet_of_zeros_and_ones_is_accused_of_no_mistake():
    rng = random.Random(0)
    for spec in (students.dealt(rng) for _ in range(15)):
        sheet = {name: int("/" in name) for name in duals.work(spec) if "*" not in name}
        assert not any(m.of_understanding for m in marks_of(spec.problem, sheet).mistakes)


def test_whole_numbers_are_not_told_to_keep_more_decimals():
    report = xordoc.check(FORK, {"a": 5, "b": 2, "df/dx": 2, "df/dy": 5}, lang="en")
    assert report.people[0].unearned and "decimals" not in report.text()


def test_a_wrong_value_is_followed_through():
    marks = marks_of(FORK, {"a": 6, "f": 12, "df/db": 6, "df/dy": 8})
    assert (list(marks.cells.values()), marks.credit) == (["wrong", *["follows"] * 3], 3)


@pytest.mark.parametrize("value", [0, -1, 1e99])
def test_a_value_outside_a_domain_is_marked_and_breaks_nothing(value):
    problem = FORK.replace(formulas=["u = x + y", "v = ln(u) + sqrt(u) + u^x", "f = sin(v)/u"])
    report = xordoc.check(problem, {"u": value, "f": 0.1234, "dv/du": 7.5, "df/dx": 0.4321})
    assert report.people[0].credit == 0 and report.html()


def test_the_other_side_of_a_corner_is_a_convention():
    problem = FORK.replace(formulas=["h = relu(z)", "f = x*h + y*max(y, 2)"])
    report = xordoc.check(problem, {"dh/dz": 1, "df/dz": 3, "df/dy": 4}, lang="en")
    assert report.people[0].grade == 100 and "another convention" in report.text()


def test_many_updates_are_followed_from_the_last_alone():
    problem = STATQUEST.replace(epochs=12)
    value = xordoc.solve(problem)["b3*@12"]
    assert marks_of(problem, {"b3*@12": round(value, 4)}).grade == 100
    assert marks_of(problem, {"b3*@12": round(value + 0.05, 4)}).grade == 0


@pytest.mark.parametrize("shape", [xordoc.example("graph"), FORK, PRINCE, STATQUEST])
def test_dealt_givens_keep_their_size_and_their_sign(shape):
    dealt = xordoc.exercises(shape, 30, seed=1)
    are_whole = all(value.is_integer() for value in shape.given.values())
    assert len(set(dealt)) == 30
    for name, value in (pair for problem in dealt for pair in problem.given.items()):
        own = shape.given[name]
        assert value.is_integer() or not are_whole
        assert not own or 0.45 <= value / own <= (5 if are_whole else 1.55)


def test_dealt_givens_stay_inside_each_domain_and_off_each_corner():
    shape = FORK.replace(formulas=["u = ln(x - y)", "f = sqrt(u)/(y - 3) + max(y, z)"], x=4)
    for x, y, z in (problem.given.values() for problem in xordoc.exercises(shape, 20, seed=1)):
        assert x - y > 1 and y != 3 and y != z


def test_a_shape_may_have_zeros_for_placeholders():
    shape = FORK.replace(formulas=["f = z*ln(x)/y"], x=0, y=0)
    assert len(xordoc.exercises(shape, 5, seed=1)) == 5


@pytest.mark.parametrize("name", ["value", "Nombre", "id", "student", "quantity"])
def test_a_formula_with_a_headings_name_is_refused_and_not_marked_blank(name):
    problem = FORK.replace(formulas=[f"{name} = x*y"])
    for job in (lambda: xordoc.check(problem, {name: 6}), lambda: xordoc.exercises(problem)):
        with pytest.raises(xordoc.InputError, match=name):
            job()


def test_givens_can_be_kept():
    assert {p.given["y"] for p in xordoc.exercises(PRINCE, 5, keep="y", seed=1)} == {2}
    for problem in xordoc.exercises(STATQUEST, 3, keep="inputs,rate", seed=1):
        assert problem.replace(b3=0) == STATQUEST != problem
    with pytest.raises(xordoc.InputError, match="--count"):
        xordoc.exercises(FORK.replace(formulas=["f = 3x^2"], given={"x": 2}), 9)


def test_a_class_is_dealt_and_marked(tmp_path):
    spec = duals.random_spec(random.Random(3), count=3)
    problems = xordoc.exercises(spec.problem, students=["Ana", "Bo", "Cy"], seed=1, out=tmp_path)
    own = [spec._replace(given=dict(p.given), rate=p.learning_rate) for p in problems]
    keeps = students.to(4)
    sheets = [students.by_hand(own[0], keeps), students.by_hand(own[1], keeps, mistake="no-chain")]
    rows = [[name, *sheet.values()] for name, sheet in zip(["Ana", "Bo"], sheets)]
    lecture.write_csv(tmp_path / "form.csv", [["student", *sheets[0]], *rows])
    report = xordoc.check(tmp_path, tmp_path / "form.csv", lang="en")
    ana, bo, cy = report.people
    assert (ana.grade, bo.mistakes[0].kind, cy.flags) == (100, "no-chain", ["missing"])
    assert "A derivative with no chain" in report.text()
    assert "xd-error" not in (tmp_path / "statements.html").read_text().partition("</style>")[2]


@pytest.mark.parametrize("deal", range(8))
def test_the_practice_level_can_show_the_usual_mistakes(deal):
    loaded = practice.load({"level": "9", "deal": str(deal)}, "en")
    problem = unpack(loaded["state"]["problem"])
    assert {"one-path", "own-factor", "no-chain"} <= usual(problem.naming.shorthand).keys()
    answers = {name: f"{value:g}" for name, value in xordoc.solve(problem).steps[0].items()}
    assert practice.check(loaded["state"], answers, {}, [], "en")["credit"] == len(answers)
    hints = practice.check(loaded["state"], {}, dict.fromkeys(answers, 4), [], "es")["hints"]
    assert all("xd-result" in str(hints[name]) for name in answers)


def test_the_labs_box_reads_formulas_and_givens_as_they_are_printed():
    typed = "x = 3, y = 2 y z = 0,0;\n\na = x + y  # a sum\nb = max(y, z)\nf = a*b"
    answer = lab.show({"example": "graph", "formulas": typed}, "en")
    assert unpack(answer["link"]) == FORK and "∂f/∂y = 7" in answer["parts"]["graph"]
    assert lab.show({"problem": pack(STATQUEST)}, "en")["link"] == pack(STATQUEST)


@pytest.mark.parametrize(
    ("state", "key", "said"),
    [
        ({"formulas": "L = a*(b\na = 1\nb = 2"}, "formulas", "is not closed"),
        ({"formulas": "L = 1/a\na = 0"}, "formulas", "division by zero"),
        ({"formulas": "L = a\na = 0\na = 1"}, "formulas", "defined twice"),
        ({"formulas": "a = 3"}, "formulas", "at least one formula"),
        ({"rate": "0.1"}, "trained", "say which givens"),
        ({"trained": "a y b", "rate": "1"}, "trained", "Put commas"),
        ({"trained": "a, b"}, "rate", "need a rate"),
    ],
)
def test_the_labs_box_complains_at_its_field(state, key, said):
    answer = lab.show({"example": "graph"} | state, "en")
    assert "link" not in answer and list(answer["complaints"]) == [key]
    assert said in answer["complaints"][key]
