"""The zip around xlsx and ods. No library for them limits what a small file may unpack to."""

import io
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from xordoc.errors import InputError
from xordoc.words import sheets as words

# A class of 10,000 by 30 takes up to 45 MB, and up to a million elements.
MAX_UNPACKED = 64 * 2**20
MAX_ELEMENTS = 1_300_000
MAX_HELD = 150_000  # elements in memory at once, which take up to 1 kB each
MAX_PARTS = 10_000
MAX_TEXT = 2**20


class Archive(ZipFile):
    """Counts each part as it is opened, before any parser sees it."""

    def __init__(self, data: bytes) -> None:
        refuse_if(data.count(b"PK\x01\x02") > MAX_PARTS)
        self.file = io.BytesIO(data)
        super().__init__(self.file)
        self.unpacked = self.elements = 0

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        part = name if isinstance(name, ZipInfo) else self.getinfo(name)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InputError(words.NOT_A_TABLE)  # the other methods unpack without a bound
        self.unpacked += part.file_size
        refuse_if(self.unpacked > MAX_UNPACKED)
        with super().open(part) as file:
            xml = file.read(part.file_size)  # the declared size may be a lie
        self.elements += xml.count(b"<") - xml.count(b"</")
        stretches = range(0, len(xml) - MAX_TEXT, MAX_TEXT)
        one_endless_cell = any(xml.find(b"<", at, at + MAX_TEXT) < 0 for at in stretches)
        refuse_if(self.elements > MAX_ELEMENTS or one_endless_cell)
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):  # its entities would grow after the count
            raise InputError(words.NOT_A_TABLE)
        return io.BytesIO(xml)

    def read(self, name: str | ZipInfo, pwd: bytes | None = None) -> bytes:
        """A part that will be held whole, such as the styles."""
        before, xml = self.elements, super().read(name)
        refuse_if(self.elements - before > MAX_HELD)
        return xml


def refuse_if(too_large: bool) -> None:
    if too_large:
        raise InputError(words.UNPACKS_TOO_LARGE)
