"""A square or a triangle in a table, as `Distances`."""

from itertools import islice

import numpy as np

from course_lib.data.checks import at_most
from course_lib.data.distances import MOST_OBJECTS, Distances
from course_lib.data.readers.blocks import Row
from course_lib.data.readers.matrix_layout import MatrixLayout, matrix_layout, no_distances
from course_lib.data.readers.square import (
    Record,
    assemble,
    is_upper,
    lacks_diagonal,
    name_key,
    record,
)
from course_lib.data.readers.table import Table, is_footer, note_skipped, trimmed
from course_lib.i18n import _


def read_matrix(table: Table, header: bool | None, notes: list[str]) -> Distances:
    layout = matrix_layout(table, header, notes)
    if table.most_rows > MOST_OBJECTS:
        at_most(sum(1 for _row in table.rows()) - layout.start, MOST_OBJECTS, _("A distance table"))
    records, footer = _records(table, layout)
    titles, headings = list(layout.titles), _headings(layout, records)
    if layout.header and not header and _is_title(headings, records):
        titles, headings = [*titles, layout.header], []
    if layout.names_at is not None and not headings and lacks_diagonal(records):
        # The row that holds a name alone looked like a title or a remark.
        if is_upper(records) and footer:
            records.append(_lone_name(footer.pop(0)))
        elif titles and not is_upper(records):
            records.insert(0, _lone_name(titles.pop()))
    note_skipped([*titles, *footer], notes)
    return assemble(records, headings, table.mark, notes)


def _records(table: Table, layout: MatrixLayout) -> tuple[list[Record], list[Row]]:
    headings = layout.header[1] if layout.header else []
    records: list[Record] = []
    footer: list[Row] = []
    for line, cells in islice(table.rows(), layout.start, None):
        name = layout.name(cells)
        if is_footer(cells, table) and not (name and name in headings):
            footer.append((line, cells))
        else:
            records.append(record(line, name, layout.body(cells), table.mark))
    if not records:
        raise no_distances()
    return records, footer


def _lone_name(row: Row) -> Record:
    return Record(row[0], " ".join(filter(None, trimmed(row[1]))), np.empty(0), "")


def _headings(layout: MatrixLayout, records: list[Record]) -> list[str]:
    if not layout.header:
        return []
    cells = layout.header[1]
    if layout.names_at is None:
        return list(filter(None, cells))
    corner = layout.name(cells)
    names = {name_key(row.name) for row in records}
    has_corner = not corner or (len(cells) > len(records) and name_key(corner) not in names)
    return trimmed(layout.body(cells if has_corner else ["", *cells]))  # R leaves the corner out


def _is_title(headings: list[str], records: list[Record]) -> bool:
    """Words that name none of the rows, and are not one for each column."""
    count = len(records) + lacks_diagonal(records)
    names = {name_key(row.name) for row in records if row.name}
    if names:
        return len(headings) != count and names.isdisjoint(map(name_key, headings))
    return len(headings) < count
