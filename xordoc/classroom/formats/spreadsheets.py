"""CSV, xlsx, xls and ods files as rows of text."""

from collections.abc import Callable

from xordoc.classroom.formats.grid import Grid
from xordoc.errors import InputError
from xordoc.words import sheets as words

ZIP, XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def grids(data: bytes, is_heading: Callable[[str], object]) -> list[Grid]:
    """Each visible tab of a file. A reader is imported only for its own files, to start quickly."""
    if not data.startswith((ZIP, XLS)):
        from xordoc.classroom.formats import delimited

        return delimited.read(data, is_heading)
    try:
        return _workbook(data)
    except (InputError, MemoryError):
        raise
    except Exception as error:  # the libraries meet a damaged file with errors of every kind
        locked = str(error) == "Workbook is encrypted"
        raise InputError(words.PASSWORD if locked else words.NOT_A_TABLE) from None


def _workbook(data: bytes) -> list[Grid]:
    if data.startswith(XLS):
        from xordoc.classroom.formats import xls

        return xls.read(data)
    from xordoc.classroom.formats import archive, ods

    zipped = archive.Archive(data)
    if "[Content_Types].xml" not in zipped.namelist():
        return ods.read(zipped)
    from xordoc.classroom.formats import xlsx

    return xlsx.read(zipped)


def column_letters(index: int) -> str:
    """As a spreadsheet shows them.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
