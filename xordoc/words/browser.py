"""What the lab and the code panels say."""

from xordoc.words import Phrase

ROWS = Phrase("Filas", "Rows")
TABLE = Phrase("Tabla", "Table")
OWN_ROWS = Phrase("la del problema", "the problem's")
ADD_ROW = Phrase("+ Añadir fila", "+ Add a row")
DROP_ROW = Phrase("Quitar la fila {n}", "Remove row {n}")
HIDDEN_LAYERS = Phrase("Capas ocultas", "Hidden layers")
MORE = Phrase("{what}: añadir una", "{what}: add one")
FEWER = Phrase("{what}: quitar una", "{what}: remove one")
OF_LAYER = Phrase("{label} ({layer})", "{label} ({layer})")
JUST_A_NUMBER = Phrase("solo un número, con punto o coma", "just a number, with a point or a comma")
NUMBERS = {
    "learning_rate": Phrase("Tasa", "Rate"),
    "momentum": Phrase("Momento", "Momentum"),
    "weight_decay": Phrase("Decaimiento de pesos", "Weight decay"),
    "epochs": Phrase("Épocas del ejercicio", "Epochs to work"),
    "decimals": Phrase("Decimales que pide el ejercicio", "Decimals that the exercise asks for"),
}
ACTIVATION = Phrase("Activación", "Activation")
LEAK = Phrase("Pendiente de la fuga", "Slope of the leak")
SKIP = Phrase("Recibe también las entradas", "The inputs reach it too")
NAMES = Phrase("Nombres propios, como w = v, E = J", "Your own names, as in w = v, E = J")
LOSS = Phrase("Función de error", "Error")
LOSSES = {
    "half-squared": Phrase("cuadrático, con ½", "squared, with ½"),
    "squared": Phrase("cuadrático, sin ½", "squared, no ½"),
    "mean-squared": Phrase("cuadrático medio", "mean squared"),
    "cross-entropy": Phrase("entropía cruzada", "cross-entropy"),
}
UPDATE = Phrase("Actualización", "Update")
UPDATES = {
    "per-row": Phrase("por fila", "per row"),
    "batch-sum": Phrase("lote, suma", "batch, sum"),
    "batch-mean": Phrase("lote, promedio", "batch, mean"),
}
BIASES = Phrase("Sesgos", "Biases")
BIASING = {"trained": Phrase("se entrenan", "trained"), "fixed": Phrase("fijos", "fixed")}
OFFSETS = {
    "biases": Phrase("un sesgo por neurona", "a bias per neuron"),
    "shared-biases": Phrase("un sesgo para toda la capa", "one bias for the layer"),
    "thresholds": Phrase("un umbral por neurona", "a threshold per neuron"),
    "shared-thresholds": Phrase("un umbral para toda la capa", "one threshold for the layer"),
    "none": Phrase("ninguno", "none"),
}
NOTATION = Phrase("Notación", "Notation")
NOTATIONS = {
    "lesson": Phrase("la de la lección: z, f, α", "the lesson's: z, f, α"),
    "net-out": Phrase("net y out", "net and out"),
    "nodes": Phrase("por nodos: δ, η, Δw", "by nodes: δ, η, Δw"),
    "layers": Phrase("por capas: z, a, δ", "by layers: z, a, δ"),
}

FORMULAS = Phrase("Fórmulas y datos", "Formulas and givens")
HOW_TO_TYPE = Phrase(
    "Una por línea, con + − * / ^, exp, ln, sqrt, sin, cos, tanh, sigmoid, relu, max, min y abs. "
    "Se deriva la última fórmula.",
    "One to a line, with + − * / ^, exp, ln, sqrt, sin, cos, tanh, sigmoid, relu, max, min and "
    "abs. The last formula is the one to differentiate.",
)
WITH_AN_UPDATE = Phrase("Tasa de aprendizaje y decimales", "Learning rate and decimals")
OPTIONAL_RATE = Phrase("Tasa, si la hay", "Rate, if any")
TRAINED = Phrase("Datos que se actualizan, como w, b", "Givens to update, as in w, b")
NEEDS_A_FORMULA = Phrase(
    "escribe al menos una fórmula, como L = a*b.", "write at least one formula, such as L = a*b."
)
TOO_LARGE_TO_DRAW = Phrase(
    "Aquí solo se dibujan los grafos de hasta {n} nombres.",
    "Only graphs of up to {n} names are drawn here.",
)

NEEDS_LINK = Phrase(
    "la red necesita al menos una conexión.", "the network needs at least one connection."
)
ALL_TARGETS = Phrase(
    "escribe un número, o deja vacíos todos los objetivos.",
    "write a number, or leave every target empty.",
)
NEEDS_PAIRS = Phrase(
    "escribe cada cambio con un signo igual, y sepáralos con comas.",
    "write each change with an equals sign, and put commas between them.",
)
DIVERGES = Phrase(
    "los números se desbordan. Prueba con una tasa menor o con entradas más pequeñas.",
    "the numbers overflow. Try a smaller rate or smaller inputs.",
)
TRAINING_DIVERGES = Phrase("Si sigue entrenando, {why}", "If it trains on, {why}")(why=DIVERGES)
CANNOT_TRAIN = Phrase(
    "Para entrenar hacen falta la tasa y los objetivos.", "Training needs a rate and targets."
)
MEND_FIRST = Phrase("Corrige primero el campo marcado.", "Mend the marked field first.")
BATCH_TOO_LONG = Phrase(
    "El lote es demasiado grande para mostrar sus cuentas. En «Actualización», elige «por fila».",
    "The batch is too large to work here. Under “Update”, choose “per row”.",
)
TOO_FAR = Phrase(
    "El laboratorio entrena esta red hasta {epochs} épocas. Para más, usa xordoc train.",
    "The lab trains this network for up to {epochs:,} epochs. For more, use xordoc train.",
)
CUT_SHORT = Phrase(
    "Se muestran {shown} de las {n} líneas. Nunca se omite un peso nuevo.",
    "Showing {shown} of the {n} lines. A new weight is never left out.",
)

KEY = Phrase(
    "Los pesos positivos son azules; los negativos, anaranjados y de punta hueca. El cuadro de "
    "cada neurona muestra su salida en todo el plano de las entradas: más intenso donde es más "
    "alta.",
    "Positive weights are blue, and negative ones orange with a hollow head. Each neuron's square "
    "maps its output over the plane of the inputs: the higher, the deeper its colour.",
)
BACKWARD_KEY = Phrase(
    "Cada flecha muestra el gradiente de su peso, y es más gruesa cuanto mayor es.",
    "Each arrow shows its weight's gradient, and the larger that is, the thicker the arrow.",
)
CROWDED = Phrase(
    "Si una flecha no lleva número, púlsala para verlo.",
    "If an arrow has no number, press it to see one.",
)
SLICE = Phrase(
    "En los mapas solo varían las dos primeras entradas.",
    "Only the first two inputs vary in the maps.",
)
CURVE = Phrase("Error de la tabla por época", "Table's error by epoch")
MAP_KEY = Phrase(
    "En el mapa de decisión, cada fila es un cuadrado si su objetivo es alto y un círculo si es "
    "bajo. Al entrenar, el color se junta bajo los cuadrados.",
    "On the decision map, a row is a square if its target is high, and a circle if it is low. "
    "Training gathers the colour under the squares.",
)
# The working's "total error" is that of one update, so the sum over the rows has its own name.
TABLE_ERROR = Phrase("Error de la tabla", "Table's error")
AFTER_EPOCH = Phrase("al acabar la época", "at the epoch's end")
AFTER_UPDATE = Phrase("tras actualizar", "after the update")
ERROR_NOW = Phrase(
    "Con estos pesos, el error de la tabla, {n:que tiene una sola fila|que suma los de sus {n} "
    "filas}, es {error}.",
    "With these weights, the table's error, {n:from its one row|summed over its {n} rows}, is "
    "{error}.",
)

ROW_DROPPED = Phrase("Se quitó la fila {n}.", "Row {n} was removed.")
BIASES_NOW_TRAINED = Phrase(
    "Ahora se entrenan los sesgos, que estaban fijos.",
    "The biases were fixed, and are now trained.",
)
RATE_NOW = Phrase("La tasa sube a {rate}.", "The rate goes up to {rate}.")
LOSS_NOW_CROSS_ENTROPY = Phrase(
    "Softmax va con la entropía cruzada, que ahora es la función de error.",
    "Softmax goes with cross-entropy, so that is now the error.",
)
LOSS_NOW_SQUARED = Phrase(
    "Esta activación no va con la entropía cruzada, así que ahora el error es cuadrático.",
    "This activation does not go with cross-entropy, so the error is now squared.",
)
NOW_TWO_OUTPUTS = Phrase("Ahora hay dos salidas.", "There are now two outputs.")
TARGETS_NOW_ADD_UP = Phrase(
    "El último objetivo de cada fila es ahora lo que falta para sumar 1.",
    "Each row's last target now brings its sum to 1.",
)
FIXED_BIASES = Phrase(
    "Los sesgos están fijos, y así puede que nunca aprenda.",
    "The biases are fixed, so it may never learn.",
)
TRAIN_THEM = Phrase("Entrenar los sesgos", "Train the biases")
XOR_NEEDS_TWO = Phrase(
    "Una sola recta no separa las filas de XOR: hacen falta dos neuronas ocultas.",
    "One line cannot separate the rows of XOR: it takes two hidden neurons.",
)
USE_TWO = Phrase("Usar dos", "Use two")
NOW_TWO_HIDDEN = Phrase(
    "Ahora cada capa oculta tiene al menos dos neuronas.",
    "Each hidden layer now has at least two neurons.",
)
MAY_BE_STUCK = Phrase(
    "Puede que se haya atascado. Prueba con otra tasa o con otros pesos iniciales.",
    "It may be stuck. Try another rate, or other starting weights.",
)
OTHER_WEIGHTS = Phrase("Sortear otros pesos", "Draw other weights")

AT_LINE = Phrase("Línea {n}: {line}", "Line {n}: {line}")
TOO_MUCH_OUTPUT = Phrase(
    "El programa se detuvo porque imprimía demasiado.",
    "The program was stopped because it printed too much.",
)
NOT_IN_THE_BROWSER = Phrase(
    "Esto necesita {library}, que no está en el navegador. Copia el código y ejecútalo en tu "
    "equipo.",
    "This needs {library}, which the browser lacks. Copy the code and run it on your computer.",
)
