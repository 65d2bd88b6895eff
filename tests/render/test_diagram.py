"""The diagram: its geometry, what each view says, and the tables and LaTeX that go with it."""

import itertools
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

import xordoc
from tests.networks import NOTATIONS, SMALL, VIEWS, examples, network
from xordoc.render.diagram import text_sizes
from xordoc.render.diagram.figure import PHONE
from xordoc.render.diagram.shapes import Circle, Polygon, Stroke, Text
from xordoc.render.plots.charts import canvas, decision_map
from xordoc.render.typeset.numerals import pretty

LESSON = xordoc.example()
ODD = xordoc.Problem(
    inputs=[[1, 1]],
    targets=[0],
    learning_rate=0.5,
    layers=[
        xordoc.Layer(weights=[[0.6, "-"], [0.2, -0.4]], thresholds=0.7),
        xordoc.Layer(weights=[[-0.9, 0.1]], skip=[[0.5, "-"]], biases=False),
    ],
)


def of_kind(kind, shapes):
    return [shape for shape in shapes if isinstance(shape, kind)]


def said(diagram, part):
    return " ".join(text_sizes.plain(text.label) for text in of_kind(Text, diagram.parts[part]))


def away(text, point):
    """From the box around a text."""
    local = (point - text.at) / text.direction
    top = -text_sizes.ascent(text.label)
    bottom = top + text_sizes.height(text.label)
    across = max(top - local.imag, local.imag - bottom, 0)
    return abs(complex(max(abs(local.real) - text_sizes.width(text.label) / 2, 0), across))


def traced(points):
    for start, end in itertools.pairwise(points):
        steps = int(abs(end - start) / 2) + 1
        yield from (start + (end - start) * n / steps for n in range(steps + 1))


def outline(text):
    half, top = text_sizes.width(text.label) / 2, -text_sizes.ascent(text.label)
    bottom = top + text_sizes.height(text.label)
    corners = [(-half, top), (half, top), (half, bottom), (-half, bottom), (-half, top)]
    return list(traced([text.at + complex(*corner) * text.direction for corner in corners]))


def assert_tidy(diagram):
    shapes = [(part, shape) for part, shapes in diagram.parts.items() for shape in shapes]
    lines = [(part, s, list(traced(s.points))) for part, s in shapes if isinstance(s, Stroke)]
    texts = [(part, s, outline(s)) for part, s in shapes if isinstance(s, Text)]
    circles = [(part, s) for part, s in shapes if isinstance(s, Circle)]
    for part, text, around in texts:
        for other, stroke, points in lines:
            least = stroke.width / 2 + (0 if other == part or text.direction == 1 else 2)
            assert min(away(text, point) for point in points) > least, (part, other)
        for other, circle in circles:
            inside = {abs(point - circle.at) < circle.radius + 1 for point in around}
            assert inside == {False} or (inside == {True} and other == part), (part, other)
        assert all(0 <= point.real <= diagram.width for point in around), part
        assert all(0 <= point.imag - diagram.top <= diagram.height for point in around), part
    for (part, text, _), (other, second, around) in itertools.combinations(texts, 2):
        if abs(text.at - second.at) < 200:
            assert min(away(text, point) for point in around) > 0, (part, other)
    for (part, _, points), (other, circle) in itertools.product(lines, circles):
        assert min(abs(point - circle.at) for point in points) > circle.radius - 0.1, (part, other)


@pytest.mark.slow
@pytest.mark.parametrize("notation", NOTATIONS)
@pytest.mark.parametrize("sizes", SMALL)
def test_a_small_net_fits_a_phone_with_a_label_on_every_edge(sizes, notation):
    for view in VIEWS:
        diagram = xordoc.draw(network(sizes, notation=notation), view, lang="es")
        assert (diagram.width, list(diagram.unlabelled)) == (PHONE, [])
        assert_tidy(diagram)


@pytest.mark.parametrize("notation", NOTATIONS)
def test_no_example_needs_a_table(notation):
    for problem, view in itertools.product([*examples(), ODD], VIEWS):
        diagram = xordoc.draw(problem.replace(notation=notation, names={}), view)
        assert list(diagram.unlabelled) == []


@pytest.mark.slow
@pytest.mark.parametrize("view", VIEWS)
def test_nothing_touches_a_label(view):
    batch = LESSON.replace(inputs=[[0, 1], [1, 1]], targets=[1, 0], update="batch-mean")
    larger = [network(sizes, 2) for sizes in ((2, 3, 2), (3, 3, 3), (4, 4, 4), (2, 2, 2, 1))]
    skipping = [network(sizes, 1, skip=True) for sizes in ((2, 1, 1), (3, 2, 2), (2, 2, 2, 1))]
    for problem in (*examples(), ODD, batch, *larger, *skipping):
        assert_tidy(xordoc.draw(problem, view, lang="es"))


def test_an_edge_is_one_line_from_rim_to_rim_with_its_label_along_it():
    diagram = xordoc.draw(ODD, "before")
    ends = {
        "w1": "X1 n1",
        "w2": "X1 n2",
        "w3": "X2 n2",
        "w4": "n1 n3",
        "w5": "n2 n3",
        "w6": "X1 n3",
    }
    assert {part for part in diagram.parts if part.startswith("w")} == set(ends)
    for part, names in ends.items():
        source, neuron = (diagram.parts[name][0] for name in names.split())
        [line], [head] = (of_kind(kind, diagram.parts[part]) for kind in (Stroke, Polygon))
        assert abs(line.points[0] - source.at) == pytest.approx(source.radius)
        assert abs(head.points[0] - neuron.at) == pytest.approx(neuron.radius, abs=2.1)
        for text in of_kind(Text, diagram.parts[part]):
            assert min(away(text, point) for point in traced(line.points)) < 4.5


def test_size_shows_as_thickness_and_sign_in_more_than_colour():
    parts = xordoc.draw().parts
    (thin, _), (thick, solid), (negative, hollow) = (parts[w][:2] for w in ("w1", "w2", "w3"))
    assert thin.width < thick.width < negative.width
    assert thin.colour == thick.colour != negative.colour
    assert (solid.opacity, hollow.opacity) == (1, 0)


def test_a_shared_threshold_is_one_part_with_inputs_of_minus_one():
    diagram = xordoc.draw(ODD, lang="en")
    assert said(diagram, "theta1") == "−1 θ₁ = 0.7 −1 θ₁ = 0.7"
    assert [part for part in diagram.parts if part.startswith(("b", "theta"))] == ["theta1"]
    assert "Shared by a whole layer: θ₁" in said(diagram, "key")


def test_each_view_shows_its_own_figures():
    before, forward, _, after = (xordoc.draw(None, view, lang="en") for view in VIEWS)
    assert [said(before, part) for part in ("w3", "b3", "n3")] == ["w₃ = −0.7", "1 b₃ = 0", "O₁"]
    assert said(forward, "n3") == "O₁ 0.573499"
    assert "0.208654" in said(after, "w5")
    assert said(xordoc.draw(None, "after", 2), "n3") == "O₁ 0.579243"


def test_a_backward_arrow_carries_its_weight_and_a_neuron_its_slope():
    diagram = xordoc.draw(None, "backward")
    assert said(diagram, "w5").replace("= ", "") == "× w₅ 0.2 ∂E/∂w₅ −0.034615"
    assert said(diagram, "n1") == "h₁ ∂E/∂z₁ −0.004626 × ∂f₁/∂z₁ 0.221713"
    assert said(diagram, "n3") == "O₁ ∂E/∂z₃ −0.104321 ∂E/∂f₃ −0.426501 × ∂f₃/∂z₃ 0.244598"
    line = diagram.parts["w5"][0]
    assert line.points[-1].real < line.points[0].real
    assert of_kind(Polygon, diagram.parts["w1"]) == []


def test_the_way_back_follows_the_notation():
    nodes, layers = (xordoc.draw(LESSON.replace(notation=n), "backward") for n in NOTATIONS[2:])
    assert said(nodes, "n3").startswith("δ₅ 0.104321 −∂E/∂o₅ 0.426501")
    assert said(nodes, "w5").endswith("Δw₃₅ = 0.008654")
    assert said(nodes, "key").endswith("δ = −∂E/∂net")
    assert said(layers, "n3").startswith("δ₁⁽²⁾ −0.104321")


def test_a_batchs_gradients_are_not_titled_as_one_rows():
    batch = LESSON.replace(inputs=[[0, 1], [1, 1]], targets=[1, 0], update="batch-sum")
    diagram = xordoc.draw(batch, "backward", lang="en")
    assert "row" not in diagram.title
    assert "summed over all rows" in said(diagram, "tables")
    assert "The neurons show row 1" in said(diagram, "key")
    assert said(diagram, "w5").endswith(pretty(xordoc.solve(batch)["dE/dw5"]))


def test_names_reach_the_labels_the_latex_and_the_decision_map():
    problem = LESSON.replace(notation="nodes", names={"w": "omega", "x": "u", "o5": "ŷ"})
    diagram = xordoc.draw(problem, "before")
    assert [said(diagram, part).split()[0] for part in ("w2", "X1", "n3")] == ["ω₁₄", "u₁", "ŷ"]
    assert re.search(r"\\node.*\\omega_\{14\}", xordoc.solve(problem).latex())
    axes = canvas()[1]
    decision_map(axes, problem)
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("u₁", "u₂")


@pytest.mark.parametrize("sizes", [(4, 4, 4), (30, 32, 30)])
def test_a_large_nets_picture_gives_every_parameter(sizes):
    problem = network(sizes, 2)
    groups = ElementTree.fromstring(xordoc.draw(problem).svg())
    texts = {group.get("data-part"): "".join(group.itertext()) for group in groups}
    for name, value in problem.parameters.items():
        assert texts[name].endswith(f"{name} = {pretty(value)}")


def test_a_table_gives_each_weight_with_its_two_ends():
    problem = network((4, 4, 4), 1, notation="net-out")
    solution, w2 = xordoc.solve(problem, lang="en"), problem.parameters["w2"]
    assert re.search(rf"-> h1 .*\ni1 ->  w1 .*\ni2 ->  w2 = {w2} ", solution.text())
    assert f"| $i_{{2}}$ → | $w_{{2}} = {w2}$ |" in solution.markdown()
    assert f"$i_{{2}}$ $\\to$ & $w_{{2}} = {w2}$ &" in solution.latex()
    assert solution.statement.html.count("<table") == 2
    assert "X1 ->  w6 = 0.5" in xordoc.solve(ODD).text()
    assert "->" not in xordoc.solve().text()
    assert "<table" not in xordoc.solve().statement.html


def has_tikz():
    if not shutil.which("kpsewhich"):
        return False
    return subprocess.run(["kpsewhich", "tikz.sty"], capture_output=True).returncode == 0


@pytest.mark.slow
@pytest.mark.skipif(not has_tikz(), reason="TikZ is not installed")
@pytest.mark.parametrize(
    ("problem", "lang"),
    [
        (ODD, "es"),
        (network((3, 2, 2), notation="layers", names={"a": "ŷ", "w": "ω"}), "en"),
        (network((12, 14, 2), 3, notation="net-out"), "es"),
    ],
)
def test_the_latex_draws_the_network_within_its_margins(tmp_path, problem, lang):
    latex = xordoc.solve(problem, lang=lang).latex()
    assert latex.count(" circle ") == sum(problem.network.sizes)
    (tmp_path / "s.tex").write_text(latex, encoding="utf-8")
    run = subprocess.run(["pdflatex", "-halt-on-error", "s.tex"], cwd=tmp_path, capture_output=True)
    assert run.returncode == 0
    assert b"Overfull" not in run.stdout
