"""CSV files as Excel saves them in any locale, and as it can safely open them."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.decoding import decode
from course_lib.i18n import _

LARGEST_BYTES = 20_000_000
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Spreadsheet:
    """Every row is as long as the header. Blank rows are left out."""

    header: list[str]
    rows: list[list[str]]
    delimiter: str


def read_spreadsheet(path: Path) -> Spreadsheet:
    if path.stat().st_size > LARGEST_BYTES:
        raise DataError(_("{path} is larger than 20 MB.").format(path=path))
    content = path.read_bytes()
    try:
        text = decode(content)[0].lstrip("\r\n")
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        table = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        header, *rows = (row for row in table if "".join(row).strip())
    except (ValueError, csv.Error):
        raise DataError(_("{path} is not a CSV table. Save it as CSV.").format(path=path)) from None
    width = max(map(len, [header, *rows]))
    header, *rows = (row + [""] * (width - len(row)) for row in [header, *rows])
    return Spreadsheet(header, rows, delimiter)


def as_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> bytes:
    """With a byte-order mark, without which Excel misreads Turkish and Russian letters."""
    text = io.StringIO(newline="")
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def as_text_cell(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return "'" + text if text.lstrip(" ").startswith(FORMULA_STARTS) else text
