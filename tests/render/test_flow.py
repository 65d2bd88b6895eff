"""The figure that follows the working: its numbers, what each frame marks, and its room."""

import random
import re
from itertools import combinations

import pytest
from bs4 import BeautifulSoup

import xordoc
from tests import oracle
from tests.formulas import duals
from tests.networks import NOTATIONS, SMALL, examples, network
from tests.support import problem_of

VALUE = re.compile(r"(?:.*= )?(−?\d[\d.e−]*)")


def drawn(solution, update=1):
    return BeautifulSoup(solution.flow(update).html(), "html.parser")


def values(part):
    found = (VALUE.fullmatch(text.get_text()) for text in part.select("text"))
    return [float(match[1].replace("−", "-")) for match in found if match]


def frame(figure, name):
    return figure.find("g", attrs={"data-frame": name})


def said(part, role):
    return [" ".join(t.get_text() for t in mark.select("text")) for mark in part.select(role)]


def assert_the_figure_has(expected, figure):
    names = [g["data-frame"] for g in figure.select("g[data-frame]:has(.xd-found)")]
    assert set(names) >= set(expected) and expected
    for name, value in expected.items():
        stays = figure.find_all("g", attrs={"data-needs": name})
        marked = values(frame(figure, name).select_one(".xd-found"))
        written = [number for group in stays for number in values(group)]
        assert marked and written
        assert marked + written == pytest.approx([value] * len(marked + written), 1e-5, 1e-6), name
        assert values(frame(figure, f"{name}?")) == []


@pytest.mark.parametrize("seed", range(25))
def test_a_networks_frames_have_the_oracles_numbers(seed):
    spec = oracle.any_spec(random.Random(seed), random.Random(seed).choice(SMALL), epochs=2)
    solution = xordoc.solve(problem_of(spec), factors=seed % 3 > 0, full=seed % 3 > 1)
    truth = oracle.work(spec, full=True, extras=True)[-1]
    expected = {name: float(truth[name]) for name in solution.steps[-1] if name in truth}
    assert len(expected) > 0.8 * len(solution.steps[-1])
    assert_the_figure_has(expected, drawn(solution, len(solution.steps)))


@pytest.mark.parametrize("seed", range(15))
def test_a_graphs_frames_have_the_numbers_of_dual_arithmetic(seed):
    spec = duals.random_spec(random.Random(seed))
    assert_the_figure_has(duals.work(spec), drawn(xordoc.solve(spec.problem)))


@pytest.mark.parametrize(
    ("name", "operands", "travelling"),
    [
        ("f1", ["z1 −0.7"], ["−0.7"]),
        ("dE/dz3", ["∂E/∂f3 −0.426501", "∂f3/∂z3 = 0.244598"], ["−0.426501 × 0.244598"]),
        ("dE/df1", ["∂E/∂z3 −0.104321", "w5 0.2", "w5 = 0.2"], ["−0.104321 × 0.2"]),
        ("dE/dw3", ["∂E/∂z1 −0.004626", "X2 1"], ["−0.004626 × 1"]),
        ("w5*", ["w5 0.2", "w5 = 0.2", "α = 0.25", "∂E/∂w5 = −0.034615"], []),
    ],
)
def test_a_frame_of_the_lesson_marks_what_its_line_reads(name, operands, travelling):
    shown = frame(drawn(xordoc.solve(factors=True, carry=True)), name)
    assert (said(shown, ".xd-operand"), said(shown, ".xd-traveller")) == (operands, travelling)


def test_a_gradient_comes_back_along_both_paths():
    shown = frame(drawn(xordoc.solve(xordoc.example("mazur"), factors=True)), "dE/df1")
    assert said(shown, ".xd-traveller") == ["0.138499 × 0.4", "−0.038098 × 0.5"]  # Mazur's figures


def test_a_whole_batchs_gradient_is_not_put_down_to_one_row():
    problem = xordoc.example("xor").replace(update="batch-sum", epochs=1)
    figure = drawn(xordoc.solve(problem, factors=True, lang="en"))
    assert said(frame(figure, "dE/dw5"), ".xd-operand") == []
    assert "×" not in said(frame(figure, "dE/dw5"), ".xd-traveller")[0]
    assert figure.find("div", attrs={"data-frame": "dE/dw5"}).b.get_text() == "Backward"
    assert "×" in said(frame(figure, "dE/df1[2]"), ".xd-traveller")[0]


def test_a_batch_says_which_row_is_on_show_and_tells_its_error_from_the_total():
    problem = xordoc.example("xor").replace(update="batch-mean", epochs=1)
    figure = drawn(xordoc.solve(problem, lang="en"))
    names = [frame(figure, name).select_one(".xd-found text").get_text() for name in ("E[2]", "E")]
    assert names == ["E[2]", "E"]
    assert figure.find("div", attrs={"data-frame": "z1[2]"}).b.get_text() == "Forward (row 2)"


def test_a_formulas_name_is_never_taken_for_another_frames():
    formulas = ["after = 2*x", "updated = after^2"]
    problem = xordoc.Problem(formulas=formulas, given={"x": 1}, learning_rate=0.1, trained=["x"])
    names = [each["data-frame"] for each in drawn(xordoc.solve(problem)).select("[data-phase]")]
    assert len(set(names)) == len(names)


def test_it_starts_with_the_givens_alone():
    groups = drawn(xordoc.solve(factors=True)).select("g[data-phases~=given]:not([data-needs])")
    givens = {0, 1, 0.1, 0.5, -0.7, 0.3, 0.2, 0.4, 0.25}
    assert {number for group in groups for number in values(group)} == givens


@pytest.mark.parametrize(
    ("solution", "outcome"),
    [
        (xordoc.solve(lang="en"), "E falls from 0.090952 to 0.089727"),
        (xordoc.solve(mistake="sign", lang="en"), "E rises from 0.090952 to 0.092184"),
        (
            xordoc.solve(xordoc.example().replace(learning_rate=1e-9), lang="en"),
            "E stays at 0.090952",
        ),
    ],
)
def test_it_ends_with_what_the_error_does(solution, outcome):
    assert drawn(solution).select_one("[data-phase=after] > span").get_text() == outcome


def test_a_step_out_of_a_formulas_domain_has_no_outcome():
    problem = xordoc.Problem(formulas=["L = ln(x)"], given={"x": 1}, learning_rate=2, trained=["x"])
    assert list(xordoc.solve(problem).flow().closing) == [":updated"]


def boxes(figure, phase):
    groups = figure.select(f"g[data-phases~={phase}]:is(:not([data-row]), [data-row='1'])")
    for rect in (rect for group in groups for rect in group.select(".xd-cell, .xd-clearing")):
        x, y, across, down = (float(rect[key]) for key in ("x", "y", "width", "height"))
        yield x, y, x + across, y + down


CROWDED = [network(sizes, notation=notation) for sizes in SMALL for notation in NOTATIONS[::3]]
CROWDED += [network((2, 3, 2)), network((2, 2, 2, 1)), network((2, 2, 1), skip=True)]


@pytest.mark.parametrize("problem", [p.replace(epochs=1) for p in examples()] + CROWDED)
def test_no_box_covers_another_or_leaves_the_figure(problem):
    figure = drawn(xordoc.solve(problem, full=True))
    left, top, across, down = map(float, figure.svg["viewbox"].split())
    for phase in ("backward", "after"):
        every = list(boxes(figure, phase))
        for a in every:
            assert left <= a[0] and a[2] <= left + across and top <= a[1] and a[3] <= top + down
        for a, b in combinations(every, 2):
            assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])


def test_the_command_writes_slides_that_need_no_other_file(run, tmp_path):
    run("solve mazur --slides --out talk.html")
    page = (tmp_path / "talk.html").read_text("utf-8")
    assert page == run("solve mazur --slides")
    assert 'data-name="dE/df1"' in page
    assert re.findall(r"(?:src|href)=\"(?!data:)|url\(|^import ", page, re.MULTILINE) == []


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out talk.pdf", "Use .html."),
        ("--format latex", "The slides are an HTML file"),
        ("--matrices", "no matrix form"),
        ("--epochs 40", "up to 1000 lines"),
        ("xor", "up to 1000 lines"),
    ],
)
def test_slides_that_cannot_be_made_are_refused(run, tmp_path, options, cause):
    assert cause in run(f"solve --slides {options}", status=2)
    assert list(tmp_path.iterdir()) == []


def test_a_large_network_is_refused_with_the_limit():
    with pytest.raises(xordoc.InputError, match=r"60 .* 74"):
        xordoc.solve(network((6, 8, 2))).slides()


def test_a_network_with_no_connection_has_slides():
    problem = xordoc.Problem([[1]], [[1]], 1, [xordoc.Layer([["-"]], [0.5])])
    assert 'data-name="dE/db1"' in xordoc.solve(problem).slides()
