"""The command's help and messages."""

from xordoc.words import Phrase

ABOUT = Phrase(
    "Retropropagación a mano: soluciones, entrenamiento, ejercicios y corrección.",
    "Backpropagation by hand: worked solutions, training, exercises and marking.",
)
SOLVE = Phrase("escribe la solución paso a paso", "write the worked solution")
TRAIN = Phrase("entrena la red y resume el resultado", "train the network and sum up the result")
DRAW = Phrase("dibuja la red", "draw the network")
CHECK = Phrase("corrige una hoja de respuestas o una clase", "mark an answer sheet or a class")
EXERCISES = Phrase("genera ejercicios para una clase", "make exercises for a class")

PROBLEM = Phrase(
    "archivo del problema, o lesson, xor, mazur, han-kamber, classes o graph (por defecto, "
    "{default})",
    "a problem file, or lesson, xor, mazur, han-kamber, classes or graph (default: {default})",
)
PROBLEMS = Phrase(
    "archivo del problema, una carpeta con varios, o la que escribió exercises",
    "a problem file, a folder of them, or the one that exercises wrote",
)
SHAPE = Phrase(
    "problema cuya forma se copia (por defecto, una época de una red 2-2-1)",
    "the problem whose shape is copied (default: one epoch of a 2-2-1 network)",
)
SHEET = Phrase(
    "hojas de respuestas (CSV, xlsx u ods), o carpetas con ellas",
    "answer sheets (CSV, xlsx or ods), or folders of them",
)
SCALE = Phrase("la nota máxima (por defecto, 100)", "the top grade (default: 100)")
OUT_MARKS = Phrase(
    "escribe en este archivo; con CARPETA/, un archivo por estudiante",
    "write to this file; with FOLDER/, one file per student",
)
HELP = Phrase("muestra esta ayuda", "show this help message and exit")
LANG = Phrase("idioma", "language")
OUT = Phrase("escribe en este archivo", "write to this file")
OUT_PICTURE = Phrase("archivo .svg, .png o .pdf", "a .svg, .png or .pdf file")
OUT_FOLDER = Phrase("carpeta donde se escribe todo", "the folder to write everything in")
FORCE = Phrase(
    "sobrescribe el archivo aunque pueda ser una tabla o una lista",
    "replace the file even if it may be a table or a list",
)
FORCE_SET = Phrase(
    "sobrescribe los ejercicios de la carpeta, si nadie los ha tocado",
    "replace the exercises in the folder, if they are untouched",
)
FORMAT = Phrase(
    "por defecto, el que indique la extensión de --out, o text",
    "default: what the extension of --out says, or text",
)
DIGITS = Phrase("decimales, de 1 a 12 (por defecto, 6)", "decimals, from 1 to 12 (default: 6)")
DECIMALS = Phrase(
    "decimales que pide el ejercicio, en lugar de los del problema",
    "the decimals that the exercise asks for, in place of the problem's own",
)
NOTATION = Phrase(
    "notación, en lugar de la del problema", "the notation, in place of the problem's own"
)
FULL = Phrase(
    "escribe también los factores, los cambios y los gradientes de las entradas",
    "print the factors, the changes and the inputs' gradients too",
)
AFTER = Phrase(
    "añade la pasada hacia adelante que sigue a la última actualización",
    "add the forward pass that follows the last update",
)
CARRY = Phrase(
    "redondea cada resultado y sigue con él, como se hace a mano",
    "round each result and go on from it, as a person does",
)
SLIDES = Phrase(
    "diapositivas en un archivo HTML: una línea por tecla, con su figura",
    "slides in one HTML file: a line for each key press, with its figure",
)
SLIDES_ARE_HTML = Phrase(
    "Las diapositivas son un archivo HTML. Quita --format, o pon html.",
    "The slides are an HTML file. Leave --format out, or make it html.",
)
MATRICES = Phrase("una ecuación de matrices por capa", "one matrix equation per layer")
EPOCHS = Phrase("épocas, en lugar de las del problema", "epochs, in place of the problem's own")
PLOT = Phrase("guarda la gráfica: .svg, .png o .pdf", "save the plot: .svg, .png or .pdf")
STARTS = Phrase("entrena N inicializaciones al azar", "train from N random starts")
SEED = Phrase("semilla del azar (por defecto, 0)", "the random seed (default: 0)")
FRESH_SEED = Phrase(
    "la misma semilla da los mismos problemas (por defecto, una nueva)",
    "the same seed gives the same problems (default: a fresh one)",
)
VIEW = Phrase(
    "la red antes de la actualización, sus valores, sus gradientes o la red después",
    "the network before the update, its values, its gradients, or the network after it",
)
UPDATE = Phrase("qué actualización (por defecto, 1)", "which update (default: 1)")
COUNT = Phrase(
    "cuántos problemas (por defecto, uno por estudiante, o 10)",
    "how many problems (default: one per student, or 10)",
)
STUDENTS = Phrase(
    "lista de la clase: texto, CSV, xlsx u ods", "a class list: text, CSV, xlsx or ods"
)
ASK = Phrase(
    "cantidades que se piden; weights son todos los valores nuevos",
    "the quantities to ask for; weights is all the new values",
)
KEEP = Phrase(
    "inputs, rate o ambos: las filas o la tasa del problema, iguales para todos; "
    "con fórmulas, también nombres de datos",
    "inputs, rate or both: the problem's own rows or rate, the same for all; with formulas, names "
    "of givens too",
)
SITE = Phrase(
    "escribe el enlace de cada estudiante a la práctica de ese sitio",
    "write each student's link to that site's practice page",
)
ON_STATEMENTS = {
    "title": Phrase("título del enunciado", "the statement's title"),
    "course": Phrase("nombre del curso", "the course's name"),
    "date": Phrase("fecha, tal como debe aparecer", "the date, as it should be printed"),
    "instructions": Phrase("instrucciones para los estudiantes", "instructions for the students"),
}
COLUMNS = {
    "name": Phrase(
        "encabezado de los nombres; repítela si van en varias columnas",
        "the heading of the names; repeat it if they take several columns",
    ),
    "id": Phrase("encabezado de los códigos", "the heading of the ids"),
    "email": Phrase("encabezado de los correos", "the heading of the emails"),
}

WROTE_FEEDBACK = Phrase(
    "Se {count:escribió un archivo|escribieron {count} archivos} en {folder}, uno por estudiante.",
    "Wrote {count:one file|{count} files} to {folder}, one per student.",
)
OTHER_PAGES = Phrase(
    "Estas páginas son de una corrección anterior, y no se han tocado: {names}. Para renovarlas "
    "todas, corrige todas las hojas a la vez en una carpeta vacía.",
    "These pages are from an earlier marking, and were left alone: {names}. To renew them all, "
    "mark all the sheets together into an empty folder.",
)
NOTHING_TO_KEEP = Phrase(
    "--keep conserva los valores de un problema: indica cuál, por ejemplo lesson.",
    "--keep keeps a problem's own values: say which problem, such as lesson.",
)
USAGE = Phrase("{message}. Consulta `{prog} --help`.", "{message}. See `{prog} --help`.")
INTERRUPTED = Phrase("Interrumpido.", "Interrupted.")

# argparse ships no translation of its own texts.
USAGE_IN_SPANISH = "uso: "
HEADINGS_IN_SPANISH = {"positional arguments": "argumentos", "options": "opciones"}
COMPLAINTS_IN_SPANISH = {
    r"unrecognized arguments: (.*)": r"argumentos desconocidos: \1",
    r"the following arguments are required: (.*)": r"faltan estos argumentos: \1",
    r"argument (\S+): expected one argument": r"argumento \1: falta su valor",
    r"argument (\S+): ignored explicit argument (.*)": (
        r"argumento \1: no lleva valor, pero hay \2"
    ),
    r"argument (\S+): invalid int value: (.*)": (
        r"argumento \1: se esperaba un número entero, pero hay \2"
    ),
    r"argument (\S+): invalid choice: (.*?)(?:, maybe you meant .*)? \(choose from (.*)\)": (
        r"argumento \1: \2 no es válido (elige: \3)"
    ),
}
