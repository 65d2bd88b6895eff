"""Each kind of student, on exercises dealt in several shapes: who is failed, and who is passed."""

import random
import re
from decimal import ROUND_DOWN

import pytest

import xordoc
from tests import oracle, simulation
from tests.simulation import HONEST, by_hand, cohort, to
from tests.support import RELEASED, problem_of, published, spec_of
from xordoc.marking import feedback

CELLS = pytest.mark.parametrize("cells", ["every cell", "last weights"])
COUNT, SEED = 8, 0


def kinds(marks):
    return [mistake.kind for mistake in marks.mistakes]


@CELLS
@pytest.mark.parametrize("habit", HONEST)
def test_honest_work_gets_full_marks(habit, cells):
    people = cohort(HONEST[habit], cells, COUNT, SEED)
    assert [marks for marks in people if set(marks.cells.values()) != {"correct"}] == []
    assert {marks.grade for marks in people} == {100}


@pytest.mark.slow
def test_no_honest_sheet_is_rejected_whatever_the_problem():
    assert simulation.honest(300, seed=0) == []


@CELLS
def test_two_decimals_are_too_few_unless_they_were_asked_for(cells):
    people = cohort(simulation.two_decimals, cells, COUNT, SEED)
    assert {tuple(kinds(marks)) for marks in people} == {("too-few-decimals",)}
    people = cohort(simulation.two_decimals, cells, COUNT, SEED, decimals=2)
    assert simulation.share_of_credit(people) == 1


@pytest.mark.parametrize(("keeps", "cells"), [(2, "last weights"), (3, "every cell")])
def test_long_results_of_short_operands_are_too_few_decimals_as_well(keeps, cells):
    def student(spec, _):
        return by_hand(spec, to(keeps), to(3 if keeps == 2 else 9))

    people = cohort(student, cells, COUNT, SEED, ["2-2-1", "3-2-2, tanh"])
    assert {tuple(kinds(marks)) for marks in people if marks.mistakes} == {("too-few-decimals",)}


def test_two_decimals_do_not_hide_a_mistake():
    def student(spec, _):
        return by_hand(spec, to(2), mistake="no-derivative")

    assert all(
        "no-derivative" in kinds(m) for m in cohort(student, "every cell", COUNT, SEED, ["2-2-1"])
    )


@pytest.mark.slow
@CELLS
def test_a_slip_is_not_called_a_mistake_of_understanding(cells):
    people = [m for seed in range(5) for m in cohort(simulation.slips, cells, COUNT, seed)]
    assert simulation.share_accused(people) <= 0.005


def test_a_slip_costs_its_own_cell_and_no_other():
    lost = [len(m.cells) - m.credit for m in cohort(simulation.slips, "every cell", COUNT, SEED)]
    assert lost.count(1) >= 0.9 * len(lost) and sum(lost) <= 1.1 * len(lost)


@pytest.mark.slow
def test_mistakes_are_named():
    made, named = simulation.mistaken(300, seed=0)
    assert set(named) == set(simulation.KINDS)
    assert named.total() >= 0.98 * made.total()


@pytest.mark.slow
@pytest.mark.parametrize("kind", oracle.LAPSES)
def test_a_lapse_is_named_in_one_line_or_in_all_however_few_cells_are_written(kind):
    people = [
        m for case in simulation.lapse_cases(kind) for m in simulation.with_lapse(*case, 6, 0)
    ]
    assert simulation.share_named(kind, people) >= 0.95


@pytest.mark.slow
def test_a_slip_is_not_taken_for_a_lapse_however_few_cells_are_written():
    people = [m for sheet in simulation.SHEETS for m in simulation.with_slip(sheet, 100, SEED)]
    assert simulation.share_accused(people) <= 0.005


@CELLS
@pytest.mark.parametrize("miscopied", ["", "z3"])
def test_the_line_as_done_gives_the_students_number(cells, miscopied):
    rng, shown = random.Random(0), 0
    for spec in simulation.dealt("2-2-1", COUNT, SEED):
        for kind in simulation.KINDS:
            sheet = simulation.asked(by_hand(spec, to(4), mistake=kind), cells)
            if miscopied in sheet:
                sheet[miscopied] = f"{float(sheet[miscopied]) + 0.0371:.4f}"
            marks = simulation.marked(rng, spec, sheet)
            for finding, said in zip(marks.mistakes, feedback.explanations(marks, "en")):
                if said.as_done:
                    result = float(str(said.as_done).rpartition(" = ")[2])
                    assert result == pytest.approx(float(sheet[finding.at]), abs=1e-4)
                    shown += 1
    assert shown > 6 * COUNT


def renumbered(sheet, spec):
    """Weights counted by the neuron that they reach, as the problem's file lists them."""
    numbers, first = {}, 1
    for layer in spec["layers"]:
        width, sources = len(layer["weights"]), len(layer["weights"][0])
        for j in range(width):
            for i in range(sources):
                numbers[f"w{first + i * width + j}"] = f"w{first + j * sources + i}"
        first += width * sources
    return {re.sub(r"w\d+", lambda w: numbers[w[0]], name): text for name, text in sheet.items()}


@CELLS
def test_weights_numbered_by_neuron_are_read_so(cells):
    people = cohort(lambda spec, _: renumbered(by_hand(spec, to(4)), spec), cells, COUNT, SEED)
    assert simulation.share_of_credit(people) == 1


@pytest.mark.slow
def test_a_mistake_costs_the_same_in_either_numbering():
    def student(spec, _):
        return by_hand(spec, to(4), mistake="sign")

    ours = cohort(student, "every cell", COUNT, SEED)
    theirs = cohort(lambda s, _: renumbered(student(s, _), s), "every cell", COUNT, SEED)
    assert [(m.credit, kinds(m)) for m in theirs] == [(m.credit, kinds(m)) for m in ours]


def test_copied_weights_are_no_mistake_of_understanding_even_with_dead_neurons():
    shape = oracle.random_spec(
        random.Random(0), (2, 2, 1), "relu", oracle.HEADS[0], "per-row", rows=1
    )
    for problem in xordoc.exercises(problem_of(shape | {"epochs": 1}), 30, seed=0):
        [marks] = xordoc.check(problem, {f"{n}*": v for n, v in problem.parameters.items()}).people
        assert kinds(marks) == ["slip"]


def test_truncating_each_factor_gets_full_marks():
    for spec in simulation.dealt("2-2-1", 40, SEED):
        sheet = by_hand(spec, to(4, ROUND_DOWN), full=True)
        printed = {name: sheet[name] for name in oracle.work(spec)[0]}
        assert xordoc.check(problem_of(spec), printed).people[0].mistakes == []


def test_mazurs_own_numbering_gets_a_note_and_ours_does_not():
    mazur, ours = xordoc.example("mazur"), published("mazur", RELEASED)
    del ours["E@2"]
    report = xordoc.check(mazur, renumbered(ours, spec_of(mazur)), lang="en")
    assert set(report.people[0].cells.values()) == {"correct"}
    assert "numbering" in report.notes[0]
    assert xordoc.check(mazur, ours).notes == []


def test_one_pair_of_weights_in_each_others_cells_is_wrong():
    spec = simulation.dealt("3-2-2, tanh", COUNT, SEED)[0]
    sheet = by_hand(spec, to(4))
    sheet["w8*"], sheet["w9*"] = sheet["w9*"], sheet["w8*"]
    [marks] = xordoc.check(problem_of(spec), sheet).people
    assert {marks.cells["w8*"], marks.cells["w9*"]} == {"wrong"}
