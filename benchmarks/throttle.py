"""A host that gzips, at the far end of a slow line. It slows a worker's downloads like a page's.

A stored file has to be confirmed on each visit, as on GitHub Pages once ten minutes have passed.
"""

import gzip
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from tests.site.tools import UnderSubPath

CHUNK = 16_000


@dataclass
class Line:
    """Every download shares it."""

    rate: float
    delay: float
    sent: int = 0
    busy: threading.Lock = field(default_factory=threading.Lock)

    def carry(self, size: int) -> None:
        with self.busy:
            time.sleep(8 * size / self.rate)
            self.sent += size


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Throttled(UnderSubPath):
    protocol_version = "HTTP/1.1"  # under 1.0, Chromium ignores the tags and downloads everything

    def __init__(self, *args: Any, line: Line, **options: Any) -> None:
        self.line = line
        with suppress(ConnectionError):  # the page closes at its first result
            super().__init__(*args, **options)

    def do_GET(self) -> None:
        due = time.monotonic() + self.line.delay
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.exists():
            return self.send_error(404)
        body, tag = gzipped(path), f'"{path.stat().st_mtime_ns}"'
        is_stored = self.headers["If-None-Match"] == tag
        time.sleep(max(0, due - time.monotonic()))
        self.send_response(304 if is_stored else 200)
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "max-age=0")
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, 0 if is_stored else len(body), CHUNK):
            self.line.carry(len(chunk := body[start : start + CHUNK]))
            self.wfile.write(chunk)
        return None
