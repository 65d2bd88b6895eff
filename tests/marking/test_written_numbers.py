"""Numbers as people type them."""

import pytest

import xordoc
from xordoc.browser.lab import form
from xordoc.marking.written import read_number

READ = {
    0.0075: ["7.5×10^-3", "7,5 x 10^(−3)", "7.5*10**-3", "7.5·10⁻³", "7.5E-03", "7.5 × 10^{-3}"],
    -0.08256: ["-8.256 e-2", "− 8,256e - 2", "'-0.08256", "-.08256"],
    0.33: ["33/100", "33 / 100", "+0,330", "0.66/2", "０.３３"],
    0.3645: [
        "f3 = 0.3645",
        "w5*=0,3645",
        "≈0.3645",
        "0.3645.",
        "0.3645…",
        "0'3645",
        "0.3645 aprox",
    ],
    -0.5: ["-1/2", "−1/2", "1/-2", "= -0.5", "=-0,5", "(-0.5)", "w5* = (−0.5)"],
    0.5735: ["\u202d0.5735\u202c", "0.5735\u200b", "\u200e0,5735", "\u20660.5735\u2069 "],
}
UNREAD = [
    "_0,5",
    "0_5",
    "0.5_",
    "10²",
    "1½",
    "0.5₁",
    "1/0",
    "1 1/2",
    "0. 5",
    "1/2/3",
    "2x10",
    "e-2",
    "=A1",
    "(0.5)",
    "(-0.5",
    "f3 = 0.5 = 0.4",
    "0.5 o 0.4",
]


@pytest.mark.parametrize(("text", "value"), [(t, v) for v, texts in READ.items() for t in texts])
def test_a_number_is_read(text, value):
    assert read_number(text).value == pytest.approx(value)


@pytest.mark.parametrize("text", UNREAD)
def test_anything_else_is_unreadable_on_a_sheet_and_in_the_lab(text):
    assert xordoc.check(xordoc.example(), {"z1": text}).people[0].cells == {"z1": "unreadable"}
    assert list(form.Form(xordoc.example(), {"w.1.1.1": text}).complaints) == ["w.1.1.1"]


def test_invisible_marks_hide_no_name_and_fill_no_cell():
    [marks] = xordoc.check(xordoc.example(), {"\u200bz1": "-0.7", "f1": "\u200b"}).people
    assert marks.cells == {"z1": "correct", "f1": "blank"}
