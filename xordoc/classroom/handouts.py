"""The files of a set of exercises: problems, statements, solutions and the class sheet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, zip_longest
from pathlib import Path

from xordoc.classroom.exercise_folder import SEAT, drafted_set
from xordoc.files import encoded
from xordoc.problems.file import to_toml
from xordoc.problems.problem import Problem
from xordoc.problems.solving import steps
from xordoc.render import html
from xordoc.render.markup import MATHML, math
from xordoc.render.numerals import DIGITS
from xordoc.render.solution import Solution, heading_of
from xordoc.render.symbols import symbols
from xordoc.render.tables import csv_lines
from xordoc.words import marking as words


def requested(problem: Problem) -> list[str]:
    """The cells to fill in: every line of every update."""
    name, lines = problem.naming.name, problem.naming.shorthand.lines
    return [name(line.target, update + 1) for update in range(problem.updates) for line in lines]


def write_handouts(
    folder: Path, problems: Sequence[Problem], students: Sequence[str], lang: str, force: bool
) -> None:
    """Write everything or nothing. With more students than problems, the problems go round."""
    width = max(2, len(str(len(problems))))
    named = {f"p{n:0{width}}": problem for n, problem in enumerate(problems, 1)}
    if len(students) > len(named):
        seats = list(zip(students, cycle(named)))
    else:
        seats = list(zip_longest(students, named, fillvalue=""))

    def pages(body: Callable[[Solution], str], blank: str) -> Iterator[str]:
        for student, name in seats:
            solution = Solution(named[name], list(steps(named[name])), DIGITS, lang)
            heading = html.tag("h1", words.EXERCISE(name=name).to(lang))
            yield f"<article>{heading}{html.tag('p', student or blank)}{body(solution)}</article>\n"

    statements, solutions = pages(_statement, words.NAME_BLANK.to(lang)), pages(Solution.body, "")
    cells = requested(problems[0])
    sheet = [[*SEAT, *cells], *([*seat, *[""] * len(cells)] for seat in seats)]
    with drafted_set(folder, force) as draft:
        (draft / "problems").mkdir()
        for name, problem in named.items():
            _write(draft / "problems" / f"{name}.toml", [to_toml(problem)])
        _write(draft / "statements.html", html.streamed(words.EXERCISES.to(lang), statements, lang))
        _write(draft / "solutions.html", html.streamed(words.SOLUTIONS.to(lang), solutions, lang))
        _write(draft / "answers.csv", ["".join(csv_lines(sheet))])


def _write(path: Path, pieces: Iterable[str]) -> None:
    with path.open("wb") as file:
        file.writelines(encoded(path, pieces))


def _statement(solution: Solution) -> str:
    symbol = symbols(solution.problem.naming, MATHML)
    task = words.TASK(n=solution.problem.decimals)
    parts = [solution.statement(), html.tag("p", task.to(solution.lang))]
    for step in solution.steps:
        if len(solution.steps) > 1:
            parts.append(html.tag("h2", heading_of(step).to(solution.lang)))
        blanks = (math(symbol(line.target) + "<mo>=</mo>") for line in step.shorthand.lines)
        parts.append(f'<div class="xd-blanks"><div>{"</div><div>".join(blanks)}</div></div>')
    return "".join(parts)
