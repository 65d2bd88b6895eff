"""Imports go one way, so that the engine can be read by itself."""

import ast

import pytest

from tests.support import ROOT

ORDER = [
    *("engine", "words", "errors", "files", "notation", "problems", "training", "render"),
    *("marking", "classroom", "api", "browser", "cli"),
]


def imported(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}".split(".") for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name.split(".") for name in node.names)


@pytest.mark.parametrize("part", ORDER)
def test_a_part_imports_only_those_before_it(part):
    files = [*(ROOT / "xordoc").glob(f"{part}.py"), *(ROOT / "xordoc" / part).rglob("*.py")]
    used = {name[1] for path in files for name in imported(path) if name[0] == "xordoc"}
    assert files
    assert used <= set(ORDER[: ORDER.index(part) + 1])


CLASSROOM = ["formats", "lists", "deal", "collect", "grade"]


@pytest.mark.parametrize("step", CLASSROOM)
def test_a_step_of_the_classroom_imports_only_those_before_it(step):
    files = (ROOT / "xordoc" / "classroom" / step).glob("*.py")
    names = [name for path in files for name in imported(path)]
    used = {name[2] for name in names if name[:2] == ["xordoc", "classroom"]}
    assert used and used <= set(CLASSROOM[: CLASSROOM.index(step) + 1])
