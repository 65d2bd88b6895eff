"""A made-up class, whose students' answers are worked by the oracle."""

import csv
import os
import subprocess
import sys
from itertools import islice, product
from pathlib import Path
from typing import NamedTuple

import xordoc
from tests import oracle
from tests.support import ROOT, spec_of

GIVEN = ["Ana", "José", "Nicolás", "María José", "Íñigo", "Laura", "Zoë", "Carlos", "Eva", "Luis"]
SURNAMES = ["Núñez", "Ruiz", "Peña", "O'Brien", "Gil", "Mora", "Paz", "Sol", "Díaz", "Castro"]
SURNAMES += [f"{surname}-Rey" for surname in SURNAMES] + [f"del {surname}" for surname in SURNAMES]
HABITS = [None, None, "sign", None, "no-derivative", "sign"]
NAMESAKE, RESUBMITS, ABSENT, COPIES, COPIED = 1, 7, 11, 20, 14  # places on the list


class Pupil(NamedTuple):
    given: str
    surnames: str
    id: str
    email: str
    habit: str | None

    @property
    def name(self):
        return f"{self.given} {self.surnames}"


def pupils(count):
    names = [(g, f"{a} {b}") for a, b, g in islice(product(SURNAMES, SURNAMES, GIVEN), count)]
    names[NAMESAKE] = names[0]
    return [
        Pupil(*name, f"00{52000 + n}", f"u{n}@uni.example", HABITS[n % len(HABITS)])
        for n, name in enumerate(names)
    ]


def write_csv(path, rows, **how):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    with Path(path).open("w", newline="", encoding=how.pop("encoding", "utf-8")) as file:
        csv.writer(file, **how).writerows(rows)


def read_csv(path):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def write_list(path, people):
    """As Moodle exports it in Spanish."""
    header = ["Nombre", "Apellido(s)", "Número de ID", "Dirección de correo"]
    write_csv(path, [header, *(pupil[:4] for pupil in people)])


def worked(problem, names, mistake=None):
    values = oracle.by_name(oracle.work(spec_of(problem), digits=4, mistake=mistake))
    return {name: f"{values[name]:.4f}" for name in names}


def hand_ins(quiz, people):
    """Each one's place and answers, in the order in which they came."""
    seats, sheet = read_csv(quiz / "students.csv"), read_csv(quiz / "answers.csv")
    names = [name for name in sheet[0] if name not in seats[0]]

    def answers(n, habit):
        return worked(xordoc.load(quiz / "problems" / f"{seats[n]['problem']}.toml"), names, habit)

    yield RESUBMITS, answers(RESUBMITS, "no-bias")
    for n in range(len(people)):
        if n != ABSENT:
            source = COPIED if n == COPIES else n
            yield n, answers(source, people[source].habit)


def installed(folder):
    """A function that runs the command from a wheel, in an empty folder."""
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    alone = ["--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *alone, "--wheel-dir", folder, ROOT], check=True)
    subprocess.run([*pip, "install", *alone, "--target", folder, *folder.glob("*.whl")], check=True)

    def command(cwd, *arguments):
        env = os.environ | {"PYTHONPATH": str(folder), "LC_ALL": "en_GB.UTF-8"}
        line = [sys.executable, folder / "bin" / "xordoc", *arguments]
        done = subprocess.run(line, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done.stdout

    return command
