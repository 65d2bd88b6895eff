"""What is said of an answer sheet or a class list that cannot be used."""

from xordoc.words import Phrase

NOT_A_TABLE = Phrase(
    "no se puede leer como CSV, xlsx ni ods. Vuelve a guardarlo en uno de esos formatos.",
    "cannot be read as CSV, xlsx or ods. Save it again in one of those formats.",
)
WEB_PAGE = Phrase(
    "por dentro es una página web, y no una tabla. Ábrelo en una hoja de cálculo y guárdalo como "
    "xlsx.",
    "is a web page inside, and not a table. Open it in a spreadsheet and save it as xlsx.",
)
PASSWORD = Phrase(
    "tiene contraseña. Guarda una copia sin ella.",
    "has a password. Save a copy without it.",
)
STRAY_QUOTE = Phrase(
    'línea {n}: hay unas comillas (") sin cerrar o fuera de lugar. Quítalas.',
    'line {n}: a quote (") is left open or is out of place. Remove it.',
)
JOINED_LINES = Phrase(
    'línea {n}: unas comillas (") juntan las líneas {n} a {last} en una sola fila. Quita las '
    "comillas o los saltos de línea.",
    'line {n}: quotes (") join lines {n} to {last} into one row. Remove the quotes or the line '
    "breaks.",
)
LONG_LINE = Phrase(
    "la línea {n} es demasiado larga para ser una fila de una tabla.",
    "line {n} is too long to be a row of a table.",
)
TOO_MUCH = Phrase(
    "tiene más de {limit} {what}. Copia solo las filas y columnas necesarias a un archivo nuevo.",
    "has more than {limit:,} {what}. Copy just the rows and columns you need to a new file.",
)
CELLS = Phrase("celdas", "cells")
COLUMNS = Phrase("columnas", "columns")
ROWS = Phrase("filas con datos", "filled rows")
LINES = Phrase("líneas, contando las vacías", "lines, counting the blank ones")
CHARACTERS = Phrase("caracteres de texto", "characters of text")
TABS = Phrase("hojas", "tabs")
UNPACKS_TOO_LARGE = Phrase(
    "es demasiado grande una vez descomprimido. Guarda la hoja de la clase como CSV.",
    "is too large once unpacked. Save the class's tab as CSV.",
)
LARGE_XLS = Phrase(
    "pasa de {n} MB, el límite de un xls. Guarda la hoja de la clase como CSV.",
    "is over {n} MB, the limit for xls. Save the class's tab as CSV.",
)
NO_QUANTITIES = Phrase(
    "la hoja no tiene ninguna cantidad del problema. Se esperaban nombres como {names}, en la "
    "primera columna o en el encabezado. El asterisco indica el valor nuevo.",
    "the sheet has no quantity of the problem. Expected names such as {names}, in the first "
    "column or in the header. A star marks the updated value.",
)
SEVERAL_SHEETS = Phrase(
    "hay respuestas en varias hojas ({names}). Deja visible una sola.",
    "there are answers on several sheets ({names}). Leave only one visible.",
)
REPEATED = Phrase("{name} aparece dos veces.", "{name} appears twice.")
NO_STUDENTS = Phrase("no hay ningún estudiante.", "there are no students.")
STUDENTS = Phrase("estudiantes", "students")
HAND_INS = Phrase("entregas", "hand-ins")
IN_ROW = Phrase("fila {n}: {message}", "row {n}: {message}")
SPLIT_ROW = Phrase(
    "tiene más celdas que el encabezado. Si los decimales llevan coma, separa las celdas con punto "
    "y coma o ponlas entre comillas.",
    "it has more cells than the header. If the decimals take a comma, separate the cells with "
    "semicolons or put them in quotes.",
)
IS_A_GRADEBOOK = Phrase(
    "es una tabla de notas, y no una hoja de respuestas.", "is a gradebook, not an answer sheet."
)
NOT_A_SHEET = Phrase("no es un archivo CSV, xlsx ni ods.", "is not a CSV, xlsx or ods file.")
CANNOT_OPEN = Phrase(
    "no se puede leer. Comprueba que tienes permiso.",
    "cannot be read. Check that you have permission.",
)
UNZIP = Phrase(
    "es un zip: hay que descomprimirlo, y corregir su carpeta.",
    "is a zip: unzip it, and mark its folder.",
)
NO_SHEETS = Phrase("{paths}: no contiene ningún archivo.", "{paths}: holds no files.")
TOO_MANY_FILES = Phrase("hay más de {limit} archivos.", "there are more than {limit:,} files.")
