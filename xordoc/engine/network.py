"""The shape of a problem, without its numbers, and how its parts are numbered."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from xordoc.engine.expression import Quantity, quantity

ALPHA = quantity("alpha")
BATCH_SIZE = quantity("n")


@dataclass(frozen=True)
class Network:
    """All that the equations depend on. Layer 0 is the inputs."""

    sizes: tuple[int, ...]
    activations: tuple[str, ...]
    loss: str
    update: str
    train_biases: bool
    batch: int  # the rows in one update

    @property
    def depth(self) -> int:
        """The number of the output layer."""
        return len(self.activations)

    @property
    def layers(self) -> range:
        return range(1, self.depth + 1)

    @property
    def rows(self) -> range:
        """The rows' numbers in a batch. A single row has none, which is written 0."""
        return range(1) if self.update == "per-row" else range(1, self.batch + 1)

    def neurons(self, layer: int) -> range:
        """Neurons are numbered on through the layers."""
        first = sum(self.sizes[1:layer]) + 1
        return range(first, first + self.sizes[layer])

    def outputs(self, layer: int, row: int = 0) -> list[Quantity]:
        """What a layer hands to the next one."""
        if layer == 0:
            return [quantity("X", i + 1, row) for i in range(self.sizes[0])]
        return [quantity("f", n, row) for n in self.neurons(layer)]

    def targets(self, row: int = 0) -> list[Quantity]:
        count = self.sizes[-1]
        return [quantity("y", i + 1 if count > 1 else 0, row) for i in range(count)]

    @cached_property
    def weights(self) -> dict[int, list[list[Quantity]]]:
        """`weights[layer][source][neuron]`: numbered by layer, then by the source they leave."""
        weights, first = {}, 1
        for layer, (sources, width) in enumerate(pairwise(self.sizes), 1):
            weights[layer] = [
                [quantity("w", first + source * width + j) for j in range(width)]
                for source in range(sources)
            ]
            first += sources * width
        return weights

    @cached_property
    def parameters(self) -> list[Quantity]:
        """Every weight and then every bias, by number."""
        weights = [w for layer in self.weights.values() for source in layer for w in source]
        return weights + [quantity("b", n + 1) for n in range(sum(self.sizes[1:]))]

    @cached_property
    def trained(self) -> list[Quantity]:
        return [p for p in self.parameters if self.train_biases or p.kind == "w"]

    def neuron_name(self, neuron: int) -> str:
        """`h1`, `h2`… for hidden neurons and `O1`… for outputs."""
        hidden = sum(self.sizes[1:-1])
        return f"h{neuron}" if neuron <= hidden else f"O{neuron - hidden}"


def gradient(of: Quantity) -> Quantity:
    """∂E/∂w5 for w5."""
    return quantity(f"dE/d{of.kind}", of.index, of.row)


def updated(parameter: Quantity) -> Quantity:
    """w5* for w5."""
    return quantity(f"{parameter.kind}*", parameter.index)
