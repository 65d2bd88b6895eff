"""A problem inside a link: `1.`, then its file, compressed with zlib and in URL-safe base64."""

import base64
import zlib

from xordoc.errors import InputError
from xordoc.problems.file import example, naming, parse, to_toml
from xordoc.problems.problem import Problem
from xordoc.problems.validation import MAX_BYTES, within_size
from xordoc.words import browser as words

VERSION = "1."


def pack(problem: Problem) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(to_toml(problem).encode()))
    return VERSION + packed.decode().rstrip("=")


def unpack(link: str) -> Problem:
    """zlib's checksum keeps a damaged link from opening as some other problem.

    >>> unpack(pack(example("mazur"))) == example("mazur")
    True
    """
    inflater, packed = zlib.decompressobj(), link.removeprefix(VERSION)
    try:
        compressed = base64.urlsafe_b64decode(packed + "=" * (-len(packed) % 4))
        data = inflater.decompress(compressed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(words.DAMAGED_LINK) from None
    within_size(data)
    if not (link.startswith(VERSION) and inflater.eof):
        raise InputError(words.DAMAGED_LINK)
    return parse(data)


def opened(source: dict[str, str]) -> Problem:
    """The problem in a link, a bundled `example`, or a `file` that comes in base64."""
    if "file" in source:
        with naming(source["name"]):
            return parse(within_size(base64.b64decode(source["file"])))
    return unpack(source["problem"]) if "problem" in source else example(source["example"])
