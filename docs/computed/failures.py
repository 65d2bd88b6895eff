"""The ways in which the network fails to learn XOR."""

import xordoc
from computed.show import Drawn, train
from xordoc.render import plots
from xordoc.training.run import SOLVED_WITHIN, epochs_to_solve
from xordoc.words import Phrase

within = SOLVED_WITHIN
patience = 15_000
xor = xordoc.example("xor").replace(epochs=patience)
alpha = xordoc.example("lesson").learning_rate


def _or_never(epochs: int | None) -> int | str:
    return epochs or "—"


stalling = xor.replace(learning_rate=alpha)
stalled = train(stalling)
_order = sorted(range(4), key=lambda row: tuple(xor.inputs[row]))
reordered = stalling.replace(
    inputs=[xor.inputs[row] for row in _order], targets=[xor.targets[row] for row in _order]
)
other = xordoc.train(reordered)
reordered_epochs = _or_never(epochs_to_solve(reordered))

frozen = xor.replace(train_biases=False)
from_frozen = train(frozen)
zeros = xor.replace(**dict.fromkeys(xor.parameters, 0))
from_zeros = xordoc.train(zeros)
zeros_in_batch = xordoc.train(zeros.replace(update="batch-sum"), epochs=100)
twins = all(
    from_zeros.parameters[a] == from_zeros.parameters[b]
    for a, b in (("w1", "w2"), ("w3", "w4"), ("w5", "w6"), ("b1", "b2"))
)

RATES = Phrase("α|por fila|lote, suma", "α|per row|batch, summed")
rates = [
    (
        rate,
        *(
            _or_never(epochs_to_solve(xor.replace(learning_rate=rate, update=u)))
            for u in ("per-row", "batch-sum")
        ),
    )
    for rate in (0.1, 0.25, 0.5, 1.0, 2.0, 50.0)
]

lottery = xor.replace(update="batch-sum", learning_rate=1, epochs=2000)
start_count = 500
starts = xordoc.train_starts(lottery, start_count, seed=1)
share = round(100 * starts.solved / start_count)


def two_orders(lang: str) -> Drawn:
    figure, axes = plots.canvas()
    plots.error_curves(
        axes, {"00, 01, 11, 10": stalled.errors, "00, 01, 10, 11": other.errors}, lang
    )
    return figure, Phrase(
        "El error por época con dos órdenes de las filas. Con el de la lección termina en {a:.3f}, "
        "y con el binario, en {b:.3f}.",
        "The error by epoch for two orders of the rows. The lesson's ends at {a:.3f}, and binary "
        "order at {b:.3f}.",
    )(a=stalled.error, b=other.error)


def final_errors(lang: str) -> Drawn:
    return plots.starts_figure(starts.errors, lang), Phrase(
        "Histograma del error final: una barra alta junto a cero, con el {share} % de los inicios, "
        "y el resto mucho más lejos.",
        "A histogram of the final error: one tall bar next to zero, with {share}% of the starts, "
        "and the rest much further out.",
    )(share=share)
