"""JAX, with jit and scan, and vmap over many starts."""

import sys
from typing import Any

import given
import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_enable_x64", True)
X, Y = np.array(given.inputs, float), np.array(given.targets, float)
groups = (X[None], Y[None]) if given.batch else (X[:, None], Y[:, None])


def error(net: Any, x: Any, y: Any) -> Any:
    for w, b in net:
        x = jax.nn.sigmoid(x @ w + b)
    return jnp.sum((x - y) ** 2) / 2


def update(net: Any, rows: Any) -> Any:
    return jax.tree.map(lambda p, g: p - given.rate * g, net, jax.grad(error)(net, *rows)), None


def train(net: Any) -> Any:
    net, _ = jax.lax.scan(
        lambda net, _: jax.lax.scan(update, net, groups), net, None, length=given.epochs
    )
    return error(net, X, Y)


if sys.argv[2:]:
    p = np.array(given.starts())
    nets = [(p[:, :4].reshape(-1, 2, 2), p[:, 6:8]), (p[:, 4:6, None], p[:, 8:])]
    print(np.median(jax.jit(jax.vmap(train))(nets)))
else:
    net = [(np.array(x["weights"], float).T, np.array(x["biases"], float)) for x in given.layers]
    print(jax.jit(train)(net))
