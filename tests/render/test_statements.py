"""A statement defines what it asks for, and calls each thing by one name."""

import random

import pytest

import xordoc
from tests import oracle
from tests.networks import NOTATIONS, network
from tests.support import problem_of
from xordoc.render.diagram.text_sizes import plain
from xordoc.render.typeset.givens import setting, task
from xordoc.render.typeset.markup import TEXT


@pytest.mark.parametrize("seed", range(24))
def test_each_kind_of_symbol_that_is_asked_for_is_defined(seed):
    problem = problem_of(oracle.any_spec(random.Random(seed), notation=NOTATIONS[seed % 4]))
    every = [line.target for line in xordoc.solve(problem, full=True).steps[0].shorthand.lines]
    for q in every:
        said = task(problem, [q], TEXT, "es")
        alike = [other for other in every if other.kind == q.kind]
        assert any(f"; {problem.naming.name(other)}, " in said for other in alike), (q, said)


def test_the_lessons_statement_in_spanish():
    lesson = xordoc.example().replace(decimals=1)
    asked = [line.target for line in lesson.naming.shorthand.lines][-1:]
    assert setting(lesson, TEXT, "es").startswith(
        "La red es 2-2-1, con activación logística. El error"
    )
    said = task(lesson, asked, TEXT, "es")
    assert said.startswith("Calcula cada cantidad con al menos un decimal. Aquí X1 es una entrada;")
    assert said.endswith("; f3, su salida; E, el error; w4*, el valor nuevo de w4.")


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ({}, ["f₁", "f₂", "f₃"]),
        ({"names": {"f": "a"}}, ["a₁", "a₂", "a₃"]),
        ({"notation": "net-out"}, ["h₁", "h₂", "o₁"]),  # as in net_h1 and out_o1
        ({"notation": "nodes"}, ["o₃", "o₄", "o₅"]),
    ],
)
def test_its_diagram_calls_each_neuron_as_its_lines_do(keys, names):
    parts = xordoc.solve(xordoc.example().replace(**keys)).statement.diagram.parts
    assert [plain(parts[f"n{n}"][1].label) for n in (1, 2, 3)] == names


def test_so_do_its_tables():
    text = xordoc.solve(network((3, 3, 1))).text()
    assert "-> f4" in text and "O1" not in text and "h1" not in text


def test_spanish_says_e_before_identidad():
    layers = [xordoc.Layer([[1]], activation="relu"), xordoc.Layer([[1]], activation="identity")]
    assert " e identidad" in xordoc.solve(xordoc.Problem([[1]], [[1]], 1, layers), lang="es").text()
