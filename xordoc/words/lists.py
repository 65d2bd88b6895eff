"""What is said of a class list: how it was read, or why it cannot be."""

from xordoc.words import Phrase, listing

READ = Phrase(
    "Se {count:leyó un estudiante|leyeron {count} estudiantes} de {path}.",
    "Read {count:one student|{count} students} from {path}.",
)
FROM = {
    "name": Phrase("El nombre sale de {columns}.", "The name comes from {columns}."),
    "id": Phrase("El código sale de {columns}.", "The id comes from {columns}."),
    "email": Phrase("El correo sale de {columns}.", "The email comes from {columns}."),
    "group": Phrase("El grupo sale de {columns}.", "The group comes from {columns}."),
}
NOT_USED = Phrase("No se {n:usa|usan} {columns}.", "{columns} {n:is|are} not used.")
IN_TAB = Phrase(
    "La hoja «{name}» tiene {count}. {source}", "The tab “{name}” has {count}. {source}"
)
BY_LINES = Phrase(
    "Sin encabezado, uno por línea: desde «{first}» hasta «{last}».",
    "No header, one to a line: from “{first}” to “{last}”.",
)
GROUPS = Phrase("Grupos: {names}.", "Groups: {names}.")
TITLE_OR_STUDENT = Phrase(
    "«{text}» no tiene código ni correo, a diferencia del resto, y puede ser un título. Si lo es, "
    "bórralo. Si es un estudiante, añade su código o ponlo al final.",
    "“{text}” has no id or email, unlike the rest, and may be a title. If it is, delete it. If it "
    "is a student, add their id or move them to the end.",
)
TAB_SKIPPED = Phrase(
    "La hoja «{name}» no se ha leído, porque no tiene un encabezado como «nombre».",
    "The tab “{name}” was not read, because it has no heading such as “name”.",
)
ROWS_SKIPPED = Phrase("No son estudiantes: {rows}.", "Not students: {rows}.")
REPEATED = Phrase(
    "Se repiten en la lista, y cuentan una vez: {names}.",
    "Repeated on the list, and counted once: {names}.",
)
ONE_ROW_EACH = Phrase(
    "{names} tiene más de una fila. Deja una sola.",
    "{names} has more than one row. Leave just one.",
)
LONGER_THAN_HEADER = Phrase(
    "la fila {n} tiene más celdas que el encabezado. Escribe el encabezado de cada columna "
    "(hand_in, decimals, grade o comment), y pon entre comillas lo que lleve coma.",
    "row {n} has more cells than the header. Type each column's heading (hand_in, decimals, grade "
    "or comment), and put in quotes whatever has a comma.",
)
WITHOUT_ID = Phrase("Sin código ni correo: {names}.", "With no id or email: {names}.")
NAMESAKES = Phrase(
    "Estos nombres se repiten, sin código ni correo que los distinga: {names}.",
    "These names are repeated, with no id or email to tell them apart: {names}.",
)

_UNCLEAR = Phrase(
    "no está claro qué columna tiene {what}. Las columnas son {columns}. Indica su encabezado con "
    "--{kind}-column, o añade una fila de encabezados.",
    "it is not clear which column has {what}. The columns are {columns}. Give its heading with "
    "--{kind}-column, or add a row of headings.",
)
_WHAT = {
    "name": Phrase("los nombres", "the names"),
    "id": Phrase("los códigos", "the ids"),
    "email": Phrase("los correos", "the emails"),
}
NO_SUCH_COLUMNS = Phrase(
    "ninguna fila tiene los encabezados {wanted}. Las columnas son {columns}.",
    "no row has the headings {wanted}. The columns are {columns}.",
)
TABS_WITHOUT_HEADER = Phrase(
    "tiene varias hojas ({names}) y ninguna tiene encabezado. Escribe «nombre» encima de cada "
    "lista.",
    "has several tabs ({names}), and none has a header. Type “name” above each list.",
)
SPLIT_NAME = Phrase(
    "la fila {n} tiene más celdas que el encabezado. Si un nombre lleva coma, ponlo entre "
    "comillas.",
    "row {n} has more cells than the header. If a name has a comma, put it in quotes.",
)
ROUNDED_ID = Phrase(
    "el código de {name} es {id}: una hoja de cálculo lo ha redondeado. Recupera los códigos, y "
    "edita la lista solo como texto.",
    "the id of {name} is {id}: a spreadsheet has rounded it. Restore the ids, and edit the list "
    "only as text.",
)
GARBLED = Phrase(
    "las tildes están dañadas, como en «{name}». Guarda la lista como xlsx o como CSV UTF-8.",
    "the accents are damaged, as in “{name}”. Save the list as xlsx or as CSV UTF-8.",
)
SHARED_KEY = Phrase(
    "{one} y {other} tienen el mismo código o correo, {key}. Corrige la lista, o indica otra "
    "columna con --id-column o --email-column.",
    "{one} and {other} have the same id or email, {key}. Mend the list, or name another column "
    "with --id-column or --email-column.",
)


def unclear(kind: str, header: list[str]) -> Phrase:
    return _UNCLEAR(what=_WHAT[kind], columns=listing(header), kind=kind)
