"""Lines of text as cells."""

import csv
import re
from collections.abc import Iterator
from itertools import repeat

from course_lib.data.checks import DataError
from course_lib.i18n import _

_BLANK_SEPARATED = re.compile(r'"([^"]*)"|(\S+)')


def split_lines(lines: list[str], delimiter: str, quoted: bool) -> Iterator[list[str]]:
    """`quoted` says whether any line has a quotation mark."""
    if delimiter == " ":
        return map(_split_at_blanks, lines)
    return _split_quoted(lines, delimiter) if quoted else map(str.split, lines, repeat(delimiter))


def _split_at_blanks(line: str) -> list[str]:
    return list(map("".join, _BLANK_SEPARATED.findall(line))) if '"' in line else line.split()


def _split_quoted(lines: list[str], delimiter: str) -> Iterator[list[str]]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        message = _("A cell near row {row} is too long: look for an unclosed quotation mark.")
        raise DataError(message.format(row=reader.line_num)) from None
