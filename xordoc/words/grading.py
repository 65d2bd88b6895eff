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
UNREADABLE = Phrase("No se puede leer {names}", "Cannot read {names}")
MARKED = Phrase(
    "Se corrigió a {count} de {total} {total:estudiante|estudiantes}.",
    "Marked {count} of {total} {total:student|students}.",
)
MEAN = Phrase("El promedio es {mean} sobre {scale}.", "The mean grade is {mean} out of {scale}.")
TO_GO_OVER = Phrase("Para repasar en la próxima clase", "To go over in the next lecture")
TOPIC = Phrase("{title}: {count} de {total}", "{title}: {count} of {total}")

GRADE = Phrase("Nota: {grade} sobre {scale}.", "Grade: {grade} out of {scale}.")
UNMARKABLE = Phrase(
    "Todavía no tienes nota, porque lo que entregaste no se pudo corregir.",
    "You have no grade yet, because what you handed in could not be marked.",
)
PENDING = Phrase(
    "Todavía no tienes nota. Hay una entrega que podría ser tuya, y tu docente debe revisarla.",
    "You have no grade yet. There is a hand-in that could be yours, and your teacher has to look "
    "into it.",
)
NOTHING_RECEIVED = Phrase(
    "No se recibieron respuestas tuyas.", "No answers of yours were received."
)
FILE_NOT_MARKED = Phrase("Sin corregir, {file}: {why}", "Not marked, {file}: {why}")
SET_BY_TEACHER = Phrase("Esta nota la puso tu docente.", "Your teacher set this grade.")
TO_DECIMALS = Phrase(
    "Tu docente aceptó tus respuestas con {n:un decimal|{n} decimales}.",
    "Your teacher accepted your answers to {n:one decimal|{n} decimals}.",
)
COMMENT = Phrase("Comentario de tu docente: {text}", "Your teacher's comment: {text}")
TO_STUDENT = {
    "duplicate": Phrase(
        "Llegó más de una entrega a tu nombre. Esta es la que cuenta.",
        "More than one hand-in came in your name. This is the one that counts.",
    ),
    "other-problem": Phrase(
        "Estas respuestas no parecen ser del problema que te tocó, que es el que se corrigió.",
        "These answers do not seem to be for the problem that you were dealt, which is the one "
        "that was marked.",
    ),
}

IN_PLACES = Phrase("{note} En: {places}.", "{note} In: {places}.")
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
MISSING = Phrase("No hay nada que corregir de {names}.", "Nothing to mark from: {names}.")
NARROWED = Phrase(
    "Solo {count:cuenta la celda que tiene|cuentan las {count} celdas que tienen} columna en "
    "{files}. Se deja fuera {names}.",
    "Only the {count:cell|{count} cells} with a column in {files} {count:counts|count}. That "
    "leaves out {names}.",
)
LACKS = Phrase(
    "no tiene {names}, que sí está en otra hoja, y cuenta como en blanco.",
    "it lacks {names}, which another sheet has, and that counts as blank.",
)
WAITING = Phrase(
    "Sin nota hasta que se aclare lo anterior: {names}.",
    "No grade until the above is settled: {names}.",
)
DECIDED = Phrase(
    "{who} tiene {grade} sobre {scale} porque así lo dice {path}. Sus puntos son {credit} de "
    "{cells}.",
    "{who} has {grade} out of {scale} because {path} says so. Their points are {credit} of "
    "{cells}.",
)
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
DUPLICATE = Phrase(
    "Hay {n} entregas de {who}. {which}{offer}", "There are {n} hand-ins from {who}. {which}{offer}"
)
LATEST = {
    True: Phrase("Cuenta la más reciente, {place}.", "The latest counts, {place}."),
    False: Phrase(
        "No hay horas que las ordenen, y cuenta la última leída, {place}.",
        "No times put them in order, so the last read counts, {place}.",
    ),
}
SUREST = Phrase(
    "Cuenta {place}, porque lo que llegó después puede ser de otra persona.",
    "{place} counts, since what came later may be someone else's.",
)
AS_CHOSEN = Phrase("Cuenta la que elegiste, {place}.", "The one that you chose counts, {place}.")
TO_COUNT_ANOTHER = Phrase(
    " Para que cuente otra, cambia su línea de {path} por la que corresponda:{lines}",
    " To count another, change their line of {path} to the one that applies:{lines}",
)
TOO_FEW = Phrase(
    "Perdieron puntos por usar pocos decimales: {names}.{offer}",
    "Lost marks for keeping too few decimals: {names}.{offer}",
)
TO_ACCEPT_FEWER = Phrase(
    " Para aceptárselos a una sola persona, cambia su línea de {path} así:{lines}",
    " To accept them from one student alone, change their line of {path} like this:{lines}",
)
HEADER_FIRST = Phrase(
    "Antes de copiar alguna de las líneas de abajo, cambia el encabezado de {path} por:\n  {line}",
    "Before you copy any of the lines below, change the header of {path} to:\n  {line}",
)
NOT_AMONG = Phrase(
    "{path} asigna {place} a {who}, pero no está entre estas entregas, o ya es claramente de otra "
    "persona. Si borraste filas de esa hoja, corrige el número.",
    "{path} gives {place} to {who}, but it is not among these hand-ins, or is now plainly someone "
    "else's. If you deleted rows of that sheet, mend the number.",
)
CHOSEN_TWICE = Phrase(
    "{path}: {place} está asignada a dos estudiantes. Déjala en una sola fila.",
    "{path}: {place} is given to two students. Leave it in one row only.",
)
OFF_THE_SCALE = Phrase(
    "{path}: la nota de {who} es {grade}, fuera de la escala de 0 a {scale}. Corrígela, o indica "
    "--scale.",
    "{path}: the grade of {who} is {grade}, off the scale of 0 to {scale}. Mend it, or give "
    "--scale.",
)
UNREAD = Phrase(
    "{path} se ha editado y no se ha leído, así que quien no tiene entrega queda sin nota. "
    "Indícalo también, junto a las otras hojas.",
    "{path} has been edited and was not read, so whoever has nothing is left without a grade. "
    "Name it too, beside the other sheets.",
)
OTHER_PROBLEM = Phrase(
    "{who} tiene {own}, pero sus respuestas corresponden a {source}.",
    "{who} has {own}, but the answers are those of {source}.",
)
DEALT_TO = Phrase("{name}, de {names}", "{name}, dealt to {names}")

IN_DOUBT = Phrase(
    "en duda, y sin corregir. {why}{fitted}{offer}",
    "in doubt, and not marked. {why}{fitted}{offer}",
)
NOBODYS = Phrase(
    "Lo que dice ({said}) no señala a nadie de la lista.",
    "What it says ({said}) points at nobody on the list.",
)
COULD_BE = Phrase(
    "Lo que dice ({said}) puede referirse a {names}.", "What it says ({said}) could mean {names}."
)
FITS_ANOTHER = Phrase(
    "Dice ser de {said}, pero resuelve un problema que no está en ninguna otra de estas entregas.",
    "It says that it is from {said}, but it works a problem that no other of these hand-ins does.",
)
SHARED_ACCOUNT = Phrase(
    "Dice ser de {said}, pero la cuenta que lo subió no lo confirma. Puede ser de {names}.",
    "It says {said}, but the account that uploaded it does not bear that out. It may be {names}.",
)
FITS = Phrase(" Sus respuestas son de {problems}.", " Its answers are those of {problems}.")
TO_SETTLE = Phrase(
    " Para asignarla, cambia la línea de su estudiante en {path} por la que corresponda:{lines}",
    " To settle it, change its student's line of {path} to the one that applies:{lines}",
)
IF_SWAPPED = Phrase(
    "Si es de quien la firma, que resolvió la hoja equivocada, usa esta:{lines}",
    "If it is from whoever signed it, who worked the wrong paper, use this one:{lines}",
)
TO_SETTLE_BY_HAND = Phrase(
    " Si es de alguien, escribe «{place}» en su fila de students.csv, en una columna hand_in. Si "
    "no es de nadie, borra sus respuestas (no la fila) o el archivo.",
    " If it is someone's, write “{place}” in their row of students.csv, in a column hand_in. If it "
    "is nobody's, delete its answers (not the row) or the file.",
)
OTHER_QUIZ = Phrase(
    "es una descarga de otro taller, y no de este.",
    "is a download from another quiz, not this one.",
)
TAKEN_FOR = Phrase(
    "esta entrega cuenta para {who}, aunque no todo lo que dice ({said}) coincide con la lista.",
    "this hand-in counts for {who}, though not all that it says ({said}) agrees with the list.",
)
AS_TYPED = Phrase(
    "a {who} le tocó {own}, y se corrigió con {typed}, que es lo que dice tu hoja.",
    "{who} was dealt {own}, and was marked on {typed}, which is what your sheet says.",
)
NOT_THEIRS = Phrase(
    "el problema dice {name}, pero en la lista {who} tiene {own}, que es el que se corrigió.",
    "the problem says {name}, but the list gives {who} {own}, which is the one that was marked.",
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
    "se pidió {names}, y ninguna columna se llama así. Columnas sin usar: {columns}. "
    "Escribe el nombre de la cantidad en su encabezado, o añade una columna con ese nombre.",
    "{names} was asked for, and no column is called that. Columns not used: {columns}. Put "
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
