"""Weight decay, through each door. `test_every_key` also mixes it with all the other keys."""

import random
import re

import pytest

import xordoc
from tests import oracle, simulation
from tests.networks import network
from tests.support import problem_of
from xordoc.browser import lab, practice
from xordoc.notation.styles import STYLES
from xordoc.problems import links
from xordoc.problems.file import parse, to_toml
from xordoc.training.arrays import ArrayTrainer
from xordoc.training.trainers import FloatTrainer

LESSON = xordoc.example().replace(epochs=1, weight_decay=0.1, train_biases=True, decimals=4)


def drawn(seed, **keys):
    return oracle.any_spec(random.Random(seed), weight_decay=0.3, learning_rate=0.2, **keys)


def test_the_lesson_by_hand():
    solution, squares = xordoc.solve(LESSON), 0.01 + 0.25 + 0.49 + 0.09 + 0.04 + 0.16
    assert solution["E"] == pytest.approx(0.0909518 + 0.05 * squares)
    assert solution["dE/dw5"] == pytest.approx(-0.1043214 * 0.3318122 + 0.1 * 0.2, abs=1e-7)
    assert solution["w1*"] == pytest.approx(0.1 * (1 - 0.25 * 0.1))  # X1 is 0
    assert solution["dE/db3"] == solution["dE/dz3"]


@pytest.mark.parametrize(
    ("notation", "options", "line"),
    [
        ("lesson", {}, "dE/dw5 = dE/dz3*f1 + lambda*w5 = "),
        ("nodes", {}, "dw35 = eta*(delta5*o3 - lambda*w35) = "),
        ("lesson", {"mistake": "wrong-decay"}, "E = 1/2*(y - f3)^2 = "),
        ("lesson", {"matrices": True}, "dE/dW_2 = F_1^T @ dE/dZ_2 + lambda*W_2 = "),
        ("layers", {"matrices": True}, "dE/dW_2 = delta_2 @ A_1^T + lambda*W_2 = "),
    ],
)
def test_a_gradient_reads_as_a_book_writes_it(notation, options, line):
    assert line in xordoc.solve(LESSON.replace(notation=notation), **options).text()


@pytest.mark.parametrize("seed", range(30))
def test_the_total_error_of_training_is_what_the_updates_lower(seed):
    spec = drawn(seed, epochs=1)
    problem, still = problem_of(spec), oracle.work(spec | {"learning_rate": 0})
    scale = len(spec["inputs"]) if spec["update"] == "batch-mean" else 1
    expected = scale * sum(step["E"] for step in still)
    for trainer in (FloatTrainer(problem), ArrayTrainer(problem, "matrices", [problem.start])):
        assert trainer.answers().error == pytest.approx(expected)


def test_the_largest_network_compiles():
    problem = network((30, 32, 30), weight_decay=0.1)
    assert FloatTrainer(problem).answers().error == pytest.approx(xordoc.solve(problem)["E"])


@pytest.mark.parametrize("habit", simulation.HONEST)
def test_honest_work_gets_full_marks(habit):
    for seed in range(25):
        spec = drawn(seed, epochs=1, rows=2)
        sheet = simulation.HONEST[habit](spec, random.Random(seed))
        [marks] = xordoc.check(problem_of(spec), sheet).people
        assert set(marks.cells.values()) == {"correct"}, seed


@pytest.mark.parametrize("kind", ["wrong-decay", "sum-for-mean", "sign", "factor-two"])
@pytest.mark.parametrize("update", ["batch-sum", "batch-mean"])
def test_a_mistake_is_named_with_the_decay_in_its_line(kind, update):
    for seed in range(8):
        spec = oracle.random_spec(
            random.Random(seed), (2, 2, 1), "tanh", oracle.HEADS[0], update, rows=3, epochs=1
        )
        spec["weight_decay"] = 0.3
        sheet = simulation.by_hand(spec, simulation.to(5), mistake=kind)
        [marks] = xordoc.check(problem_of(spec), sheet).people
        assert [mistake.kind for mistake in marks.mistakes] == [kind], seed


def test_decayed_biases_are_named():
    problem = LESSON.replace(b3=0.5)
    decayed = xordoc.solve(problem)["dE/db3"] + 0.1 * 0.5
    [marks] = xordoc.check(problem, {"dE/db3": f"{decayed:.4f}"}).people
    assert marks.mistakes[0][:2] == ("dE/db3", "wrong-decay")


def test_adding_the_decay_along_with_the_other_convention_is_named():
    spec = oracle.random_spec(
        random.Random(0), (2, 2, 1), "tanh", oracle.HEADS[0], "per-row", rows=1
    )
    spec |= {"epochs": 1, "weight_decay": 0.3}
    sheet = simulation.by_hand(spec | {"weight_decay": -0.3}, simulation.to(5), adds=True)
    del sheet["E"]
    [marks] = xordoc.check(problem_of(spec), sheet).people
    assert [mistake.kind for mistake in marks.mistakes] == ["wrong-decay"]


def test_a_quiz_of_the_weights_alone_shows_it_and_does_not_say_otherwise():
    said = []
    xordoc.exercises(LESSON, 2, seed=0, ask="weights", tell=said.append, lang="en")
    assert "decay" not in "".join(said)


def test_it_reads_as_a_book_writes_it_beside_momentum_too():
    text = xordoc.solve(LESSON.replace(notation="nodes", momentum=0.5)).text()
    assert "dw35 = eta*(delta5*o3 - lambda*w35) + mu*dw35_prev = " in text


def test_the_lab_shows_it_keeps_it_and_checks_it():
    state = {"problem": links.pack(LESSON)}

    def edited(**fields):
        return links.unpack(lab.show(state | fields, "en")["link"])

    assert 'data-key="weight_decay" data-given="0.1"' in lab.show(state, "en")["parts"]["rare"]
    assert edited(rate="0.5") == LESSON.replace(learning_rate=0.5)
    assert edited(weight_decay="0,2") == LESSON.replace(weight_decay=0.2)
    assert list(lab.show(state | {"weight_decay": "-1"}, "en")["complaints"]) == ["weight_decay"]


@pytest.mark.parametrize("notation", STYLES)
def test_a_statement_gives_it_and_says_what_it_is(notation, tmp_path):
    shape = LESSON.replace(notation=notation)
    [dealt] = xordoc.exercises(shape, 1, seed=0, out=tmp_path, lang="en")
    on_screen = practice.load({"problem": links.pack(dealt)}, "en")["statement"]
    for page in ((tmp_path / "statements.html").read_text("utf-8"), on_screen):
        text = re.sub("<[^>]*>", "", page)
        assert "λ=0.1" in text and "There is weight decay" in text and "λ the decay's" in text


def test_a_file_has_it_only_if_it_is_used():
    assert parse(to_toml(LESSON).encode()) == LESSON
    assert "decay" not in to_toml(xordoc.example()) + xordoc.solve(lang="en").text()
    with pytest.raises(xordoc.InputError, match=r"weight_decay: .*-0.1"):
        LESSON.replace(weight_decay=-0.1)


def test_a_book_that_calls_its_rate_lambda_still_opens():
    assert "λ*dE/dw5" in xordoc.solve(xordoc.example().replace(names={"alpha": "λ"})).text()
    with pytest.raises(xordoc.InputError, match="lambda"):
        LESSON.replace(names={"alpha": "λ"})
