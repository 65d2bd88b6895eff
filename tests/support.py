"""What several test files need."""

import csv
import dataclasses
from pathlib import Path

import xordoc
from xordoc.classroom.collect import sheets
from xordoc.classroom.collect.hand_in import Origin
from xordoc.classroom.deal.dealt import Dealt
from xordoc.classroom.lists.class_list import read_list

ROOT = Path(__file__).parents[1]
QUOTED = ROOT / "docs" / "quoted"
EXAMPLES = ROOT / "docs" / "examples"
DATA = ROOT / "tests" / "data"
RELEASED = DATA / "released"


def problem_of(spec):
    return xordoc.Problem(**spec | {"layers": [xordoc.Layer(**part) for part in spec["layers"]]})


def read_sheet(path):
    """With the names of the lesson."""
    namer = Dealt(xordoc.example(), {}).quantity_name
    return sheets.read_sheet(Path(path).read_bytes(), Origin(), namer, {})


def read_students(path):
    return [student.name for student in read_list(path, {}).students]


def spec_of(problem):
    return dataclasses.asdict(problem)


def published(name, folder=QUOTED):
    """A source's figures, as the text that it prints."""
    with (folder / f"{name}.csv").open(encoding="utf-8") as file:
        return dict(list(csv.reader(file))[1:])
