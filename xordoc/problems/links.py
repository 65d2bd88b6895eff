"""A problem in a link: `1.`, then its file, compressed and in URL-safe base64."""

import base64
import zlib

from xordoc.errors import InputError
from xordoc.problems.file import parse, to_toml
from xordoc.problems.problem import Problem
from xordoc.problems.validation import MAX_BYTES, within_size
from xordoc.words.problem import DAMAGED_LINK

VERSION = "1."


def pack(problem: Problem) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(to_toml(problem).encode()))
    return VERSION + packed.decode().rstrip("=")


def unpack(link: str) -> Problem:
    """zlib's checksum keeps a damaged link from opening as some other problem.

    >>> from xordoc import example
    >>> unpack(pack(example("mazur"))) == example("mazur")
    True
    """
    inflater, packed = zlib.decompressobj(), link.removeprefix(VERSION)
    try:
        compressed = base64.urlsafe_b64decode(packed + "=" * (-len(packed) % 4))
        data = inflater.decompress(compressed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(DAMAGED_LINK) from None
    within_size(data)
    if not (link.startswith(VERSION) and inflater.eof):
        raise InputError(DAMAGED_LINK)
    return parse(data)
