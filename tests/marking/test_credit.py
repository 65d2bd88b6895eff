"""Credit needs evidence: what earns it with no work, and what loses it in spite of the work."""

import random
import re
from decimal import ROUND_DOWN, ROUND_HALF_UP

import pytest

import xordoc
from tests import oracle, recipes, simulation
from tests.simulation import DEALT, by_hand, dealt, to
from tests.support import DATA, problem_of, spec_of
from xordoc.browser import practice

MARKS = DATA / "marks"
LESSON = xordoc.example()
ONE_UNIT = {"fill": dict.fromkeys(recipes.KINDS, 0.0001), "nudge": 0.0001, "format": ".4f"}


def report_of(answers, problem=LESSON, **options):
    return xordoc.check(problem, answers, lang="en", **options)


def marks_of(answers, problem=LESSON, **options):
    return report_of(answers, problem, **options).people[0]


@pytest.mark.slow
@pytest.mark.parametrize("cells", ["every cell", "last weights", "a few"])
@pytest.mark.parametrize("shape", DEALT)
def test_no_recipe_that_skips_the_work_earns_much(shape, cells):
    grade, recipe = recipes.best(shape, cells, tries=20, seed=0)
    assert grade < 15, recipe
    assert recipes.earns(ONE_UNIT, shape, cells, 8, seed=0) < 5


@pytest.mark.parametrize("shape", ["2-2-1", "3-2-2, tanh", "2-2-2-1", "2-2-1, ReLU"])
def test_a_forward_pass_and_no_more_earns_its_own_cells(shape):
    for spec in dealt(shape, 8, 0):
        forward = {n: text for n, text in by_hand(spec, to(4)).items() if re.match("[zfE]", n)}
        marks = marks_of(recipes.sheet(spec, **ONE_UNIT) | forward, problem_of(spec))
        assert marks.credit == len(forward)


def test_weights_that_are_true_behind_a_dead_neuron_earn_nothing_alone_and_are_told_why():
    for spec in dealt("2-2-1, ReLU", 8, 0):
        problem = problem_of(spec)
        report = report_of({f"{n}*": v for n, v in problem.parameters.items()}, problem)
        [marks] = report.people
        true = [name for name, state in marks.cells.items() if state == "correct"]
        assert (marks.grade, marks.as_dict()["unearned"]) == (0, true) and true
        assert "right, but earn nothing" in report.text()
        assert "correct, no credit" in report.html()


def test_what_follows_from_a_made_up_half_or_one_shows_nothing():
    for spec in dealt("2-2-1", 8, 0):
        problem, ones = problem_of(spec), dict.fromkeys(recipes.KINDS, 1)
        stepped = recipes.sheet(spec, ones, -problem.learning_rate, ".4f")
        assert marks_of(stepped, problem).credit == 0
        assert marks_of({"f3": "0.5", "E": "0.125"}, problem).credit == 0
        error = (spec["targets"][0][0] - 0.9137) ** 2 / 2
        assert marks_of({"f3": "0.9137", "E": f"{error:.4f}"}, problem).credit == 1


def test_a_true_zero_earns_once_its_formula_is_shown_or_if_nothing_else_is_asked():
    assert marks_of({"dE/dw1": "0", "dE/dw5": "-0.0346"}).credit == 2
    assert marks_of({"dE/dw1": "0", "dE/dw5": ""}).credit == 0
    assert marks_of({"dE/dw1": "0"}).credit == 1


@pytest.mark.parametrize("how", [ROUND_HALF_UP, ROUND_DOWN])
def test_three_decimals_lose_nothing_when_their_last_zeros_are_dropped(how):
    rng, short = random.Random(0), 0
    for spec in (spec for shape in DEALT for spec in dealt(shape, 8, 0)):
        sheet = {name: f"{float(text):g}" for name, text in by_hand(spec, to(3, how)).items()}
        ending_in_zero = [name for name, text in sheet.items() if len(text.partition(".")[2]) < 3]
        names = rng.sample(ending_in_zero, min(len(ending_in_zero), rng.randint(1, 3)))
        if names:
            short += 1
            assert marks_of({name: sheet[name] for name in names}, problem_of(spec)).grade == 100
    assert short > 50


def test_fewer_decimals_than_were_asked_do_not_hide_that_no_work_was_done():
    [problem] = xordoc.exercises(LESSON.replace(learning_rate=0.005, epochs=1), 1, seed=0)
    copied = {f"w{n}*": f"{problem.parameters[f'w{n}'] + 0.0004:.3f}" for n in range(1, 7)}
    assert marks_of(copied, problem).grade == 0
    assert "With the 6 decimals that are asked for" in report_of(copied, problem).text()


def test_a_mistake_costs_one_cell_even_where_the_solutions_own_numbers_are_faint():
    han = xordoc.example("han-kamber")
    marks = marks_of(by_hand(spec_of(han), to(3), mistake="sign"), han)
    assert [name for name, state in marks.cells.items() if state == "wrong"] == ["dE/dz3"]


def test_a_true_delta_stays_correct_beside_gradients_of_the_wrong_sign():
    assert (
        list(marks_of(MARKS / "true-delta.csv").cells.values()) == ["correct"] * 2 + ["wrong"] * 2
    )
    updated = {"dE/dz3": "-0.1043", "dE/dw5": "0.0346", "dE/dw6": "0.0599", "w5*": "0.2087"}
    assert marks_of(updated).cells["dE/dz3"] == "correct"


@pytest.mark.parametrize(
    ("update", "adds"),
    [({}, False), ({"w1*": "0.1"}, False), ({"w5*": "0.1913"}, False), ({"w5*": "0.2087"}, True)],
)
def test_only_an_update_that_adds_shows_the_other_convention(update, adds):
    marks = marks_of({"f3": "0.5735", "dE/dw5": "0.0346"} | update)
    assert (marks.adds, [m.kind for m in marks.mistakes]) == (adds, [] if adds else ["sign"])


def test_a_lone_sign_is_told_what_would_make_it_right():
    assert "only if the update adds" in report_of(MARKS / "lone-sign.csv").text()


def test_a_slope_of_one_at_a_relus_corner_is_a_convention_and_nowhere_else():
    problem = xordoc.load(MARKS / "relu-zero.toml")
    report = report_of(MARKS / "relu-zero.csv", problem)
    assert report.people[0].grade == 100 and "another convention" in report.text()
    assert "convention" not in report_of(by_hand(spec_of(problem), to(4)), problem).text()
    below = problem.replace(b1=-0.4)
    sheet = by_hand(spec_of(below), to(4), mistake="no-derivative")
    assert [m.kind for m in marks_of(sheet, below).mistakes] == ["no-derivative"]


def test_pasted_numbers_are_read():
    assert marks_of(MARKS / "invisible.csv").grade == 100


def test_decimals_that_cannot_tell_are_said_so_and_the_wrong_way_is_still_wrong():
    report = report_of(MARKS / "tiny.csv", MARKS / "tiny.toml")
    assert report.people[0].cells["w_hat*"] == "wrong"
    assert "cannot be told from an answer that takes no work. That would take 6" in report.text()
    assert (
        "cannot be told"
        not in report_of(MARKS / "tiny.csv", MARKS / "tiny.toml", decimals=6).text()
    )


def test_at_two_decimals_a_weight_that_moves_the_wrong_way_is_wrong():
    for spec in dealt("2-2-1", 8, 0):
        sheet = simulation.asked(by_hand(spec, repr, to(2), mistake="sign"), "weights")
        report, start = report_of(sheet, problem_of(spec), decimals=2), problem_of(spec).parameters
        moved = [name for name, text in sheet.items() if float(text) != start[name[:-1]]]
        assert {report.people[0].cells[name] for name in moved} == {"wrong"}
        assert "cannot be told" in report.text()


@pytest.mark.parametrize(
    ("answers", "said"),
    [
        ({"f1": "0.3318", "f2": "", "z2": ""}, "1 of 3 cells earn credit. 2 cells are blank.\n"),
        ({"f1": "0.3318", "f2": ""}, "1 of 2 cells earn credit. One cell is blank.\n"),
        ({"z1": "-0.7", "f1": "0.3318"}, "2 of 2 cells earn credit. Nothing is wrong.\n"),
    ],
)
def test_only_a_whole_sheet_has_nothing_wrong(answers, said):
    assert report_of(answers).text().startswith(said)


@pytest.mark.parametrize(("how", "sign"), [({"mistake": "sign"}, "−"), ({"adds": True}, "+")])
def test_in_practice_every_hint_reads_the_sheet_as_the_verdicts_do(how, sign):
    state, values = {"example": "lesson"}, oracle.work(spec_of(LESSON), digits=4, **how)[0]
    names = list(values)
    typed = {name: f"{values[name]:.4f}" for name in names[: names.index("w5*") + 1]}
    for name in ("w5*", "w6*"):
        hint = re.sub(
            "<.*?>", "", practice.check(state, typed, {name: 2}, [], "en")["hints"][name]["html"]
        )
        assert f"{name[:2]}{sign}α" in hint
    mended = typed | {"dE/dz3": "-0.1043"}
    assert practice.check(state, mended, {}, [], "en")["states"]["dE/dz3"] == "correct"


def test_in_practice_a_true_value_is_not_denied_while_its_formula_may_yet_be_shown():
    def first(**others):
        return practice.check({"example": "lesson"}, {"z1": "-0.7", **others}, {}, [], "en")[
            "states"
        ]["z1"]

    assert (first(z3=""), first(z3="9"), first(z3="0.2961")) == ("correct", "unearned", "correct")
