"""What is said of a class's marks: to its teacher, and at the top of each student's feedback."""

from xordoc.words import Phrase

REPORT = Phrase("Corrección", "Marks")
CLASS = Phrase("La clase", "The class")
CLASS_COLUMNS = Phrase(
    "estudiante|problema|puntos|nota|observaciones", "student|problem|score|grade|remarks"
)
FLAGS = {
    "missing": Phrase("SIN ENTREGA", "MISSING"),
    "duplicate": Phrase("ENTREGA REPETIDA", "DUPLICATE"),
    "other-problem": Phrase("DE OTRO PROBLEMA", "OTHER PROBLEM"),
    "unknown": Phrase("SIN IDENTIFICAR", "UNKNOWN"),
}
NO_GRADE = Phrase("POR REVISAR", "TO LOOK INTO")
UNREADABLE = Phrase("Ilegible ({names})", "Unreadable ({names})")
MARKED = Phrase("Corregidos: {count} de {total}.", "Marked: {count} of {total}.")
MEAN = Phrase("Su nota media: {mean} sobre {scale}.", "Their mean grade: {mean} out of {scale}.")
TO_GO_OVER = Phrase("Para repasar en la próxima clase", "To go over in the next lecture")
TOPIC = Phrase("{title}: {count} de {total}", "{title}: {count} of {total}")
WROTE_FEEDBACK = Phrase(
    "Archivos escritos en {folder}, uno por estudiante: {count}.",
    "Files written to {folder}, one per student: {count}.",
)

GRADE = Phrase("Nota: {grade} sobre {scale}.", "Grade: {grade} out of {scale}.")
UNMARKABLE = Phrase(
    "Todavía no tienes nota, porque no hay respuestas tuyas que se puedan corregir.",
    "You have no grade yet, because there are no answers of yours that can be marked.",
)
TO_STUDENT = {
    "missing": Phrase("No se recibieron respuestas tuyas.", "No answers of yours were received."),
    "duplicate": Phrase(
        "Entregaste más de una vez. Se corrigió la última entrega.",
        "You handed in more than once. The last one was marked.",
    ),
    "other-problem": Phrase(
        "Estas respuestas no parecen ser del problema que te tocó, que es el que se corrigió.",
        "These answers do not seem to be for the problem that you were dealt, which is the one "
        "that was marked.",
    ),
}

ROW = Phrase("fila {n}", "row {n}")
FILE_AND_ROW = Phrase("{file}, {row}", "{file}, {row}")
IN_ROWS = Phrase("{note} Filas: {places}.", "{note} Rows: {places}.")
IN_FILES = Phrase("{note} Archivos: {places}.", "{note} Files: {places}.")
NOT_MARKED = Phrase("Sin corregir: {why}", "Not marked: {why}")
UNREADABLE_CELL = Phrase(
    "Fila {row}, columna {column} ({name}): {text} no se puede leer como número.",
    "Row {row}, column {column} ({name}): {text} cannot be read as a number.",
)
IGNORED = Phrase("Se ha ignorado: {names}.", "Ignored: {names}.")
NO_COLUMN = Phrase(
    "Se pidió, no está en ninguna entrega corregida y cuenta como en blanco: {names}.",
    "Asked for, in no hand-in that was marked, and counted as blank: {names}.",
)
MISSING = Phrase("Nada que corregir de: {names}.", "Nothing to mark from: {names}.")
SAME_NAME = Phrase(
    "Estos nombres se repiten, y cada fila se corrigió aparte: {names}.",
    "These names are repeated, and each row was marked apart: {names}.",
)
SAME_PROBLEM = Phrase(
    "Varios estudiantes dicen tener el mismo problema, y así se corrigió: {names}. Para saber de "
    "quién es, indica la carpeta que escribió exercises --students.",
    "Several students say that they have the same problem, and were marked on it: {names}. To "
    "tell whose it is, give the folder that exercises --students wrote.",
)
DUPLICATE = {
    True: Phrase(
        "{who} entregó {count} veces. Cuenta la más reciente: {place}.",
        "{who} handed in {count} times. The latest counts: {place}.",
    ),
    False: Phrase(
        "{who} entregó {count} veces, sin horas que lo aclaren. Cuenta la última leída: {place}.",
        "{who} handed in {count} times, with no times to settle it. The last read counts: {place}.",
    ),
}
UNREAD = Phrase(
    "{path} se ha editado y no se ha leído, así que quien no tiene entrega queda sin nota. "
    "Indícalo también, junto a las otras hojas.",
    "{path} has been edited and was not read, so whoever has nothing is left without a grade. "
    "Name it too, beside the other sheets.",
)
UPLOADER_UNSURE = Phrase(
    "lo subió {said} y dice ser de {names}, pero puede ser de otra persona, y queda fuera de las "
    "notas. Si es suyo, sácalo de su carpeta de Moodle.",
    "{said} uploaded it and it says that it is from {names}, but it may be someone else's, and is "
    "left out of the gradebook. If it is theirs, take it out of its Moodle folder.",
)
OTHER_PROBLEM = Phrase(
    "{who} tiene {own}, pero sus respuestas corresponden a {source}.",
    "{who} has {own}, but the answers are those of {source}.",
)
DEALT_TO = Phrase("{name}, de {names}", "{name}, dealt to {names}")
STRANGER = Phrase(
    "{said} no es nadie de la lista, y queda fuera de las notas. Corrige sus datos, o añade su "
    "fila a students.csv.",
    "{said} is nobody on the list, and is left out of the gradebook. Mend the details, or add a "
    "row to students.csv.",
)
NAMELESS = Phrase(
    "no dice de quién es, y queda fuera de las notas.",
    "it does not say whose it is, and is left out of the gradebook.",
)
COULD_BE = Phrase(
    "{said} podría ser {names}, pero no es seguro, y queda fuera de las notas. Escribe en la hoja "
    "su código o su correo de la lista.",
    "{said} could be {names}, but that is not sure, and it is left out of the gradebook. Put "
    "their id or email from the list on the sheet.",
)
TAKEN_FOR = Phrase(
    "{said} no coincide del todo con la lista, y se tomó por {who}.",
    "{said} does not quite match the list, and was taken for {who}.",
)
UPLOADED_BY = Phrase(
    "dice ser de {said}, pero lo subió {who}, y cuenta como suyo.",
    "it says that it is from {said}, but {who} uploaded it, and it counts as theirs.",
)
NOT_THEIRS = Phrase(
    "el problema dice {name}, pero a {who} le tocó {own}, que es el que se corrigió.",
    "the problem says {name}, but {who} was dealt {own}, which is the one that was marked.",
)

UNKNOWN_PROBLEM = Phrase(
    "la columna del problema dice {name}, y {source} no es ni contiene ese problema.",
    "the problem column says {name}, and {source} neither is nor holds that problem.",
)
NEEDS_PROBLEM = Phrase(
    "no dice cuál es su problema, y {source} tiene varios y ninguna lista. Añade una columna "
    "«problema», o indica la carpeta que escribió exercises --students.",
    "it does not say which its problem is, and {source} has several and no list. Add a “problem” "
    "column, or give the folder that exercises --students wrote.",
)
NOBODY_NAMED = Phrase(
    "ninguna columna dice de quién son las respuestas. Columnas sin usar: {columns}. Indica una "
    "con --name-column, --id-column o --email-column.",
    "no column says whose the answers are. Columns not used: {columns}. Name one with "
    "--name-column, --id-column or --email-column.",
)
WHICH_COLUMN = Phrase(
    "{path}: se pidió {names}, y ninguna columna se llama así. Columnas sin usar: {columns}. "
    "Escribe el nombre de la cantidad en su encabezado, o añade una columna con ese nombre.",
    "{path}: {names} was asked for, and no column is called that. Columns not used: {columns}. Put "
    "the quantity's name in its heading, or add a column of that name.",
)
NO_PROBLEMS = Phrase(
    "{source} no contiene ningún archivo de problema (.toml).",
    "{source} holds no problem file (.toml).",
)
NOT_DEALT = Phrase(
    "{path}: el problema de {who} es «{name}», que no está en la carpeta problems.",
    "{path}: the problem of {who} is “{name}”, which is not in the problems folder.",
)
NEEDS_SHEET = Phrase(
    "Falta la hoja de respuestas (SHEET). Solo se puede omitir con una carpeta que tenga "
    "quiz.json.",
    "The answer sheet (SHEET) is missing. It can be left out only with a folder that has "
    "quiz.json.",
)
A_SCALE = Phrase("un número mayor que 0, hasta {top}", "a number above 0, up to {top:,}")
OTHER_PAGES = Phrase(
    "Allí hay además páginas anteriores, que no se han tocado: {names}. Bórralas antes de enviar "
    "la carpeta.",
    "It also has earlier pages, which were left alone: {names}. Delete them before you send the "
    "folder.",
)
