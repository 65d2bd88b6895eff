"""The labels of the lab's network, over many shapes and views."""

from itertools import combinations, product

import pytest
from bs4 import BeautifulSoup

from xordoc.browser import lab

SHAPES = ["2-1", "2-2-1", "2-3-1", "2-2-2", "2-3-2", "3-2-2", "3-3-2", "2-4-1", "3-4-2", "2-3-3-1"]
CHANGES = [
    {},
    {"notation": "layers"},
    {"notation": "net-out", "step": "8002"},  # small gradients, and long biases
    {"notation": "nodes", "w.out.1.1": "-12345.678", "b.out.1": "-0.000042", "own.x.1.1": "-0.25"},
]


def shown(shape, changes):
    *sizes, outputs = shape.split("-")
    state = {"example": "xor", "hidden": str(len(sizes) - 1), "size.out": outputs}
    state |= {f"size.{n}": size for n, size in enumerate(sizes)}
    parts = lab.show(state | changes, "en")["parts"]
    return BeautifulSoup(parts["diagram"], "html.parser"), parts["legend"]


def assert_all_can_be_read(drawn):
    assert drawn.select(".xd-label") and not drawn.select(".xd-crowded")
    boxes = [
        [float(box[key]) for key in ("x", "y", "width", "height")]
        for box in drawn.select(".xd-label rect, .xd-cell, image")
    ]
    for (x, y, across, down), (left, top, width, height) in combinations(boxes, 2):
        sideways = min(x + across, left + width) - max(x, left)
        upright = min(y + down, top + height) - max(y, top)
        assert min(sideways, upright) < 0.2  # coordinates are rounded
    left, top, width, height = map(float, drawn.svg["viewbox"].split())
    for x, y, across, down in boxes:
        assert left <= x <= left + width - across and top <= y <= top + height - down


@pytest.mark.parametrize("shape", SHAPES)
def test_every_label_shows_and_covers_nothing(shape):
    for view, changes in product(["forward", "backward", "after"], CHANGES):
        drawn, legend = shown(shape, changes | {"view": view})
        assert_all_can_be_read(drawn)
        assert "press it" not in legend


@pytest.mark.parametrize("shape", ["2-2-1", "2-3-2", "3-2-2"])
@pytest.mark.parametrize("view", ["forward", "backward"])
def test_a_skip_connections_label_clears_the_cards(shape, view):
    assert_all_can_be_read(shown(shape, {"skip.out": "on", "view": view})[0])


def test_a_layer_with_too_many_labels_says_how_to_see_one():
    drawn, legend = shown("4-4-1", {})
    assert len(drawn.select(".xd-crowded")) == 16 and "press it" in legend
