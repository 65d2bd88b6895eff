"""The headings and captions of solutions, tables and plots."""

from xordoc.words import Phrase

TITLE = Phrase("Retropropagación paso a paso", "Backpropagation step by step")
GIVEN = Phrase("Datos", "Given")
SETTINGS = Phrase(
    "Red {shape}. Activación por capa: {activations}. Error: {loss}. {update}.",
    "A {shape} network. Activation by layer: {activations}. Error: {loss}. {update}.",
)
ACTIVATIONS = {
    "sigmoid": Phrase("logística", "logistic"),
    "bipolar-sigmoid": Phrase("sigmoide bipolar", "bipolar sigmoid"),
    "tanh": Phrase("tanh", "tanh"),
    "relu": Phrase("ReLU", "ReLU"),
    "leaky-relu": Phrase("ReLU con fuga", "leaky ReLU"),
    "identity": Phrase("identidad", "identity"),
    "softmax": Phrase("softmax", "softmax"),
}
WITH_LEAK = Phrase("{name} (pendiente {leak})", "{name} (slope {leak})")
LOSSES = {
    "half-squared": Phrase("cuadrático, con el factor 1/2", "squared, with the factor 1/2"),
    "squared": Phrase("cuadrático, sin el factor 1/2", "squared, without the factor 1/2"),
    "mean-squared": Phrase(
        "cuadrático, promediado sobre las salidas", "squared, averaged over the outputs"
    ),
    "cross-entropy": Phrase("entropía cruzada", "cross-entropy"),
}
UPDATES = {
    "per-row": Phrase("Una actualización por fila", "One update per row"),
    "batch-sum": Phrase("Por lotes, sumando las filas", "In a batch, summed over the rows"),
    "batch-mean": Phrase("Por lotes, promediando las filas", "In a batch, averaged over the rows"),
}
OFFSETS = {
    ("bias", True): Phrase("Los sesgos se entrenan.", "The biases are trained."),
    ("bias", False): Phrase("Los sesgos quedan fijos.", "The biases stay fixed."),
    ("threshold", True): Phrase(
        "Los umbrales se restan y se entrenan.", "The thresholds are subtracted, and are trained."
    ),
    ("threshold", False): Phrase(
        "Los umbrales se restan y quedan fijos.", "The thresholds are subtracted, and stay fixed."
    ),
}
NO_BIASES = Phrase("No hay sesgos.", "There are no biases.")
SHARED = {
    "bias": Phrase("La capa {n} comparte un solo sesgo.", "Layer {n} shares one bias."),
    "threshold": Phrase("La capa {n} comparte un solo umbral.", "Layer {n} shares one threshold."),
}
SKIPS = Phrase(
    "Las entradas también llegan directamente a la capa {n}.",
    "The inputs also reach layer {n} directly.",
)
WITH_SETTING = {
    "momentum": Phrase(
        "Con momento: a cada cambio se le suma una fracción del anterior.",
        "With momentum: each change adds a share of the one before.",
    ),
}
CONVENTION = Phrase("Convención", "Convention")
ROW = Phrase("Fila {n}", "Row {n}")
EPOCH = Phrase("Época {n}", "Epoch {n}")
UPDATE = Phrase(
    "Actualización {n} (época {epoch}, fila {row})", "Update {n} (epoch {epoch}, row {row})"
)
MATRICES = Phrase("Las matrices", "The matrices")
MISTAKE_IN_MATRICES = Phrase(
    "Los errores no se muestran con matrices. Quita mistake o matrices.",
    "Mistakes are not shown in matrices. Leave out mistake or matrices.",
)
FORWARD = Phrase("Hacia adelante", "Forward pass")
FORWARD_ROW = Phrase("Hacia adelante, fila {n}", "Forward pass, row {n}")
TOTAL_ERROR = Phrase("Error total", "Total error")
BACK_OUTPUT = Phrase("Hacia atrás: capa de salida", "Backward pass: output layer")
BACK_HIDDEN = Phrase("Hacia atrás: capa oculta", "Backward pass: hidden layer")
BACK_HIDDEN_N = Phrase("Hacia atrás: capa oculta {n}", "Backward pass: hidden layer {n}")
NO_SUCH_QUANTITY = Phrase(
    "Esta solución no tiene la cantidad {name}.", "This solution has no quantity {name}."
)

EPOCH_COLUMN = Phrase("época", "epoch")
HISTORY_NOTE = Phrase(
    "Salidas y error: antes de cada época. Pesos y sesgos: después.",
    "Outputs and error: before each epoch. Weights and biases: after it.",
)
HISTORY = Phrase("Historial por época", "History by epoch")
SUMMARY = Phrase(
    "Tras la época {epochs}, el error total es {error}.",
    "After epoch {epochs}, the total error is {error}.",
)
SOLVED = {
    True: Phrase(
        "Cada salida está a 0.1 o menos de su objetivo.",
        "Every output is within 0.1 of its target.",
    ),
    False: Phrase(
        "Alguna salida sigue a más de 0.1 de su objetivo.",
        "Some output is still more than 0.1 from its target.",
    ),
}
OUTPUTS = Phrase("Salidas por fila", "Outputs by row")
MORE_ROWS = Phrase("Se muestran {shown} de {n} filas.", "Showing {shown} of {n} rows.")
STARTS = Phrase(
    "{solved} de {starts} inicializaciones ({share} %) terminan con cada salida a 0.1 o menos de "
    "su objetivo tras la época {epochs}. Error final: mínimo {low}, mediana {median}, "
    "máximo {high}.",
    "{solved} of {starts} starts ({share}%) end with every output within 0.1 of its target after "
    "epoch {epochs}. Final error: lowest {low}, median {median}, highest {high}.",
)
STARTS_DIVERGED = Phrase(
    "Inicializaciones que divergen: {n}. Prueba con un learning_rate menor.",
    "Starts that diverge: {n}. Try a smaller learning_rate.",
)
ERROR_AXIS = Phrase("error total", "total error")
FINAL_ERROR_AXIS = Phrase("error final", "final error")
STARTS_AXIS = Phrase("inicializaciones", "starts")
DECISION_MAP = Phrase("Mapa de decisión", "Decision map")
ERROR_CURVES = Phrase("El error total por época.", "The total error by epoch.")
CURVE = Phrase(
    "{name}: de {first} a {last} en la época {epoch}.",
    "{name}: from {first} to {last} at epoch {epoch}.",
)
HISTOGRAM = Phrase("Histograma del error final.", "A histogram of the final error.")
NEEDS_RUNS = Phrase(
    'runs: indica resultados de train o de solve con sus nombres, como {"XOR": train()}.',
    'runs: give results of train or solve by name, such as {"XOR": train()}.',
)
NEEDS_TWO_INPUTS = Phrase(
    "Cada mapa de decisión necesita un problema, o un resultado de train, con dos entradas.",
    "Each decision map needs a problem, or a result of train, with two inputs.",
)
RAGGED_TABLE = Phrase(
    "rows: cada fila necesita un valor por columna, {n} en total.",
    "rows: each row needs one value per column, {n} in all.",
)
