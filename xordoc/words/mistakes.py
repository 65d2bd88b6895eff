"""What each mistake is called, and what to learn from it. The blanks take a problem's letters."""

from typing import NamedTuple

from xordoc.words import Phrase


class Advice(NamedTuple):
    title: Phrase
    lesson: Phrase


MISTAKES = {
    "sign": Advice(
        Phrase("Signo cambiado", "Wrong sign"),
        Phrase(
            "El gradiente lleva (salida − objetivo) y se resta. Con (objetivo − salida) hay que "
            "sumarlo. Si se mezclan las dos formas, el error sube.",
            "The gradient has (output − target) and is subtracted. With (target − output) it has "
            "to be added. Mixing the two makes the error rise.",
        ),
    ),
    "updated-weights": Advice(
        Phrase("Pesos nuevos al retropropagar", "New weights on the way back"),
        Phrase(
            "{E} se calculó con los pesos anteriores, así que se propaga con ellos. Los nuevos se "
            "usan a partir de la siguiente pasada hacia adelante.",
            "The old weights produced {E}, so it travels back through them. The new ones "
            "are first used in the next forward pass.",
        ),
    ),
    "no-derivative": Advice(
        Phrase("Falta la derivada de la activación", "The activation's derivative is missing"),
        Phrase(
            "Entre {z} y {f} está la activación, y la regla de la cadena multiplica por su "
            "pendiente: {slopes}.",
            "The activation stands between {z} and {f}, and the chain rule multiplies by its "
            "slope: {slopes}.",
        ),
    ),
    "derivative-at-z": Advice(
        Phrase("Derivada con la entrada neta", "Derivative with the net input"),
        Phrase(
            "La pendiente se escribe con la salida {f} de la neurona, y no con su entrada neta "
            "{z}: {slopes}.",
            "The slope is written with the neuron's output {f}, and not with its net input {z}: "
            "{slopes}.",
        ),
    ),
    "other-derivative": Advice(
        Phrase("Derivada de otra activación", "Another activation's derivative"),
        Phrase(
            "Cada activación tiene su propia pendiente. En esta red: {slopes}.",
            "Each activation has a slope of its own. In this network: {slopes}.",
        ),
    ),
    "factor-two": Advice(
        Phrase("Sobra un factor 2", "An extra factor of 2"),
        Phrase(
            "El error lleva un ½, que cancela el 2 que baja al derivar el cuadrado.",
            "The error has a ½, which cancels the 2 that comes down from the square.",
        ),
    ),
    "no-bias": Advice(
        Phrase("Falta el sesgo", "The bias is missing"),
        Phrase(
            "La entrada neta es la suma ponderada más el sesgo de la neurona, o menos su umbral.",
            "The net input is the weighted sum plus the neuron's bias, or minus its threshold.",
        ),
    ),
    "frozen-biases": Advice(
        Phrase("Sesgos sin actualizar", "Biases not updated"),
        Phrase(
            "En este problema también se entrenan. Un sesgo es un peso cuya entrada vale 1, así "
            "que su gradiente es ∂{E}/∂{z}. En un umbral, la entrada vale −1.",
            "In this problem they are trained too. A bias is a weight whose input is 1, so its "
            "gradient is ∂{E}/∂{z}. A threshold's input is −1.",
        ),
    ),
    "no-learning-rate": Advice(
        Phrase("Falta la tasa de aprendizaje", "The learning rate is missing"),
        Phrase(
            "Antes de actualizar el peso, hay que multiplicar su gradiente por {alpha}.",
            "A weight moves by {alpha} times its gradient, not by the whole gradient.",
        ),
    ),
    "swapped-weights": Advice(
        Phrase("Pesos intercambiados", "Swapped weights"),
        Phrase(
            "Cada libro numera los pesos a su manera. Busca cada peso en el diagrama y sigue su "
            "flecha hasta la neurona a la que llega.",
            "Each book numbers the weights in its own way. Find each weight on the diagram, and "
            "follow its arrow to the neuron that it reaches.",
        ),
    ),
    "one-path": Advice(
        Phrase("Un solo camino", "One path only"),
        Phrase(
            "Una neurona oculta influye en todas las de la capa siguiente, así que su gradiente "
            "suma un término por cada una.",
            "A hidden neuron feeds every neuron of the next layer, so its gradient adds one term "
            "for each of them.",
        ),
    ),
    "sum-for-mean": Advice(
        Phrase("Suma y promedio confundidos", "Sum and mean mixed up"),
        Phrase(
            "Mira si el lote suma las filas o las promedia. El promedio divide entre el número de "
            "filas, y la suma no.",
            "Check whether the batch sums its rows or averages them. The mean divides by the "
            "number of rows, and the sum does not.",
        ),
    ),
    "no-momentum": Advice(
        Phrase("Falta el momento", "The momentum is missing"),
        Phrase(
            "Desde la segunda actualización, a cada cambio se le suma el cambio anterior del "
            "mismo peso, multiplicado por {mu}.",
            "From the second update on, each change adds {mu} times that weight's last change.",
        ),
    ),
    "wrong-decay": Advice(
        Phrase("Decaimiento omitido o mal aplicado", "The weight decay is missing or misapplied"),
        Phrase(
            "A {E} se le suma ({lambda}/2)·Σ{w}², y a ∂{E}/∂{w}, {lambda}·{w}. Ese término siempre "
            "acerca el peso a cero, y no se aplica a sesgos ni umbrales.",
            "{E} gains ({lambda}/2)·Σ{w}², and ∂{E}/∂{w} gains {lambda}·{w}. That term always "
            "pulls the weight towards zero, and does not apply to biases or thresholds.",
        ),
    ),
    "threshold-sign": Advice(
        Phrase("Signo del umbral", "The threshold's sign"),
        Phrase(
            "El umbral {theta} se resta de la suma ponderada. Es un peso cuya entrada vale −1, "
            "así que su gradiente es −∂{E}/∂{z}, y se mueve al revés que un sesgo.",
            "The threshold {theta} is subtracted from the weighted sum. It is a weight whose "
            "input is −1, so its gradient is −∂{E}/∂{z}, and it moves the opposite way to a bias.",
        ),
    ),
    "shared-bias": Advice(
        Phrase("Sesgo compartido, con una sola neurona", "A shared bias, from one neuron only"),
        Phrase(
            "Un sesgo compartido entra en todas las neuronas de su capa, así que su gradiente "
            "suma un término por cada una.",
            "A shared bias enters every neuron of its layer, so its gradient adds one term for "
            "each of them.",
        ),
    ),
    "own-factor": Advice(
        Phrase("El propio factor en lugar del otro", "A product's own factor, not the other"),
        Phrase(
            "La derivada de un producto respecto a un factor es el otro factor: si a sube 1, a·b "
            "sube b.",
            "A product's derivative by one factor is the other factor: if a rises by 1, a·b rises "
            "by b.",
        ),
    ),
    "no-chain": Advice(
        Phrase("Falta la regla de la cadena", "A derivative with no chain"),
        Phrase(
            "La derivada de un solo paso no basta. Multiplícala por el gradiente que vuelve a esa "
            "fórmula y, si una función tiene otra operación dentro, por la derivada de esta.",
            "The derivative of one step is not enough. Multiply it by the gradient that comes back "
            "to that formula and, where a function has more inside it, by the derivative of that.",
        ),
    ),
    "paths-multiplied": Advice(
        Phrase("Caminos multiplicados", "The paths are multiplied"),
        Phrase(
            "A lo largo de un camino se multiplica, pero los caminos se suman.",
            "One multiplies along a path, but the paths are added.",
        ),
    ),
    "not-softmax": Advice(
        Phrase("No es softmax", "That is not softmax"),
        Phrase(
            "Softmax eleva e a cada entrada neta y divide entre la suma de las de toda la capa, "
            "para que las salidas sumen 1.",
            "Softmax raises e to each net input and divides by the sum of those of the whole "
            "layer, so that the outputs add up to 1.",
        ),
    ),
    "log-for-ln": Advice(
        Phrase("La tecla log en lugar de ln", "The log key in place of ln"),
        Phrase(
            "Aquí el logaritmo es el natural. En la calculadora es la tecla ln; log es en base 10.",
            "The logarithm here is the natural one. That is a calculator's ln key; log is base 10.",
        ),
    ),
    "degrees": Advice(
        Phrase("Calculadora en grados", "The calculator is in degrees"),
        Phrase(
            "El seno y el coseno van en radianes. Pon la calculadora en modo RAD.",
            "Sines and cosines take radians. Put your calculator in RAD mode.",
        ),
    ),
    "no-brackets": Advice(
        Phrase("Faltan paréntesis en la calculadora", "No brackets on the calculator"),
        Phrase(
            "Sin paréntesis, la calculadora divide solo entre 1 y suma la potencia después. "
            "Encierra todo el denominador: ÷ (1 + e^…). O calcúlalo primero, y luego divide.",
            "Without brackets, a calculator divides by the 1 alone and then adds the power. "
            "Enclose the whole denominator: ÷ (1 + e^…). Or work it out first, and then divide.",
        ),
    ),
    "exponent-sign": Advice(
        Phrase("Se perdió el signo del exponente", "The exponent's sign is lost"),
        Phrase(
            "El menos del exponente le cambia el signo a lo que sigue: si eso ya es negativo, el "
            "exponente queda positivo. Anota primero el exponente con su signo, y luego tecléalo.",
            "The minus in the exponent turns round the sign of what follows: if that is negative "
            "already, the exponent is positive. Write the exponent down first, and then type it.",
        ),
    ),
    "ten-for-e": Advice(
        Phrase("La tecla 10ˣ en lugar de eˣ", "The 10ˣ key in place of eˣ"),
        Phrase(
            "La base es el número e. Usa eˣ, que suele ser SHIFT y ln. Las teclas 10ˣ, ×10ˣ y EXP "
            "dan potencias de diez.",
            "The base is the number e. Use eˣ, which is usually SHIFT and ln. The keys 10ˣ, ×10ˣ "
            "and EXP give powers of ten.",
        ),
    ),
    "no-half": Advice(
        Phrase("Falta el ½ del error", "The error's ½ is missing"),
        Phrase(
            "En este problema el error lleva un ½. Después de elevar al cuadrado, divide entre 2.",
            "In this problem the error has a ½. After squaring, divide by 2.",
        ),
    ),
    "no-square": Advice(
        Phrase("La diferencia en lugar del error", "The difference in place of the error"),
        Phrase(
            "Aquí el error eleva al cuadrado la diferencia entre el objetivo y la salida. Si tu "
            "curso llama «error» a la diferencia sola, tu valor es correcto en esos términos.",
            "Here the error squares the difference between the target and the output. If your "
            "course calls the difference itself the error, your value is right in its terms.",
        ),
    ),
    "no-exponent": Advice(
        Phrase("Falta bajar el exponente", "The exponent was not brought down"),
        Phrase(
            "Al derivar una potencia, su exponente baja y multiplica: la derivada de u² es 2·u.",
            "A power's exponent comes down as a factor of its derivative: that of u² is 2·u.",
        ),
    ),
    "weight-for-input": Advice(
        Phrase("El peso en lugar de su entrada", "The weight in place of its input"),
        Phrase(
            "El gradiente de un peso no se multiplica por el propio peso, sino por el número que "
            "entra por su flecha. Busca de dónde sale esa flecha. Para un sesgo, ese número es 1.",
            "A weight's gradient is not multiplied by the weight itself, but by the number that "
            "comes in along its arrow. Find where that arrow starts. For a bias, the number is 1.",
        ),
    ),
    "no-weight": Advice(
        Phrase("Falta el peso al retropropagar", "The weight is missing on the way back"),
        Phrase(
            "Lo que vuelve de una neurona pasa por la misma flecha que a la ida. Multiplícalo por "
            "el peso de esa flecha antes de seguir.",
            "What comes back from a neuron goes along the same arrow as on the way forward. "
            "Multiply it by that arrow's weight before you go on.",
        ),
    ),
    "extra-derivative": Advice(
        Phrase("Sobra la derivada de la activación", "The activation's derivative is extra"),
        Phrase(
            "Con entropía cruzada, la derivada del error cancela la pendiente {f}·(1 − {f}) de la "
            "salida. No multipliques por ella ahí. Las capas ocultas sí conservan la suya.",
            "With cross-entropy, the error's derivative cancels the output's slope, {f}·(1 − {f}). "
            "Do not multiply by it there. Hidden layers do keep theirs.",
        ),
    ),
    "change-for-weight": Advice(
        Phrase("El cambio en lugar del peso nuevo", "The change in place of the new weight"),
        Phrase(
            "La tasa por el gradiente solo dice cuánto se mueve el peso. Falta un paso: parte del "
            "peso anterior y aplícale ese cambio.",
            "The rate times the gradient only says how far the weight moves. One step is left: "
            "start from the old weight, and apply that change to it.",
        ),
    ),
    "divided": Advice(
        Phrase("División en lugar de multiplicación", "Dividing in place of multiplying"),
        Phrase(
            "Los factores de la regla de la cadena se multiplican, aunque cada uno se escriba como "
            "una fracción, y la tasa también multiplica. Cambia esa división por un producto.",
            "The chain rule's factors are multiplied, though each is written as a fraction, and "
            "the rate multiplies too. Turn that division into a product.",
        ),
    ),
    "slip": Advice(
        Phrase("Descuido de cálculo o de copia", "A slip in arithmetic or copying"),
        Phrase(
            "Ninguna equivocación habitual da ese valor. Compara tu fórmula con la correcta, y "
            "cada número con el lugar de donde lo copiaste. Luego haz una sola operación cada vez "
            "y anota su resultado, para ver cuál cambia.",
            "None of the usual mistakes gives that value. Compare your formula with the right one, "
            "and each number with the place that you copied it from. Then do one operation at a "
            "time and write down its result, to see which one differs.",
        ),
    ),
    "too-few-decimals": Advice(
        Phrase("Faltan decimales", "Too few decimals"),
        Phrase(
            "El valor se acerca, pero con tanto redondeo no se sabe si está bien. Conserva "
            "{decimals:un decimal|{decimals} decimales} en cada paso, como pide el ejercicio.",
            "The value is close, but too rounded to tell whether it is right. At every step, keep "
            "{decimals:one decimal|{decimals} decimals}, as the exercise asks.",
        ),
    ),
}
_NO_TWO = Advice(
    Phrase("Falta un factor 2", "A factor of 2 is missing"),
    Phrase(
        "En este problema el error no lleva un ½, así que nada cancela el 2 que baja al derivar "
        "el cuadrado.",
        "In this problem the error has no ½, so nothing cancels the 2 that comes down from the "
        "square.",
    ),
)
SIGN_WITH_DELTA = Advice(
    MISTAKES["sign"].title,
    Phrase(
        "El delta de una salida lleva (objetivo − salida), y cada cambio se suma a su peso. Si "
        "se invierte solo una de las dos cosas, el error sube.",
        "An output's delta has (target − output), and each change is added to its weight. Turning "
        "just one of the two round makes the error rise.",
    ),
)
CHANGE_IS_ADDED = Phrase(
    "{lesson} El cambio Δ ya incluye ese signo, así que se suma al peso.",
    "{lesson} The change Δ already has that sign in it, so it is added to the weight.",
)
FOR_LOSS = {
    ("factor-two", "squared"): _NO_TWO,
    ("factor-two", "mean-squared"): _NO_TWO,
    ("sum-for-mean", "mean-squared"): Advice(
        MISTAKES["sum-for-mean"].title,
        Phrase(
            "Este error promedia sobre las salidas, así que divide entre su número. Un lote "
            "divide además entre el número de filas, pero solo si las promedia.",
            "This error averages over the outputs, so it divides by their number. A batch also "
            "divides by the number of rows, but only if it averages them.",
        ),
    ),
}
FOR_FORMULAS = {
    "change-for-weight": Advice(
        Phrase("El cambio en lugar del valor nuevo", "The change in place of the new value"),
        Phrase(
            "La tasa por el gradiente solo dice cuánto se mueve la variable. Falta un paso: "
            "réstaselo al valor anterior.",
            "The rate times the gradient only says how far the value moves. One step is left: "
            "subtract it from the old value.",
        ),
    ),
    "sign": Advice(
        MISTAKES["sign"].title,
        Phrase(
            "Compara el signo de cada término en las dos líneas. Una derivada gana un menos si "
            "su variable resta o divide, y un gradiente siempre se resta al actualizar.",
            "Compare the sign of each term in the two lines. A derivative gains a minus if "
            "its name is subtracted or divided by, and an update always subtracts the gradient.",
        ),
    ),
    "one-path": Advice(
        Phrase("Falta un camino", "A path is dropped"),
        Phrase(
            "Una variable que se usa varias veces influye en el resultado por varios caminos, y su "
            "gradiente suma un término por cada uno.",
            "A name that is used several times reaches the result by several paths, and its "
            "gradient adds one term for each.",
        ),
    ),
    "no-derivative": Advice(
        Phrase("Falta la derivada de la fórmula", "The formula's own derivative is missing"),
        Phrase(
            "Solo una suma deja pasar el gradiente tal cual. En cualquier otra fórmula, se "
            "multiplica por la derivada de esa fórmula.",
            "Only a sum passes the gradient on as it is. Any other formula multiplies it by its "
            "own derivative.",
        ),
    ),
    "other-derivative": Advice(
        Phrase("Derivada de otra operación", "Another operation's derivative"),
        Phrase(
            "La derivada de una suma es 1, y la de un producto, el otro factor. La de un máximo es "
            "1 para el que gana y 0 para el que pierde. La de t = tanh(u) es 1 − t².",
            "A sum's derivative is 1, and a product's is the other factor. A maximum's is 1 for "
            "the winner and 0 for the loser. That of t = tanh(u) is 1 − t².",
        ),
    ),
    "no-learning-rate": Advice(
        MISTAKES["no-learning-rate"].title,
        Phrase(
            "Antes de restar el gradiente, hay que multiplicarlo por la tasa.",
            "The gradient is multiplied by the rate before it is subtracted.",
        ),
    ),
}
SIGN_SLIP = Advice(
    Phrase("Descuido en el signo", "A slip in the sign"),
    Phrase(
        "Las cifras están bien, pero el signo no. Revisa el de cada término de la línea.",
        "The digits are right, but the sign is not. Check that of each term in the line.",
    ),
)
NO_WORK = Advice(
    Phrase("Falta el cálculo", "Not worked out"),
    Phrase(
        "Has escrito un cero o el valor anterior, o casi, y la línea da otro resultado.",
        "You wrote a zero or the old value, or nearly, and the line gives something else.",
    ),
)
LEADS_NOWHERE = Phrase(
    "Con la equivocación «{kind}» este problema no se puede terminar: aparece una división entre "
    "cero, o un número que la calculadora no admite.",
    "With the mistake “{kind}” this problem cannot be finished: it comes to a division by zero, or "
    "to a number that a calculator cannot take.",
)
WORK_WITH = Phrase(
    "resuélvelo como quien comete esa equivocación, por ejemplo no-weight",
    "work it as someone who makes that mistake would, such as no-weight",
)
