"""Why a file is not written."""

from xordoc.words import Phrase

STANDARD_OUTPUT = Phrase("salida estándar", "standard output")
DISK_FULL = Phrase(
    "{path}: no se puede escribir porque el disco está lleno. Libera espacio o elige otro lugar.",
    "{path}: cannot be written, because the disk is full. Free some space or choose another place.",
)
TOO_LARGE = Phrase(
    "{path}: no se puede escribir porque supera el tamaño de archivo que permite el sistema.",
    "{path}: cannot be written, because it is larger than the system allows a file to be.",
)
READ_ONLY = Phrase(
    "{path} es de solo lectura y no se sobrescribe. Elige otro nombre o cambia sus permisos.",
    "{path} is read-only, and will not be overwritten. Choose another name or make it writable.",
)
PROTECTED = Phrase(
    "{path} ya existe y puede ser una tabla o una lista, así que no se sobrescribe. Elige otro "
    "nombre o añade --force.",
    "{path} already exists and may be a table or a list, so it will not be overwritten. Choose "
    "another name or add --force.",
)
IS_INPUT = Phrase(
    "{path} es un archivo que este comando lee, y nunca se sobrescribe. Elige otro destino.",
    "{path} is a file that this command reads, and is never overwritten. Write somewhere else.",
)
SAME_FILE = Phrase(
    "--plot y --out son el mismo archivo, {path}. Dale un nombre distinto a cada uno.",
    "--plot and --out are the same file, {path}. Give each its own name.",
)
WRONG_EXTENSION = Phrase(
    "{path}: aquí no se puede escribir ese tipo de archivo. Usa {choices}.",
    "{path}: that kind of file cannot be written here. Use {choices}.",
)
EITHER = Phrase("{others} o {last}", "{others} or {last}")
CONTRADICTION = Phrase(
    "{path}: la extensión no corresponde a --format {form}. Usa {extension} o quita --format.",
    "{path}: the extension does not match --format {form}. Use {extension} or leave --format out.",
)
EARLIER_SET = Phrase(
    "{path} ya existe y no se sobrescribe. Elige otra carpeta o añade --force.",
    "{path} already exists and will not be overwritten. Choose another folder or add --force.",
)
MAY_HOLD_ANSWERS = Phrase(
    "{path} puede contener respuestas, así que los ejercicios no se sobrescriben, ni con --force. "
    "Elige otra carpeta.",
    "{path} may hold answers, so the exercises will not be overwritten, even with --force. Choose "
    "another folder.",
)
NOT_OF_THE_SET = Phrase(
    "{path} no está como lo dejó xordoc, así que los ejercicios no se sobrescriben, ni con "
    "--force. Elige otra carpeta.",
    "{path} is not as xordoc left it, so the exercises will not be overwritten, even with "
    "--force. Choose another folder.",
)
WORKBOOK_NEEDS_FILE = Phrase(
    "--format xlsx necesita un archivo, como en --out notas.xlsx.",
    "--format xlsx needs a file, as in --out grades.xlsx.",
)
FOLDER_IS_HTML = Phrase(
    "{path} es una carpeta, donde cada estudiante recibe un archivo HTML. Quita --format.",
    "{path} is a folder, in which each student gets an HTML file. Leave --format out.",
)
OF_A_QUIZ = Phrase(
    "{path} es parte de un taller ya repartido, y no se sobrescribe. Elige otro destino.",
    "{path} is part of a quiz that was dealt, and is never overwritten. Write somewhere else.",
)
