"""How often the checker is right on simulated sheets, and how long a class takes."""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import HOME, race, row, table, xordoc
from tests import lecture, oracle, recipes, signing, simulation
from xordoc import exercises
from xordoc.classroom.formats.workbook import workbook

CELLS = ("every cell", "last weights")
SIZES = (60, 600, 6000)
JOBS = [
    ("form.csv", "grades.csv"),
    ("moodle", "grades.csv"),
    ("form.xlsx", "grades.xlsx"),
    ("form.csv", "feedback/"),
]


def filled_class(count: int, ask: str) -> Path:
    """A quiz, with the same hand-ins as a form's export, as a workbook and as Moodle's folder."""
    folder, people = HOME / f"class-{count}", lecture.pupils(count)
    shutil.rmtree(folder, ignore_errors=True)
    lecture.write_list(folder / "list.csv", people)
    exercises(students=folder / "list.csv", ask=ask, seed=0, out=folder)
    rows = []
    for k, (n, answers) in enumerate(lecture.hand_ins(folder, people)):
        header = ["student", "id", *answers]
        rows.append([people[n].name, people[n].id, *answers.values()])
        own = folder / "moodle" / f"{people[n].name}_{n}_assignsubmission_file" / f"{k}.csv"
        lecture.write_csv(own, [header, rows[-1]])
    lecture.write_csv(folder / "form.csv", [header, *rows])
    (folder / "form.xlsx").write_bytes(workbook({"form": [header, *rows]}))
    return folder


def main() -> None:
    table("class", *(f"{count:,} students, s" for count in SIZES))
    for title, ask, jobs in [("every cell", "", JOBS), ("new values", "weights", JOBS[:1])]:
        folders = [filled_class(count, ask) for count in SIZES]
        for sheet, out in jobs:
            lines = [
                xordoc("check", f, f / sheet, "--force", "--out", f"{f}/{out}") for f in folders
            ]
            timings = (race({"": line}, runs)[""].seconds for line, runs in zip(lines, (7, 3, 1)))
            row(f"{title}, `{sheet}` to `{out}`", *timings)

    copiers()
    owners()
    shortcuts()
    students()
    mistakes()
    lapses()


def copiers(classes: int = 5, size: int = 600) -> None:
    table("cells asked", "copiers flagged or in doubt", "others")
    for ask in [*simulation.ASKED, "f3,w5*"]:
        copied, others = [], []
        for seed in range(103, 103 + classes):
            with TemporaryDirectory() as folder:
                found = simulation.flagged(Path(folder), size, ask, seed)
            copied, others = copied + found[0], others + found[1]
        row(ask or "all", *(f"{sum(each):,} of {len(each):,}" for each in (copied, others)))


def owners(classes: int = 250, seed: int = 104) -> None:
    table("student", "full marks", "no grade", "another grade", "pages with another's answers")
    with TemporaryDirectory() as folder:
        found = list(signing.outcomes(folder, classes, seed))
    for title, is_author in [("hands in right work", True), ("is absent", False)]:
        grades = [each.grade for wrote, each, _ in found if wrote == is_author]
        full, none = grades.count(100), grades.count(None)
        leaks = sum(leaks for wrote, _, leaks in found if wrote == is_author)
        row(title, *(f"{n:,}" for n in (full, none, len(grades) - full - none, leaks)))


def shortcuts(tries: int = 100, seed: int = 105) -> None:
    sets = (*CELLS, "a few")
    table("the best recipe's mean grade, %", *sets)
    for shape in simulation.DEALT:
        row(shape, *(f"{recipes.best(shape, cells, tries, seed)[0]:.1f}" for cells in sets))


def students(count: int = 100, seed: int = 108) -> None:
    """Each kind of student, on exercises dealt in every shape."""

    def report(title: str, student: object, measure: Callable[[list], str], **keys: int) -> None:
        groups = (simulation.cohort(student, cells, count, seed, **keys) for cells in CELLS)
        row(title, *map(measure, groups))

    def full_marks(people: list) -> str:
        return (
            f"{sum(m.credit == len(m.cells) for m in people):,} of {len(people):,} get full marks"
        )

    def credit(people: list) -> str:
        return f"{simulation.share_of_credit(people):.1%} of the credit"

    def accused(people: list) -> str:
        return f"{simulation.share_accused(people):.2%} are told of a mistake of understanding"

    def lost(people: list) -> str:
        return f"{sum(len(m.cells) - m.credit for m in people) / len(people):.2f} cells lost"

    def only_too_few(people: list) -> str:
        told = sum([m.kind for m in marks.mistakes] == ["too-few-decimals"] for marks in people)
        return f"{told:,} of {len(people):,} are told that alone"

    table("student", *CELLS)
    for habit, student in simulation.HONEST.items():
        report(habit, student, full_marks)
    report("works to 2, as asked", simulation.two_decimals, full_marks, decimals=2)
    report("works to 2: too few decimals", simulation.two_decimals, only_too_few)
    report("writes zeros and copies the weights", simulation.no_work, credit)
    report("makes one small slip", simulation.slips, accused)
    report("the same", simulation.slips, lost)


def mistakes() -> None:
    table("on any problem", "count", "result")
    row("honest", "10,000", f"{len(simulation.honest(10_000, seed=101))} rejected")
    made, named = simulation.mistaken(5000, seed=102)
    worst = min(made, key=lambda kind: named[kind] / made[kind])
    shares = f"{named.total() / made.total():.1%} named"
    shares += f"; least, `{worst}`, {named[worst] / made[worst]:.1%}"
    row("with a visible mistake", f"{made.total():,}", shares)


def lapses(count: int = 100, slips: int = 2000, seed: int = 107) -> None:
    table("named, as a habit / in one line", *simulation.SHEETS)
    for kind in oracle.LAPSES:
        shares: dict[str, list[str]] = {sheet: [] for sheet in simulation.SHEETS}
        for _, alone, sheet in simulation.lapse_cases(kind):
            people = list(simulation.with_lapse(kind, alone, sheet, count, seed))
            shares[sheet].append(f"{simulation.share_named(kind, people):.0%}")
        row(f"`{kind}`", *map(" / ".join, shares.values()))
    groups = (list(simulation.with_slip(sheet, slips, seed)) for sheet in simulation.SHEETS)
    row("slips that are accused", *(f"{simulation.share_accused(each):.2%}" for each in groups))
