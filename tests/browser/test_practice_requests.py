"""What the practice page is told: its verdicts, hints, factors and warm-up."""

import re
from functools import cache
from random import Random

import pytest
from bs4 import BeautifulSoup

import xordoc
from tests import oracle
from tests.support import problem_of, spec_of
from xordoc.browser import practice
from xordoc.browser.practice.exercise import opened
from xordoc.problems.links import pack

LESSON = {"problem": pack(xordoc.example().replace(epochs=1))}
RESULT = 4


def soup(html):
    return BeautifulSoup(html, "html.parser")


def names(state, selector="input"):
    return [field["name"] for field in soup(practice.load(state, "en")["cells"]).select(selector)]


def worked(state, **how):
    values = oracle.by_name(oracle.work(spec_of(opened(state).problem), **how))
    return {name: f"{value:.4f}" for name, value in values.items()}


@cache
def blank(**state):
    return dict.fromkeys(names(state), "")


def check(state, typed, **hints):
    return practice.check(state, blank(**state) | typed, hints, [], "en")


def result_in(hint):
    return soup(hint["html"]).select_one(".xd-result").text.lstrip("=").replace("−", "-")


@pytest.mark.parametrize("seed", range(30))
def test_the_warm_up_is_short_and_whole_and_its_error_falls(seed):
    state = {"level": "0", "deal": str(seed)}
    first, second = oracle.work(spec_of(opened(state).problem) | {"epochs": 2})
    assert len(first) == 8 and second["E"] < first["E"]
    assert all(value == pytest.approx(round(value)) for value in first.values())
    marks = check(state, {name: str(round(value)) for name, value in first.items()})
    assert (marks["credit"], marks["total"]) == (8, 8)
    for name, value in first.items():
        assert check(state, {name: str(round(value) + 1)})["states"][name] == "wrong"


@pytest.mark.parametrize("level", range(9))
def test_no_verdict_has_the_result_until_it_is_asked_for(level):
    state = {"level": str(level), "deal": "1"}
    right = worked(state)
    for name in Random(level).sample(sorted(right), 4):
        typed = right | {name: "3.2109"}
        assert not soup(check(state, typed)["verdicts"][name]).select(
            ":not(.xd-done) > .xd-lines .xd-result"
        )
        shown = check(state, typed, **{name: RESULT})
        found = result_in({"html": shown["verdicts"][name]})
        assert float(found) == pytest.approx(float(right[name]), abs=3e-4)
        assert shown["revealed"] == [name]


def test_a_named_mistake_shows_what_was_done_and_not_what_should_have_been():
    typed = worked(LESSON, mistake="no-derivative")
    said = soup(check(LESSON, typed)["verdicts"]["dE/dz3"]).text
    assert "derivative is missing" in said and "0.4265" in said and "0.1043" not in said


@pytest.mark.parametrize("seed", range(15))
def test_the_result_of_a_hint_is_never_marked_wrong(seed):
    """On a sheet with blanks, factors and slips, wherever the hint is taken."""
    rng = Random(seed)
    state = {"level": str(rng.randint(1, 8)), "deal": str(seed)}
    right = worked(state, full=True, extras=True)
    typed = {name: right[name] for name in names(state) if rng.random() < 0.6}
    for name in rng.sample(sorted(typed), 2):
        typed[name] = f"{float(typed[name]) + rng.uniform(0.05, 0.3):.4f}"
    for name in rng.sample(names(state), 5):
        hint = check(state, typed | {name: ""}, **{name: RESULT})["hints"][name]
        assert check(state, typed | {name: result_in(hint)})["states"][name] != "wrong", name


def test_a_value_counts_as_revealed_wherever_a_hint_shows_it_and_only_there():
    right = worked(LESSON)
    assert check(LESSON, {}, f1=2)["revealed"] == []
    assert check(LESSON, {}, f1=3)["revealed"] == ["z1"]
    assert check(LESSON, {"z1": "5"}, f1=3)["revealed"] == []
    assert check(LESSON, {"z1": right["z1"]}, f1=RESULT)["revealed"] == ["f1"]
    assert check(LESSON, right, f1=RESULT)["revealed"] == []


def test_the_lessons_gradient_opens_into_its_published_factors():
    assert {"dE/df3", "df3/dz3", "dz3/dw5", "dE/df1"} < set(names(LESSON, ".xd-factors input"))
    factors = {"dE/df3": "-0.426501", "df3/dz3": "0.244598", "dz3/dw5": "0.331812"}
    marks = check(LESSON, worked(LESSON) | factors)
    assert (marks["credit"], marks["total"]) == (25, 25)
    marks = check(LESSON, factors | {"df3/dz3": "0.2084"})  # z(1 − z)
    assert "Derivative with the net input" in marks["verdicts"]["df3/dz3"]


@pytest.mark.parametrize("seed", range(15))
def test_every_gradient_opens_and_the_oracles_factors_are_correct(seed):
    spec = oracle.any_spec(Random(seed), sizes=[2, 2, 2]) | {"epochs": 1}
    state = {"problem": pack(problem_of(spec))}
    cells = soup(practice.load(state, "es")["cells"])
    asked = [field["name"] for field in cells.select("input") if not field.find_parent("details")]
    gradients = [name for name in asked if re.match(r"dE/d", name)]
    assert len(cells.select(".xd-factors")) == len(gradients) > 0
    values = oracle.by_name(oracle.work(spec, full=True, extras=True))
    typed = {name: f"{values[name]:.9f}" for name in names(state)}
    assert set(check(state, typed)["states"].values()) <= {"correct", "unearned"}
    assert check(state, {name: typed[name] for name in asked})["total"] == len(asked)


def test_the_figure_fills_in_only_what_the_student_has_found():
    right = worked(LESSON)
    assert check(LESSON, {"z1": right["z1"], "z2": "1", "f2": "0.7311"})["solved"] == ["z1"]
    adding = check(LESSON, worked(LESSON, adds=True))
    assert adding["states"]["dE/dz3"] == "correct"
    assert "w5*" in adding["solved"] and "dE/dz3" not in adding["solved"]
