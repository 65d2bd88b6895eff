"""The headings and captions of solutions, tables and plots."""

from xordoc.words import Phrase

TITLE = Phrase("Retropropagación paso a paso", "Backpropagation step by step")
GIVEN = Phrase("Datos", "Given")
SHAPE = Phrase(
    "La red es {shape}, con activación {activations}.",
    "The network is {shape}, and its activation is {activations}.",
)
USES = Phrase("El error es {loss}.", "It uses {loss}.")
NO_RATE = Phrase(
    "No hay tasa de aprendizaje, así que las cuentas terminan en los gradientes.",
    "There is no learning rate, so the working stops at the gradients.",
)
NO_TARGETS = Phrase(
    "No hay objetivos, así que las cuentas terminan en las salidas.",
    "There are no targets, so the working stops at the outputs.",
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
IN_LAYER = Phrase("{name} en la capa {n}", "{name} in layer {n}")
AND = Phrase("{first} y {last}", "{first} and {last}")
AND_BEFORE_I = AND._replace(es="{first} e {last}")
WITH_LEAK = Phrase("{name} (pendiente {leak})", "{name} (slope {leak})")
LOSSES = {
    "half-squared": Phrase(
        "cuadrático, con el factor 1/2", "the squared error, with the factor 1/2"
    ),
    "squared": Phrase("cuadrático, sin el factor 1/2", "the squared error, with no factor 1/2"),
    "mean-squared": Phrase("cuadrático, promediado sobre las salidas", "the mean squared error"),
    "cross-entropy": Phrase("la entropía cruzada", "the cross-entropy"),
}
UPDATES = {
    "per-row": Phrase("Hay una actualización por fila.", "There is one update per row."),
    "batch-sum": Phrase(
        "Cada actualización suma todas las filas.", "Each update sums all the rows."
    ),
    "batch-mean": Phrase(
        "Cada actualización promedia las filas.", "Each update averages the rows."
    ),
}
OVER_THE_BATCH = {
    "batch-sum": Phrase("Se suman todas las filas.", "All the rows are summed."),
    "batch-mean": Phrase("Se promedian las filas.", "The rows are averaged."),
}
SUBTRACTED = Phrase("Los umbrales se restan.", "The thresholds are subtracted.")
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
        "Hay momento: a cada cambio se le suma {letter} por el cambio anterior.",
        "There is momentum: each change adds {letter} times the one before.",
    ),
    "decay": Phrase(
        "Hay decaimiento de pesos: al error total de cada actualización se le suma la mitad de "
        "{letter} por la suma de los cuadrados de los pesos, sin contar sesgos ni umbrales.",
        "There is weight decay: the total error of each update gains half of {letter} times the "
        "sum of the squares of the weights, without any bias or threshold.",
    ),
}
TASK = Phrase(
    "Calcula cada cantidad con al menos {n:un decimal|{n} decimales}. Aquí {meanings}.",
    "Work out each quantity to at least {n:one decimal|{n} decimals}. Here {meanings}.",
)
SYMBOL_IS = Phrase("{symbol} es {meaning}", "{symbol} is {meaning}")
NEXT_IS = Phrase("; {symbol}, {meaning}", ", {symbol} {meaning}")
ROW_MARK = Phrase(
    "Lo que lleva [1] es solo de la fila 1.", "What has a [1] belongs to row 1 alone."
)
_DERIVATIVE = Phrase("la derivada del error respecto a {of}", "the error's derivative by {of}")
MEANINGS = {
    "input": Phrase("una entrada", "an input"),
    "target": Phrase("un objetivo", "a target"),
    "weight": Phrase("un peso", "a weight"),
    "bias": Phrase("un sesgo", "a bias"),
    "threshold": Phrase("un umbral", "a threshold"),
    "rate": Phrase("la tasa de aprendizaje", "the learning rate"),
    "momentum": Phrase("el momento", "the momentum"),
    "decay": Phrase("el coeficiente de decaimiento", "the decay's coefficient"),
    "outputs": Phrase("el número de salidas", "the number of outputs"),
    "net input": Phrase("la entrada neta de una neurona", "a neuron's net input"),
    "output": Phrase("su salida", "its output"),
    "error": Phrase("el error", "the error"),
    "slope": Phrase("la pendiente de la activación", "the activation's slope"),
    "delta": Phrase(
        "la derivada del error respecto a {of} con el signo cambiado",
        "minus the error's derivative by {of}",
    ),
    "third factor": Phrase(
        "la derivada de la entrada neta respecto a {of}", "the net input's derivative by {of}"
    ),
    "row gradient": Phrase(
        "la derivada del error de esa fila respecto a {of}", "that row's error's derivative by {of}"
    ),
    "change": Phrase("el cambio de {of}", "the change of {of}"),
    "new value": Phrase("el valor nuevo de {of}", "the new value of {of}"),
} | dict.fromkeys(("output gradient", "net gradient", "gradient", "input gradient"), _DERIVATIVE)
CONVENTION = Phrase("Convención", "Convention")
ROW = Phrase("Fila {n}", "Row {n}")
EPOCH = Phrase("Época {n}", "Epoch {n}")
UPDATE = Phrase(
    "Actualización {n} (época {epoch}, fila {row})", "Update {n} (epoch {epoch}, row {row})"
)
AFTER = {
    False: Phrase("Tras la actualización {n}", "After update {n}"),
    True: Phrase("Tras la actualización {n} (fila 1)", "After update {n} (row 1)"),
}
MATRICES = Phrase("Las matrices", "The matrices")
MISTAKE_IN_MATRICES = Phrase(
    "Las equivocaciones no se muestran con matrices. Quita mistake o matrices.",
    "Mistakes are not shown in matrices. Leave out mistake or matrices.",
)
FORWARD = Phrase("Hacia adelante", "Forward pass")
FORWARD_ROW = Phrase("Hacia adelante, fila {n}", "Forward pass, row {n}")
TOTAL_ERROR = Phrase("Error total", "Total error")
BACK_OUTPUT = Phrase("Hacia atrás: capa de salida", "Backward pass: output layer")
BACK_INPUTS = Phrase("Hacia atrás: entradas", "Backward pass: inputs")
BACK_HIDDEN = Phrase("Hacia atrás: capa oculta", "Backward pass: hidden layer")
BACK_HIDDEN_N = Phrase("Hacia atrás: capa oculta {n}", "Backward pass: hidden layer {n}")
NO_SUCH_QUANTITY = Phrase(
    "Esta solución no tiene la cantidad {name}.", "This solution has no quantity {name}."
)

EPOCH_COLUMN = Phrase("época", "epoch")
HISTORY_NOTE = Phrase(
    "Las salidas y el error son de antes de cada época, y los pesos y sesgos, de después.",
    "The outputs and the error are from before each epoch, and the weights and biases from after.",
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
    "{solved} de {starts} {starts:inicialización|inicializaciones} ({share} %) "
    "{solved:termina|terminan} con cada salida a 0.1 o menos de su objetivo tras la época "
    "{epochs}. El error final va de {low} a {high}, con mediana {median}.",
    "{solved} of {starts} {starts:start|starts} ({share}%) {solved:ends|end} with every output "
    "within 0.1 of its target after epoch {epochs}. The final error goes from {low} to {high}, "
    "with a median of {median}.",
)
STARTS_DIVERGED = Phrase(
    "{n:Una inicialización diverge|{n} inicializaciones divergen}. Prueba con un learning_rate "
    "menor.",
    "{n:One start diverges|{n} starts diverge}. Try a smaller learning_rate.",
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
