"""Error curves, decision maps and histograms, in matplotlib."""

import io
import math
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import cycle

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from xordoc.problems.problem import Problem
from xordoc.render.diagram import text_sizes
from xordoc.render.diagram.shapes import GREY
from xordoc.render.plots.plane import HIGH, LOW, input_ranges, target_range
from xordoc.render.typeset.numerals import pretty
from xordoc.training.run import predict
from xordoc.words import solution as words

ERROR = "#d6428f"
COLOURS = (ERROR, GREY, "#8a9a1b", "#b0713c", ERROR)  # the others are no kind of quantity's
DASHES = ("-", "--", "-.", ":", "-")
GRID = 33
DPI = 130
NARROW = 4.3  # inches: at the width of a phone, its text is then 11px
PLAIN_POWERS = range(-3, 6)  # the sizes that an axis shows with no factor
NARROWEST = 1e-3  # the least span of an axis, relative to its numbers, that its ticks tell apart

Curve = tuple[Sequence[float], Sequence[float]]


class Plot(Figure):
    """A figure that displays itself in Jupyter, with no need of pyplot."""

    description = ""  # its text alternative

    def __str__(self) -> str:
        return self.description or super().__str__()

    def saved(self, kind: str) -> bytes:
        """As `svg`, `png` or `pdf`, with the same bytes on every run."""
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(kind)
        repeatable = mpl.rc_context({"svg.hashsalt": "xordoc", "svg.fonttype": "none"})
        with repeatable, io.BytesIO() as file:
            self.savefig(file, format=kind, dpi=DPI, metadata=undated)
            return file.getvalue()

    def _repr_png_(self) -> bytes:
        return self.saved("png")


def canvas(width: float = NARROW, height: float = 3) -> tuple[Plot, Axes]:
    """One set of axes. Its margins are fixed, which draws twice as fast as fitting them."""
    figure = Plot((width, height))
    return figure, panel(figure, 0, width)


def panel(figure: Figure, start: float, inches: float) -> Axes:
    width, height = figure.get_size_inches()
    box = ((start + 0.75) / width, 0.55 / height, (inches - 0.95) / width, 1 - 0.9 / height)
    axes = figure.add_axes(box, facecolor="none")
    axes.spines[["top", "right"]].set_visible(False)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(FuncFormatter(lambda value, _: pretty(round(float(value), 12))))
    return axes


def scaled(values: Sequence[float], label: str) -> tuple[list[float], str]:
    """Values in a unit that matplotlib can draw without overflow, and a label that names it.

    >>> scaled([0, 2.5e300], "error"), scaled([0.25], "error")
    (([0.0, 2.5], 'error (× 1e300)'), ([0.25], 'error'))
    """
    power = Decimal(max(map(abs, values), default=0)).adjusted()
    if power in PLAIN_POWERS:
        return list(values), label
    unit = f"1e{power}".replace("-", "−")
    return [float(Decimal(value).scaleb(-power)) for value in values], f"{label} (× {unit})"


def curves(
    axes: Axes,
    named: Mapping[str, Curve],
    x_label: str,
    y_label: str = "",
    colours: Sequence[str] = COLOURS,
) -> None:
    for (name, (xs, ys)), colour, dashes in zip(named.items(), cycle(colours), cycle(DASHES)):
        axes.plot(xs, ys, dashes, color=colour, label=name, linewidth=2)
    axes.set(xlabel=x_label, ylabel=y_label)
    if len(named) > 1:
        axes.legend(frameon=False)


def error_curves(axes: Axes, named: Mapping[str, Curve], lang: str) -> None:
    curves(axes, named, words.EPOCH_COLUMN.to(lang), words.ERROR_AXIS.to(lang))
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
    axes.set_ylim(bottom=0)


def points(axes: Axes, rows: Sequence[Sequence[float]], high: Sequence[bool]) -> None:
    """Rows as points: a square where the target is high, a circle where it is low."""
    for wanted, marker, colour in ((False, "o", LOW), (True, "s", HIGH)):
        chosen = np.array([row for row, is_high in zip(rows, high) if is_high == wanted])
        size = 11 if len(rows) <= 16 else 4
        if chosen.size:
            axes.plot(*chosen.T, marker, color=colour, markersize=size, markeredgecolor="black")


def decision_map(axes: Axes, problem: Problem) -> None:
    """The first output over the plane of two inputs, with a line where it is half-way."""
    xs, ys = (np.linspace(*extent, GRID).tolist() for extent in input_ranges(problem))
    scale, outputs = target_range(problem), predict(problem, [(x, y) for y in ys for x in xs])
    share = np.clip([scale.share(first) for first, *_ in outputs], 0, 1).reshape(GRID, GRID)
    shades = [to_rgba(HIGH, opacity) for opacity in (0.03, 0.12, 0.22, 0.42, 0.56, 0.72)]
    axes.contourf(xs, ys, share, [-1, 0.2, 0.4, 0.5, 0.6, 0.8, 2], colors=shades)
    if share.min() < 0.5 < share.max():
        axes.contour(xs, ys, share, [0.5], colors="black", linewidths=1.2)
    points(axes, problem.inputs, [scale.share(first) > 0.5 for first, *_ in problem.targets])
    across, up = (
        text_sizes.plain((problem.net_naming.neuron(x),)) for x in problem.network.neurons(0)
    )
    axes.set(xlabel=across, ylabel=up)


def training_figure(errors: Curve, trained: Problem, lang: str) -> Plot:
    """The error curve and, with two inputs, the decision map."""
    mapped = trained.network.sizes[0] == 2
    figure = Plot((8.6 if mapped else 4.8, 3.7))
    epochs, (heights, label) = errors[0], scaled(errors[1], words.ERROR_AXIS.to(lang))
    axes = panel(figure, 0, 4.8)
    error_curves(axes, {"": (epochs, heights)}, lang)
    axes.set(ylabel=label, ylim=(0, 1.05 * max(heights) or 1))
    if mapped:
        axes = panel(figure, 4.8, 3.8)
        decision_map(axes, trained)
        axes.set_title(words.DECISION_MAP.to(lang), fontsize="medium")
    return figure


def error_range(errors: Sequence[float]) -> tuple[float, float]:
    """From the least error to the greatest, or around them if they are too close to tell apart.

    >>> error_range([0.1, 0.5]), error_range([0.5, 0.5]), error_range([])
    ((0.1, 0.5), (0.0, 1.0), (0.0, 1.0))
    """
    low, high = min(errors, default=0), max(errors, default=0)
    return (low, high) if high - low > NARROWEST * max(high, 0.1) else (0.0, 2 * high or 1.0)


def starts_figure(errors: Sequence[float], lang: str) -> Plot:
    """A histogram of the final errors, which says how many starts diverged and are left out."""
    figure, axes = canvas()
    finite, label = scaled(list(filter(math.isfinite, errors)), words.FINAL_ERROR_AXIS.to(lang))
    # An odd number of bars keeps errors that are alike in the middle one.
    counts, edges = np.histogram(finite, bins=31, range=error_range(finite))
    axes.stairs(counts, edges, fill=True, color=ERROR)
    axes.set(xlabel=label, ylabel=words.STARTS_AXIS.to(lang), ylim=(0, 1.05 * max(*counts, 1)))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10], integer=True))
    if diverged := len(errors) - len(finite):
        axes.set_title(words.STARTS_DIVERGED(n=diverged).to(lang), fontsize="small")
    return figure
