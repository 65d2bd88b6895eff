"""Files and links that a release wrote, or that follow its docs, give what they gave."""

import csv
import io

import pytest

import xordoc
from tests.support import RELEASED
from xordoc.browser.practice.exercise import opened
from xordoc.problems import links

BATCH = xordoc.load(RELEASED / "batch.toml")
PRINTED = {
    "solve-lesson": lambda: xordoc.solve(lang="es"),
    "solve-batch": lambda: xordoc.solve(BATCH, lang="en"),
    "train-xor": lambda: xordoc.train(lang="en"),
    "starts-batch": lambda: xordoc.train_starts(BATCH, 20, seed=3, lang="en"),
}


REWORDED = {
    "Red 2-2-1. Activación por capa: logística, logística. Error: cuadrático": (
        "La red es 2-2-1, con activación logística. El error es cuadrático"
    ),
    "Una actualización por fila": "Hay una actualización por fila",
    "A 3-2-2 network. Activation by layer: tanh, softmax.": (
        "The network is 3-2-2, and its activation is tanh in layer 1 and softmax in layer 2."
    ),
    "Error: cross-entropy": "It uses the cross-entropy",
    "In a batch, averaged over the rows": "Each update averages the rows",
    "Outputs and error: before each epoch. Weights and biases: after it": (
        "The outputs and the error are from before each epoch, "
        "and the weights and biases from after"
    ),
    "Final error: lowest 1.082199, median 1.389733, highest 1.810378": (
        "The final error goes from 1.082199 to 1.810378, with a median of 1.389733"
    ),
}


def text_of(name):
    return (RELEASED / name).read_text("utf-8")


@pytest.mark.parametrize("name", PRINTED)
def test_a_program_prints_what_it_printed(name):
    expected = text_of(f"{name}.txt")
    for released, now in REWORDED.items():
        expected = expected.replace(released, now)
    assert PRINTED[name]().text() == expected


def test_a_link_opens_as_its_problem():
    assert links.unpack(text_of("batch.link").strip()) == BATCH


def test_a_seed_deals_the_same_problems():
    dealt = [xordoc.load(RELEASED / f"{name}.toml") for name in ("p01", "p02")]
    assert xordoc.exercises(count=2, seed=7) == dealt


def test_a_class_gets_the_same_gradebook():
    now = csv.DictReader(io.StringIO(xordoc.check(RELEASED, RELEASED / "answers.csv").csv()))
    before = list(csv.DictReader(io.StringIO(text_of("gradebook.csv"))))
    assert [{column: row[column] for column in before[0]} for row in now] == before


@pytest.mark.parametrize("line", text_of("levels.txt").splitlines(), ids=lambda line: line[:12])
def test_a_level_and_a_seed_open_the_exercise_that_they_did(line):
    level, seed, link = line.split()
    assert opened({"level": level, "seed": seed}).problem == links.unpack(link)


def test_a_new_exercise_avoids_the_relus_corner_that_a_released_link_keeps():
    level, seed, _ = text_of("levels.txt").splitlines()[-1].split()
    for key, has_corner in [("seed", True), ("deal", False)]:
        [step] = opened({"level": level, key: seed}).steps
        assert (0 in (step["z1"], step["z2"])) == has_corner
