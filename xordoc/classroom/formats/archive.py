"""The zipped XML inside xlsx and ods, read as a stream and only up to a limit.

The libraries for these formats lay out the whole grid before its size can be checked, or cannot
tell a formula that has no saved value from a blank cell.
"""

import io
import zlib
from collections.abc import Callable
from typing import NoReturn
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from xordoc.errors import InputError
from xordoc.words import sheets as words

# A class of 10,000 by 30 takes up to 45 MB, and up to a million elements.
MAX_UNPACKED = 64 * 2**20
MAX_ELEMENTS = 1_300_000
MAX_PARTS = 10_000
CHUNK = 2**20

DAMAGE = (BadZipFile, zlib.error, expat.ExpatError, EOFError, LookupError, RuntimeError, ValueError)

Attributes = dict[str, str]


class Archive:
    def __init__(self, data: bytes) -> None:
        _refuse_if(data.count(b"PK\x01\x02") > MAX_PARTS)
        self.zip = ZipFile(io.BytesIO(data))
        self.names = set(self.zip.namelist())
        self.unpacked = self.elements = 0

    def parse(
        self,
        part: str,
        start: Callable[[str, Attributes], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        """Call `start` and `end` at each element of a part, and `text` for what lies between."""
        entry = self.zip.getinfo(part)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile  # the other methods unpack without a bound
        self.unpacked += entry.file_size  # zipfile reads no further than the declared size
        _refuse_if(self.unpacked > MAX_UNPACKED)
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _no_entities
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = text
        with self.zip.open(entry) as file:
            while chunk := file.read(CHUNK):
                self._count(chunk)
                parser.Parse(chunk)
        parser.Parse(b"", True)

    def elements_of(self, part: str, tag: str) -> list[Attributes]:
        """The attributes of each `tag` in a part, all without their prefixes."""
        found: list[Attributes] = []

        def start(name: str, attributes: Attributes) -> None:
            if local(name) == tag:
                found.append({local(key): value for key, value in attributes.items()})
                _refuse_if(len(found) > MAX_PARTS)

        self.parse(part, start)
        return found

    def _count(self, chunk: bytes) -> None:
        opened = chunk.count(b"<") - chunk.count(b"</")
        self.elements += opened
        one_endless_cell = len(chunk) == CHUNK and b"<" not in chunk
        _refuse_if(self.elements > MAX_ELEMENTS or one_endless_cell)


def local(name: str) -> str:
    """A name without the prefix that each program chooses for itself."""
    return name.rpartition(":")[2]


def _refuse_if(too_large: bool) -> None:
    if too_large:
        raise InputError(words.UNPACKS_TOO_LARGE)


def _no_entities(*_: object) -> NoReturn:
    raise InputError(words.NOT_A_TABLE)
