"""The body of a table of points, column by column."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

import numpy as np

from course_lib.data.checks import DataError, Floats, at_most
from course_lib.data.points import MOST_POINTS
from course_lib.data.readers.blocks import Row, blocks, by_column
from course_lib.data.readers.numbers import OTHER_MARK, numbers
from course_lib.data.readers.point_layout import Layout
from course_lib.data.readers.table import Table, is_footer, note_skipped, trimmed
from course_lib.i18n import Counted, _

MOST_CELLS = 20_000_000
SAMPLED_CELLS = 1_000  # a column with words and no number among these is text


@dataclass(frozen=True)
class Column:
    name: str
    headed: bool
    pieces: list[str]  # the cells of each block, joined to spare memory
    table: Table

    @cached_property
    def values(self) -> Floats:
        return np.concatenate([self.table.numbers(piece.split("\0")) for piece in self.pieces])

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(map(str.strip, "\0".join(self.pieces).split("\0")))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether numbers are at least as many as words, which are then typing mistakes."""
        if not self.table.has_number([self.pieces[0].partition("\0")[0]]):
            sample = self.texts[:: len(self.texts) // SAMPLED_CELLS + 1]
            values = self.table.numbers(sample)
            if np.isinf(values).any() and not np.isfinite(values).any():
                return bool(np.isfinite(numbers(sample, OTHER_MARK[self.table.mark])).all())
        return bool(np.isfinite(self.values).sum() >= max(np.isinf(self.values).sum(), 1))

    @cached_property
    def is_distinct(self) -> bool:
        return all(self.texts) and len(set(self.texts)) == len(self.texts)


def read_columns(
    table: Table, layout: Layout, notes: list[str]
) -> tuple[Sequence[int], list[Column]]:
    """The file's number of each row, and the columns that hold anything."""
    width = len(layout.headings)
    most_rows = min(MOST_POINTS, MOST_CELLS // width)
    what = Counted("A table of {count} columns").format(count=width)
    if table.most_rows > most_rows:
        at_most(sum(1 for _row in table.rows()) - layout.start, most_rows, what)
    lines = array("q")
    pieces: list[list[str]] = [[] for _heading in layout.headings]
    for block in _body(table, layout, notes):
        cells_by_column = by_column(block, width)
        if any("".join(cells).strip() for cells in cells_by_column[width:]):
            raise _too_wide(block, width)
        lines.extend([line for line, _cells in block])
        for column, cells in zip(pieces, cells_by_column, strict=False):
            column.append("\0".join(cells))
    if not lines:
        raise DataError(_("The table is empty: give at least one row of numbers."))
    columns: dict[str, Column] = {}
    for at, (heading, column) in enumerate(zip(layout.headings, pieces, strict=True), 1):
        name = heading or _("column {number}").format(number=at)
        if name in columns:
            raise DataError(_("Two columns are named “{name}”: rename one.").format(name=name))
        if heading or any(piece.replace("\0", "").strip() for piece in column):
            columns[name] = Column(name, bool(heading), column, table)
    return lines, list(columns.values())


def _body(table: Table, layout: Layout, notes: list[str]) -> Iterator[list[Row]]:
    """The rows of data in blocks, without the totals and remarks that end the table."""
    footer: list[Row] = []
    for at, block in enumerate(blocks(islice(table.rows(), layout.start, None))):
        end, least = len(block), 0 if at else 1  # the very first row is data
        while end > least and is_footer(block[end - 1][1], table):
            end -= 1
        if end:
            yield footer + block[:end]
            footer = []
        footer += block[end:]
    note_skipped(footer, notes)


def _too_wide(block: list[Row], width: int) -> DataError:
    counts = ((line, len(trimmed(cells))) for line, cells in block)
    line, count = next((line, count) for line, count in counts if count > width)
    message = _(
        "Row {row} has {count} cells, but the table has {width} columns. "
        "Look for a separator inside a name or a number."
    )
    return DataError(message.format(row=line, count=count, width=width))
