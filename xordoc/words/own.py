"""What “Check my exercise” says while it asks for the exercise."""

from xordoc.words import Phrase, browser

NOTATIONS = {
    "lesson": Phrase("Como en esta lección", "As in this lesson"),
    "net-out": Phrase("net y out, como en Mazur", "net and out, as in Mazur"),
    "nodes": Phrase(
        "Nodos numerados y δ con (objetivo − salida), como en Han y Kamber o Mitchell",
        "Numbered nodes, and δ with (target − output), as in Han and Kamber or Mitchell",
    ),
    "layers": Phrase("Por capas, como en Nielsen", "By layers, as in Nielsen"),
}
ACTIVATIONS = {  # with what most slides call them
    "sigmoid": Phrase("logística (sigmoide)", "logistic (sigmoid)"),
    "identity": Phrase("identidad (lineal)", "identity (linear)"),
}
BIASING = browser.BIASING | {"none": Phrase("no hay", "there are none")}
INPUTS, OUTPUTS = Phrase("Entradas", "Inputs"), Phrase("Salidas", "Outputs")
HIDDEN = Phrase("Neuronas ocultas", "Hidden neurons")
HIDDEN_IN = Phrase("Neuronas de la oculta {n}", "Neurons in hidden layer {n}")
IF_UPDATED = Phrase(
    "Si el ejercicio pide un paso de descenso:", "If the exercise asks for a step of descent:"
)
RATE = Phrase("Tasa de aprendizaje", "Learning rate")
INTO = Phrase("{layer}: los pesos que le llegan", "{layer}: the weights into it")
FROM = Phrase("de {neuron}", "from {neuron}")
TO = Phrase("a {neuron}", "to {neuron}")
OFFSETS = {"bias": Phrase("sesgo", "bias"), "threshold": Phrase("umbral", "threshold")}

_WEIGHT = Phrase(
    "falta este peso. Si no hay tal conexión, quítala en «Más ajustes», en el paso 1.",
    "this weight is missing. If there is no such connection, remove it under “More settings”, in "
    "step 1.",
)
LACKING = {  # by the first letter of the field's key
    "w": _WEIGHT,
    "s": _WEIGHT,
    "b": Phrase(
        "escribe un número, o deja vacía toda esa fila si la capa no los tiene.",
        "write a number, or leave that whole row empty if the layer has none.",
    ),
    "o": Phrase("falta esta entrada.", "this input is missing."),
}
