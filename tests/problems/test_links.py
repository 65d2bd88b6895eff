"""Lab links, which people keep."""

import base64
import zlib

import pytest

import xordoc
from xordoc.browser import lab
from xordoc.problems import links

# Made with format 1. It has to open in every later release.
RELEASED = (
    "1.eJw9jUEOgjAQRfdziqZrIICy9CQNIQOMtEktOJ1qvL1tJC7_-y95LhxJoropY_pKXcYRBHmjE3V5e0IOLmwTo1Cm"
    "bdMBHftii3KFdKw_rmeUxdYxPTT4PZZXW_T3Oj4TMq0ahNGFaXYYqbzCiQCM8fghjrn0JrfZs9w2Q6Xq0v_7mfXDCL"
    "iIe6G4PZSCYLAavq3BPtg"
)


def test_a_released_link_opens():
    layer = xordoc.Layer([[0.5, -1]], [0.25], "tanh")
    assert links.unpack(RELEASED) == xordoc.Problem([[2, 3]], [1], 0.1, [layer], 4, "batch-sum")


def test_a_damaged_link_never_opens_as_another_problem():
    for position in range(len(RELEASED) - 1):
        other = "A" if RELEASED[position] != "A" else "B"
        for link in (RELEASED[:position], RELEASED[:position] + other + RELEASED[position + 1 :]):
            with pytest.raises(xordoc.InputError):
                links.unpack(link)


def test_a_link_is_held_to_the_limits():
    swollen = "1." + base64.urlsafe_b64encode(zlib.compress(b"#" * 2**25)).decode()
    with pytest.raises(xordoc.InputError, match="20 MB"):
        links.unpack(swollen)
    rows = zlib.compress(b"inputs = [" + b"[0]," * 4 * 10**6 + b"]")
    with pytest.raises(xordoc.InputError, match=r"10,?000"):
        links.unpack("1." + base64.urlsafe_b64encode(rows).decode())
    assert "xordoc train" in lab.show({"problem": RELEASED, "step": "99999999"}, "en")["refusal"]
    assert "damaged" in lab.show({"problem": RELEASED, "step": "-1"}, "en")["refusal"]
