"""Every command and format, the Python API, and how time and memory grow."""

import shutil

from benchmarks.harness import BIN, HOME, logistic_net, peak_megabytes, race, row, table, xordoc


def main() -> None:
    large = logistic_net((30, 32, 30), 4, 1)  # near the limits of parameters and of lines
    table("command", "the lesson or XOR, s", "30-32-30 on 4 rows, s")
    for line in [
        *(f"solve --format {form}" for form in ("text", "markdown", "latex", "html", "json")),
        *(f"train --format {form}" for form in ("text", "csv", "json")),
        "train --plot plot.png",
        *(f"draw --out net.{kind}" for kind in ("svg", "png", "pdf")),
    ]:
        timings = race({"small": xordoc(*line.split()), "large": xordoc(*line.split(), large)}, 3)
        row(f"`{line}`", timings["small"].seconds, timings["large"].seconds)
    for call in ("solve({}).html()", "train({})"):
        scripts = {
            size: f"from xordoc import *; {call.format(p)}"
            for size, p in (("small", ""), ("large", f"load('{large}')"))
        }
        timings = race({size: [BIN / "python", "-c", code] for size, code in scripts.items()}, 3)
        row(f"Python, `{call.format('')}`", timings["small"].seconds, timings["large"].seconds)

    table("`solve`, in HTML", "the solution, s", "`--slides`, s")
    for name, problem in (
        ("the lesson", "lesson"),
        ("4-6-4, 4 rows", logistic_net((4, 6, 4), 4, 1)),
    ):
        forms = {"page": ("--format", "html"), "slides": ("--slides",)}
        timings = race({form: xordoc("solve", problem, *given) for form, given in forms.items()})
        row(name, timings["page"].seconds, timings["slides"].seconds)

    table("what grows tenfold", "before, s", "after, s", "before, MB", "after, MB")
    for what, small, big in [
        ("epochs, to 1,000,000", *(xordoc("train", "--epochs", n) for n in (10**5, 10**6))),
        (
            "the same as CSV",
            *(
                xordoc("train", "--epochs", n, "--format", "csv", "--out", "/dev/null")
                for n in (10**5, 10**6)
            ),
        ),
        (
            "rows, to 10,000",
            *(xordoc("train", logistic_net((4, 8, 3), n, 20)) for n in (1000, 10_000)),
        ),
        (
            "parameters, to 1,982",
            *(xordoc("train", logistic_net(s, 150, 20)) for s in ((9, 10, 9), (30, 32, 30))),
        ),
        (
            "starts, to 10,000",
            *(xordoc("train", "--epochs", 1000, "--starts", n) for n in (1000, 10_000)),
        ),
        ("lines, to 19,800", *(xordoc("solve", "--epochs", n) for n in (90, 900))),
        (
            "a batch's rows, to 1,900",
            *(xordoc("solve", logistic_net((2, 2, 1), n, 1, "batch-sum")) for n in (190, 1900)),
        ),
    ]:
        timings = race({"small": small, "big": big}, 1)
        row(
            what,
            timings["small"].seconds,
            timings["big"].seconds,
            peak_megabytes(small),
            peak_megabytes(big),
        )

    table("exercises", "s")
    for count in (60, 600):
        shutil.rmtree(HOME / "set", ignore_errors=True)
        deal = xordoc("exercises", "--count", count, "--seed", 0, "--out", "set")
        row(count, race({"": deal}, 1)[""].seconds)
