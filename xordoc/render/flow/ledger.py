"""What has no place in the drawing is listed under it, in a column for each weight or name."""

import math
from collections import defaultdict
from collections.abc import Iterable

from xordoc.engine.quantities import Quantity, root
from xordoc.render.diagram.text_sizes import height, width
from xordoc.render.flow.places import Facts, Placement

Entries = list[Quantity]
GUTTER, LEADING = 10, 6


def list_below(places: Placement, quantities: Iterable[Quantity], facts: Facts) -> None:
    """The columns keep the order of `quantities`."""
    by_owner: dict[Quantity, Entries] = defaultdict(list)
    for q in quantities:
        by_owner[root(q)].append(q)
    for block in _blocks(list(by_owner.values()), facts, places.width):
        pitch = max(height(facts[q].equation) for column in block for q in column) + LEADING
        widths = [_width(column, facts) for column in block]
        stretch, left = max(1, places.width / sum(widths)), 0.0
        for column, across in zip(block, widths):
            for n, q in enumerate(column):
                at = complex(left + stretch * across / 2, places.bottom + pitch * (n + 1))
                places.write(q, at, is_aside=True)
            left += stretch * across
        places.width = max(places.width, left)
        places.bottom += pitch * (max(map(len, block)) + 0.5)


def _blocks(columns: list[Entries], facts: Facts, room: float) -> list[list[Entries]]:
    """As few as fit in the room, and of even length."""
    blocks: list[list[Entries]] = []
    for count in range(1, len(columns) + 1):
        abreast = math.ceil(len(columns) / count)
        blocks = [columns[first : first + abreast] for first in range(0, len(columns), abreast)]
        if all(sum(_width(column, facts) for column in block) <= room for block in blocks):
            break
    return blocks


def _width(column: Entries, facts: Facts) -> float:
    return max(width(facts[q].equation) for q in column) + GUTTER
