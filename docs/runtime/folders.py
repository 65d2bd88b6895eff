"""A folder's files as a dictionary, from each one's path to its bytes."""

import hashlib
from pathlib import Path

Folder = dict[str, bytes]


def read(folder: Path, *patterns: str) -> Folder:
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write(folder: Path, files: Folder) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def digest(files: Folder) -> str:
    hashes = sorted((name, hashlib.sha256(data).digest()) for name, data in files.items())
    return hashlib.sha256(repr(hashes).encode()).hexdigest()[:12]
