"""The bar that a long run shows."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from xordoc.training.run import Progress

PATIENCE = 0.5  # seconds before a progress bar is worth showing


@contextmanager
def progress_bar(epochs: int, wanted: bool = True) -> Iterator[Progress | None]:
    """In a terminal, a bar that appears once a run has proved long."""
    bar: Any = None
    started, done = monotonic(), 0.0

    def advance(count: float) -> None:
        nonlocal bar, done
        done += count
        if bar is None and monotonic() - started > PATIENCE:
            from tqdm import tqdm

            bar = tqdm(total=epochs, initial=int(done), leave=False, unit="")
        if bar is not None:
            bar.update(int(done) - bar.n)

    try:
        yield advance if wanted and sys.stderr.isatty() else None
    finally:
        if bar is not None:
            bar.close()
