"""A path, bytes, an upload or pasted text, as text or as the bytes of a workbook."""

import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.decoding import decode
from course_lib.i18n import _

LARGEST_MEGABYTES = 500
ZIP_START, OLD_EXCEL_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNESCAPED_WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\\x07-\r][^,;]*\.[A-Za-z]{2,5}")


def load(source: object, encoding: str | None, notes: list[str]) -> str | bytes:
    """Text with plain line ends. Only a workbook comes back as bytes."""
    content = content_of(source)
    _check_size(len(content))
    if isinstance(content, bytes):
        if content.startswith(ZIP_START):
            return content
        if content.startswith(OLD_EXCEL_START):
            message = _("This is an old .xls file, or has a password. Save it as .xlsx or CSV.")
            raise DataError(message)
        content, encoding = decode(content, encoding)
        notes.append(_("Encoding: {encoding}.").format(encoding=encoding))
    if "\0" in content:
        message = _('This is not plain text. Save it as CSV or .xlsx, or try encoding="utf-16-le".')
        raise DataError(message)
    if "\r" in content:
        content = content.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", content.lstrip("\ufeff").rstrip("\x1a"))


def content_of(source: object) -> str | bytes:
    if isinstance(source, str) and "\n" in source and not UNESCAPED_WINDOWS_PATH.fullmatch(source):
        return source
    if isinstance(source, str | os.PathLike):
        return _file(os.fsdecode(source).strip('"'))  # Explorer's “Copy as path” adds quotes
    if isinstance(source, bytes | bytearray | memoryview):
        return bytes(source)
    upload = getattr(source, "value", source)
    if isinstance(upload, tuple | list) and all(isinstance(file, Mapping) for file in upload):
        if len(upload) != 1:
            message = _("The upload holds {count} files: choose exactly one.")
            raise DataError(message.format(count=len(upload)))
        upload = upload[0]
    if isinstance(upload, Mapping) and "content" in upload:
        return content_of(upload["content"])
    raise DataError(_("Give a file's path, its bytes, an upload, or a table as text."))


def _file(name: str) -> bytes:
    try:
        path = Path(name).expanduser()
        _check_size(path.stat().st_size)
        return path.read_bytes()
    except DataError:
        raise
    except PermissionError:
        message = _("“{path}” cannot be opened. If it is open in Excel, close it there.")
    except (OSError, ValueError, RuntimeError):
        message = (
            _("There is no file “{path}”. Check the name and the folder.")
            if name.isprintable()
            else _('There is no file {path!r}. Put r before a Windows path: r"C:\\data\\a.csv".')
        )
    raise DataError(message.format(path=name[:300]))


def _check_size(size: int) -> None:
    if size > LARGEST_MEGABYTES * 1_000_000:
        message = _("This is larger than {limit} MB: use a sample.")
        raise DataError(message.format(limit=LARGEST_MEGABYTES))
