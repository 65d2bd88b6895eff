"""What `import xordoc` offers."""

import numpy as np

import xordoc


def test_numpy_arrays_make_the_same_problem_as_lists():
    lesson = xordoc.example()
    layers = [xordoc.Layer(np.array(x.weights), np.array(x.biases)) for x in lesson.layers]
    arrays = xordoc.Problem(
        np.array([[0, 1]]), np.array([1]), np.float64(0.25), layers, np.int64(2)
    )
    assert arrays.replace(train_biases=np.False_, decimals=6) == lesson


def test_the_public_names():
    assert set(xordoc.__all__) == {
        *("Problem", "Layer", "InputError", "DivergenceError", "load", "example"),
        *("solve", "train", "train_starts", "draw", "check", "exercises"),
        *("table", "plot_errors", "plot_maps"),
    }
