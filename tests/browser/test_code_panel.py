"""What a run of a code panel prints, and how it explains an error."""

import sys

import pytest

from xordoc.browser import panel


@pytest.fixture
def ran(monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setattr(sys, "stdin", sys.stdin)

    def run(code, lang="en"):
        parts = []
        error = panel.run(code, lang, parts.append)
        return "".join(part.get("text", "[html]") for part in parts), error

    return run


@pytest.mark.parametrize(
    ("code", "printed"),
    [
        ("print(1, 2, sep='-', end='!'); print()", "1-2!\n"),
        ("import sys; sys.stdout.write('a'); print('b', file=sys.stderr); sys.exit()", "ab\n"),
        ("import xordoc; print(xordoc.solve().lines('z1'))", "[html]"),
        ("class A:\n _repr_html_ = __str__ = lambda _: '<b>'\nprint(A())", "<b>\n"),
    ],
)
def test_printing(ran, code, printed):
    assert ran(code) == (printed, None)


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("x = 1\nx = (", "Line 2: x = (\nSyntaxError: '(' was never closed"),
        ("def f():\n  return [][0]\nf()", "Line 2: return [][0]\nIndexError: list index out of"),
        ("import xordoc\nxordoc.solve(digits=0)", "Line 2: xordoc.solve(digits=0)\nInputError: "),
        ("input()", "Line 1: input()\nEOFError"),
        ("while True:\n  try: print(1)\n  except Exception: pass", "The program was stopped"),
    ],
)
def test_an_error_names_the_readers_line(ran, code, error):
    assert ran(code)[1].startswith(error)


def test_an_error_speaks_the_pages_language(ran):
    assert ran("\n1 / 0", "es")[1].startswith("Línea 2: 1 / 0\n")


def test_one_huge_print_is_cut_short(ran):
    printed, error = ran("print('x' * 10**7)")
    assert (len(printed), bool(error)) == (panel.MOST["text"], True)
