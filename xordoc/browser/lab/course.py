"""A problem's course of training. Any update of it can be had, and the problem never changes."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from xordoc.errors import InputError
from xordoc.problems.problem import Problem
from xordoc.problems.solving import Step
from xordoc.problems.validation import MAX_EPOCHS, MAX_LINES
from xordoc.training.run import Run, is_solved, step_at
from xordoc.training.trainers import FloatTrainer
from xordoc.words import browser as words

PAUSES = [5000 * 2**n for n in range(9)]  # epochs at which it stops by itself
BUDGET = 10_000_000  # microseconds: opening a link trains again, up to its update


class Stop(NamedTuple):
    """The end of an epoch that is a frame of the training and a point of its curve."""

    epoch: int
    state: Sequence[float]  # with the last changes, under momentum
    error: float
    solved: bool


class Course:
    def __init__(self, problem: Problem) -> None:
        if problem.naming.shorthand.line_count > MAX_LINES:
            raise InputError(words.BATCH_TOO_LONG)
        self.problem, self.trainer = problem, FloatTrainer(problem)
        self.run = Run(problem, self.trainer)
        self.last_epoch = min(MAX_EPOCHS, max(1, int(BUDGET / self.trainer.cost)))
        self.stops = [self._here()]

    def until(self, epoch: int) -> list[Stop]:
        """The stops up to that epoch."""
        if epoch > self.last_epoch:
            raise InputError(words.TOO_FAR(epochs=self.last_epoch))
        while (following := self._following(self.stops[-1].epoch)) <= epoch:
            self._go_back_to(self.stops[-1])
            self.run.advance(following)
            self.stops.append(self._here())
        return self.stops[: bisect_right(self.stops, epoch, key=lambda stop: stop.epoch)]

    def step(self, number: int) -> Step:
        self._go_back_to(self.until((number - 1) // self.problem.updates_per_epoch)[-1])
        return step_at(self.problem, number, self.run)

    def error_after(self, epoch: int) -> float:
        """At the end of an epoch, which may be the one past the last."""
        self._go_back_to(self.until(epoch - 1)[-1])
        self.run.advance(epoch)
        return self.run.answers.error

    def onwards(self, number: int) -> tuple[int, bool]:
        """The update that the next frame shows, and whether to pause there."""
        per_epoch = self.problem.updates_per_epoch
        here = self.until((number - 1) // per_epoch)[-1]
        there = self.until(self._following(here.epoch))[-1]
        pause = (there.solved and not here.solved) or there.epoch in PAUSES
        return there.epoch * per_epoch + 1, pause

    def _following(self, epoch: int) -> int:
        """It starts slowly, while there is most to see."""
        pause = next(pause for pause in PAUSES if pause > epoch)
        return min(epoch + min(1 + epoch // 25, self.run.stretch), pause)

    def _go_back_to(self, stop: Stop) -> None:
        self.run.epoch, self.trainer.state = stop.epoch, stop.state

    def _here(self) -> Stop:
        outputs, error = self.run.answers
        solved = is_solved(outputs, self.problem.targets)
        return Stop(self.run.epoch, self.trainer.state, error, solved)


course_of = lru_cache(maxsize=2)(Course)
