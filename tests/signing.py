"""A class whose students sign and file right work in every way that people do."""

import os
import random
import unicodedata
from pathlib import Path

import xordoc
from tests.lecture import worked, write_csv

NAMES = ["Ana Gil", "Ana Gil Ruiz", "Ana Ruiz Gil", "Bo Li", "Eva Paz", "Eva Paz", "Luz O'Neill"]
NAMES += ["José Núñez", "José Luis Núñez Peña", "Iván de la Hoz"]
NAMES += [f"María {surname}" for surname in ("Sol", "Mora", "Díaz", "Rey", "Paz", "Gil", "Li")]
ASKS = ["f3,E,w5*,w1*", "weights", "f3,w5*", ""]
ROUTES = ["form", "moodle", "canvas", "brightspace", "folders", "files"]


def plain(text):
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()


def id_of(n):
    return str(200101 + n)


def email_of(n):
    return f"u{n}@uni.example"


def deal(folder, ask, from_canvas):
    """The right answers of each student."""
    rows = [[name, 9001 + n, id_of(n), email_of(n)] for n, name in enumerate(NAMES)]
    header = ["Student", "ID", "SIS User ID", "SIS Login ID"]
    if not from_canvas:
        header, rows = ["name", "id", "email"], [[row[0], *row[2:]] for row in rows]
    write_csv(folder / "list.csv", [header, *rows])
    problems = xordoc.exercises(students=folder / "list.csv", ask=ask, seed=len(ask), out=folder)
    cells = xordoc.check(folder).people[0].cells
    return [worked(problem, cells) for problem in problems]


def typed_name(rng, name):
    first, *rest = name.split()
    right = [name, name.upper(), plain(name).lower(), f"{' '.join(rest)}, {first}"]
    short = [first, f"{first} {rest[0]}", f"{first} {rest[-1]}", f"{name} Soto", rest[-1]]
    return rng.choice(rng.choice([right] * 6 + [short] * 3 + [[name[:-1], "Pepe", ""]]))


def signature(rng, n):
    """A name, an id and an email, each perhaps mistyped, a classmate's or left out."""
    other = rng.randrange(len(NAMES))
    ids = [id_of(n)] * 12 + [f"0{id_of(n)}", id_of(other), id_of(other), id_of(n)[::-1], ""]
    emails = [email_of(n)] * 12 + [email_of(n).upper(), "me@home.example", email_of(other), ""]
    return {"name": typed_name(rng, NAMES[n]), "id": rng.choice(ids), "email": rng.choice(emails)}


def path_of(rng, route, n, k):
    name, file = NAMES[n], rng.choice(["answers", "tarea 1", "quiz (1)", typed_name(rng, NAMES[n])])
    first, *rest = plain(name).lower().replace("'", "").split()
    file, when = f"{file or 'x'} {k}.csv", f"Jan 2, 2027 {1 + k // 60}{k % 60:02} PM"
    return {
        "moodle": f"{name.replace(chr(39), '')}_{n + 1}_assignsubmission_file/{file}",
        "canvas": f"{''.join(rest)}{first}{rng.choice(['', '_LATE'])}_{9001 + n}_{5000 + k}_{file}",
        "brightspace": f"{500 + n}-88 - {name} - {when}{rng.choice(['/', ' - '])}{file}",
        "folders": f"{typed_name(rng, name) or 'new folder'}/{file}",
        "files": rng.choice([f"{signature(rng, n)['id']}_{file}", file]),
    }[route]


def hand_in(rng, folder, right):
    """Write what came back. Give its path, and the places of those who handed in."""
    authors = [n for n in range(len(NAMES)) if rng.random() < 0.8]
    sent = authors + rng.sample(authors, 2)
    rng.shuffle(sent)
    route = rng.choice(ROUTES)
    fields = rng.sample(["name", "id", "email"], rng.randint(route == "form", 3))
    header = [*fields, *right[0]]
    rows = [[*map(signature(rng, n).get, fields), *right[n].values()] for n in sent]
    if route == "form":
        write_csv(folder / "form.csv", [header, *rows])
        return folder / "form.csv", authors
    for k, (n, row) in enumerate(zip(sent, rows)):
        path = folder / path_of(rng, route, n, k)
        write_csv(path, [header, row] if fields and rng.random() < 0.5 else zip(header, row))
        os.utime(path, (1000 + k, 1000 + k))
    return folder, authors


def outcomes(folder, classes, seed):
    """For each student: whether they handed in, their marks, and whether their page leaks."""
    rng = random.Random(seed)
    for q, ask in enumerate(ASKS):
        quiz = Path(folder, f"quiz{q}")
        right = deal(quiz, ask, from_canvas=q % 2)
        for n in range(classes):
            sheets, authors = hand_in(rng, Path(folder, f"back{q}-{n}"), right)
            report = xordoc.check(quiz, sheets, lang="en")
            for place, (each, (file, page)) in enumerate(zip(report.people, report.feedback())):
                others = (answers for k, answers in enumerate(right) if k != place)
                leaks = any(all(f"{c} = {v}<" in page for c, v in a.items()) for a in others)
                misfiled = "_assignsubmission" in file and f"_{place + 1}_assign" not in file
                yield place in authors, each, leaks or misfiled
