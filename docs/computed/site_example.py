"""The example that the lesson works: docs/lesson.toml, which a teacher may change."""

from pathlib import Path

from click import ClickException

import xordoc

PATH = Path(__file__).parents[1] / "lesson.toml"
UNFIT = (
    "docs/lesson.toml: la lección explica una red 2-2-1 logística, con una fila, un sesgo por "
    "neurona, el error con ½ y sin momento ni decaimiento. / The lesson explains a 2-2-1 "
    "logistic network, with one row, a bias per neuron, the error with ½ and no momentum or "
    "decay."
)
OTHER_NAMES = (
    "docs/lesson.toml: el texto de la lección usa sus propios nombres, así que quita notation y "
    "names. Para otra notación, usa el laboratorio o xordoc solve. / The lesson's text uses its "
    "own names, so take out notation and names. For another notation, use the lab or xordoc solve."
)


def _loaded() -> xordoc.Problem:
    """For the lesson's two epochs. With one row, every kind of update is the same."""
    try:
        given = xordoc.load(PATH)
    except xordoc.InputError as error:
        raise ClickException(str(error)) from None
    if given.notation != original.notation or given.names:
        raise ClickException(OTHER_NAMES)
    problem = given.replace(epochs=2, update="per-row")
    explained = original.replace(train_biases=problem.train_biases).network
    if len(problem.inputs) > 1 or problem.network != explained:
        raise ClickException(UNFIT)
    return problem


original = xordoc.example("lesson")
problem = _loaded()
is_original = problem.replace(decimals=original.decimals) == original
