"""Training beside its peers, which have to reach the same error."""

import json
import math
import statistics
from pathlib import Path

from benchmarks.harness import BIN, logistic_net, race, row, saved, table, xordoc
from xordoc import example

PEERS = Path(__file__).parent / "peers"
LIBRARIES = {"NumPy": "with_numpy", "JAX": "with_jax"}
FLOOR = {"floor": "with_floats"}


def compare(job: str, problem: Path, peers: dict[str, str], starts: int = 0, runs: int = 9) -> None:
    many = [starts] if starts else []
    commands = {
        name: [BIN / "python", PEERS / f"{script}.py", problem, *many]
        for name, script in peers.items()
    }
    options = ["--starts", starts] if starts else []
    timings = race(
        {"xordoc": xordoc("train", problem, "--format", "json", *options), **commands}, runs
    )
    ours = timings.pop("xordoc")
    result = json.loads(ours.printed)
    error = statistics.median(result["errors"]) if starts else result["error"]
    for name, timing in timings.items():
        assert math.isclose(float(timing.printed), error, rel_tol=1e-6), (job, name, timing, error)
    fastest = min(timing.seconds for name, timing in timings.items() if name != "floor")
    others = ", ".join(f"{name} {timing.seconds:.3g}" for name, timing in timings.items())
    row(job, ours.seconds, others, f"{fastest / ours.seconds:.1f}×")


def main() -> None:
    table("job", "xordoc, s", "peers, s", "against the fastest library")
    xor = example("xor")
    everyone = LIBRARIES | {"micrograd": "with_micrograd"} | FLOOR
    compare("XOR, 10,000 epochs", saved("xor", xor), everyone)
    batch = saved("batch", xor.replace(update="batch-sum", epochs=2000, learning_rate=1))
    stacked = {"NumPy": "starts_in_matrices", "JAX": "with_jax", "floor": "starts_written_out"}
    compare("XOR, 1,000 starts × 2,000 epochs", batch, stacked, starts=1000)
    compare(
        "XOR, 1,000,000 epochs",
        saved("long", xor.replace(epochs=10**6)),
        {"JAX": "with_jax"} | FLOOR,
        runs=3,
    )
    for sizes, update, epochs in [
        ((4, 8, 3), "per-row", 200),
        ((4, 8, 3), "batch-sum", 5000),
        ((30, 32, 30), "per-row", 100),
        ((30, 32, 30), "batch-sum", 2000),
    ]:
        job = f"{'-'.join(map(str, sizes))}, 150 rows, {update}, {epochs:,} epochs"
        compare(job, logistic_net(sizes, 150, epochs, update), LIBRARIES)
