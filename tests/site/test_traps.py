"""The MkDocs stack's ways of publishing something wrong without failing."""

import re
import shutil

import pytest

import xordoc
from tests.site.numbers import published
from tests.site.tools import PREFIXES, build, copy_project, html_of, serving
from xordoc.problems.file import to_toml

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


def test_a_sound_page_builds_and_its_blocks_share_variables(build_pages, tmp_path):
    page = block("a = 6") + block("print(a * 7)") + "\n{{ claim(True) }} $x = {{ 1 / 3 }}$"
    assert build_pages(page=page).returncode == 0
    assert re.search(r"42.*<mn>0.333333</mn>", html_of(tmp_path / "site", "page", "en"), re.DOTALL)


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
        ({"page": r"$\fraction{1}{2}$"}, "bad LaTeX"),
        ({"a": block("leak = 1"), "b": block("print(leak)")}, "NameError"),
    ],
)
def test_a_faulty_page_fails_the_build(build_pages, pages, message):
    process = build_pages(**pages)
    assert process.returncode != 0
    assert message in process.stderr


def test_serving_follows_a_changed_weight_into_every_page_that_depends_on_it(tmp_path):
    project = copy_project(tmp_path)
    names = ["index", "model", "first-epoch", "second-epoch", "sign", "notebook-numpy", "lab"]
    names += ["learning-xor", "not-learning", "batch", "mistakes", "notebook-training"]
    old = xordoc.example()
    new = old.replace(w4=old.parameters["w4"] + 0.05)
    with serving(project) as (fetch, wait_for):
        wait_for(f"{xordoc.solve(old)['f3']:.6f}")
        before = {(name, lang): published(fetch(name, lang)) for name in names for lang in PREFIXES}
        assert "install Node.js" in fetch("lab")
        assert (project / "log").read_text("utf-8").count("need Node.js") == 1
        (project / "xordoc" / "problems" / "lesson.toml").write_text(to_toml(new), encoding="utf-8")
        wait_for(f"{xordoc.solve(new)['f3']:.6f}")
        for (name, lang), entries in before.items():
            page = fetch(name, lang)
            assert published(page) != entries, name
            assert "xd-stale" not in page, name
            assert f"{xordoc.solve(old)['E']:.6f}" not in page or name == "sign", name

        code = project / "xordoc" / "words" / "solution.py"
        code.write_text(code.read_text("utf-8").replace("Initial network", "Edited"), "utf-8")
        wait_for(">Edited<")
