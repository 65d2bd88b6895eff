"""What a link holds. A problem is `1.`, then its file, compressed and in URL-safe base64."""

import base64
import zlib
from functools import lru_cache

from xordoc.errors import InputError
from xordoc.problems.file import example, parse, to_toml
from xordoc.problems.problem import Problem
from xordoc.problems.validation import MAX_BYTES, within_size
from xordoc.words import browser as words

State = dict[str, str]  # what follows the `#` of a page's address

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


_unpacked = lru_cache(maxsize=2)(unpack)


def problem_of(state: State) -> Problem:
    """That of its link, or else a bundled `example`."""
    return _unpacked(state["problem"]) if "problem" in state else example(state["example"])


def whole(state: State, key: str, default: int, low: int, high: int) -> int:
    text = state.get(key, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 12 and low <= int(text) <= high):
        raise InputError(words.DAMAGED_LINK)
    return int(text)
