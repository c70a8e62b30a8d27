"""Rows of a square or of a triangle, put in their places in a distance table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from course_lib.data.checks import DataError, Floats, checked_names, default_names
from course_lib.data.distances import Distances
from course_lib.data.readers.numbers import not_a_number, numbers
from course_lib.i18n import _, ngettext


@dataclass(frozen=True)
class Record:
    """One row of distances, NaN where missing. `typo` is its first cell that is no number."""

    line: int
    name: str
    values: Floats
    typo: str


def record(line: int, name: str, cells: Sequence[str], mark: str) -> Record:
    values = numbers(cells, mark)
    text, given = np.flatnonzero(np.isinf(values)), np.flatnonzero(~np.isnan(values))
    end = given[-1] + 1 if len(given) else 0
    return Record(line, name, values[:end], cells[text[0]] if len(text) else "")


def lacks_diagonal(records: Sequence[Record]) -> bool:
    """Whether these are a triangle with neither a diagonal nor an empty row."""
    if is_upper(records) and len(records[-1].values):
        edge = np.array([_packed(row)[0] for row in records])
    elif [len(row.values) for row in records] == list(range(1, len(records) + 1)):
        edge = np.array([row.values[-1] for row in records])
    else:
        return False
    similarities = (edge == 1).all() and all(np.nanmax(row.values) <= 1 for row in records)
    return bool(2 * np.count_nonzero(edge) > len(edge) and not similarities)


def assemble(
    records: Sequence[Record], header: Sequence[str], mark: str, notes: list[str]
) -> Distances:
    """Records without names are in the header's order, or are named A, B, C."""
    rows = [row.name for row in records] if any(row.name for row in records) else []
    upper = is_upper(records)
    if rows and header:
        names, columns = _matched(rows, list(header), notes)
        upper = upper and rows == names[: len(rows)]
    else:
        short = lacks_diagonal(records)
        names = rows or list(header or default_names(len(records) + short))
        if len(names) != len(records) + short:
            raise _not_square(len(records), len(names) if header else len(records) + short)
        columns, rows = names, rows or (names[1:] if short and not upper else names)
    position = {name: at for at, name in enumerate(checked_names(names, len(names), "names"))}
    widest = max(len(row.values) for row in records)
    if widest < len(names) - 1 or (widest < len(names) and _is_block(records) and not upper):
        raise _not_square(len(records), widest)
    places = np.array([position[name] for name in columns])
    square = np.full((len(names), len(names)), np.nan)
    for name, row in zip(rows, records, strict=False):
        values = _packed(row) if upper else row.values
        if len(values) > len(places):
            if _is_block(records):
                raise _not_square(len(records), widest)
            message = _("Row {row} has {count} values, but the table has only {width} columns.")
            raise DataError(message.format(row=row.line, count=len(values), width=len(places)))
        at = places[len(places) - len(values) :] if upper else places[: len(values)]
        if row.typo:
            column = names[at[np.isinf(values).argmax()]]
            place = _("{first}–{second} in row {row}").format(
                first=name, second=column, row=row.line
            )
            raise DataError(not_a_number(place, row.typo, mark))
        square[position[name], at] = values
    notes.append(_shape(square, names))
    return completed(square, names, notes)


def completed(square: Floats, names: Sequence[str], notes: list[str]) -> Distances:
    """Each missing entry is its mirror's, and a missing diagonal is zero."""
    if len(names) < 2:
        raise DataError(_("A distance table needs at least 2 objects."))
    np.fill_diagonal(square, np.nan_to_num(square.diagonal()))
    if (gaps := np.isnan(square)).any():
        square[gaps] = square.T[gaps]
        if (gaps := np.isnan(square)).any():
            first, second = (names[at] for at in divmod(int(gaps.argmax()), len(names)))
            message = _("{first}–{second} is missing: fill it in or leave one of the two out.")
            raise DataError(message.format(first=first, second=second))
    distances = Distances(square, names)
    size = ngettext("{count} object.", "{count} objects.", len(names))
    distances.notes = (*notes, size.format(count=len(names)))
    return distances


def name_key(name: str) -> str:
    """What two spellings of one name share. R writes “New York” as “New.York”."""
    lower = name.replace("İ", "i").lower().replace("ı", "i")
    return "".join(filter(str.isalnum, lower)) or name


def _packed(row: Record) -> Floats:
    return row.values[np.isnan(row.values).argmin() :] if len(row.values) else row.values


def is_upper(records: Sequence[Record]) -> bool:
    lengths = [len(_packed(row)) for row in records]
    return len(records) > 1 and lengths[-1] <= 1 and bool((np.diff(lengths) == -1).all())


def _is_block(records: Sequence[Record]) -> bool:
    return len(records) > 1 and len({len(row.values) for row in records}) == 1


def _not_square(rows: int, columns: int) -> DataError:
    message = _(
        "A distance table is a square or a triangle, but this one is {rows}×{columns}. "
        "Look for a missing row or name. If its rows are points, use read_points."
    )
    return DataError(message.format(rows=rows, columns=columns))


def _matched(rows: list[str], header: list[str], notes: list[str]) -> tuple[list[str], list[str]]:
    """All the names in order, and the name of each column."""
    checked_names(rows, len(rows), _("the first column"))
    spelled = (
        {name_key(name): name for name in rows}
        if len(set(map(name_key, rows))) == len(rows)
        else {}
    )
    columns = [spelled.get(name_key(name), name) for name in header]
    checked_names(columns, len(columns), _("the header"))
    if set(rows) == set(columns):
        if rows != columns:
            notes.append(_("The columns are in another order than the rows: matched by name."))
        return rows, columns
    if len(rows) == len(columns) > 1 and set(rows).isdisjoint(columns):
        notes.append(_("The header shares no name with the rows: matched by position."))
        return rows, rows
    if columns[1:] in (rows, rows[:-1]):  # a lower triangle without its empty first row
        return [columns[0], *rows], columns
    if rows[1:] in (columns, columns[:-1]):
        return [rows[0], *columns], columns
    if columns[:-1] == rows or rows[:-1] == columns:
        return max(rows, columns, key=len), columns
    if set(rows).isdisjoint(columns):
        raise _not_square(len(rows), len(columns))
    odd = sorted(set(rows) ^ set(columns))[:4]
    message = _("The rows and the columns must have the same names. Only one has: {names}.")
    raise DataError(message.format(names=", ".join(odd)))


def _shape(square: Floats, names: Sequence[str]) -> str:
    """Say which half is given. A half of zeros is padding, and is emptied."""
    below = np.tri(len(square), k=-1, dtype=bool)
    gaps = np.isnan(square)
    filled = ~gaps & (square != 0)
    for half, words in ((below, _("A lower triangle")), (below.T, _("An upper triangle"))):
        if (gaps | ~half.T).all():
            return _("{shape} of distances.").format(shape=words)
        if len(square) > 2 and (filled & half).any() and not (filled & half.T).any():
            square[half.T] = np.nan
            return _("{shape} of distances; the other half is zeros.").format(shape=words)
    np.fill_diagonal(gaps, False)
    if not gaps.any():
        return _("A square table of distances.")
    first, second = (names[at] for at in divmod(int(gaps.argmax()), len(names)))
    note = _("Empty cells, such as {first}–{second}, were filled from across the diagonal.")
    return note.format(first=first, second=second)
