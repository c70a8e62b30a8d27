"""Where a square or a triangle begins in a table, and where its names are."""

from dataclasses import dataclass

import numpy as np

from course_lib.data.checks import DataError, Floats, at_most
from course_lib.data.distances import MOST_OBJECTS
from course_lib.data.readers.blocks import Row
from course_lib.data.readers.numbers import counts_up
from course_lib.data.readers.table import Table, is_remark
from course_lib.i18n import _

NAME_COLUMNS = 2  # a row number and a name


@dataclass(frozen=True)
class MatrixLayout:
    titles: list[Row]
    header: Row | None
    names_at: int | None  # the column of names
    numbers_at: int  # the first column of distances
    aside: list[int]  # later columns that hold text

    @property
    def start(self) -> int:
        return len(self.titles) + (self.header is not None)

    def name(self, cells: list[str]) -> str:
        if self.names_at is None or self.names_at >= len(cells):
            return ""
        return " ".join(cells[self.names_at].split())

    def body(self, cells: list[str]) -> list[str]:
        """A row's cells that hold distances."""
        if self.aside:
            cells = [cell for at, cell in enumerate(cells) if at not in self.aside]
        return cells[self.numbers_at :]


def matrix_layout(table: Table, header: bool | None, notes: list[str]) -> MatrixLayout:
    head = table.head
    at_most(max(len(c) for _l, c in head) - NAME_COLUMNS, MOST_OBJECTS, _("A distance table"))
    first = _first_data_row(table, head)
    margin = min(_indent(cells) for _line, cells in head[first:])
    # In a triangle, the first name may stand alone between the header and the first number.
    at = next((at for at in reversed(range(first)) if _is_header(table, head, at)), None)
    numbered = at is None and (
        header or _is_numbered(table, [c[margin:] for _l, c in head[first:]])
    )
    at = None if header is False else first if numbered else at
    titles, top = (head[:first], None) if at is None else (head[:at], head[at])
    rows = [cells for _line, cells in head[first + (at == first) :] if table.has_number(cells)]
    if not rows:
        raise no_distances()
    width = max(map(len, rows)) + 1
    values = np.array([table.numbers(cells + [""] * (width - len(cells))) for cells in rows])
    text = np.flatnonzero(np.isinf(values).mean(axis=0) > 0.5).tolist()
    text = [
        c for c in text if c == margin or (len(rows) > 1 and not np.isfinite(values[:, c]).any())
    ]
    names_at = text[0] if text else None
    if top and not text and _numbers_are_names(values[:, margin:], top[1][margin:], at == first):
        names_at = margin
    if names_at == margin + 1:
        notes.append(_("The first column only numbers the rows, and is set aside."))
    numbers_at = (
        names_at + 1 if names_at is not None and names_at in (margin, margin + 1) else margin
    )
    for column in text[1:]:
        note = _("Column {number} is set aside, as it does not hold numbers.")
        notes.append(note.format(number=column + 1))
    return MatrixLayout(titles, top, names_at, numbers_at, [c for c in text if c >= numbers_at])


def no_distances() -> DataError:
    message = _('There are no distances here. If the cells are not split, give delimiter=";".')
    return DataError(message)


def _indent(cells: list[str]) -> int:
    return next(at for at, cell in enumerate(cells) if cell)


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _first_data_row(table: Table, head: list[Row]) -> int:
    """The first row that is mostly numbers, unless a header follows it, as after “Table 1”."""
    numeric = []
    for at, (_line, cells) in enumerate(head):
        values = table.numbers(cells[_indent(cells) :])
        if np.isfinite(values).sum() > np.isinf(values[NAME_COLUMNS:]).sum():
            numeric.append(at)
        elif not np.isfinite(values).any() and _filled(cells) > 2 and _is_header(table, head, at):
            numeric = [] if len(head) - at > len(numeric) + 1 else numeric
    if not numeric:
        raise no_distances()
    return numeric[0]


def _is_header(table: Table, head: list[Row], at: int) -> bool:
    """Whether a row of words is about as wide as the rows below it."""
    cells = head[at][1]
    below = [row for _line, row in head[at + 1 :] if table.has_number(row)]
    words = np.isinf(table.numbers(cells[_indent(cells) + 1 :])).any()
    return bool(below and words and len(cells) >= max(map(len, below)) - 2) and not (
        is_remark(cells)
    )


def _is_numbered(table: Table, rows: list[list[str]]) -> bool:
    """Whether the first row, although it holds numbers, names the columns."""
    top, *others = rows
    corner = table.numbers(top[:1])[0]
    names = top if np.isfinite(corner) else top[1:]
    firsts = [cells[0] for cells in others]
    if (
        any(len(set(cells)) < len(cells) for cells in (names, firsts))
        or not names[1:]
        or not others
    ):
        return False
    in_order = counts_up(table.numbers(names))
    if corner == 0:  # a diagonal, unless the columns are numbered from 0
        return in_order and table.numbers(firsts[:1])[0] == 0
    if in_order and np.isfinite(corner):
        return True
    if np.isnan(corner) and not in_order:  # or a table without names whose diagonal is empty
        diagonal = [(cells[at:] or [""])[0] for at, cells in enumerate(others, 1)]
        if not table.has_number(diagonal):
            return False
    return set(firsts[:-1]) <= set(names) and all(firsts) and firsts[0] in names


def _numbers_are_names(values: Floats, headings: list[str], numbered: bool) -> bool:
    """Whether a first column of numbers, under a header, names the rows."""
    corner, first, second = "".join(headings[:1]), values[0, 0], values[0, 1]
    if numbered and corner.isdigit():  # the header has no corner: R's, or one with no names below
        return bool(first != 0 and np.isfinite(first))
    return numbered or not corner or bool(np.isfinite(first) and first != 0 and second == 0)
