"""Other books' exercises and names, in every output."""

import json
import random
import re
import shutil
import subprocess

import numpy as np
import pytest
from math_core import LatexToMathML

import xordoc
from tests import calculator, oracle
from tests.support import DATA, EXAMPLES, QUOTED, problem_of, published
from xordoc.browser import practice
from xordoc.notation.styles import STYLES
from xordoc.problems import links

# Mazur's and Han and Kamber's figures are published. The rest were computed apart from xordoc.
SHEETS = {"mazur": QUOTED, "han-kamber": QUOTED} | {
    path.stem: path.parent for path in sorted((DATA / "exercises").glob("*.csv"))
}
EVERY_NOTATION = pytest.mark.parametrize("notation", STYLES)


def exercise(name):
    return xordoc.load(EXAMPLES / f"{name}.toml")


def drawn(seed, notation, sizes=None, **keys):
    return problem_of(oracle.any_spec(random.Random(seed), sizes, notation=notation, **keys))


@pytest.mark.parametrize("name", SHEETS)
def test_an_exercise_is_solved_and_marked_as_its_book_states_it(name):
    problem, figures = exercise(name).replace(epochs=1), published(name, SHEETS[name])
    if name == "mazur":
        del figures["E@2"]  # his closing error has a slip of its own
    solution = xordoc.solve(problem)
    for quantity, text in figures.items():
        unit = 10 ** -max(len(text.partition(".")[2]), 3)
        assert solution[quantity] == pytest.approx(float(text), abs=1.1 * unit), quantity
    assert figures.keys() <= oracle.by_name(xordoc.solve(problem, full=True).steps).keys()
    report = xordoc.check(problem, SHEETS[name] / f"{name}.csv", lang="en")
    slip = {"E@2": "wrong"} if name == "mazur" else {}
    assert (report.people[0].cells, report.notes) == (dict.fromkeys(figures, "correct") | slip, [])


# One weight, one hidden neuron and one bias of Han and Kamber's 3-2-1 network.
ALIKE = {
    "lesson": ["w3*", "z2", "f2", "dE/dz2", "b3*", "df3/dz3", "dE/dw8"],
    "net-out": ["w2*", "net_h2", "out_h2", "dE/dnet_h2", "b_o1*", "dout_o1/dnet_o1", "dE/dw8"],
    "nodes": ["w24*", "net5", "o5", "dE/dnet5", "b6*", "do6/dnet6", "dE/dw56"],
    "layers": ["w1_12*", "z1_2", "a1_2", "delta1_2", "b2_1*", "da2_1/dz2_1", "dE/dw2_12"],
}


@EVERY_NOTATION
def test_one_quantity_has_one_value_under_each_name_and_any_sheet_is_read(notation):
    problem = xordoc.example("han-kamber").replace(inputs=[[1, 0.5, -1]], decimals=6)
    values = [xordoc.solve(problem)[name] for name in ALIKE["lesson"]]
    renamed = xordoc.solve(problem.replace(notation=notation))
    assert [renamed[name] for name in ALIKE[notation]] == pytest.approx(values)
    for own in STYLES:
        sheet = dict(zip(ALIKE[notation], values))
        report = xordoc.check(problem, sheet, notation=own, lang="en")
        assert report.people[0].cells == dict.fromkeys(sheet, "correct")
        note = f"The sheet is in the {notation} notation, and was read in it."
        assert report.notes == [note] * (own != notation)


def test_past_nine_the_two_numbers_of_a_weight_are_kept_apart():
    layers = [xordoc.Layer([[0.1] * 11] * 2), xordoc.Layer([[0.2, 0.3]])]
    problem = xordoc.Problem([[1] * 11], [1], 0.1, layers)
    assert {"w1_12", "w11_13", "w13_14"} < problem.replace(notation="nodes").parameters.keys()
    assert {"w1_1_11", "w1_2_1", "w2_12"} < problem.replace(notation="layers").parameters.keys()


def test_greek_is_typed_as_letters_or_by_name():
    problem, figures = exercise("negnevitsky"), published("negnevitsky", SHEETS["negnevitsky"])
    typed = {"δ₅": "delta5", "Δw_{35}": "dw35", "Delta theta5": "dtheta5", "θ3 *": "theta3*"}
    [marks] = xordoc.check(problem, {text: figures[name] for text, name in typed.items()}).people
    assert marks.cells == dict.fromkeys(typed.values(), "correct")


def test_names_reach_gradients_new_values_and_every_output(tmp_path):
    names = {"f": "ŷ", "w5": "v11", "alpha": "η", "E": "J", "z": "net"}
    problem = xordoc.example().replace(names=names, epochs=1)
    solution = xordoc.solve(problem, lang="en")
    assert str(solution.lines("v11*")).startswith("v11* = v11 - η*dJ/dv11 = ")
    assert {"J", "ŷ3", "dJ/dnet3", "v11*"} < json.loads(solution.json())["steps"][0].keys()
    assert r"\frac{\partial J}{\partial v_{11}}" in solution.lines("v11*").latex()
    assert "<msub><mi>v</mi><mn>11</mn></msub>" in solution.lines("v11*").html()
    assert "v11" in xordoc.train(problem).parameters
    assert problem.replace(v11=3).parameters["v11"] == 3
    wrong = {"dJ/dnet3": xordoc.solve(problem, mistake="no-derivative")["dJ/dnet3"]}
    assert "between net and ŷ" in xordoc.check(problem, wrong, lang="en").text()
    hint = practice.check({"problem": links.pack(problem)}, {}, {"ŷ3": 2}, [], "en")["hints"]["ŷ3"]
    assert "<mi>ŷ</mi>" in hint["html"]
    xordoc.exercises(problem, 1, seed=0, out=tmp_path)
    assert "dJ/dv11" in (tmp_path / "answers.csv").read_text("utf-8")
    assert "<mi>v</mi>" in (tmp_path / "statements.html").read_text("utf-8")
    assert xordoc.load(tmp_path / "problems" / "p01.toml").names == names
    assert problem.replace(notation="nodes").names == {}


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"z": "f"}, "z1 and f1 would have the same name"),
        ({"z": "F"}, "same name"),
        ({"w1": "w2"}, "same name"),
        ({"b": "θ", "w": "theta"}, "same name"),
        ({"z": "dw"}, "same name"),
        ({"o": "y"}, "neither a letter nor a quantity"),
        ({"w99": "v"}, "neither a letter nor a quantity"),
        ({"alpha": "a", "α": "c"}, "twice"),
        *(
            ({"z": bad}, "expected a name")
            for bad in ("<b>", r"\input", "=1", "a b", "", "a" * 21, 3)
        ),
        (["z"], "expected a table"),
    ],
)
def test_a_name_that_is_taken_or_is_not_plain_text_is_refused(names, message):
    with pytest.raises(xordoc.InputError) as caught:
        xordoc.example().replace(names=names)
    assert message in caught.value.phrase.en


@pytest.mark.slow
@EVERY_NOTATION
@pytest.mark.parametrize("options", [{}, {"full": True}, {"carry": True, "digits": 4}])
def test_every_line_holds_on_a_calculator_as_text_and_typeset(notation, options):
    converter = LatexToMathML()
    for seed in range(15):
        solution = xordoc.solve(drawn(seed, notation, rows=2, epochs=1), **options)
        lines = calculator.text_lines(solution)
        assert len(lines) == sum(map(len, solution.steps))
        typeset = list(calculator.typeset_lines(solution.html()))
        assert [x for x in [line[2:] for line in lines] + typeset if not calculator.holds(*x)] == []
        for latex in re.findall(r"\$\$\n(.*)\n\$\$", solution.markdown())[::3]:
            assert converter.convert_with_local_state(latex, displaystyle=True)


def matrix_value(text, columns):
    """What NumPy makes of a printed matrix formula."""
    text = re.sub(r"\[\[[^\[].*?\]\]", r"array(\g<0>, float)", text).replace("^T", ".T")
    text = re.sub(r"\[(array\(.*?float\)) > 0\]", r"(\1 > 0)", text)
    text = re.sub(r"([a-z-]{4,})(?<!array)\((array.*)\)$", r"activate('\1', \2)", text)

    def activate(name, z):
        layer = {"activation": name}
        return oracle.activate(layer, z.T).T if columns else oracle.activate(layer, z)

    return eval(text, {"array": np.array, "max": np.maximum, "activate": activate})


@EVERY_NOTATION
def test_matrix_equations_hold_and_end_at_the_same_weights(notation):
    for seed in range(40):
        problem = drawn(seed, notation, rows=2, epochs=1)
        if any(layer.leak != 0.01 for layer in problem.layers):
            continue
        lines = calculator.text_lines(xordoc.solve(problem, matrices=True, full=seed % 2))
        layouts = {
            name: re.findall(r"[^][, ]+", names)
            for name, names, _ in (x for x in lines if len(x) == 3)
        }
        first = xordoc.solve(problem).steps[0]
        for name, _, numbers, result in (x for x in lines if len(x) == 4 and x[0][0] != "E"):
            shown = np.array(eval(result), ndmin=2)
            value = np.broadcast_to(matrix_value(numbers, notation == "layers"), shown.shape)
            assert value == pytest.approx(shown, abs=5.1e-7, rel=1e-5), name
            for parameter, value in zip(
                layouts.get(name[:-1], []) * name.endswith("*"), shown.flat
            ):
                assert value == pytest.approx(first.after.get(parameter, 0), abs=5.1e-7)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not on PATH")
@EVERY_NOTATION
def test_the_latex_compiles_with_matrices_slides_and_names(tmp_path, notation):
    names = {"w": "ω", "b": "señal_d", "E": "Γ"}
    problem = drawn(3, notation, (2, 2, 2), update="batch-mean", rows=2, epochs=1, names=names)
    solution = xordoc.solve(problem, full=True, matrices=True, digits=3, lang="es")
    slide = solution.lines(*solution.steps[0]).latex() + r"\end{document}"
    (tmp_path / "s.tex").write_text(solution.latex().replace(r"\end{document}", slide), "utf-8")
    run = subprocess.run(["pdflatex", "-halt-on-error", "s.tex"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stdout[-600:]


def test_unknown_names_above_the_first_known_one_are_listed(tmp_path):
    (tmp_path / "s.csv").write_text("Task 3\ny3;9\no4;0.5387\n")
    report = xordoc.check(exercise("mitchell"), tmp_path / "s.csv", lang="en")
    assert report.notes == ["Ignored: y3."]
    with pytest.raises(xordoc.InputError) as caught:
        xordoc.check(exercise("mitchell"), {"w34": 0.1189})
    assert "such as net4, delta3, b3*" in caught.value.phrase.en


def test_a_layer_above_the_letter_is_the_layer():
    value = xordoc.solve(exercise("hagan"))["a1_2"]
    for name in ("a₂¹", "a_2^(1)", "a^{[1]}_2"):
        assert xordoc.check(exercise("hagan"), {name: value}).people[0].cells == {"a1_2": "correct"}


@pytest.mark.parametrize("answers", [{"net3": "1.6"}, {"net3": "1.6000"}])
def test_a_short_number_is_not_stretched_to_fit_a_mistake(answers):
    assert xordoc.check(exercise("negnevitsky"), answers).people[0].mistakes[0].kind == "slip"
