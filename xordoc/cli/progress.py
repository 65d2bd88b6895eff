"""The bar that a long run shows."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

PATIENCE = 0.5  # seconds before a progress bar is worth showing


@contextmanager
def progress_bar(epochs: int, wanted: bool = True) -> Iterator[Callable[[float], object] | None]:
    """In a terminal, a bar that appears once a run has proved long."""
    bar, started, done = None, monotonic(), 0.0

    def advance(count: float) -> None:
        nonlocal bar, done
        done += count
        if bar is None and monotonic() - started > PATIENCE:
            from tqdm import tqdm  # which would slow a short run by a third

            bar = stack.enter_context(tqdm(total=epochs, initial=int(done), leave=False, unit=""))
        if bar is not None:
            bar.update(int(done) - bar.n)

    with ExitStack() as stack:
        yield advance if wanted and sys.stderr.isatty() else None
