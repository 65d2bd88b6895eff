"""What the checker and the exercises say."""

from typing import NamedTuple

from xordoc.words import Phrase


class Advice(NamedTuple):
    title: Phrase
    lesson: Phrase


MISTAKES = {
    "sign": Advice(
        Phrase("Signo cambiado", "Wrong sign"),
        Phrase(
            "El gradiente lleva (salida − objetivo) y se resta. Con (objetivo − salida) hay que "
            "sumarlo. Si se mezclan las dos formas, el error sube.",
            "The gradient has (output − target) and is subtracted. With (target − output) it has "
            "to be added. Mixing the two makes the error rise.",
        ),
    ),
    "updated-weights": Advice(
        Phrase("Pesos nuevos al retropropagar", "New weights on the way back"),
        Phrase(
            "El error lo produjeron los pesos anteriores, así que se propaga con ellos. Los nuevos "
            "se usan a partir de la siguiente pasada hacia adelante.",
            "The old weights produced the error, so it travels back through them. The new ones "
            "are first used in the next forward pass.",
        ),
    ),
    "no-derivative": Advice(
        Phrase("Falta la derivada de la activación", "The activation's derivative is missing"),
        Phrase(
            "Entre z y f está la activación, y la regla de la cadena multiplica por su pendiente: "
            "f(1 − f) en la logística.",
            "The activation stands between z and f, and the chain rule multiplies by its slope: "
            "f(1 − f) for the logistic function.",
        ),
    ),
    "derivative-at-z": Advice(
        Phrase("Derivada con z en lugar de f", "Derivative with z in place of f"),
        Phrase(
            "La pendiente se escribe con la salida de la neurona, f(1 − f) o 1 − f² en tanh, y no "
            "con su entrada neta z.",
            "The slope is written with the neuron's output, f(1 − f), or 1 − f² for tanh, and not "
            "with its net input z.",
        ),
    ),
    "factor-two": Advice(
        Phrase("Sobra un factor 2", "An extra factor of 2"),
        Phrase(
            "El error lleva un ½, que cancela el 2 que baja al derivar el cuadrado.",
            "The error has a ½, which cancels the 2 that comes down from the square.",
        ),
    ),
    "no-bias": Advice(
        Phrase("Falta el sesgo", "The bias is missing"),
        Phrase(
            "La entrada neta es la suma ponderada más el sesgo de la neurona.",
            "The net input is the weighted sum plus the neuron's bias.",
        ),
    ),
    "frozen-biases": Advice(
        Phrase("Sesgos sin actualizar", "Biases not updated"),
        Phrase(
            "En este problema los sesgos se entrenan. Un sesgo es un peso cuya entrada vale 1, así "
            "que su gradiente es ∂E/∂z.",
            "In this problem the biases are trained. A bias is a weight whose input is 1, so its "
            "gradient is ∂E/∂z.",
        ),
    ),
    "no-learning-rate": Advice(
        Phrase("Falta la tasa de aprendizaje", "The learning rate is missing"),
        Phrase(
            "Se resta α por el gradiente, no el gradiente entero.",
            "Subtract α times the gradient, not the whole gradient.",
        ),
    ),
    "swapped-weights": Advice(
        Phrase("Pesos intercambiados", "Swapped weights"),
        Phrase(
            "Los pesos se numeran por la entrada o neurona de la que salen. Sigue cada flecha del "
            "diagrama hasta la neurona a la que llega.",
            "Weights are numbered by the input or neuron that they leave. Follow each arrow of the "
            "diagram to the neuron that it reaches.",
        ),
    ),
    "one-path": Advice(
        Phrase("Un solo camino", "One path only"),
        Phrase(
            "Una neurona oculta influye en todas las de la capa siguiente, así que su gradiente "
            "suma un término por cada una.",
            "A hidden neuron feeds every neuron of the next layer, so its gradient adds one term "
            "for each of them.",
        ),
    ),
    "sum-for-mean": Advice(
        Phrase("Suma y promedio confundidos", "Sum and mean mixed up"),
        Phrase(
            "Mira si el lote suma las filas o las promedia. El promedio divide entre el número de "
            "filas, y la suma no.",
            "Check whether the batch sums its rows or averages them. The mean divides by the "
            "number of rows, and the sum does not.",
        ),
    ),
    "slip": Advice(
        Phrase("Descuido de cálculo o de copia", "A slip in arithmetic or copying"),
        Phrase(
            "Ninguno de los errores habituales da ese valor. Repite la línea en la calculadora.",
            "None of the usual mistakes gives that value. Do the line again on your calculator.",
        ),
    ),
    "too-few-decimals": Advice(
        Phrase("Faltan decimales", "Too few decimals"),
        Phrase(
            "El valor se acerca, pero con tanto redondeo no se sabe si está bien. Conserva en "
            "cada paso los decimales que pide el ejercicio: {decimals}.",
            "The value is close, but too rounded to tell whether it is right. At every step, keep "
            "the decimals that the exercise asks for: {decimals}.",
        ),
    ),
}
NO_WORK = Advice(
    Phrase("Falta el cálculo", "Not worked out"),
    Phrase(
        "Un cero, o un peso que no cambia, solo puntúa si en la solución ocurre lo mismo.",
        "A zero, or a weight that has not changed, earns credit only if the solution has it too.",
    ),
)
STATES = {
    "correct": Phrase("✓ correcto", "✓ correct"),
    "follows": Phrase("→ coherente", "→ follows"),
    "wrong": Phrase("✗ incorrecto", "✗ wrong"),
    "blank": Phrase("en blanco", "blank"),
    "unreadable": Phrase("? ilegible", "? unreadable"),
}
REPORT = Phrase("Corrección", "Marks")
SCORE = Phrase("{credit} de {total} celdas suman puntos.", "{credit} of {total} cells earn credit.")
NOTHING_WRONG = Phrase("No hay errores.", "Nothing is wrong.")
NOTHING_WRITTEN = Phrase("No hay respuestas que corregir.", "There are no answers to mark.")
FOLLOWS = Phrase(
    "«Coherente» significa que la celda se deduce bien de tus valores anteriores, y suma puntos.",
    "“Follows” means that the cell is right given your own earlier values, and it earns credit.",
)
ADDS = Phrase(
    "Los gradientes usan (objetivo − salida), como en muchos libros. Con esa convención, la "
    "actualización suma en lugar de restar.",
    "The gradients use (target − output), as many books do. Under that convention, the update "
    "adds instead of subtracting.",
)
RENUMBERED = Phrase(
    "Los pesos están numerados por la neurona a la que llegan, como en Mazur, y así se han leído.",
    "The weights are numbered by the neuron that they reach, as Mazur does, and were read so.",
)
RENUMBERED_NOTE = Phrase(
    "Fila {row}: se usó la numeración por neurona de llegada.",
    "Row {row}: the numbering by receiving neuron was used.",
)
OR = Phrase("{first}, o bien: {second}", "{first}, or: {second}")
WROTE = Phrase("Escribiste {at} = {text}. Debería ser:", "You wrote {at} = {text}. It should be:")
SEEMS = Phrase("Parece que hiciste:", "You seem to have done:")
AGAIN = Phrase("También afecta a: {cells}.", "It also affects: {cells}.")
FIRST_TOO_FEW = Phrase("Faltan decimales desde {at}.", "Too few decimals from {at}.")
FIRST_SLIP = Phrase("Primer descuido: {at}.", "First slip: {at}.")
FIRST_MISTAKE = Phrase("Primer error de concepto: {at}.", "First mistake of understanding: {at}.")
UNREADABLE_CELL = Phrase(
    "Fila {row}, columna {column} ({name}): {text} no se puede leer como número.",
    "Row {row}, column {column} ({name}): {text} cannot be read as a number.",
)
IGNORED = Phrase("Se ha ignorado: {names}.", "Ignored: {names}.")
CLASS = Phrase("La clase", "The class")
CLASS_COLUMNS = Phrase(
    "estudiante|problema|puntos|primer descuido|otros errores",
    "student|problem|score|first slip|other mistakes",
)
COMMON = Phrase("Errores más frecuentes", "Most common mistakes")
COMMON_COLUMNS = Phrase("error|tipo|estudiantes", "mistake|kind|students")

UNKNOWN_PROBLEM = Phrase(
    "fila {n}: la columna problem dice {name}, y {source} no es ni contiene ese problema. "
    "Indica la carpeta de los problemas.",
    "row {n}: the problem column says {name}, and {source} neither is nor holds that problem. "
    "Give the folder of the problems.",
)
NEEDS_PROBLEM = Phrase(
    "fila {n}: falta la columna problem o está vacía, y {source} no tiene un único problema.",
    "row {n}: the problem column is missing or empty, and {source} does not hold just one problem.",
)

EXERCISES = Phrase("Ejercicios", "Exercises")
SOLUTIONS = Phrase("Soluciones", "Solutions")
EXERCISE = Phrase("Ejercicio {name}", "Exercise {name}")
NAME_BLANK = Phrase("Nombre: " + "_" * 40, "Name: " + "_" * 40)
TASK = Phrase(
    "Calcula cada cantidad. Decimales: {n} o más. El asterisco indica el valor nuevo.",
    "Work out each quantity. Decimals: {n} or more. A star marks the updated value.",
)
NO_EXERCISE = Phrase(
    "No se encontraron números con los que cada error se note en una red de esta forma. Prueba "
    "con menos capas, filas o épocas.",
    "No numbers were found that make every mistake show in a network of this shape. Try fewer "
    "layers, rows or epochs.",
)
