"""The request of “Check my exercise”: the lab's form, with no numbers until they are typed.

The problem that it makes goes to the practice page's requests, in their style `own`.
"""

from typing import Any

from xordoc.browser.lab.formula_box import FormulaBox
from xordoc.browser.own.blank_form import BlankForm
from xordoc.browser.own.questions import FormulaQuestions, Questions
from xordoc.browser.state import State, problem_of
from xordoc.problems import links

# Those of the other kind are emptied, since both have a field for the rate.
PARTS = (
    "formulas",
    "shape",
    "functions",
    "rare",
    "notations",
    "names",
    "rows",
    "layers",
    "settings",
)


def show(state: State, lang: str) -> dict[str, Any]:
    """The fields and either their complaints or the `link` to the problem."""
    base = problem_of(state)
    form: BlankForm | FormulaBox
    if base.formulas:
        form = FormulaBox(base, {"formulas": "", **state})
        form.given["formulas"] = ""
        parts, problem = {"formulas": FormulaQuestions(form, lang).html()}, form.problem
    else:
        form = BlankForm(base, state)
        parts, problem = Questions(form, lang).parts(), form.as_stated
    complaints = {key: said.to(lang) for key, said in form.complaints.items()}
    link = "" if complaints else links.pack(problem)
    return {"parts": dict.fromkeys(PARTS, "") | parts, "complaints": complaints, "link": link}
