"""CSV, xlsx, xls and ods files as rows of text."""

from collections.abc import Callable

from xordoc.classroom.formats.grid import Grid
from xordoc.errors import InputError
from xordoc.words import sheets as words

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def grids(data: bytes, is_heading: Callable[[str], object]) -> list[Grid]:
    """Each visible tab of a file. A reader is imported only for its own files, to start quickly."""
    if data.startswith(ZIP):
        return _zipped(data)
    if data.startswith(XLS):
        from xordoc.classroom.formats import xls

        return xls.read(data)
    from xordoc.classroom.formats import delimited

    return delimited.read(data, is_heading)


def _zipped(data: bytes) -> list[Grid]:
    from xordoc.classroom.formats import ods, xlsx
    from xordoc.classroom.formats.archive import DAMAGE, Archive

    try:
        archive = Archive(data)
        return xlsx.read(archive) if "_rels/.rels" in archive.names else ods.read(archive)
    except InputError:
        raise
    except DAMAGE:
        raise InputError(words.NOT_A_TABLE) from None


def column_letters(index: int) -> str:
    """As a spreadsheet shows them.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
