"""Delimited text or a sheet, as rows of cells. Rows are split on demand, to spare memory."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from course_lib.data.checks import DataError, Floats, one_of
from course_lib.data.readers.blocks import Row
from course_lib.data.readers.decimal_mark import decimal_mark
from course_lib.data.readers.delimiter import DELIMITERS, delimiter_name, sniffed
from course_lib.data.readers.numbers import number, numbers
from course_lib.data.readers.splitting import split_lines
from course_lib.data.readers.workbook import sheet_rows
from course_lib.i18n import _

USUAL_MARK = {",": ".", " ": ".", "|": ".", ";": ","}  # tabs come from Excel in any locale
HEAD_ROWS = 40  # the layout of a table is judged from these
MOST_LINES = 5_000_000
TOTALS = frozenset(["total", "totals", "sum", "toplam", "genel toplam", "итого", "всего", "сумма"])

_EXCEL_HINT = re.compile(r"sep=(.)")


@dataclass(frozen=True)
class Table:
    rows: Callable[[], Iterator[Row]]  # those that hold anything
    mark: str
    most_rows: int  # an upper bound that costs no pass over the rows

    @cached_property
    def head(self) -> list[Row]:
        return [(line, trimmed(cells)) for line, cells in islice(self.rows(), HEAD_ROWS)]

    def numbers(self, cells: Sequence[str]) -> Floats:
        return numbers(cells, self.mark)

    def has_number(self, cells: Sequence[str]) -> bool:
        return any(math.isfinite(number(cell, self.mark)) for cell in cells)


def read_table(
    content: str | bytes,
    notes: list[str],
    delimiter: str | None,
    decimal: str | None,
    sheet: str | None,
) -> Table:
    if isinstance(content, bytes):
        table = _from_workbook(content, notes, decimal, sheet)
    else:
        table = _from_text(content, notes, delimiter, decimal)
    if next(table.rows(), None) is None:
        raise DataError(_("The table is empty: give at least one row of numbers."))
    if table.mark == ",":
        notes.append(_("The decimal mark is a comma."))
    return table


def lines_of(text: str) -> list[str]:
    if text.count("\n") > MOST_LINES:
        message = _("This has more than {limit} lines: use a sample.")
        raise DataError(message.format(limit=MOST_LINES))
    return text.split("\n")


def trimmed(cells: Iterable[str]) -> list[str]:
    """Without stray blanks, and without the empty cells at the end."""
    texts = [" ".join(cell.split()) for cell in cells]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def is_remark(cells: Sequence[str]) -> bool:
    """Whether a row reads as a comment, such as “Source: …”."""
    first, *others = islice(filter(None, map(str.strip, cells)), 2)
    labelled = first.startswith(("# ", "```")) or first.endswith(":")
    return labelled or (not others and (":" in first or first.count(" ") >= 2))


def is_footer(cells: Sequence[str], table: Table) -> bool:
    """Whether a row below the data is a total or a comment."""
    first = next(filter(None, map(str.strip, cells)))
    if first.lower().rstrip(":") in TOTALS:
        return True
    return is_remark(cells) and not table.has_number(cells)


def note_skipped(rows: Iterable[Row], notes: list[str]) -> None:
    for line, cells in rows:
        note = _("Row {row} is not part of the table: “{text}”.")
        notes.append(note.format(row=line, text=" ".join(filter(None, trimmed(cells)))[:60]))


def _from_workbook(
    content: bytes, notes: list[str], decimal: str | None, sheet: str | None
) -> Table:
    stored = sheet_rows(content, sheet, notes)
    texts = ((line, [cell for cell in row if isinstance(cell, str)]) for line, row in stored)
    mark = decimal_mark(texts, decimal, None)

    def written(cell: object) -> str:
        if isinstance(cell, float):
            return repr(cell).replace(".", mark)
        return "" if cell is None else str(cell)

    def rows() -> Iterator[Row]:
        return _filled((line, list(map(written, row))) for line, row in stored)

    return Table(rows, mark, len(stored))


def _from_text(text: str, notes: list[str], delimiter: str | None, decimal: str | None) -> Table:
    lines = lines_of(text)
    if hint := _EXCEL_HINT.fullmatch(lines[0]):
        delimiter, lines[0] = delimiter or hint[1], ""
    chosen = one_of(sniffed(lines) if delimiter is None else delimiter, "delimiter", DELIMITERS)
    notes.append(_("Cells are separated by {name}.").format(name=delimiter_name(chosen)))

    quoted = '"' in text

    def rows() -> Iterator[Row]:
        return _filled(enumerate(split_lines(lines, chosen, quoted), 1))

    has_marks = "." in text or ("," in text and (quoted or chosen != ","))
    mark = decimal_mark(rows() if has_marks else [], decimal, USUAL_MARK.get(chosen))
    return Table(rows, mark, len(lines))


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if row[1] and (row[1][0].strip() or "".join(row[1]).strip()))
