"""One colour for each kind of quantity, in lines and figures alike. working.css has the shades."""

from xordoc.engine.quantities import Kind, Quantity

COLOURS: dict[str, tuple[Kind, ...]] = {
    "data": ("input", "target"),
    "weight": ("weight", "bias", "threshold", "change", "last change", "new value"),
    "net": ("net input",),
    "out": ("output", "slope"),
    "error": ("error", "output gradient", "net gradient", "delta", "gradient"),
}
_BY_KIND = {kind: colour for colour, kinds in COLOURS.items() for kind in kinds}


def colour_of(q: Quantity) -> str:
    return _BY_KIND.get(q.kind, "plain")
