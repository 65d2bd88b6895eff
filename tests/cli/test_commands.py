"""The command, in this process and as installed from a wheel."""

import argparse
import csv
import json
import math
import os
import re
import signal
import subprocess
import sys
import tomllib
import tracemalloc
from pathlib import Path

import pytest

from tests.lecture import installed
from tests.support import ROOT, published
from xordoc import example, load
from xordoc.cli import main
from xordoc.render.plots import charts

DIVERGING = """inputs = [[10]]
targets = [0]
learning_rate = 1
epochs = 500
[[layers]]
weights = [[1]]
activation = "identity"
"""


def test_solve_with_a_mistake(run):
    typed = 1 / 1 + math.exp(0.7)
    line = f"f1 = 1 + exp(-z1) = 1 + exp(-(-0.7)) = {typed:.6f}\n"
    assert line in run("solve --mistake no-brackets")


def test_solve(run, monkeypatch):
    assert "z1 = w1*X1 + w3*X2 + b1 = 0.1*0 + (-0.7)*1 + 0 = -0.7\n" in run("solve")
    assert "= 0.574\n" in run("solve --digits 3")
    steps = json.loads(run("solve --format json"))["steps"]
    assert steps[1]["w5*"] == pytest.approx(0.217241, abs=5e-7)
    assert run("solve --format json --lang es") == run("solve --format JSON")
    run("solve mazur --out mine.tex")
    assert Path("mine.tex").read_text().startswith(r"\documentclass")
    assert "Epoch 1" in run("solve")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    assert "Época 1" in run("solve")


def test_train_prints_the_r_scripts_table(run):
    figures = published("lesson-in-r")
    row = [figures[f"{name}@2"] for name in ("f3", "w1*", "w2*", "w3*", "w4*", "w5*", "w6*")]
    assert ["2", *row, "0", "0", "0", figures["E@2"]] in [
        x.split() for x in run("train lesson").split("\n")
    ]
    history = list(csv.DictReader(run("train lesson --format csv").splitlines()))
    assert list(history[0]) == "epoch O1 w1 w2 w3 w4 w5 w6 b1 b2 b3 error".split(" ")  # noqa: SIM905
    assert float(history[1]["error"]) == pytest.approx(0.089727, abs=5e-7)


def test_train_as_json_and_from_many_starts(run):
    result = json.loads(run("train --epochs 3000 --format json"))
    assert list(result) == ["epochs", "error", "outputs", "parameters"]
    assert [round(output) for [output] in result["outputs"]] == [0, 1, 0, 1]
    line = "train --starts 7 --epochs 50 --format json --seed"
    assert run(f"{line} 1") == run(f"{line} 1") != run(f"{line} 2")
    assert list(json.loads(run(f"{line} 1"))) == ["starts", "solved", "errors"]


def test_memory_does_not_grow_with_the_epochs(run):
    def peak(epochs):
        tracemalloc.start()
        run(f"train lesson --epochs {epochs} --out history.csv")
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        Path("history.csv").unlink()
        return size

    peak(1)
    assert peak(10_000) < 1.5 * peak(1000)


@pytest.mark.parametrize(("kind", "mark"), [("svg", b"<svg"), ("png", b"PNG"), ("pdf", b"%PDF")])
@pytest.mark.parametrize(
    "line", ["draw --out", "train --epochs 9 --plot", "train --epochs 9 --starts 3 --plot"]
)
def test_pictures_are_the_same_on_every_run(run, line, kind, mark):
    run(f"{line} a.{kind}")
    run(f"{line} b.{kind}")
    assert mark in Path(f"a.{kind}").read_bytes()[:300]
    assert Path(f"a.{kind}").read_bytes() == Path(f"b.{kind}").read_bytes()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("solve missing.toml", "missing.toml: cannot be read"),
        ("solve --digits 99", "from 1 to 12"),
        ("solve --digits many --lang es", "se esperaba un número entero"),
        ("solve --format pdf --lang es", "no es válido"),
        ("solve xor", "xordoc train"),
        ("solve --out nowhere/a.txt", "cannot be written"),
        ("train --epochs 1000001", "1,000,000"),
        ("train --starts 0", "from 1 to 100,000"),
        ("train --plot a.gif", ".svg, .png or .pdf"),
        ("draw --update 3", "from 1 to 2"),
        ("check --lang es", "faltan estos argumentos"),
        ("check lesson --lang es", "Falta la hoja de respuestas"),
        ("exercises xor --out set", "20,000"),
        ("exercises --count 10001 --out set", "10,000"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(run, line, message):
    assert message in run(line, status=2)
    assert list(Path().iterdir()) == []


def test_divergence_exits_with_1_and_writes_nothing(run):
    Path("d.toml").write_text(DIVERGING)
    assert re.search(
        r"epoch \d+: .*smaller learning rate", run("train d.toml --format csv", status=1)
    )
    run("train d.toml --out history.csv --plot p.png", status=1)
    assert list(Path().iterdir()) == [Path("d.toml")]


COMMANDS = ["", "solve", "train", "draw", "check", "exercises"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_the_users_language(capsys, command):
    english = ["usage: xordoc", "options:", "positional arguments:", "show this help"]
    spanish = ["uso: xordoc", "opciones:", "argumentos:", "muestra esta ayuda"]
    for lang, said, unsaid in [("es", spanish, english), ("en", english, spanish)]:
        with pytest.raises(SystemExit, match="0"):
            main([*command.split(), "--help", "--lang", lang])
        text = capsys.readouterr().out
        assert all(part in text for part in said)
        assert not any(part in text for part in unsaid)


@pytest.mark.parametrize(
    ("line", "english", "spanish"),
    [
        ("", "arguments are required: COMMAND", "faltan estos argumentos: COMMAND"),
        ("exercises", "arguments are required: --out", "faltan estos argumentos: --out"),
        ("solv", "invalid choice: 'solv'", "'solv' no es válido (elige: "),
        ("draw --view {x}", "invalid choice: '{x}'", "--view: '{x}' no es válido"),
        ("solve --dig=3", "unrecognized arguments: --dig=3", "argumentos desconocidos: --dig=3"),
        ("solve --out", "expected one argument", "argumento --out: falta su valor"),
        ("solve --digits 1.5", "invalid int value", "un número entero, pero hay '1.5'"),
        ("solve --force=yes", "ignored explicit argument", "no lleva valor, pero hay 'yes'"),
    ],
)
def test_usage_errors_are_in_the_users_language(run, line, english, spanish):
    assert english in run(f"{line} --lang en", status=2)
    assert spanish in run(f"{line} --lang es", status=2)


def test_a_command_leaves_other_parsers_and_the_signals_alone(run):
    def state():
        return dict(vars(argparse)), list(map(signal.getsignal, signal.valid_signals()))

    run("solve --lang en")
    before = state()
    run("solve --lang es")
    assert state() == before
    assert argparse.ArgumentParser().format_help().startswith("usage: ")


def test_decimals_take_the_place_of_the_problems_own(run):
    run("exercises --count 1 --decimals 3 --out set")
    assert load("set/problems/p01.toml").decimals == 3
    assert "at least 3 decimals" in Path("set/statements.html").read_text(encoding="utf-8")
    Path("mine.csv").write_text("f1,0.33\nf2,0.57\n")
    assert "too-few-decimals" in run("check lesson mine.csv --format json")
    assert "too-few-decimals" not in run("check lesson mine.csv --format json --decimals 2")
    assert "from 1 to 12" in run("check lesson mine.csv --decimals 0", status=2)
    assert "from 1 to 12" in run("exercises --decimals 13 --out other", status=2)


def neuron(inputs, targets, rate=0.5, activation="sigmoid", weights=(0.5, 0.5)):
    return (
        f"inputs = {inputs}\ntargets = {targets}\nlearning_rate = {rate}\ntrain_biases = true\n"
        f"[[layers]]\nweights = [{list(weights)}]\nactivation = '{activation}'\n"
    )


SQUARE = [[0, 0], [0, 1], [1, 1], [1, 0]]
AWKWARD = {
    "same error": (neuron(SQUARE, [0, 1, 0, 1]), 2000),
    "no error": (neuron(SQUARE, [0, 0, 0, 0], activation="relu", weights=(0, 0)), 50),
    "all high": (neuron(SQUARE, [1, 1, 1, 1]), 5),
    "one row": (neuron([[1, 1]], [1], 0.1, "identity"), 500),
    "huge error": (neuron(SQUARE, [9e153, 9e153, -9e153, 9e153]), 5),
    "huge inputs": (neuron([[1e300, 1], [-1e300, 2]], [0, 1], weights=(0, 0), rate=1e-320), 1),
    "huge and alike": (neuron([[1e30, 1e30]], [1]), 5),
    "tiny inputs": (neuron([[0, 0], [1e-320, 1e-320]], [0, 1]), 5),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("starts", ["", "--starts 1", "--starts 50"])
@pytest.mark.parametrize("case", AWKWARD)
def test_any_training_can_be_plotted(run, case, starts):
    problem, epochs = AWKWARD[case]
    Path("p.toml").write_text(problem)
    run(f"train p.toml --epochs {epochs} {starts} --plot p.svg")
    assert Path("p.svg").exists()


ERRORS = [
    *([level] * 3 for level in (0, 5e-324, 1e-30, 0.5, 1e20, 1.7e308)),
    *([level, math.nextafter(level, 2e300)] for level in (0, 1e-30, 0.5, 1e300)),
    *([0.5], [0.5, 0.5000001], [0.001, 0.001002], [1e-20, 3e-20], [0, 1.7e308]),
]


def has_readable_ticks(figure):
    figure.saved("svg")
    axes = figure.axes[0]
    ticks = [[label.get_text() for label in a.get_ticklabels()] for a in (axes.xaxis, axes.yaxis)]
    return all(1 < len(labels) == len(set(labels)) for labels in ticks)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("errors", [*ERRORS, [math.inf] * 3, [0.5, math.inf]], ids=str)
def test_a_histogram_accounts_for_every_start(errors):
    figure = charts.starts_figure(errors, "en")
    [axes], diverged = figure.axes, errors.count(math.inf)
    assert sum(axes.patches[0].get_data().values) == len(errors) - diverged
    assert axes.get_title().partition(".")[0] == {0: "", 1: "One start diverges"}.get(
        diverged, f"{diverged} starts diverge"
    )
    assert has_readable_ticks(figure)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("errors", [errors for errors in ERRORS if len(errors) > 1], ids=str)
def test_a_curve_of_any_height_can_be_read(errors):
    curve = range(len(errors)), errors
    assert has_readable_ticks(charts.training_figure(curve, example("han-kamber"), "en"))


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_run_shows_progress_and_ends_cleanly_on_ctrl_c(tmp_path):
    import termios

    terminal, child_end = os.openpty()
    termios.tcsetwinsize(child_end, (24, 80))
    line = [
        sys.executable,
        "-m",
        "xordoc",
        "train",
        "--epochs",
        "1000000",
        "--out",
        tmp_path / "a.csv",
    ]
    with subprocess.Popen(
        line,
        stderr=child_end,
        cwd=ROOT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(child_end)
        shown = b""
        while b"%|" not in shown:
            shown += os.read(terminal, 1000)
        process.send_signal(signal.SIGINT)
        assert process.wait(20) == 130
    assert b"Traceback" not in os.read(terminal, 10_000)
    assert list(tmp_path.iterdir()) == []


def test_solving_training_drawing_and_marking_need_only_the_standard_library():
    jobs = "x.solve().html(); x.train(); x.draw().svg(); x.check(x.example(), {'z1': 1}).html()"
    subprocess.run(
        [sys.executable, "-S", "-c", f"import xordoc as x; {jobs}"], cwd=ROOT, check=True
    )


@pytest.mark.slow
def test_the_wheel_solves_trains_and_draws_without_mkdocs(tmp_path):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert "mkdocs" not in " ".join(needs)
    command = installed(tmp_path / "wheel")
    assert "0.217241" in command(tmp_path, "solve", "--format", "html")
    assert "0.000644" in command(tmp_path, "train")
    assert "<svg" in command(tmp_path, "draw")


def test_a_short_run_in_a_terminal_does_not_import_the_bar(run, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setattr("xordoc.cli.progress.PATIENCE", math.inf)
    monkeypatch.setitem(sys.modules, "tqdm", None)  # so that importing it fails
    assert run("train --epochs 10")
