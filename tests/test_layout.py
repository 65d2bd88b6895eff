"""The house rules: imports go one way, folders are small, and a name means one thing."""

import ast
from collections import Counter

import pytest

from tests.support import ROOT

ORDER = [
    *("engine", "words", "errors", "writing", "notation", "problems", "training", "render"),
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


CLASSROOM = ["quiz_files", "formats", "lists", "deal", "collect", "grade"]


@pytest.mark.parametrize("step", CLASSROOM[1:])
def test_a_step_of_the_classroom_imports_only_those_before_it(step):
    files = (ROOT / "xordoc" / "classroom" / step).glob("*.py")
    names = [name for path in files for name in imported(path)]
    used = {name[2] for name in names if name[:2] == ["xordoc", "classroom"]}
    assert used and used <= set(CLASSROOM[: CLASSROOM.index(step) + 1])


MODULES = sorted((ROOT / "xordoc").rglob("*.py"))


def test_no_folder_is_a_heap():
    files = [*MODULES, *(ROOT / "tests").rglob("*.py")]
    sizes = Counter(path.parent for path in files if path.stem != "__init__")
    assert max(sizes.values()) <= 15, sizes.most_common(1)


def test_no_two_modules_share_a_name_but_for_their_words():
    names = Counter(path.stem for path in MODULES if path.parent.name != "words")
    assert [name for name, count in names.items() if count > 1] == ["__init__"]


def types_in(path):
    for node in ast.parse(path.read_text("utf-8")).body:
        match node:
            case ast.ClassDef(name) | ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                if name[0].isupper() and not name.isupper():
                    yield name


def test_no_two_types_share_a_name():
    names = Counter(name for path in MODULES for name in types_in(path))
    assert names and [name for name, count in names.items() if count > 1] == []
