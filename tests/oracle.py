"""Backpropagation with plain matrices, sharing no code with the package.

It can also work as a person does: rounding each step, using the other sign convention, or making
a mistake. A problem is a dictionary with the keys of a problem file.
"""

import numpy as np

HIDDEN = ["sigmoid", "tanh", "relu", "identity"]
HEADS = [(a, "half-squared") for a in HIDDEN] + [
    ("sigmoid", "cross-entropy"),
    ("softmax", "cross-entropy"),
]
UPDATES = ["per-row", "batch-sum", "batch-mean"]


def activate(name, z):
    if name == "softmax":
        return np.exp(z - np.logaddexp.reduce(z, axis=1, keepdims=True))
    if name == "sigmoid":
        return np.exp(-np.logaddexp(0, -z))
    return {"tanh": np.tanh(z), "relu": np.maximum(z, 0), "identity": z}[name]


def slope(name, z, f):
    return {"sigmoid": f - f**2, "tanh": 1 - f**2, "relu": 1.0 * (z > 1e-12), "identity": 1}[name]


def row_errors(spec, y, f):
    if spec["loss"] == "half-squared":
        return ((y - f) ** 2).sum(axis=1) / 2
    f = np.clip(f, 1e-300, 1 - 1e-16)
    if spec["layers"][-1]["activation"] == "softmax":
        return -(y * np.log(f)).sum(axis=1)
    return -(y * np.log(f) + (1 - y) * np.log1p(-f)).sum(axis=1)


def work(spec, *, digits=None, pen=None, e=np.e, adds=False, mistake=None, layer=None, path=0):
    """One dictionary of named values per update. `layer` confines the mistake to one layer.

    `pen` takes each name and value, and gives the number to go on with.
    """
    weights = [np.array(part["weights"], float).T for part in spec["layers"]]
    biases = [np.array(part["biases"], float) for part in spec["layers"]]
    kinds = [part["activation"] for part in spec["layers"]]
    inputs, targets = np.array(spec["inputs"], float), np.array(spec["targets"], float)
    batch, last = spec["update"] != "per-row", len(weights) - 1
    first_neuron = np.cumsum([1] + [w.shape[1] for w in weights])
    first_weight = np.cumsum([1] + [w.size for w in weights])
    steps = []

    def does(kind, k=None):
        return mistake == kind and (k is None or layer in (None, k))

    def note(pattern, values, first=0, by_row=False):
        values = values if digits is None else np.round(values, digits)
        kept = []
        for r, row in enumerate(values if by_row else [values]):
            for n, value in enumerate(np.ravel(row), first):
                name = pattern.format(n) + (f"[{r + 1}]" if by_row and batch else "")
                later = f"@{len(steps)}" * (len(steps) > 1)
                kept.append(pen(name + later, float(value)) if pen else value)
                steps[-1][name] = kept[-1]
        return np.reshape(kept, np.shape(values))

    groups = [slice(None)] if batch else [slice(r, r + 1) for r in range(len(inputs))]
    for rows in groups * spec["epochs"]:
        steps.append({})
        y, fs, zs = targets[rows], [inputs[rows]], []
        for k, (w, b) in enumerate(zip(weights, biases)):
            read = w.T if does("swapped-weights", k) and len(w) == len(w.T) else w
            z = fs[-1] @ read + (0 if does("no-bias", k) else b)
            zs.append(note("z{}", z, first_neuron[k], by_row=True))
            power = 1 if kinds[k] in ("relu", "identity") else np.log(e)
            fs.append(note("f{}", activate(kinds[k], zs[-1] * power), first_neuron[k], by_row=True))
        errors = note("E", row_errors(spec, y, fs[-1]), by_row=True)
        averaged = spec["update"] == "batch-mean"
        if batch:
            note("E", errors.mean() if averaged else errors.sum())
        share = 1 / len(y) if averaged != does("sum-for-mean") else 1
        signal = (y - fs[-1] if adds != does("sign") else fs[-1] - y) * (1 + does("factor-two"))
        for k in range(last, -1, -1):
            if not (does("no-derivative", k) or (k == last and spec["loss"] == "cross-entropy")):
                signal = signal * slope(
                    kinds[k], zs[k], zs[k] if does("derivative-at-z", k) else fs[k + 1]
                )
            delta = note("dE/dz{}", signal, first_neuron[k], by_row=True)
            rate = (1 if does("no-learning-rate", k) else spec["learning_rate"]) * (-1) ** (
                not adds
            )
            old = weights[k]
            grad = note("dE/dw{}", fs[k].T @ delta * share, first_weight[k])
            weights[k] = note("w{}*", old + rate * grad, first_weight[k])
            if spec["train_biases"]:
                grad = note("dE/db{}", delta.sum(axis=0) * share, first_neuron[k])
                moved = biases[k] + (0 if does("frozen-biases", k) else rate * grad)
                biases[k] = note("b{}*", moved, first_neuron[k])
            back = weights[k] if does("updated-weights", k - 1) else old
            kept = [path % delta.shape[1]] if does("one-path", k - 1) else slice(None)
            signal = delta[:, kept] @ back.T[kept]
    return steps


def by_name(steps):
    """All the updates in one dictionary, with `@n` in the names."""
    return {
        name + (f"@{n}" if n > 1 else ""): float(value)
        for n, step in enumerate(steps, 1)
        for name, value in step.items()
    }


def random_spec(rng, sizes=None, hidden=None, head=None, update=None, decimals=2, **keys):
    """A problem drawn with `rng`, a `random.Random`."""
    output, loss = head or rng.choice(HEADS)
    sizes = list(sizes or [rng.randint(1, 4) for _ in range(rng.randint(2, 4))])
    sizes[-1] = max(sizes[-1], 2 if output == "softmax" else 1)

    def numbers(count):
        return [round(rng.uniform(-1, 1), decimals) for _ in range(count)]

    def target():
        hot = rng.randrange(sizes[-1])
        if output == "softmax":
            return [int(j == hot) for j in range(sizes[-1])]
        return [rng.choice([0, 1, 0.25]) for _ in range(sizes[-1])]

    rows = keys.pop("rows", None) or rng.randint(1, 3)
    kinds = [hidden or rng.choice(HIDDEN) for _ in sizes[2:]] + [output]
    return {
        "inputs": [numbers(sizes[0]) for _ in range(rows)],
        "targets": [target() for _ in range(rows)],
        "learning_rate": rng.choice([0.1, 0.25, 0.4, 0.7]),
        "epochs": rng.randint(1, 2),
        "update": update or rng.choice(UPDATES),
        "loss": loss,
        "train_biases": rng.random() < 0.7,
        "layers": [
            {"weights": [numbers(a) for _ in range(b)], "biases": numbers(b), "activation": kind}
            for a, b, kind in zip(sizes, sizes[1:], kinds)
        ],
        **keys,
    }
