"""The titles, captions and keys of diagrams, and of the tables that go with them."""

from xordoc.words import Phrase

VIEWS = ("before", "forward", "backward", "after")  # the same in both languages
INITIAL_NETWORK = Phrase("Red inicial", "Initial network")
NETWORK_AFTER = Phrase("Red tras la actualización {n}", "Network after update {n}")
THE_NETWORK = Phrase("La red", "The network")
FORWARD_TITLE = Phrase("Hacia adelante", "Forward pass")
BACKWARD_TITLE = Phrase("Gradientes", "Gradients")
OF_UPDATE = Phrase("{title}, actualización {n}", "{title}, update {n}")
OF_ROW = Phrase("{title} (fila {n})", "{title} (row {n})")
DESCRIPTION = Phrase("{title}. Red {shape}. {labels}", "{title}. A {shape} network. {labels}")

POSITIVE = Phrase("peso positivo", "positive weight")
NEGATIVE = Phrase("negativo", "negative")
SHARED = Phrase("En común para toda su capa: ", "Shared by a whole layer: ")
NEURONS_OF_ROW = Phrase("Las neuronas muestran la fila {n}.", "The neurons show row {n}.")

FACTORS = Phrase("Factores de cada neurona", "Each neuron's factors")
GRADIENTS = Phrase("Gradientes de los pesos", "The weights' gradients")
CHANGES = Phrase("Cambios de los pesos", "The weights' changes")
OVER_ROWS = {
    "batch-sum": Phrase("{what}, sumando todas las filas", "{what}, summed over all rows"),
    "batch-mean": Phrase("{what}, promediando todas las filas", "{what}, averaged over all rows"),
}

THE_GRAPH = Phrase("El grafo", "The graph")
GRAPH_AFTER = Phrase("El grafo tras la actualización {n}", "The graph after update {n}")
ABOVE = Phrase("Encima de cada flecha, su valor.", "Above each edge is its value.")
BELOW = Phrase("Debajo, la derivada de ", "Below is the derivative of ")
BY_THAT_VALUE = Phrase(" respecto a él.", " by it.")
GOES_ON = Phrase("El grafo sigue debajo de cada raya.", "The graph goes on below each line.")
ALL_ITS_EDGES = Phrase(
    "suma todas las flechas de esa variable.", "adds up all the edges of that name."
)

PHASES = {
    "given": Phrase("Los datos", "The givens"),
    "forward": Phrase("Hacia adelante", "Forward"),
    "backward": Phrase("Hacia atrás", "Backward"),
    "updated": Phrase("Actualización", "The update"),
    "after": Phrase("El resultado", "The outcome"),
}
ONLY_GIVENS = Phrase("Aún no hay nada calculado.", "Nothing is worked out yet.")
ALL_AT_ONCE = Phrase(
    "Entran los valores nuevos, todos a la vez.", "The new values go in, all at once."
)
FALLS = Phrase("{name} baja de {before} a {after}", "{name} falls from {before} to {after}")
RISES = Phrase("{name} sube de {before} a {after}", "{name} rises from {before} to {after}")
STAYS = Phrase("{name} sigue en {after}", "{name} stays at {after}")
FLOW_DESCRIPTION = {  # by whether it is of formulas
    False: Phrase(
        "La red, con el resultado de cada línea en su sitio: los valores van de las entradas al "
        "error, y los gradientes vuelven.",
        "The network, with each line's result in its place: values go from the inputs to the "
        "error, and gradients come back.",
    ),
    True: Phrase(
        "El grafo, con el resultado de cada línea en su sitio: los valores van hacia la última "
        "fórmula, y los gradientes vuelven.",
        "The graph, with each line's result in its place: values go towards the last formula, "
        "and gradients come back.",
    ),
}
TOO_LARGE_TO_FOLLOW = Phrase(
    "La figura de las diapositivas admite hasta {limit} pesos y sesgos, o datos y fórmulas, y "
    "este problema tiene {found}.",
    "The slides' figure takes up to {limit} weights and biases, or givens and formulas, and this "
    "problem has {found}.",
)

TOO_MANY_SLIDES = Phrase(
    "Las diapositivas admiten hasta {limit} líneas, y estas cuentas tienen más. Pide menos épocas "
    "con --epochs, o usa menos filas.",
    "The slides take up to {limit} lines, and this working has more. Ask for fewer epochs with "
    "--epochs, or use fewer rows.",
)
SLIDES_IN_MATRICES = Phrase(
    "Las diapositivas van número por número, así que no tienen forma matricial.",
    "The slides go number by number, so they have no matrix form.",
)
SLIDE_KEYS = Phrase(
    "Avanza con → o con un clic, y vuelve con ←. F: pantalla completa.",
    "Go on with → or a click, and back with ←. F: full screen.",
)
SLIDE_BUTTONS = {
    "back": ("←", Phrase("Anterior", "Back")),
    "next": ("→", Phrase("Siguiente", "Next")),
    "full": ("F", Phrase("F: pantalla completa", "F: full screen")),
}

CONNECTIONS = Phrase(
    "Cada peso va de la neurona de su fila a la de su columna.",
    "Each weight goes from the neuron of its row to that of its column.",
)


def layer_name(layer: int, depth: int) -> Phrase:
    if layer in (0, depth):
        return Phrase("Salida", "Output") if layer else Phrase("Entrada", "Input")
    number = f" {layer}" if depth > 2 else ""
    return Phrase(f"Capa oculta{number}", f"Hidden layer{number}")
