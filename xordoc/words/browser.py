"""What the lab, the practice page and the code panels say."""

from xordoc.words import Phrase

DAMAGED_LINK = Phrase(
    "El enlace está dañado o incompleto. Pide que te lo envíen de nuevo.",
    "The link is damaged or incomplete. Ask for it to be sent again.",
)
ROWS = Phrase("Entradas y objetivos", "Inputs and targets")
PARAMETERS = Phrase("Pesos y sesgos", "Weights and biases")
SETTINGS = Phrase("Ajustes", "Settings")
RATE = Phrase("Tasa", "Rate")
MOMENTUM = Phrase("Momento", "Momentum")
HIDDEN_ACTIVATION = Phrase("Activación oculta {n}", "Hidden activation {n}")
OUTPUT_ACTIVATION = Phrase("Activación de salida", "Output activation")
LOSS = Phrase("Error", "Error")
UPDATE = Phrase("Actualización", "Update")
BIASES = Phrase("Sesgos", "Biases")
DIGITS = Phrase("Decimales", "Decimals")
OPTIONS = {
    "half-squared": Phrase("cuadrático, con ½", "squared, with ½"),
    "squared": Phrase("cuadrático, sin ½", "squared, no ½"),
    "mean-squared": Phrase("cuadrático medio", "mean squared"),
    "cross-entropy": Phrase("entropía cruzada", "cross-entropy"),
    "per-row": Phrase("por fila", "per row"),
    "batch-sum": Phrase("lote, suma", "batch, sum"),
    "batch-mean": Phrase("lote, promedio", "batch, mean"),
    "trained": Phrase("se entrenan", "trained"),
    "fixed": Phrase("fijos", "fixed"),
}
CUT_SHORT = Phrase(
    "Se muestran {shown} de {n} líneas. Descarga la solución para verlas todas.",
    "Showing {shown} of {n} lines. Download the solution to see them all.",
)
NOT_A_GATE = Phrase(
    "Una compuerta necesita dos entradas y una salida. Elige las filas del problema.",
    "A gate needs two inputs and one output. Choose the problem's own rows.",
)
CELLS = Phrase("celdas en una actualización", "cells in one update")
HINT = Phrase("Pista", "Hint")
SAME_MISTAKE = Phrase("Es el mismo error que en {at}.", "It is the same mistake as at {at}.")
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
