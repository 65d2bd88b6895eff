"""The lab's training, a short stretch per request, so that it can be watched and stopped."""

from typing import Any

from xordoc.browser import form, links
from xordoc.errors import InputError
from xordoc.problems.file import GATES, on_gate
from xordoc.problems.validation import MAX_EPOCHS
from xordoc.render.decision import decision_map
from xordoc.render.numerals import DIGITS, numeral
from xordoc.render.training import outputs_table, summary
from xordoc.training.run import Run, is_solved
from xordoc.training.trainers import FloatTrainer
from xordoc.words import browser as words

GRID = 25
MOST_POINTS = 200
PATIENCE = 20_000  # epochs, after which it pauses by itself


def begin(state: dict[str, str], gate: str, rate: str, lang: str) -> dict[str, Any]:
    problem = links.opened(state)
    if gate in GATES:
        if (problem.network.sizes[0], problem.network.sizes[-1]) != (2, 1):
            raise InputError(words.NOT_A_GATE)
        problem = on_gate(problem, gate)
    problem = problem.replace(learning_rate=form.number("α", rate), train_biases=True, epochs=1)
    return _frame(Run(problem, FloatTrainer(problem)), lang)


def advance(problem: str, epoch: int, momentum: list[float], lang: str) -> dict[str, Any]:
    """Carry on from the weights after `epoch`, which are in `problem`, and their last changes."""
    current = links.unpack(problem)
    trainer = FloatTrainer(current)
    trainer.state = [*trainer.state[: len(current.start)], *momentum]
    run = Run(current, trainer)
    run.epoch, was_solved = epoch, is_solved(run.answers.outputs, current.targets)
    pause = min((epoch // PATIENCE + 1) * PATIENCE, MAX_EPOCHS)
    run.advance(min(epoch + min(10 + epoch // 40, run.stretch), pause))
    newly_solved = is_solved(run.answers.outputs, current.targets) and not was_solved
    return _frame(run, lang) | {"pause": newly_solved or run.epoch == pause}


def _frame(run: Run, lang: str) -> dict[str, Any]:
    problem, (outputs, error) = run.problem.replace(**run.parameters), run.answers
    frame = {
        "problem": links.pack(problem),
        "epoch": run.epoch,
        "momentum": run.trainer.state[len(problem.start) :],
        "error": error,
        "label": numeral(error, 3),
        "summary": summary(run.epoch, error, is_solved(outputs, problem.targets), DIGITS, lang),
        "outputs": outputs_table(problem, outputs, DIGITS, lang).html(),
        "pause": False,
    }
    if problem.network.sizes[0] == 2:
        points = problem.inputs[:MOST_POINTS]
        frame["map"] = decision_map(problem, GRID)._asdict() | {"points": points}
    return frame
