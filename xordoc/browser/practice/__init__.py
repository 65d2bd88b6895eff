"""The practice page's requests. Each takes the `state` that the page keeps in its address."""

from decimal import Decimal
from typing import Any

from xordoc.browser.practice import worksheet
from xordoc.browser.practice.exercise import opened
from xordoc.browser.practice.marked_sheet import MarkedSheet
from xordoc.browser.state import State
from xordoc.errors import InputError
from xordoc.marking.written import read_number
from xordoc.problems import links
from xordoc.problems.file import to_toml
from xordoc.render.typeset.tables import csv_lines
from xordoc.words import in_turn
from xordoc.words import practice as words


def load(state: State, lang: str) -> dict[str, Any]:
    exercise = opened(state)
    return {
        "state": exercise.state,
        "stored_as": exercise.stored_as,
        "title": exercise.title.to(lang),
        "statement": worksheet.statement(exercise, lang),
        "strip": worksheet.strip(exercise, lang),
        "cells": worksheet.cells(exercise, lang),
    }


def figure(state: State, update: int, lang: str) -> str:
    """The lesson's figure of one update, for the page to fill in. A large problem has none."""
    from xordoc.render.flow.flow_figure import Flow  # which a phone never asks for

    exercise = opened(state)
    try:
        return Flow(exercise.steps[update - 1], exercise.problem.decimals, lang).questions()
    except InputError:
        return ""


def same_exercise(problem: str, stored: list[str], lang: str) -> list[str]:
    """The `stored` links with this network and these numbers, however they were written."""
    wanted = links.unpack(problem)

    def is_same(link: str) -> bool:
        try:
            return links.unpack(link).replace(decimals=wanted.decimals) == wanted
        except InputError:
            return False

    return [link for link in stored if is_same(link)]


def check(
    state: State, answers: dict[str, str], hints: dict[str, int], retried: list[str], lang: str
) -> dict[str, Any]:
    """All that is said of a sheet, with the hints that are open."""
    sheet = MarkedSheet(opened(state), answers, hints, retried, lang)
    return {
        "states": sheet.states,
        "verdicts": sheet.verdicts(),
        "hints": {name: sheet.hint(name) for name in hints},
        "revealed": sheet.revealed(),
        "solved": sheet.solved(),
        "credit": sheet.marks.credit,
        "total": len(sheet.marks.cells),
        "summary": sheet.summary(),
    }


def problem_file(state: State, lang: str) -> dict[str, str]:
    return {"name": "problem.toml", "text": to_toml(opened(state).problem)}


def sheet_file(state: State, answers: dict[str, str], now: str, lang: str) -> dict[str, str]:
    """An answer sheet, with each number's digits as they were typed, and what is `said` of it."""

    def value(text: str) -> Decimal | str:
        cell = read_number(text)
        return Decimal(f"{cell.value:.{max(cell.decimals, 0)}f}") if cell else text

    exercise = opened(state)
    values = {name: value(text) for name, text in exercise.counted(answers).items()}
    if not (homework := exercise.homework):
        rows = [("quantity", "value"), *values.items()]
        return {"name": "answers.csv", "text": "".join(csv_lines(rows))}
    file, text = homework.sheet(exercise.problem, values, now)
    said = [words.DOWNLOADED(file=file)]
    if lacking := [name for name, typed in answers.items() if not read_number(typed)]:
        said.append(words.WITHOUT_A_NUMBER(names=", ".join(lacking)))
    return {"name": file, "text": text, "said": in_turn(said).to(lang)}
