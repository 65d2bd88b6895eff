"""What the practice page says."""

from xordoc.words import Phrase

LEVELS = [
    Phrase("Calentamiento", "Warm-up"),
    Phrase("Una neurona", "One neuron"),
    Phrase("La red de la lección", "The lesson's network"),
    Phrase("Sesgos que se entrenan", "Trained biases"),
    Phrase("Dos salidas", "Two outputs"),
    Phrase("ReLU o tanh", "ReLU or tanh"),
    Phrase("Dos capas ocultas", "Two hidden layers"),
    Phrase("Un lote", "A batch"),
    Phrase("Tres clases, con softmax", "Three classes, with softmax"),
    Phrase("Un grafo de fórmulas", "A graph of formulas"),
]
LEVEL = Phrase("Nivel {n}: {title}", "Level {n}: {title}")
OWN_EXERCISE = Phrase("Un ejercicio tuyo o de tu curso", "Your own or your course's exercise")
TO_HAND_IN = Phrase("Tarea para entregar", "Homework to hand in")
DOWNLOADED = Phrase(
    "Se descargó {file}. Falta que lo entregues donde te hayan indicado.",
    "{file} was downloaded. You still have to hand it in, where you were told to.",
)
WITHOUT_A_NUMBER = Phrase(
    "Atención: no hay un número en {names}.", "Careful: there is no number in {names}."
)
WARM_UP_TASK = Phrase(
    "Dos minutos, sin calculadora. Esta neurona multiplica cada entrada por su peso y suma: eso es "
    "z₁, y también su salida f₁. Su objetivo es {y}, y su error, ½(y − f₁)². La tasa es {rate}. "
    "Si no sabes una línea, pide una pista.",
    "Two minutes, with no calculator. This neuron multiplies each input by its weight and adds: "
    "that is z₁, and also its output f₁. Its target is {y}, and its error is ½(y − f₁)². The rate "
    "is {rate}. If a line is new to you, take a hint.",
)
KEEP = Phrase(
    "Usa al menos {n:un decimal|{n} decimales}.", "Keep at least {n:one decimal|{n} decimals}."
)
SYMBOLS = Phrase("Qué es cada símbolo", "What the symbols mean")
ROWS = Phrase("filas de entrenamiento", "training rows")
EXAM_TASK = Phrase(
    "Haz las cuentas en papel y escribe solo estos valores. Se corrigen al final.",
    "Do the working on paper, and type only these values. They are marked at the end.",
)
FIRST_UPDATES = Phrase(
    "Este problema tiene {updates} actualizaciones. Aquí solo se {asked:pide la primera|piden las"
    " {asked} primeras}.",
    "This problem has {updates} updates. Only the first {asked:is|{asked} are} asked for here.",
)
SOME_CELLS = Phrase(
    "Una actualización de este problema tiene {cells} celdas. Aquí solo se piden y se corrigen "
    "{asked}: el error y los últimos resultados de la primera.",
    "One update of this problem has {cells} cells. Only {asked} are asked and marked here: the "
    "error and the last results of the first.",
)
HINT = Phrase("Pista", "Hint")
MORE_HINTS = [
    Phrase("Ver la fórmula", "Show the formula"),
    Phrase("Ver los números", "Show the numbers"),
    Phrase("Ver el resultado", "Show the result"),
    Phrase("Ocultar", "Hide"),
]
SHOW_IT = Phrase("Ver cómo debería ser", "Show what it should be")
FACTORS = Phrase("Sus factores", "Its factors")
OWN_VALUES = Phrase(
    "Con los valores que has escrito hasta aquí.", "With the values that you have typed so far."
)
SAME_MISTAKE = Phrase("Es la misma equivocación que en {at}.", "It is the same mistake as at {at}.")
NOT_A_NUMBER = Phrase(
    "Escribe solo el número, con punto o coma.", "Type just the number, with a point or a comma."
)

_FORWARD = Phrase("Entradas netas y salidas", "Net inputs and outputs")
_DELTAS = Phrase("Gradientes de las neuronas (δ)", "The neurons' gradients (δ)")
KINDS = {
    "net input": _FORWARD,
    "output": _FORWARD,
    "error": Phrase("El error", "The error"),
    "net gradient": _DELTAS,
    "delta": _DELTAS,
    "gradient": Phrase("Gradientes de pesos y sesgos", "Gradients of weights and biases"),
    "change": Phrase("Cambios de pesos y sesgos (Δ)", "Changes of weights and biases (Δ)"),
    "new value": Phrase("Pesos y sesgos nuevos", "New weights and biases"),
}
KINDS_IN_FORMULAS = {
    "value": Phrase("Valores de las fórmulas", "The formulas' values"),
    "own derivative": Phrase("Derivadas locales", "Local derivatives"),
    "gradient": Phrase("Gradientes", "Gradients"),
    "new value": Phrase("Valores nuevos", "New values"),
}
AFTERWARDS = Phrase("Resultados tras actualizar", "Results after the update")
NOTHING_TYPED = Phrase(
    "Abre un grupo y escribe al menos un valor.", "Open a group, and type at least one value."
)
ALL_RIGHT = Phrase(
    "✓ {n:Tu valor es correcto|Tus {n} valores son correctos}.",
    "✓ {n:Your value is|All {n} of your values are} correct.",
)
OF_YOURS = Phrase(
    "{n:Has escrito un valor|Has escrito {n} valores}: {tally}.",
    "You typed {n:one value|{n} values}: {tally}.",
)
TALLY = {
    "correct": Phrase("{n} {n:correcto|correctos}", "{n} correct"),
    "wrong": Phrase("{n} {n:incorrecto|incorrectos}", "{n} wrong"),
    "follows": Phrase(
        "{n} bien {n:calculado|calculados} a partir de un valor incorrecto",
        "{n} worked properly from a wrong value",
    ),
    "short": Phrase("{n} con pocos decimales", "{n} with few decimals"),
    "unreadable": Phrase("{n} que no {n:es un número|son números}", "{n} not a number"),
}
MAY_BE_A_GIVEN = Phrase(
    "También puede que un dato esté mal copiado. Si están bien, escribe algún valor anterior para "
    "ver dónde empieza la diferencia.",
    "It may also be that a given was mistyped. If they are right, type some earlier value, to see "
    "where the difference begins.",
)
TO_THE_GIVENS = Phrase("Revisar los datos", "Look over the givens")
SHORT = Phrase("≈ cerca, con pocos decimales", "≈ close, with few decimals")
TOO_SHORT_TO_TELL = Phrase(
    "Así no se distingue un valor correcto de uno parecido. Si puedes, calcúlalo con {n} decimales "
    "en cada paso.",
    "That cannot tell a right value from one that is near it. If you can, work it with {n} "
    "decimals at each step.",
)
USE_DECIMALS = Phrase(
    "Mi ejercicio usa {n:un decimal|{n} decimales}",
    "My exercise uses {n:one decimal|{n} decimals}",
)
FOLLOWS = Phrase(
    "Esta cuenta está bien, pero parte de un valor anterior que no lo está.",
    "This line is worked properly, but from an earlier value that is wrong.",
)

_BACK = Phrase(
    "Por la regla de la cadena, son dos factores: {first}, y la pendiente de su activación.",
    "By the chain rule, it is two factors: {first}, and the slope of its activation.",
)
_FROM_ERROR = Phrase(
    "cuánto cambia el error con la salida de esta neurona",
    "how much the error changes with this neuron's output",
)
_FROM_PATHS = Phrase(
    "la suma de lo que vuelve por cada flecha que sale de esta neurona, con el peso sin actualizar",
    "the sum of what comes back along each arrow that leaves this neuron, through its old weight",
)
REASONS = {
    "net input": Phrase(
        "Una neurona empieza por sumar lo que le llega: cada entrada multiplicada por el peso de "
        "su flecha, y su sesgo o umbral si lo tiene.",
        "A neuron begins by adding up what reaches it: each input multiplied by the weight on its "
        "arrow, and its bias or threshold if it has one.",
    ),
    "output": Phrase(
        "La salida de una neurona es su entrada neta, pasada por la función de activación.",
        "A neuron's output is its net input, passed through the activation function.",
    ),
    "softmax": Phrase(
        "Con softmax, cada salida necesita las entradas netas de toda la capa: eleva e a la suya, "
        "y divide entre la suma de e elevado a cada una.",
        "With softmax, each output needs the whole layer's net inputs: raise e to its own, and "
        "divide by the sum of e raised to each.",
    ),
    "error": Phrase(
        "El error mide cuánto se apartan las salidas de sus objetivos.",
        "The error measures how far the outputs are from their targets.",
    ),
    "error of a batch": Phrase(
        "El error de un lote reúne los de todas sus filas.",
        "A batch's error brings together those of all its rows.",
    ),
    "output gradient": Phrase(
        "¿Cuánto cambia el error si la salida sube un poco? Deriva el error respecto a la salida, "
        "sin olvidar que está restando.",
        "How does the error change if the output rises a little? Differentiate the error with "
        "respect to the output, and remember that the output is subtracted.",
    ),
    "slope": Phrase(
        "Es lo empinada que está la activación en este punto. Se escribe con la salida de la "
        "neurona, que ya tienes.",
        "It is how steep the activation is at this point. It is written with the neuron's output, "
        "which you already have.",
    ),
    "paths": Phrase(
        "Esta salida llega al error por cada flecha que sale de su neurona. Suma lo que vuelve por "
        "cada una: su peso sin actualizar por el gradiente de la neurona a la que llega.",
        "This output reaches the error along every arrow that leaves its neuron. Add what comes "
        "back along each: its old weight times the gradient of the neuron that it reaches.",
    ),
    "back at an output": _BACK(first=_FROM_ERROR),
    "back at a hidden neuron": _BACK(first=_FROM_PATHS),
    "back in one step": Phrase(
        "Con entropía cruzada no se multiplica por ninguna pendiente: todo se simplifica, y solo "
        "queda la diferencia entre la salida y el objetivo.",
        "With cross-entropy there is no slope to multiply by: it all simplifies, and what is left "
        "is the difference between the output and the target.",
    ),
    "gradient": Phrase(
        "Un peso mueve la entrada neta en proporción a lo que entra por su flecha. Multiplica eso "
        "por el gradiente de la neurona a la que llega. Por un sesgo entra un 1.",
        "A weight moves the net input in proportion to what comes in along its arrow. Multiply "
        "that by the gradient of the neuron that it reaches. A bias's input is 1.",
    ),
    "third factor": Phrase(
        "En la entrada neta, un peso multiplica a lo que entra por su flecha, así que esa es su "
        "derivada. Por un sesgo entra un 1.",
        "In the net input, a weight multiplies what comes in along its arrow, so that is its "
        "derivative. A bias's input is 1.",
    ),
    "input gradient": Phrase(
        "Una entrada llega al error por cada flecha que sale de ella. Suma lo que vuelve por cada "
        "una: su peso por el gradiente de la neurona a la que llega.",
        "An input reaches the error along every arrow that leaves it. Add what comes back along "
        "each: its weight times the gradient of the neuron that it reaches.",
    ),
    "row gradient": Phrase(
        "Es el gradiente del peso como si solo existiera esta fila, sin promediar.",
        "It is the weight's gradient as if this were the only row, with no mean taken.",
    ),
    "change": Phrase(
        "El cambio va hacia donde baja el error, y la tasa de aprendizaje fija su tamaño. Si hay "
        "momento, se le suma una parte del cambio anterior.",
        "The change goes where the error falls, and the learning rate sets its size. With "
        "momentum, a share of the last change is added.",
    ),
    "new value": Phrase(
        "El gradiente apunta hacia donde sube el error, así que el valor anterior da un paso en "
        "sentido contrario. La tasa de aprendizaje fija el tamaño del paso.",
        "The gradient points to where the error rises, so the old value takes a step the other "
        "way. The learning rate sets the size of the step.",
    ),
}
WITH_DECAY = {
    "error": Phrase("Se le suma el decaimiento.", "The weight decay is added to it."),
    "gradient": Phrase(
        "Por el decaimiento, a un peso se le suma además su valor por el coeficiente.",
        "For the decay, a weight also adds its own value times the coefficient.",
    ),
}
REASONS_TO_WARM_UP = {
    "net input": Phrase(
        "Multiplica cada entrada por el peso de su flecha, y suma.",
        "Multiply each input by the weight on its arrow, and add.",
    ),
    "output": Phrase(
        "Esta neurona entrega su suma tal cual.", "This neuron passes its sum on as it is."
    ),
    "net gradient": Phrase(
        "¿Cuánto cambia el error si la suma sube un poco? Al derivar ½(y − f₁)², queda la salida "
        "menos el objetivo.",
        "How does the error change if the sum rises a little? Differentiating ½(y − f₁)² leaves "
        "the output minus the target.",
    ),
    "gradient": Phrase(
        "Un peso mueve la suma tanto como vale su entrada. Multiplica ∂E/∂z₁ por esa entrada.",
        "A weight moves the sum by as much as its input is. Multiply ∂E/∂z₁ by that input.",
    ),
    "new value": Phrase(
        "El asterisco marca el peso nuevo: el anterior, menos la tasa por su gradiente.",
        "The star marks the new weight: the old one, minus the rate times its gradient.",
    ),
}
REASONS_IN_FORMULAS = {
    "value": Phrase(
        "Sustituye en su fórmula el valor de cada variable.",
        "Put each name's value into its formula.",
    ),
    "own derivative": Phrase(
        "Es una derivada local: deriva solo esa fórmula, con sus demás variables fijas. Una suma "
        "da 1; un producto, el otro factor; y un máximo, 1 para el que gana y 0 para el otro.",
        "It is a local derivative: differentiate that formula alone, with its other names held "
        "still. A sum gives 1, a product the other factor, and a maximum 1 only for the winner.",
    ),
    "gradient": Phrase(
        "Busca cada fórmula que usa esta variable. Multiplica el gradiente de esa fórmula (1, si "
        "es la última) por su derivada local, y suma esos caminos.",
        "Find each formula that uses this name. Multiply that formula's gradient (1, if it is the "
        "last) by its local derivative, and add up those paths.",
    ),
    "new value": REASONS["new value"],
}
