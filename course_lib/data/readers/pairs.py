"""A list of pairs: two names and their distance on each row."""

from array import array
from functools import cache
from itertools import chain, compress, islice

import numpy as np

from course_lib.data.checks import DataError, at_most
from course_lib.data.distances import MOST_OBJECTS, Distances
from course_lib.data.readers.blocks import Row, blocks, by_column
from course_lib.data.readers.numbers import not_a_number
from course_lib.data.readers.square import completed
from course_lib.data.readers.table import Table, is_remark, note_skipped, trimmed
from course_lib.i18n import _

PANDAS_HEADER = ["", "", "0"]  # of frame.stack().to_csv()


def pairs_begin(table: Table) -> tuple[int, int] | None:
    """The row and the column at which a list of pairs begins; None for any other table."""
    head = [cells for _line, cells in table.head]
    rows = [
        at
        for at, cells in enumerate(head)
        if len(cells) > 2 and table.has_number(cells[-1:]) and (at or cells != PANDAS_HEADER)
    ]
    width = min((len(head[at]) for at in rows), default=0)
    usual = [at for at in rows if len(head[at]) == width]
    if len(usual) <= len(rows) / 2:
        return None
    column, start, rows = width - 3, rows[0], usual
    values = np.array([table.numbers(head[at][column:]) for at in rows])
    if any(cell for at in rows for cell in head[at][1:column]):
        return None
    if np.isfinite(values[:, 1]).mean() < 0.5:
        found = all(head[at][column] and head[at][column + 1] for at in rows)
        found = found and bool(np.isinf(values[:, :2]).any())
    else:  # numbered objects, and not a 3×3 table
        numbered = np.isfinite(values[:, :2]).all() and (values[:, :2] % 1 == 0).all()
        few = len(np.unique(values[:, :2])) == 3
        found = bool(numbered and len(rows) > 2 and (len(rows) > 4 or few))
        found = found and not column and bool(values[-3:].diagonal().any())
    return (start, column) if found else None


def read_pairs(table: Table, start: int, column: int, notes: list[str]) -> Distances:
    rows = table.rows()
    skipped = list(islice(rows, start))
    if skipped and len(trimmed(skipped[-1][1])) == column + 3:
        line, cells = skipped.pop()
        note = _("Row {row} is the header: {headings}.")
        notes.append(
            note.format(row=line, headings=", ".join(filter(None, trimmed(cells[column:]))))
        )
    position: dict[str, int] = {}

    @cache
    def position_of(cell: str) -> int:
        at = position.setdefault(" ".join(cell.split()), len(position))
        at_most(len(position), MOST_OBJECTS, _("A distance table"))
        return at

    ends, lines, distances = array("q"), array("q"), array("d")
    for block in blocks(rows):
        first_names, second_names, texts, *extra = by_column(block, column + 3)[column:]
        values = table.numbers(texts)
        is_odd = ~np.isfinite(values)
        if "".join(chain(*extra)).strip() or not all(map(str.strip, first_names + second_names)):
            is_odd[:] = True
        is_pair = [True] * len(block)
        for at in np.flatnonzero(is_odd).tolist():
            if np.isfinite(values[at]) or not is_remark(block[at][1]):
                _check_pair(block[at], column, values[at], table.mark)
            else:
                is_pair[at] = False
                skipped.append(block[at])
        pairs = compress(zip(first_names, second_names, strict=True), is_pair)
        ends.extend(map(position_of, chain.from_iterable(pairs)))
        lines.extend(compress([line for line, _cells in block], is_pair))
        distances.extend(compress(values.tolist(), is_pair))
    names, (firsts, seconds) = list(position), np.array(ends).reshape(-1, 2).T
    square = np.full((len(names), len(names)), np.nan)
    square[firsts, seconds] = given = np.array(distances)
    if (differs := (square[firsts, seconds] != given) & ~np.isnan(given)).any():
        at = int(differs.argmax())
        message = _("{first}–{second} in row {row} is given again with another value: keep one.")
        raise DataError(
            message.format(first=names[firsts[at]], second=names[seconds[at]], row=lines[at])
        )
    note_skipped(skipped, notes)
    notes.append(_("A list of pairs."))
    return completed(square, names, notes)


def _check_pair(row: Row, column: int, value: float, mark: str) -> None:
    line, cells = row
    first, second, cell, *extra = [*trimmed(cells[column:]), "", "", ""]
    if not first or not second or any(extra):
        raise DataError(_("Row {row} must hold two names and a distance.").format(row=line))
    if np.isinf(value):
        place = _("{first}–{second} in row {row}").format(first=first, second=second, row=line)
        raise DataError(not_a_number(place, cell, mark))
