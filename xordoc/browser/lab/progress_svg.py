"""How far the training has come: the error's curve, and the rows on the output's map."""

from collections.abc import Sequence

from xordoc.problems.problem import Problem
from xordoc.render.plots.plane import input_ranges, target_range
from xordoc.render.typeset.numerals import pretty
from xordoc.words import browser as words
from xordoc.words.solution import DECISION_MAP

MOST_POINTS = 200
LEFT, RIGHT, TOP, BOTTOM = 46, 274, 10, 130


def curve(errors: Sequence[tuple[float, float]], earlier: int, lang: str) -> str:
    """`errors` pairs epochs with errors. `earlier` epochs went before the first."""
    last, highest = errors[-1][0], max(error for _, error in errors)
    xs = [round(LEFT + (RIGHT - LEFT) * epoch / (last or 1), 1) for epoch, _ in errors]
    ys = [round(BOTTOM - (BOTTOM - TOP) * (error / (highest or 1)), 1) for _, error in errors]
    title, x, y = words.CURVE.to(lang), xs[-1], ys[-1]
    return (
        f'<svg viewBox="0 0 280 150" role="img" aria-label="{title}">'
        f'<path d="M{LEFT} {TOP - 4}V{BOTTOM}H{RIGHT}"/>'
        f'<polyline points="{" ".join(f"{a},{b}" for a, b in zip(xs, ys))}"/>'
        f'<circle cx="{x}" cy="{y}" r="3.5"/><text x="{LEFT - 6}" y="{TOP + 4}">'
        f'{pretty(highest, 2)}</text><text x="{LEFT - 6}" y="{BOTTOM + 4}">0</text>'
        f'<text x="{RIGHT}" y="146">{earlier + int(last) if last >= 1 else ""}</text></svg>'
        f"<figcaption>{title}</figcaption>"
    )


def decision(problem: Problem, image: str, lang: str) -> str:
    title = DECISION_MAP.to(lang)
    picture = f'<div role="img" aria-label="{title}">{plane(problem, image)}</div>'
    return f"{picture}<figcaption>{title}</figcaption>"


def plane(problem: Problem, image: str) -> str:
    """A row with a high target is a square, so that it does not rest on colour alone."""
    axes, scale = input_ranges(problem), target_range(problem)
    side = 10 if len(problem.inputs) <= 16 else 4

    def point(xs: Sequence[float], ys: Sequence[float]) -> str:
        x, y = axes[0].share(xs[0]), axes[1].share(xs[1]) if len(axes) > 1 else 0.5
        shape = 'class="xd-high"' if scale.share(ys[0]) > 0.5 else f'rx="{side}"'
        place = f'x="{100 * x - side / 2:.1f}" y="{100 * (1 - y) - side / 2:.1f}"'
        return f'<rect {place} width="{side}" height="{side}" {shape}/>'

    return (
        '<svg viewBox="0 0 100 100" aria-hidden="true">'
        f'<image width="100" height="100" href="{image}"/>'
        f"{''.join(map(point, problem.inputs[:MOST_POINTS], problem.targets))}</svg>"
    )
