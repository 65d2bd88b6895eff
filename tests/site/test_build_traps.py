"""The MkDocs stack's ways of publishing something wrong without failing."""

import re
import shutil

import pytest

import xordoc
from tests import calculator
from tests.site.numbers import published
from tests.site.tools import PREFIXES, build, copy_project, html_of, serving, site_example
from xordoc.problems.file import to_toml
from xordoc.render.typeset.numerals import numeral

NOTEBOOK = """---
jupyter:
  kernelspec: {display_name: Python 3, language: python, name: python3}
---
# A notebook

```python
1 / 0
```
"""


def block(code, options='exec="on"'):
    return f"```python {options}\n{code}\n```\n"


@pytest.fixture
def build_pages(tmp_path):
    """Build the real configuration with only these pages."""

    def run(**pages):
        docs = copy_project(tmp_path) / "docs"
        for folder in ("es", "en", "contributing"):
            shutil.rmtree(docs / folder)
        for lang in PREFIXES:
            (docs / lang).mkdir()
            for name, text in ({"index": "# Home"} | pages).items():
                (docs / lang / f"{name.replace('_', '-')}.md").write_text(text, encoding="utf-8")
        config = tmp_path / "mkdocs.yml"
        config.write_text(config.read_text("utf-8").partition("\nnav:")[0], encoding="utf-8")
        return build(tmp_path, tmp_path / "site")

    return run


def test_a_sound_page_builds(build_pages, tmp_path):
    page = block("print(6 * 7)") + "\n{{ claim(True) }} $x = {{ 1 / 3 }}$\n"
    page += "{% if 1 > 2 %}{{ 1 / 0 }}{% elif True %}chosen{% else %}passed over{% endif %}"
    assert build_pages(page=page).returncode == 0
    html = html_of(tmp_path / "site", "page", "en")
    assert re.search(r"42.*xd-code.*<mn>0.333333</mn>.*chosen", html, re.DOTALL)
    assert "passed over" not in html


@pytest.mark.parametrize(
    ("pages", "message"),
    [
        ({"page": block("1 / 0")}, "ZeroDivisionError"),
        ({"notebook_bad": NOTEBOOK}, "ZeroDivisionError"),
        ({"page": block("print(1)", 'exce="on"')}, "would not run"),
        ({"page": block("print(1)", "exec=on")}, "would not run"),
        ({"page": block("print(show.lines())", "")}, "would not run"),
        ({"page": "{{ claim(1 > 2) }}"}, "claim(1 > 2) does not hold"),
        ({"page": "{{ nothing }}"}, "NameError"),
        ({"page": "{{1 + 1}}"}, "needs a space"),
        ({"page": "{% if True %}open"}, "no endif"),
        ({"page": r"$\fraction{1}{2}$"}, "bad LaTeX"),
        ({"page": block("leak = 1") + block("print(leak)")}, "NameError"),
    ],
)
def test_a_faulty_page_fails_the_build(build_pages, pages, message):
    process = build_pages(**pages)
    assert process.returncode != 0
    assert message in process.stderr


def test_serving_follows_a_changed_weight_into_every_page_that_depends_on_it(tmp_path):
    project = copy_project(tmp_path)
    names = ["index", "model", "slope", "first-epoch", "second-epoch", "sign", "why", "batch"]
    names += ["notebook-numpy"]
    old = site_example()
    new = old.replace(w4=old.parameters["w4"] + 0.05, w2=old.parameters["w2"] + 0.05)

    def w4(problem):
        return f"<mn>{numeral(abs(problem.parameters['w4']))}</mn>"

    with serving(project) as (fetch, wait_for):
        wait_for(w4(old))
        before = {(name, lang): published(fetch(name, lang)) for name in names for lang in PREFIXES}
        assert "install Node.js" in fetch("lab")
        assert (project / "log").read_text("utf-8").count("need Node.js") == 1
        (project / "docs" / "lesson.toml").write_text(to_toml(new), encoding="utf-8")
        wait_for(w4(new))
        for (name, lang), entries in before.items():
            page = fetch(name, lang)
            assert published(page) != entries, name
            assert "xd-stale" not in page, name

        code = project / "xordoc" / "words" / "diagram.py"
        code.write_text(code.read_text("utf-8").replace("Hidden layer", "Edited"), "utf-8")
        wait_for(">Edited<")


LESSON = xordoc.example()
OWN_EXAMPLES = {
    "trained biases": LESSON.replace(
        inputs=[[1.5, -2]], targets=[0], train_biases=True, learning_rate=90, epochs=7, w5=0.3
    ),
    "nothing to learn": LESSON.replace(**dict.fromkeys(LESSON.parameters, 0), targets=[0.5]),
}


@pytest.mark.parametrize("name", OWN_EXAMPLES)
def test_a_teachers_own_example_builds_with_no_page_edited(tmp_path, name):
    project = copy_project(tmp_path)
    (project / "docs" / "lesson.toml").write_text(to_toml(OWN_EXAMPLES[name]), encoding="utf-8")
    process = build(project, tmp_path / "site")
    assert process.returncode == 0, process.stderr
    page = html_of(tmp_path / "site", "first-epoch", "en")
    assert ("Here we train them too" in page) == OWN_EXAMPLES[name].train_biases
    assert ("have not moved" in page) == (0 in OWN_EXAMPLES[name].inputs[0])
    assert all(calculator.holds(*line) for line in calculator.typeset_lines(page))


@pytest.mark.parametrize(
    ("example", "cause"),
    [
        (xordoc.example("mazur"), "2-2-1 logistic"),
        (LESSON.replace(notation="net-out"), "take out notation and names"),
        (LESSON.replace(names={"f": "a"}), "take out notation and names"),
    ],
)
def test_an_example_that_the_lesson_does_not_explain_gets_one_message(tmp_path, example, cause):
    project = copy_project(tmp_path)
    (project / "docs" / "lesson.toml").write_text(to_toml(example), "utf-8")
    process = build(project, tmp_path / "site")
    assert process.returncode != 0
    assert cause in process.stderr
    assert "Traceback" not in process.stderr
