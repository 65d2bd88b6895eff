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
SQUARED = ["half-squared", "squared", "mean-squared"]
KEYS = ["no-brackets", "exponent-sign", "ten-for-e"]
LAPSES = [*KEYS, "no-half", "weight-for-input", "no-weight", "extra-derivative"]
LAPSES += ["change-for-weight", "divided"]
DIVISORS = ["rate", "slope", "weight", "input"]
UPDATES = ["per-row", "batch-sum", "batch-mean"]


def activate(layer, z, e=np.e):
    name, power = layer["activation"], z * np.log(e)
    if name == "softmax":
        return np.exp(power - np.logaddexp.reduce(power, axis=1, keepdims=True))
    return {
        "sigmoid": np.exp(-np.logaddexp(0, -power)),
        "bipolar-sigmoid": np.tanh(power / 2),
        "tanh": np.tanh(power),
        "relu": np.maximum(z, 0),
        "leaky-relu": np.where(z > 0, z, z * layer.get("leak", 0.01)),
        "identity": z,
    }[name]


def mistyped(layer, z, kind):
    """The outputs of someone who presses a wrong key. No other activation needs a power of e."""
    name = layer["activation"]
    if name == "softmax" and kind == "ten-for-e":
        return activate(layer, z, 10)
    if name not in ("sigmoid", "bipolar-sigmoid"):
        return activate(layer, z)
    top, less = (1, 0) if name == "sigmoid" else (2, 1)
    if kind == "no-brackets":
        return top / 1 + np.exp(-z) - less
    return top / (1 + (10.0**-z if kind == "ten-for-e" else np.exp(z))) - less


def slope(layer, z, f):
    return {
        "sigmoid": f - f**2,
        "softmax": f - f**2,
        "bipolar-sigmoid": (1 + f) * (1 - f) / 2,
        "tanh": 1 - f**2,
        "relu": 1.0 * (z > 1e-12),
        "leaky-relu": np.where(z > 1e-12, 1, layer.get("leak", 0.01)),
        "identity": np.ones_like(z),
    }[layer["activation"]]


def scale(spec, y):
    """What multiplies the sum of squares."""
    return {"half-squared": 0.5, "squared": 1, "mean-squared": 1 / y.shape[1]}[spec["loss"]]


def row_errors(spec, y, f):
    if spec["loss"] != "cross-entropy":
        return ((y - f) ** 2).sum(axis=1) * scale(spec, y)
    f = np.clip(f, 1e-300, 1 - 1e-16)
    if spec["layers"][-1]["activation"] == "softmax":
        return -(y * np.log(f)).sum(axis=1)
    return -(y * np.log(f) + (1 - y) * np.log1p(-f)).sum(axis=1)


def error_slope(spec, y, f):
    if spec["loss"] != "cross-entropy":
        return 2 * scale(spec, y) * (f - y)
    return -y / f if spec["layers"][-1]["activation"] == "softmax" else (1 - y) / (1 - f) - y / f


def unpacked(layer, inputs):
    """The weights over the skips, with NaN where there is none; the offsets; and their letter."""
    skips = layer.get("skip") or [["-"] * inputs] * len(layer["weights"])
    rows = [[np.nan if w == "-" else w for w in (*a, *b)] for a, b in zip(layer["weights"], skips)]
    letter = "b" if layer.get("thresholds", ()) == () else "theta"
    offsets = layer["biases" if letter == "b" else "thresholds"]
    return (
        np.array(rows, float).T,
        np.array([] if offsets is False else offsets, float, ndmin=1),
        letter,
    )


@np.errstate(all="ignore")  # a mistake may overflow, or divide by zero
def work(
    spec,
    *,
    digits=None,
    pen=None,
    e=np.e,
    full=False,
    extras=False,
    adds=False,
    mistake=None,
    layer=None,
    path=0,
    cell=None,
    divisor="rate",
):
    """One dictionary of named values per update. `layer` confines the mistake to one layer.

    `cell` confines one of the `LAPSES` to the line of that name. Someone who divides does so by
    the `divisor`: the rate, the slope, the weight or the input.

    `pen` takes each name and value, and gives the number to go on with. `full` adds the factors
    and the changes, and `extras` the third factors and the inputs' and rows' gradients.
    """
    inputs, targets = np.array(spec["inputs"], float), np.array(spec["targets"], float)
    layers, momentum = spec["layers"], spec.get("momentum", 0)
    decay = 0 if mistake == "wrong-decay" else spec.get("weight_decay", 0)
    weights, offsets, letters = map(list, zip(*(unpacked(x, inputs.shape[1]) for x in layers)))
    batch, last = spec["update"] != "per-row", len(weights) - 1
    first_neuron = np.cumsum([1] + [w.shape[1] for w in weights])
    present = [np.isfinite(w) for w in weights]
    first_weight = np.cumsum([1] + [there.sum() for there in present])
    steps, moves = [], {}

    def does(kind, k=None):
        return mistake == kind and (k is None or layer in (None, k))

    def name_of(pattern, n, r, by_row):
        name = pattern.format(n) + (f"[{r + 1}]" if by_row and batch else "")
        return name + f"@{len(steps)}" * (len(steps) > 1)

    def lapsed(kind, k, right, wrong, pattern, first=0, by_row=False):
        """The values of some lines, but the `wrong` ones wherever this lapse is made."""
        if not (does(kind, k) or (does("divided", k) and kind == divisor)):
            return right
        rows = enumerate(right if by_row else [right])
        names = [name_of(pattern, first + n, r, by_row) for r, x in rows for n in range(x.size)]
        made = np.reshape([cell in (None, name) for name in names], right.shape)
        return np.where(made, wrong, right)

    def note(pattern, values, first=0, by_row=False, shown=True):
        if not shown:
            return values
        values = values if digits is None else np.round(values, digits)
        kept = []
        for r, row in enumerate(values if by_row else [values]):
            for n, value in enumerate(np.ravel(row), first):
                name = name_of(pattern, n, r, by_row)
                kept.append(pen(name, float(value)) if pen else value)
                steps[-1][name.partition("@")[0]] = kept[-1]
        return np.reshape(kept, np.shape(values))

    def descend(letter, old, gradient, first, k, frozen=False):
        rate = 1 if does("no-learning-rate", k) else spec["learning_rate"]
        downhill = note(f"dE/d{letter}{{}}", gradient, first) * (1 if adds else -1)
        updated = f"{letter}{{}}*"
        move = lapsed("rate", k, downhill * rate, downhill / rate, updated, first)
        move = move + (0 if does("no-momentum", k) else momentum) * moves.get((letter, k), 0)
        moves[letter, k] = note(f"d{letter}{{}}", move, first, shown=full or momentum)
        new = old + (0 if frozen else moves[letter, k])
        new = lapsed("change-for-weight", k, new, moves[letter, k], updated, first)
        return note(updated, new, first)

    def sign(k):
        return -1 if letters[k] == "theta" and not does("threshold-sign", k) else 1

    def note_extras(k, sources, delta):
        """The third factors and, in a batch, each row's own gradients."""
        edges = [
            (f"w{n}", j, sources[:, i])
            for n, (i, j) in enumerate(np.argwhere(np.isfinite(weights[k])), first_weight[k])
        ]
        for j in range(delta.shape[1]) if spec["train_biases"] and offsets[k].size else ():
            name = f"{letters[k]}{first_neuron[k] + j % offsets[k].size}"
            edges.append((name, j, np.full(len(delta), sign(k))))
        for name, j, carried in edges:
            note(f"dz{first_neuron[k] + j}/d{name}", carried, by_row=True)
            own = sum(delta[:, to] * x for other, to, x in edges if other == name)
            note(f"dE/d{name}", own, by_row=True, shown=batch)

    groups = [slice(None)] if batch else [slice(r, r + 1) for r in range(len(inputs))]
    for rows in groups * spec["epochs"]:
        steps.append({})
        y, fs, zs = targets[rows], [inputs[rows]], []
        for k, (w, b) in enumerate(zip(map(np.nan_to_num, weights), offsets)):
            read, skips = np.split(w, [fs[-1].shape[1]])
            read = read.T if does("swapped-weights", k) and len(read) == len(read.T) else read
            z = fs[-1] @ read + fs[0] @ skips
            z = z + (sign(k) * b if b.size and not does("no-bias", k) else 0)
            zs.append(note("z{}", z, first_neuron[k], by_row=True))
            f, lines = activate(layers[k], zs[-1], e), ("f{}", first_neuron[k], True)
            if mistake in KEYS:
                f = lapsed(mistake, k, f, mistyped(layers[k], zs[-1], mistake), *lines)
            fs.append(note("f{}", f, first_neuron[k], by_row=True))
        penalty = decay / 2 * sum(np.nansum(w**2) for w in weights)
        errors = row_errors(spec, y, fs[-1])
        if spec["loss"] == "half-squared":
            errors = lapsed("no-half", None, errors, 2 * errors, "E", by_row=True)
        errors = note("E", errors + (0 if batch else penalty), by_row=True)
        averaged = spec["update"] == "batch-mean"
        if batch:
            note("E", (errors.mean() if averaged else errors.sum()) + penalty)
        share = 1 / len(y) if averaged != does("sum-for-mean") else 1
        factor = (-1) ** (adds != does("sign"))
        if does("factor-two"):
            factor *= 2 if spec["loss"] == "half-squared" else 0.5
        signal = factor * error_slope(spec, y, fs[-1])
        to_inputs = 0  # along the skips
        for k in range(last, -1, -1):
            first = first_neuron[k]
            signal = note("dE/df{}", signal, first, by_row=True, shown=full)
            at = zs[k] if does("derivative-at-z", k) else fs[k + 1]
            steep = note("df{0}/dz{0}", slope(layers[k], zs[k], at), first, True, full)
            lines = ("dE/dz{}", first, True)
            if k == last and spec["loss"] == "cross-entropy":
                signal = factor * (fs[-1] - y)
                signal = lapsed("extra-derivative", k, signal, signal * steep, *lines)
            elif not does("no-derivative", k):
                signal = lapsed("slope", k, signal * steep, signal / steep, *lines)
            delta = note("dE/dz{}", signal, first, by_row=True)
            old, there = weights[k].copy(), present[k]
            to_inputs = to_inputs + delta @ np.nan_to_num(old)[fs[k].shape[1] :].T
            if extras:
                note_extras(k, np.hstack([fs[k], fs[0]]), delta)
            sources, lines = np.hstack([fs[k], fs[0]]).T, ("dE/dw{}", first_weight[k])
            gradient, by_weight = (sources @ delta)[there], (old * delta.sum(axis=0))[there]
            gradient = lapsed("weight-for-input", k, gradient, by_weight, *lines)
            gradient = lapsed("input", k, gradient, ((1 / sources) @ delta)[there], *lines)
            gradient = gradient * share + (-decay if adds else decay) * old[there]
            weights[k][there] = descend("w", old[there], gradient, first_weight[k], k)
            if spec["train_biases"] and offsets[k].size:
                gradient = sign(k) * delta.sum(axis=0) * share
                if offsets[k].size < gradient.size:
                    gradient = (
                        gradient[[path % gradient.size]]
                        if does("shared-bias", k)
                        else gradient.sum(keepdims=True)
                    )
                frozen = does("frozen-biases", k)
                offsets[k] = descend(letters[k], offsets[k], gradient, first, k, frozen)
            back = np.nan_to_num(weights[k] if does("updated-weights", k - 1) else old)
            kept = [path % delta.shape[1]] if does("one-path", k - 1) else slice(None)
            back, linked = back[: fs[k].shape[1]].T, there[: fs[k].shape[1]].T
            signal = delta[:, kept] @ back[kept]
            if k:
                lines = ("dE/dz{}", first_neuron[k - 1], True)
                signal = lapsed("no-weight", k - 1, signal, delta @ linked, *lines)
                inverse = np.where(linked, 1 / back, 0)
                signal = lapsed("weight", k - 1, signal, delta @ inverse, *lines)
        note("dE/dX{}", signal + to_inputs, 1, by_row=True, shown=extras)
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


def any_spec(rng, sizes=None, **keys):
    """A problem that mixes every key."""
    bent = [*HIDDEN, "bipolar-sigmoid", "leaky-relu"]
    head = rng.choice([*HEADS[-2:], *((rng.choice(bent), loss) for loss in SQUARED * 2)])
    spec = random_spec(rng, sizes, head=head, momentum=rng.choice([0, 0, 0.5, 0.9]), **keys)

    def with_gaps(rows):
        gaps = rng.choice([0, 0, 0.3])
        return [["-" if rng.random() < gaps else w for w in row] for row in rows]

    for k, layer in enumerate(spec["layers"]):
        if layer is not spec["layers"][-1]:
            layer["activation"] = rng.choice(bent)
        if layer["activation"] == "leaky-relu":
            layer["leak"] = rng.choice([0, 0.01, 0.2])
        first = layer["weights"][0][0]
        layer["weights"] = with_gaps(layer["weights"])
        layer["weights"][0][0] = first
        if k and rng.random() < 0.4:
            skips = [
                [round(rng.uniform(-1, 1), 2) for _ in spec["inputs"][0]] for _ in layer["biases"]
            ]
            layer["skip"] = with_gaps(skips)
        each = layer.pop("biases")
        kinds = [("biases", each)] * 2 + [("biases", False), ("biases", each[0])]
        layer.update([rng.choice([*kinds, ("thresholds", each), ("thresholds", each[0])])])
    return {"weight_decay": rng.choice([0, 0, 0.1, 0.5])} | spec
