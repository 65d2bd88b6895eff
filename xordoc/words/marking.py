"""What the checker says of one person's answers."""

from xordoc.words import Phrase

STATES = {
    "correct": Phrase("✓ correcto", "✓ correct"),
    "follows": Phrase("→ coherente", "→ follows"),
    "wrong": Phrase("✗ incorrecto", "✗ wrong"),
    "blank": Phrase("en blanco", "blank"),
    "unreadable": Phrase("? ilegible", "? unreadable"),
}
SCORE = Phrase("Puntos: {credit} de {total}.", "{credit} of {total} cells earn credit.")
NOTHING_WRONG = Phrase("No hay errores.", "Nothing is wrong.")
NOTHING_WRITTEN = Phrase("No hay respuestas que corregir.", "There are no answers to mark.")
FOLLOWS = Phrase(
    "«Coherente» significa que la celda se deduce bien de tus valores anteriores, y puntúa.",
    "“Follows” means that the cell is right given your own earlier values, and it earns credit.",
)
ADDS = Phrase(
    "Los gradientes usan (objetivo − salida), como en muchos libros. Con esa convención, la "
    "actualización suma en lugar de restar.",
    "The gradients use (target − output), as many books do. Under that convention, the update "
    "adds instead of subtracting.",
)
DELTA_IS_GRADIENT = Phrase(
    "Los deltas usan (salida − objetivo), como en otros libros. Con esa convención, el cambio de "
    "cada peso lleva un signo menos.",
    "The deltas use (output − target), as other books do. Under that convention, each weight's "
    "change takes a minus sign.",
)
SUBTRACTS = Phrase(
    "Los cambios tienen el signo contrario y después se restan, como en algunos libros.",
    "The changes have the opposite sign and are then subtracted, as in some books.",
)
OTHER_NOTATION = Phrase(
    "La hoja está en la notación {name}, y así se ha leído.",
    "The sheet is in the {name} notation, and was read in it.",
)
RENUMBERED = {
    True: Phrase(
        "La numeración de los pesos sigue la neurona a la que llegan, como en Mazur (notación "
        "net-out), y así se ha leído.",
        "The numbering of the weights goes by the neuron that they reach, as Mazur's does (the "
        "net-out notation), and was read so.",
    ),
    False: Phrase(
        "La numeración de los pesos sigue la neurona de la que salen (notación lesson), y así se "
        "ha leído.",
        "The numbering of the weights goes by the neuron that they leave (the lesson notation), "
        "and was read so.",
    ),
}
OR = Phrase("{first}, o bien: {second}", "{first}, or: {second}")
WROTE = Phrase("Escribiste {at} = {text}. Debería ser:", "You wrote {at} = {text}. It should be:")
SEEMS = Phrase("Parece que hiciste:", "You seem to have done:")
AGAIN = Phrase("También afecta a: {cells}.", "It also affects: {cells}.")
FIRST_TOO_FEW = Phrase("Faltan decimales desde {at}.", "Too few decimals from {at}.")
FIRST_SLIP = Phrase("Primer descuido: {at}.", "First slip: {at}.")
FIRST_MISTAKE = Phrase("Primer error de concepto: {at}.", "First mistake of understanding: {at}.")
