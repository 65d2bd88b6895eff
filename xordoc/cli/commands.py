"""What each command does."""

import os.path
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from xordoc.api import one_problem, options, teaching
from xordoc.cli.extensions import PICTURES, named_format, text_format
from xordoc.cli.output import Content, emit, emit_in, show
from xordoc.cli.progress import progress_bar
from xordoc.cli.protection import check_destination, is_same_file, is_stream, refuse_inputs
from xordoc.errors import InputError
from xordoc.problems.file import EXAMPLES, default_shape, example, load
from xordoc.problems.problem import Problem
from xordoc.words import command as words
from xordoc.words import listing
from xordoc.words.writing import FOLDER_IS_HTML, SAME_FILE

if TYPE_CHECKING:
    from xordoc.classroom.grade.report import Report

SOLVE_FORMATS = ("text", "markdown", "latex", "html", "json")
TRAIN_FORMATS = ("text", "csv", "json")
CHECK_FORMATS = ("text", "csv", "xlsx", "canvas", "html", "json")


def _is_bundled(name: str) -> bool:
    return name in EXAMPLES and not os.path.exists(name)  # noqa: PTH110


def _problem(args: Namespace, default: str = "lesson") -> Problem:
    if args.problem is None or _is_bundled(args.problem):
        problem = example(args.problem or default)
    else:
        problem = load(args.problem)
    return _with_options(problem, args)


def _with_options(problem: Problem, args: Namespace) -> Problem:
    given = options.given(epochs=getattr(args, "epochs", None), notation=args.notation)
    return problem.replace(**given) if given else problem


def _inputs(args: Namespace) -> list[str | Path | None]:
    return [args.problem, getattr(args, "students", None), *getattr(args, "sheet", ())]


def _plan_text(args: Namespace, formats: Sequence[str]) -> str:
    """The format to write. A bad `--out` is refused here, before any work."""
    refuse_inputs([args.out], _inputs(args))
    form = text_format(args.out, args.format, formats)
    check_destination(args.out, args.force)
    return form


def _plan_picture(args: Namespace, path: Path | None) -> str:
    """The same, for a picture."""
    refuse_inputs([path], _inputs(args))
    if path is None or (is_stream(path) and not path.suffix):
        return "svg"
    kind = named_format(path, PICTURES)
    check_destination(path, args.force)
    return kind


def solve(args: Namespace) -> None:
    if args.slides and args.format not in (None, "html"):
        raise InputError(words.SLIDES_ARE_HTML)
    form = _plan_text(args, ["html"] if args.slides else SOLVE_FORMATS)
    passed = _passed(args, "full", "after", "carry", "mistake", "matrices", "digits", "lang")
    problem = _problem(args)
    if args.slides:  # before any work, and before a solution's own, higher limit is named
        from xordoc.render.flow.slides import check_count

        check_count(problem.updates * problem.naming.shorthand.line_count)
    solution = one_problem.solve(problem, factors=args.slides, **passed)
    emit({args.out: [solution.slides() if args.slides else getattr(solution, form)()]}, args.force)


def train(args: Namespace) -> None:
    from xordoc.render import history

    if args.plot and args.out and is_same_file(args.plot, args.out):
        raise InputError(SAME_FILE(path=args.out))
    form, kind = _plan_text(args, TRAIN_FORMATS), _plan_picture(args, args.plot)
    problem = _problem(args, "xor")
    result: history.Training | history.Starts
    with progress_bar(problem.epochs) as progress:
        settings = {"digits": options.digits(args.digits), "lang": args.lang, "progress": progress}
        if args.starts is None:
            shown = history.tabled_epochs(problem.epochs) if form == "text" else [problem.epochs]
            result = history.trained(problem, **settings, kept=() if args.plot else shown)
        else:
            result = one_problem.train_starts(problem, args.starts, seed=args.seed, **settings)
    results: dict[Path | None, Content] = {}
    if args.plot:
        results[args.plot] = result.plot().saved(kind)
    if form == "csv" and args.starts is None:
        # A second run, which can print as it goes now that the first has not diverged.
        with progress_bar(problem.epochs, bool(args.out) or not sys.stdout.isatty()) as progress:
            emit(results | {args.out: history.history_csv(problem, progress)}, args.force)
    else:
        emit(results | {args.out: [getattr(result, form)()]}, args.force)


def draw(args: Namespace) -> None:
    kind = _plan_picture(args, args.out)
    diagram = one_problem.draw(_problem(args), **_passed(args, "view", "update", "digits", "lang"))
    if kind == "svg":
        emit({args.out: [diagram.svg(background="white"), "\n"]}, args.force)
    else:
        from xordoc.render.diagram.matplotlib import diagram_figure

        emit({args.out: diagram_figure(diagram).saved(kind)}, args.force)


def check(args: Namespace) -> None:
    from xordoc.classroom.collect.gathering import files_in, is_sheet
    from xordoc.marking.written import read_number

    is_folder = args.out and (args.out.endswith(("/", os.sep)) or os.path.isdir(args.out))  # noqa: PTH112
    args.out = Path(args.out) if args.out else None
    if is_folder and args.format not in (None, "html"):
        raise InputError(FOLDER_IS_HTML(path=args.out))
    form = "text" if is_folder else _plan_text(args, CHECK_FORMATS)
    if args.out and os.path.isfile(args.out):  # noqa: PTH113
        found = files_in(args.sheet, Path(args.problem))
        refuse_inputs([args.out], [file for file in found if is_sheet(file)])
    report = teaching.check(
        example(args.problem) if _is_bundled(args.problem) else args.problem,
        args.sheet,
        scale=scale.value if (scale := read_number(args.scale)) else args.scale,
        columns=_columns(args),
        **_passed(args, "decimals", "notation", "lang"),
    )
    if is_folder:
        _write_feedback(report, args)
        return
    content = getattr(report, form)()
    emit({args.out: content if form == "xlsx" else [content]}, args.force)
    if args.out or form != "text":
        sys.stderr.writelines(f"{note}\n" for note in report.notes)


def _write_feedback(report: "Report", args: Namespace) -> None:
    written = emit_in(args.out, report.feedback(args.out), args.force)
    said = [words.WROTE_FEEDBACK(folder=args.out, count=len(written))]
    if others := sorted(set(args.out.glob("*.html")) - set(written)):
        said.append(words.OTHER_PAGES(names=listing(path.name for path in others)))
    show([report.text(), *(f"{phrase.to(args.lang)}\n" for phrase in said)])


def exercises(args: Namespace) -> None:
    from xordoc.classroom.deal.folder import earlier_work

    refuse_inputs(earlier_work(args.out), _inputs(args))
    if args.keep and args.problem is None:
        raise InputError(words.NOTHING_TO_KEEP)
    teaching.exercises(
        _with_options(default_shape(), args) if args.problem is None else _problem(args),
        args.count,
        students=args.students or (),
        columns=_columns(args),
        ask=",".join(args.ask),
        keep=",".join(args.keep),
        tell=lambda line: show([line, "\n"]),
        **_passed(args, "seed", "out", "force", "decimals", "site", "lang", *words.ON_STATEMENTS),
    )


def _columns(args: Namespace) -> dict[str, list[str]]:
    return {kind: given for kind in words.COLUMNS if (given := getattr(args, f"{kind}_column"))}


def _passed(args: Namespace, *names: str) -> dict[str, Any]:
    return {name: getattr(args, name) for name in names}
