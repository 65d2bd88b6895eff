"""Tables of values, and several runs in one plot."""

import numpy as np
import pytest

import xordoc

XOR = xordoc.example("xor")


def test_a_table_rounds_its_numbers_and_escapes_its_text():
    table = xordoc.table(["a", "<b>"], [(np.float64(-0.12345), None), (12000, "<i>")], digits=3)
    assert table.rows == [["−0.123", "—"], ["12000", "<i>"]]
    assert "<i>" not in table.html()


@pytest.mark.parametrize(("rate", "epoch"), [(0.5, 2295), (0.25, None)])
def test_when_a_training_was_solved(rate, epoch):
    assert xordoc.train(XOR.replace(learning_rate=rate)).solved_at == epoch


def test_a_displayed_table_names_the_output_as_the_lines_do():
    training = xordoc.train(epochs=1)
    assert "O1" not in training._repr_html_()
    assert training.outputs_table().header[-1] == "f3"


def test_a_solution_is_plotted_with_its_mistake():
    runs = {"right": xordoc.solve(), "wrong": xordoc.solve(mistake="sign")}
    plot = xordoc.plot_errors(runs, lang="es")
    assert [line.get_linestyle() for line in plot.axes[0].lines] == ["-", "--"]
    assert "wrong: de 0.090952 a 0.092184 en la época 1." in str(plot)


def test_every_run_gets_a_curve():
    runs = {str(n): xordoc.train(epochs=n) for n in range(1, 8)}
    assert len(xordoc.plot_errors(runs).axes[0].lines) == 7


def test_a_map_uses_the_final_weights_of_a_training():
    plot = xordoc.plot_maps(XOR, xordoc.train(epochs=1), xordoc.train(), lang="en")
    assert [axes.get_title() for axes in plot.axes] == ["", "Epoch 1", "Epoch 10000"]
    assert "Epoch 10000: (0, 0) → 0.018, (0, 1) → 0.98" in str(plot)


def test_the_plots_of_results_describe_themselves():
    assert "0.000644" in str(xordoc.train().plot())
    assert "0 of 3 starts" in str(xordoc.train_starts(starts=3, epochs=1, lang="en").plot())


@pytest.mark.parametrize(
    "call",
    [
        lambda: xordoc.table(["a", "b"], [[1]]),
        lambda: xordoc.plot_errors({}),
        lambda: xordoc.plot_errors([xordoc.solve()]),
        lambda: xordoc.plot_errors({"untrained": XOR}),
        xordoc.plot_maps,
        lambda: xordoc.plot_maps(xordoc.Problem([[1]], [[1]], 1, [xordoc.Layer([[1]])])),
    ],
)
def test_what_cannot_be_shown_is_refused(call):
    with pytest.raises(xordoc.InputError):
        call()
