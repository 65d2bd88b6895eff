"""The bar that a long run shows."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

PATIENCE = 0.5  # seconds before a progress bar is worth showing
LAYOUT = "{l_bar}{bar}| {n:.0f}/{total} [{elapsed}<{remaining}]"


@contextmanager
def progress_bar(epochs: int, wanted: bool = True) -> Iterator[Callable[[float], object] | None]:
    """In a terminal, a bar that appears once a run has proved long."""
    if not (wanted and sys.stderr.isatty()):
        yield None
        return
    from tqdm import tqdm

    with tqdm(total=epochs, delay=PATIENCE, leave=False, bar_format=LAYOUT) as bar:
        yield lambda count: bar.update(min(count, epochs - bar.n))
