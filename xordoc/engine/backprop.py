"""Backpropagation, written once: the equations of one update, in the order of the lesson."""

from collections.abc import Iterable, Iterator

from xordoc.engine.expression import Equation, Term, call, over_layer, total
from xordoc.engine.network import Edge, Network
from xordoc.engine.quantities import (
    ALPHA,
    LAMBDA,
    MU,
    ROW_COUNT,
    Neuron,
    Quantity,
    change,
    dE_d,
    df_dz,
    error,
    last_change,
    net_input,
    output,
    target,
    updated,
)


def equations(net: Network) -> Iterator[Equation]:
    """Forward through the layers, the error, then back through them."""
    for row in net.rows:
        for layer in net.layers:
            yield from forward(net, layer, row)
        yield compare(net, row)
    if net.update != "per-row":
        yield Equation(error(), with_decay(net, over_rows(net, map(error, net.rows))))
    for layer in reversed(net.layers):
        for row in net.rows:
            for neuron in net.neurons(layer):
                yield from backward(net, neuron, row)
        for neuron in net.neurons(layer):
            yield from descend(net, neuron)


def forward(net: Network, layer: int, row: int) -> list[Equation]:
    """Each neuron adds up what reaches it into z, and passes that through its activation."""
    neurons, activation = net.neurons(layer), net.activation(layer)
    zs = [net_input(neuron, row) for neuron in neurons]
    sums, outputs = [], []
    for neuron, z in zip(neurons, zs):
        arriving = (times_source(edge.parameter, edge, row) for edge in net.into[neuron])
        sums.append(Equation(z, total(arriving)))
        outputs.append(Equation(output(neuron, row), activation.output(z, zs)))
    if activation.is_joint:  # softmax needs every z of its layer first
        return sums + outputs
    return [line for pair in zip(sums, outputs) for line in pair]


def compare(net: Network, row: int) -> Equation:
    """E says how far the outputs are from the targets."""
    ys = [target(neuron, row) for neuron in net.neurons(net.depth)]
    fs = [output(neuron, row) for neuron in net.neurons(net.depth)]
    loss = net.loss.value(ys, fs)
    return Equation(error(row), with_decay(net, loss) if net.update == "per-row" else loss)


def with_decay(net: Network, loss: Term) -> Term:
    """Weight decay adds λ/2·Σw² to the error of an update. Biases are left out."""
    if LAMBDA not in net.settings:
        return loss

    def squares(neuron: Neuron) -> Term:
        return total(p**2 for p, _, _ in net.into[neuron] if p.kind == "weight")

    layers = (over_layer(map(squares, net.neurons(n))) for n in net.layers)
    return loss + LAMBDA / 2 * total(layers)


def backward(net: Network, neuron: Neuron, row: int) -> Iterator[Equation]:
    """The chain rule: ∂E/∂z = ∂E/∂f · ∂f/∂z."""
    z, f, y = net_input(neuron, row), output(neuron, row), target(neuron, row)
    is_output = neuron.layer == net.depth
    if is_output:
        yield Equation(dE_d(f), net.loss.derivative(y, f))
    else:  # f reaches E along every edge that leaves it, and the paths add up
        paths = (dE_d(net_input(edge.neuron, row)) * edge.parameter for edge in net.out_of[neuron])
        yield Equation(dE_d(f), total(paths))
    yield Equation(df_dz(f), net.activation(neuron.layer).slope(z, f))
    if is_output and net.loss.cancels_slope:
        yield Equation(dE_d(z), f - y)
    else:
        yield Equation(dE_d(z), dE_d(f) * df_dz(f))


def descend(net: Network, neuron: Neuron) -> Iterator[Equation]:
    """The gradient of each of a neuron's parameters, and a step against it."""
    arriving = (edge.parameter for edge in net.into[neuron])
    parameters = [p for p in arriving if p.neuron == neuron and net.trains(p)]
    for p in parameters:
        from_rows = over_rows(net, (gradient(net, p, row) for row in net.rows))
        decays = LAMBDA in net.settings and p.kind == "weight"
        yield Equation(dE_d(p), from_rows + LAMBDA * p if decays else from_rows)
    for p in parameters:
        move = -(ALPHA * dE_d(p))
        if MU in net.settings:
            move += MU * last_change(p)
        yield Equation(change(p), move)
    for p in parameters:
        yield Equation(updated(p), p + change(p))


def gradient(net: Network, p: Quantity, row: int) -> Term:
    """∂E/∂p = ∂E/∂z · ∂z/∂p, where ∂z/∂p is whatever comes in along p's edge."""
    return total(times_source(dE_d(net_input(edge.neuron, row)), edge, row) for edge in net.uses[p])


def times_source(factor: Quantity, edge: Edge, row: int) -> Term:
    """`factor` multiplied by what the edge carries: an output, 1 or −1."""
    if isinstance(edge.source, Neuron):
        return factor * output(edge.source, row)
    return factor if edge.source == 1 else -factor


def over_rows(net: Network, terms: Iterable[Term]) -> Term:
    """A batch takes the sum or the mean of one term per row."""
    if net.update == "per-row":
        [term] = terms
        return term
    summed = call("sum over rows", *terms)
    return 1 / ROW_COUNT * summed if net.update == "batch-mean" else summed
