"""What each command does."""

import os.path
import sys
from argparse import Namespace

from xordoc import api
from xordoc.cli.output import check_destination, emit, format_of, picture_kind, progress_bar
from xordoc.engine.problem import Problem
from xordoc.engine.problem_file import EXAMPLES, example, load
from xordoc.engine.train import Run
from xordoc.files import write_bytes
from xordoc.words import command as words

SOLVE_FORMATS = ("text", "markdown", "latex", "html", "json")
TRAIN_FORMATS = ("text", "csv", "json")
CHECK_FORMATS = ("text", "csv", "html", "json")


def _is_bundled(name: str) -> bool:
    return name in EXAMPLES and not os.path.exists(name)  # noqa: PTH110


def _problem(args: Namespace, default: str = "lesson") -> Problem:
    if args.problem is None or _is_bundled(args.problem):
        problem = example(args.problem or default)
    else:
        problem = load(args.problem)
    epochs = getattr(args, "epochs", None)
    return problem if epochs is None else problem.replace(epochs=epochs)


def solve(args: Namespace) -> None:
    check_destination(args.out, args.problem)
    solution = api.solve(_problem(args), digits=args.digits, lang=args.lang)
    emit(args.out, [getattr(solution, format_of(args, SOLVE_FORMATS))()])


def train(args: Namespace) -> None:
    from xordoc.render.training import Starts, Training, history_csv

    problem, form = _problem(args, "xor"), format_of(args, TRAIN_FORMATS)
    check_destination(args.out, args.problem)
    check_destination(args.plot, args.problem)
    kind = args.plot and picture_kind(args.plot, "--plot")
    every_epoch = form == "csv" and args.starts is None
    result: Training | Starts
    with progress_bar(problem.epochs) as progress:
        settings = {"digits": args.digits, "lang": args.lang, "progress": progress}
        if args.starts is None:
            result = api.train(problem, **settings)
        else:
            result = api.train_starts(problem, args.starts, seed=args.seed, **settings)
    if kind:
        from xordoc.render.plots import picture

        write_bytes(args.plot, [picture(result.plot(), kind)])
    if not every_epoch:
        emit(args.out, [getattr(result, form)()])
        return
    # The run above has shown that training does not diverge, so this one can print as it goes.
    with progress_bar(problem.epochs, bool(args.out) or not sys.stdout.isatty()) as progress:
        history = Run(problem, progress=progress).history(range(1, problem.epochs + 1))
        emit(args.out, history_csv(problem, history))


def draw(args: Namespace) -> None:
    check_destination(args.out, args.problem)
    kind = picture_kind(args.out, "--out") if args.out else "svg"
    diagram = api.draw(_problem(args), args.view, args.update, digits=args.digits, lang=args.lang)
    if kind == "svg":
        emit(args.out, [diagram.svg(background="white"), "\n"])
    else:
        from xordoc.render.plots import diagram_figure, picture

        write_bytes(args.out, [picture(diagram_figure(diagram), kind)])


def check(args: Namespace) -> None:
    check_destination(args.out, args.problem, args.sheet)
    problem = example(args.problem) if _is_bundled(args.problem) else args.problem
    report, form = api.check(problem, args.sheet, lang=args.lang), format_of(args, CHECK_FORMATS)
    emit(args.out, [getattr(report, form)()])
    if args.out or form != "text":
        sys.stderr.writelines(f"{note}\n" for note in report.notes)


def exercises(args: Namespace) -> None:
    from xordoc.marking.sheets import read_students

    problems = api.exercises(
        None if args.problem is None else _problem(args),
        args.count,
        seed=args.seed,
        out=args.out,
        students=read_students(args.students) if args.students else (),
        lang=args.lang,
    )
    print(words.WROTE_EXERCISES(folder=args.out, count=len(problems)).to(args.lang))
