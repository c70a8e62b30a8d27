"""The body of a table of points, column by column."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, zip_longest

import numpy as np

from course_lib.data.checks import DataError, Floats, at_most
from course_lib.data.points import MOST_POINTS
from course_lib.data.readers.numbers import OTHER_MARK, numbers
from course_lib.data.readers.point_layout import Layout
from course_lib.data.readers.table import Row, Table, is_footer, note_skipped, trimmed
from course_lib.i18n import Counted, _

MOST_CELLS = 20_000_000
SAMPLED_CELLS = 1_000  # a column with no number among these is text


@dataclass(frozen=True)
class Column:
    name: str
    headed: bool
    cells: tuple[str, ...]
    table: Table

    @cached_property
    def values(self) -> Floats:
        return self.table.numbers(self.cells)

    @cached_property
    def texts(self) -> tuple[str, ...]:
        return tuple(map(str.strip, self.cells))

    @cached_property
    def is_numeric(self) -> bool:
        """Whether numbers are at least as many as words, which are then typing mistakes."""
        sample = self.cells[:: len(self.cells) // SAMPLED_CELLS + 1]
        if np.isinf(self.table.numbers(sample)).all():
            return bool(np.isfinite(numbers(sample, OTHER_MARK[self.table.mark])).all())
        return bool(np.isfinite(self.values).sum() >= max(np.isinf(self.values).sum(), 1))

    @cached_property
    def is_distinct(self) -> bool:
        return all(self.texts) and len(set(self.texts)) == len(self.texts)


def read_columns(
    table: Table, layout: Layout, notes: list[str]
) -> tuple[tuple[int, ...], list[Column]]:
    """The file's number of each row, and the columns that hold anything."""
    width = len(layout.headings)
    most_rows = min(MOST_POINTS, MOST_CELLS // width)
    what = Counted("A table of {count} columns").format(count=width)
    if table.most_rows > most_rows:
        at_most(sum(1 for _row in table.rows()) - layout.start, most_rows, what)
    with _no_garbage_collection():
        rows = list(islice(table.rows(), layout.start, None))
        footer: list[Row] = []
        while len(rows) > 1 and is_footer(rows[-1][1], table):
            footer.insert(0, rows.pop())
        note_skipped(footer, notes)
        if not rows:
            raise DataError(_("The table is empty: give at least one row of numbers."))
        for line, cells in rows:
            if len(cells) > width and len(trimmed(cells)) > width:
                message = _(
                    "Row {row} has {count} cells, but the table has {width} columns. "
                    "Look for a separator inside a name or a number."
                )
                raise DataError(message.format(row=line, count=len(trimmed(cells)), width=width))
        lines = tuple(line for line, _cells in rows)
        by_column = list(
            islice(zip_longest(*(cells for _line, cells in rows), fillvalue=""), width)
        )
        del rows
    by_column += [("",) * len(lines)] * (width - len(by_column))
    columns: dict[str, Column] = {}
    for at, (heading, column) in enumerate(zip(layout.headings, by_column, strict=True), 1):
        name = heading or _("column {number}").format(number=at)
        if name in columns:
            raise DataError(_("Two columns are named “{name}”: rename one.").format(name=name))
        if heading or any(map(str.strip, column)):
            columns[name] = Column(name, bool(heading), column, table)
    return lines, list(columns.values())


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Collecting among a million new rows, none of them garbage, doubles the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
