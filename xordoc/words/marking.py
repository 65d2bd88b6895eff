"""What the checker says of one person's answers."""

from xordoc.words import Phrase

STATES = {
    "correct": Phrase("✓ correcto", "✓ correct"),
    "follows": Phrase("→ coherente", "→ follows"),
    "unearned": Phrase("○ correcto, sin puntos", "○ correct, no credit"),
    "wrong": Phrase("✗ incorrecto", "✗ wrong"),
    "blank": Phrase("en blanco", "blank"),
    "unreadable": Phrase("? no es un número", "? not a number"),
}
SCORE = Phrase(
    "Tienes {credit} de {total} {total:punto|puntos}.",
    "{credit} of {total} {total:cell earns|cells earn} credit.",
)
NOTHING_WRONG = Phrase("Todo está bien.", "Nothing is wrong.")
NOTHING_WRITTEN = Phrase("No hay respuestas que corregir.", "There are no answers to mark.")
BLANKS = Phrase(
    "{count:Queda una celda|Quedan {count} celdas} en blanco.",
    "{count:One cell is|{count} cells are} blank.",
)
UNPLACED = Phrase(
    "Sin corregir, porque este problema no {n:tiene esa cantidad o no la|tiene esas cantidades o "
    "no las} pide: {names}.",
    "Not marked, since this problem does not have {n:that quantity or ask for it|those quantities "
    "or ask for them}: {names}.",
)
UNEARNED = Phrase(
    "{cells} {n:es correcto|son correctos}, pero no {n:puntúa|puntúan}.",
    "The {n:value is|values are} right, but {n:earns|earn} nothing, in {cells}.",
)
NO_EVIDENCE = Phrase(
    "Un resultado que es casi 0, ½, 1, el peso anterior u otro número de su línea se puede "
    "escribir sin calcular. Solo puntúa si otra celda muestra que sabes aplicar esa fórmula.",
    "A result that is nearly 0, ½, 1, the old weight or another number of its line can be written "
    "with no work. It earns credit only if another cell shows that you can use that formula.",
)
KEEP_DECIMALS = Phrase(
    "Con {n:el decimal que se pide|los {n} decimales que se piden}, tu cálculo se notaría.",
    "With the {n:one decimal that is|{n} decimals that are} asked for, your work would show.",
)
CANNOT_TELL = Phrase(
    "Con {asked:un solo decimal|{asked} decimales}, la solución de {name} no se distingue de una "
    "respuesta sin calcular. Harían falta {needed}.",
    "With {asked:one decimal|{asked} decimals}, the solution for {name} cannot be told from an "
    "answer that takes no work. That would take {needed} decimals.",
)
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
STEEP_AT_ZERO = Phrase(
    "En 0 exacto la ReLU no tiene derivada. Aquí se toma la pendiente de su izquierda, y tú has "
    "tomado 1: es otra convención, igual de válida.",
    "At exactly 0 a ReLU has no derivative. Here its slope is taken from the left, and you took "
    "it as 1: that is another convention, and as good.",
)
OTHER_SIDE = Phrase(
    "Una función cae justo en su esquina, donde no tiene derivada. Has tomado la pendiente del "
    "otro lado: es otra convención, igual de válida.",
    "A function falls right on its corner, where it has no derivative. You took the slope from the "
    "other side: that is another convention, and as good.",
)
ONLY_IF_ADDED = {
    False: Phrase(
        "Si tu libro usa (objetivo − salida), solo vale si al actualizar sumas. Si sumas al "
        "calcular un peso nuevo, esta celda contará como correcta.",
        "If your book uses (target − output), it holds only if the update adds. A new weight "
        "that shows this makes the cell correct.",
    ),
    True: Phrase(
        "Si tu libro usa (salida − objetivo), solo vale si cada cambio lleva un signo menos. Un "
        "cambio que lo muestre hace correcta esta celda.",
        "If your book uses (output − target), it holds only if each change takes a minus sign. A "
        "change that shows this makes the cell correct.",
    ),
}
ONE_FORMULA_ALONE = Phrase(
    "Aquí {name} es una derivada local: la de esa fórmula sola, con sus demás variables fijas.",
    "Here {name} is a local derivative: that of one formula alone, with its other names fixed.",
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
OR_ELSE = Phrase("Si fue lo otro: {lesson}", "If it was the other: {lesson}")
WROTE = Phrase("Escribiste {at} = {text}. Debería ser:", "You wrote {at} = {text}. It should be:")
SEEMS = Phrase("Parece que hiciste:", "You seem to have done:")
AGAIN = Phrase("También afecta a {cells}.", "It also affects {cells}.")
FIRST_TOO_FEW = Phrase("Faltan decimales desde {at}.", "Too few decimals from {at}.")
FIRST_SLIP = Phrase("El primer descuido está en {at}.", "The first slip is at {at}.")
FIRST_MISTAKE = Phrase(
    "La primera equivocación de concepto está en {at}.",
    "The first mistake of understanding is at {at}.",
)
