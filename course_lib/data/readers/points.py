"""A table with a row for each object, as `Points`."""

import re
from collections.abc import Iterable, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from course_lib.data.checks import DataError, position_of
from course_lib.data.points import Points
from course_lib.data.readers.columns import Column, read_columns
from course_lib.data.readers.numbers import counts_up, not_a_number
from course_lib.data.readers.point_layout import point_layout
from course_lib.data.readers.source import load
from course_lib.data.readers.table import read_table
from course_lib.i18n import _, ngettext

IDENTIFIER = re.compile(
    r"(.*[ _])?(id|no|№|номер)\.?|#|№ ?п/п|index|name|sıra|unnamed: 0", re.IGNORECASE
)
DATES = ("date", "tarih", "дата")  # Excel may save them as counts of days


class ColumnError(DataError):
    """A fault in one of these features, which leaving that feature out would avoid."""

    features: tuple[str, ...] = ()


def read_points(
    source: object,
    encoding: str | None = None,
    columns: Iterable[str] | None = None,
    drop_missing: bool = False,
    *,
    names: str | bool = True,
    header: bool | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    sheet: str | None = None,
) -> Points:
    """Points from a path, bytes, an upload or pasted text. `.notes` says how they were read.

    `columns` are the features; by default, every numeric column. `names` is the column that
    names the objects, True to find it, or False for none. Text stays in `.text_columns`.

    >>> read_points("town;x;y\\nVan;1,5;2\\nMuş;3;4").values.tolist()
    [[1.5, 2.0], [3.0, 4.0]]
    """
    notes: list[str] = []
    table = read_table(load(source, encoding, notes), notes, delimiter, decimal, sheet)
    layout = point_layout(table, header, notes)
    lines, every = read_columns(table, layout, notes)
    wanted = None if columns is None else [_named(name, every) for name in _as_list(columns)]
    taken = {column.name for column in wanted or ()}
    free = [column for column in every if column.name not in taken]
    naming = _named(names, every) if isinstance(names, str) else None
    numbering = _numbering(every, layout.has_header) if names else None
    if names is True:
        numbering = None if numbering and numbering.name in taken else numbering
        distinct = (column for column in free if not column.is_numeric and column.is_distinct)
        naming = next(distinct, numbering)
    others = [column for column in free if column is not naming]
    features = wanted
    if features is None:
        features = [column for column in others if column.is_numeric and column is not numbering]
    if not features:
        raise DataError(_("There is no column of numbers to cluster. Choose some with columns=."))
    try:
        complete = _complete_rows(features, lines, drop_missing, notes)
    except ColumnError as error:
        error.features = tuple(column.name for column in features)
        raise

    def kept(cells: Sequence[str]) -> tuple[str, ...]:
        return tuple(cells if complete.all() else compress(cells, complete.tolist()))

    labels = kept(naming.texts) if naming else None
    if labels is None and not complete.all():  # each object keeps its number
        labels = tuple(map(str, np.flatnonzero(complete) + 1))
    values = np.column_stack([column.values for column in features])[complete]
    points = Points(values, labels, [column.name for column in features])
    text = [column for column in others if not column.is_numeric]
    points.text_columns = {column.name: kept(column.texts) for column in text}
    used = {column.name for column in [*features, *text]}
    unused = [column for column in others if column.name not in used]
    points.notes = (*notes, *_column_notes(points, naming, unused))
    return points


def _as_list(columns: Iterable[str]) -> Iterable[str]:
    return columns if isinstance(columns, Iterable) and not isinstance(columns, str) else [columns]


def _named(name: str, columns: list[Column]) -> Column:
    return columns[position_of(name, [column.name for column in columns])]


def _numbering(columns: list[Column], has_header: bool) -> Column | None:
    """A first column whose numbers only tell the rows apart, as R's row numbers do."""
    first = columns[0]
    if len(columns) == 1 or not first.is_numeric:
        return None
    labelled = IDENTIFIER.fullmatch(first.name) if first.headed else has_header
    return first if labelled and first.is_distinct else None


def _complete_rows(
    features: list[Column], lines: Sequence[int], drop_missing: bool, notes: list[str]
) -> NDArray[np.bool_]:
    def place(column: Column, at: int) -> str:
        return _("“{column}” in row {row}").format(column=column.name, row=lines[at])

    for column in features:
        if (text := np.isinf(column.values)).any():
            at = int(text.argmax())
            fault = not_a_number(place(column, at), column.texts[at], column.table.mark)
            raise ColumnError(
                _("{fault} Or leave the column out with columns=.").format(fault=fault)
            )
    gaps = np.array([np.isnan(column.values) for column in features])
    incomplete = np.flatnonzero(gaps.any(axis=0))
    count = len(incomplete)
    if count == len(lines):
        emptiest = features[int(gaps.sum(axis=1).argmax())]
        message = _("Every row has a missing value. Leave out “{column}” with columns=.")
        raise ColumnError(message.format(column=emptiest.name))
    if count and not drop_missing:
        at = int(incomplete[0])
        column = features[int(gaps[:, at].argmax())]
        message = ngettext(
            "{place} is missing (“{value}”). Fill it in, or leave out {count} incomplete row "
            "with drop_missing=True.",
            "{place} is missing (“{value}”). Fill it in, or leave out {count} incomplete rows "
            "with drop_missing=True.",
            count,
        )
        raise ColumnError(
            message.format(place=place(column, at), value=column.texts[at], count=count)
        )
    if count:
        note = ngettext(
            "Left out {count} row with missing values: row {rows}.",
            "Left out {count} rows with missing values: rows {rows}.",
            count,
        )
        notes.append(
            note.format(count=count, rows=_first_few(np.array(lines)[incomplete].tolist()))
        )
    return np.asarray(~gaps.any(axis=0))


def _column_notes(points: Points, naming: Column | None, unused: list[Column]) -> list[str]:
    count, width = points.values.shape
    shape = ngettext("{count} object, with {features}.", "{count} objects, with {features}.", count)
    notes = [shape.format(count=count, features=_first_few(points.features))]
    if naming:
        notes.append(_("The names are from “{column}”.").format(column=naming.name))
    if points.text_columns:
        note = _("Set aside, as they do not hold numbers: {columns}.")
        notes.append(note.format(columns=_first_few(list(points.text_columns))))
    if unused:
        notes.append(_("Not used: {columns}.").format(columns=_first_few([c.name for c in unused])))
    if count > 4 and counts_up(points.values[:, 0]):
        note = _(
            "“{column}” only counts the rows. If it is no feature, leave it out with columns=."
        )
        notes.append(note.format(column=points.features[0]))
    for feature in points.features:
        if feature.lower() in DATES:
            note = _("“{column}” may hold dates. If it is no feature, leave it out with columns=.")
            notes.append(note.format(column=feature))
    if count == width > 2 and not points.values.diagonal().any():
        notes.append(_("This looks like a distance table. If it is, read it as distances."))
    return notes


def _first_few(items: Sequence[object], most: int = 20) -> str:
    return ", ".join([*map(str, items[:most]), *["…"] * (len(items) > most)])
