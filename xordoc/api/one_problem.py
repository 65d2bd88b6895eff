"""Solving, training and drawing one problem."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from xordoc.api import options
from xordoc.errors import DivergenceError, InputError
from xordoc.notation.shorthand import FACTORS, IN_FULL
from xordoc.problems import validation as valid
from xordoc.problems.file import example
from xordoc.problems.problem import Problem
from xordoc.problems.solving import check_length, steps
from xordoc.render.typeset.numerals import DIGITS, as_printed
from xordoc.words.formulas import NEEDS_A_NETWORK
from xordoc.words.solution import MISTAKE_IN_MATRICES

if TYPE_CHECKING:
    from xordoc.render.diagram.figure import Diagram
    from xordoc.render.history import Starts, Training
    from xordoc.render.plots.charts import Plot
    from xordoc.render.solution import Solution
    from xordoc.render.typeset.tables import Table
    from xordoc.training.run import Progress


def solve(
    problem: Problem | None = None,
    *,
    mistake: str | None = None,
    factors: bool = False,
    full: bool = False,
    after: bool = False,
    carry: bool = False,
    matrices: bool = False,
    digits: int = DIGITS,
    lang: str | None = None,
) -> Solution:
    """Work every update of a problem, line by line.

    Examples:
        >>> solution = solve(digits=4)
        >>> solution.lines("w5*")
        w5* = w5 - alpha*dE/dw5 = 0.2 - 0.25*(-0.0346) = 0.2087
        >>> round(solution["E@2"], 6), round(solve(mistake="sign")["E@2"], 6)
        (0.089727, 0.092184)

    Args:
        problem: The lesson, when left out.
        mistake: Work it as someone who makes this kind of mistake would.
        factors: Print the factors (`dE/df3`, `df3/dz3`) too. They can be looked up either way.
        full: Print those, the third factors (`dz3/dw5`), the inputs' gradients (`dE/dX1`) and the
            changes (`dw5`).
        after: Print the forward pass that follows the last update. It can be looked up either way.
        carry: Round each result as it is printed, and go on from that, as a person does.
        matrices: Print one matrix equation per layer.
        digits: The decimals to print, from 1 to 12. Without `carry`, the values keep full
            precision.
        lang: `es` or `en`. Spanish when left out, or English in an English locale.
    """
    from xordoc.render.solution import Solution

    problem = problem or example("lesson")
    digits, lang = options.digits(digits), options.language(lang)
    shorthand = problem.naming.shorthand.showing(IN_FULL if full else FACTORS if factors else ())
    check_length(shorthand, problem.updates)
    if matrices and problem.formulas:
        raise InputError(NEEDS_A_NETWORK)
    if mistake is not None:
        from xordoc.marking.mistakes import with_mistake

        if matrices:
            raise InputError(MISTAKE_IN_MATRICES)
        shorthand = with_mistake(shorthand, mistake)
    if after:
        problem.require_learning()
    keep = partial(as_printed, digits=digits) if carry else float
    last = problem.updates + 1 if after else problem.updates
    try:
        worked = list(steps(problem, shorthand.without_false_factors, keep, last))
    except DivergenceError:
        if mistake is None:
            raise
        from xordoc.words.mistakes import LEADS_NOWHERE

        list(steps(problem, last=last))  # the problem's own fault comes first
        raise InputError(LEADS_NOWHERE(kind=mistake)) from None
    return Solution(problem, worked, digits, lang, matrices)


def train(
    problem: Problem | None = None,
    *,
    epochs: int | None = None,
    digits: int = DIGITS,
    lang: str | None = None,
    progress: Progress | None = None,
) -> Training:
    """Train a network. If its numbers overflow, raise `DivergenceError`.

    Examples:
        >>> training = train(epochs=3000)
        >>> training.solved, [round(output) for [output] in training.outputs]
        (True, [0, 1, 0, 1])

    Args:
        problem: XOR, when left out.
        epochs: In place of the problem's own.
        digits: The decimals to print.
        lang: `es` or `en`.
        progress: Called now and then with the number of epochs just completed.
    """
    from xordoc.render.history import trained

    digits, lang = options.digits(digits), options.language(lang)
    return trained(_to_train(problem, epochs), digits, lang, progress)


def train_starts(
    problem: Problem | None = None,
    starts: int = 100,
    *,
    seed: int = 0,
    epochs: int | None = None,
    digits: int = DIGITS,
    lang: str | None = None,
    progress: Progress | None = None,
) -> Starts:
    """Train one problem from many starts, drawn uniformly from (−1, 1).

    Frozen biases keep the problem's values. The same seed gives the same starts. The other
    arguments are those of `train`.

    Examples:
        >>> len(train_starts(starts=5, epochs=10).errors)
        5
    """
    from xordoc.render.history import from_many_starts

    problem = _to_train(problem, epochs)
    digits, lang = options.digits(digits), options.language(lang)
    count = valid.whole(starts, "starts", 1, valid.MAX_STARTS)
    return from_many_starts(problem, count, options.seed(seed), digits, lang, progress)


def draw(
    problem: Problem | None = None,
    view: str | None = None,
    update: int = 1,
    *,
    digits: int = DIGITS,
    lang: str | None = None,
) -> Diagram:
    """Draw a network, or a graph of formulas, at one of its updates.

    Examples:
        >>> "w₅ = 0.208654" in draw(view="after").description
        True

    Args:
        problem: The lesson, when left out.
        view: `before` the update, its `forward` values, its `backward` gradients, or `after` it.
            When left out, `forward` for a network and `backward` for formulas.
        update: Which update, counting from 1.
        digits: The decimals to print.
        lang: `es` or `en`.
    """
    from xordoc.render.diagram.views import view_of
    from xordoc.training.run import step_at

    problem = problem or example("lesson")
    step = step_at(problem, valid.whole(update, "update", 1, problem.updates))
    return view_of(step, view, options.language(lang), options.digits(digits))


def table(
    header: Sequence[str], rows: Iterable[Iterable[object]], *, digits: int = DIGITS
) -> Table:
    """Values in columns. The table prints, and displays itself in Jupyter.

    Args:
        header: The name of each column.
        rows: One value per column. `None` shows as a dash.
        digits: The decimals to print.

    Examples:
        >>> table(["name", "value"], [("f3", solve()["f3"]), ("f4", None)], digits=4)
        name   value
          f3  0.5735
          f4       —
    """
    from xordoc.render.typeset.tables import of_values

    return of_values(header, rows, options.digits(digits))


def plot_errors(runs: Mapping[str, Training | Solution], *, lang: str | None = None) -> Plot:
    """Plot the error of each run by epoch, as a matplotlib figure. Its `str` describes it.

    Args:
        runs: Results of `train` or `solve`, by their names in the legend. The first curve is
            solid, and the second dashed.
        lang: `es` or `en`.

    Examples:
        >>> print(plot_errors({"XOR": train()}, lang="en"))
        The total error by epoch. XOR: from 0.512... to 0.000644 at epoch 10000.
    """
    from xordoc.render.plots.comparing import errors_figure

    return errors_figure(runs, options.language(lang))


def plot_maps(*networks: Problem | Training, lang: str | None = None) -> Plot:
    """Plot decision maps, two to a row, as a matplotlib figure. Its `str` describes it.

    Args:
        networks: Each has two inputs, and its first output is mapped. A problem answers with
            its own weights, and a result of `train` with its final ones.
        lang: `es` or `en`.

    Examples:
        >>> print(plot_maps(example("lesson"), lang="en"))
        Decision map. Outputs by row: (0, 1) → 0.57.
    """
    from xordoc.render.plots.comparing import maps_figure

    return maps_figure(networks, options.language(lang))


def _to_train(problem: Problem | None, epochs: int | None) -> Problem:
    problem = problem or example("xor")
    return problem if epochs in (None, problem.epochs) else problem.replace(epochs=epochs)
