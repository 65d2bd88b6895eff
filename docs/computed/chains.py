"""The chain from a weight to the error, with what multiplies along each link."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from computed.sketch import RADIUS, Point, arrow, node, svg, text, tinted
from xordoc.render.solution import Solution
from xordoc.render.typeset.numerals import pretty
from xordoc.words import Phrase

XS = (26, 123, 220, 317)
OUTPUT_CHAIN = ("w₅", "z₃", "f₃", "E")
Link = tuple[str, float]  # a local derivative's formula, and its value


def _row(y: float, symbols: Sequence[str] = OUTPUT_CHAIN) -> Iterator[str]:
    yield from (arrow((a, y), (b, y), gap=RADIUS + 2) for a, b in pairwise(XS))
    yield from (node((x, y), symbol) for x, symbol in zip(XS, symbols))


def _slope(of: str, by: str) -> str:
    return f"∂{tinted(of)}/∂{tinted(by)}"


def _under(y: float, links: Sequence[Link]) -> Iterator[str]:
    for (a, b), (by, of), (formula, value) in zip(pairwise(XS), pairwise(OUTPUT_CHAIN), links):
        middle = (a + b) / 2
        yield text((middle, y + 40), _slope(of, by))
        yield text((middle, y + 59), f"= {formula}")
        yield text((middle, y + 78), pretty(value), "xd-strong")


def _output_links(lesson: Solution) -> list[Link]:
    f1, f3, y = map(tinted, ("f₁", "f₃", "y"))
    return [
        (f1, lesson["f1"]),
        (f"{f3}(1 − {f3})", lesson["df3/dz3"]),
        (f"{f3} − {y}", lesson["dE/df3"]),
    ]


def _listed(links: Sequence[Link]) -> str:
    return "; ".join(pretty(value) for _, value in links)


def to_output(lesson: Solution, lang: str) -> str:
    links = _output_links(lesson)
    description = Phrase(
        "La cadena de w₅ a z₃, a f₃ y a E. Sus derivadas locales son: {links}.",
        "The chain from w₅ to z₃, to f₃ and to E. Its local derivatives are: {links}.",
    )(links=_listed(links))
    return svg(110, description.to(lang), [*_row(24), *_under(24, links)])


def to_hidden(lesson: Solution, lang: str) -> str:
    """The chain from w₃ comes down into z₃, and goes on as the one from w₅ did."""
    start, f1, low = lesson.problem.parameters, tinted("f₁"), 268
    symbols = ("w₃", "z₁", "f₁", "z₃")
    places: list[Point] = [(XS[1], y) for y in (22, 100, 178, low)]
    links = [
        (tinted("X₂"), lesson.problem.inputs[0][1]),
        (f"{f1}(1 − {f1})", lesson["df1/dz1"]),
        (tinted("w₅"), start["w5"]),
    ]
    known = Phrase("ya calculado", "already worked out").to(lang)
    shapes = [
        f'<rect class="xd-reused xd-error" x="94" y="{low - 28}" width="249" height="100" rx="14"/>'
    ]
    for (a, b), (by, of), (formula, value) in zip(pairwise(places), pairwise(symbols), links):
        middle = a[1] + 35
        shapes.append(arrow(a, b, gap=RADIUS + 2))
        shapes.append(text((152, middle - 4), f"{_slope(of, by)} = {formula}", "xd-left"))
        shapes.append(text((152, middle + 15), pretty(value), "xd-left xd-strong"))
    shapes += [*map(node, places[:-1], symbols), *_row(low)]
    shapes.append(text((XS[2], low + 41), known))
    product = f'{_slope("E", "z₃")} = <tspan class="xd-strong">{pretty(lesson["dE/dz3"])}</tspan>'
    shapes.append(text((XS[2], low + 61), product))
    description = Phrase(
        "La cadena de w₃ a z₁, a f₁ y a z₃. Sus derivadas locales son: {links}. De z₃ a E sigue "
        "igual que la de w₅, y esa parte ya está calculada: {known}.",
        "The chain from w₃ to z₁, to f₁ and to z₃. Its local derivatives are: {links}. From z₃ to "
        "E it runs as the one from w₅ does, and that part is already worked out: {known}.",
    )(links=_listed(links), known=pretty(lesson["dE/dz3"]))
    return svg(low + 76, description.to(lang), shapes)


def nudge_along(changes: Sequence[float], ratios: Sequence[float], lang: str) -> str:
    """How far each quantity moves, and by what each link multiplies that."""
    shapes = list(_row(70))
    for x, symbol, change in zip((36, *XS[1:3], 306), OUTPUT_CHAIN, changes):
        shapes.append(text((x, 16), f"Δ{tinted(symbol)}"))
        shapes.append(text((x, 36), "+" * (change > 0) + pretty(change), "xd-strong"))
    for (a, b), ratio in zip(pairwise(XS), ratios):
        shapes.append(text(((a + b) / 2, 106), f"× {pretty(ratio, 3)}", "xd-strong"))
    description = Phrase(
        "Un empujón viaja de w₅ a z₃, a f₃ y a E. Los cambios son: {changes}. De uno al "
        "siguiente se multiplican por: {ratios}.",
        "A nudge travels from w₅ to z₃, to f₃ and to E. The changes are: {changes}. From one to "
        "the next they are multiplied by: {ratios}.",
    )(changes="; ".join(map(pretty, changes)), ratios="; ".join(pretty(r, 3) for r in ratios))
    return svg(116, description.to(lang), shapes)
