"""Where a table of points begins, and what its columns are called."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from course_lib.data.checks import DataError, Floats
from course_lib.data.readers.blocks import Row
from course_lib.data.readers.numbers import counts_up
from course_lib.data.readers.table import Table, note_skipped
from course_lib.i18n import _

MOST_TITLE_ROWS = 12
YEARS = range(1900, 2101)


@dataclass(frozen=True)
class Layout:
    start: int  # how many rows stand above the data
    headings: list[str]  # one for each column; blank where the file gives none
    has_header: bool


def point_layout(table: Table, header: bool | None, notes: list[str]) -> Layout:
    head = table.head
    widths = Counter(len(cells) for _line, cells in head if table.has_number(cells))
    if not widths:
        raise DataError(
            _('No column holds numbers. If the cells are not split, give delimiter=";".')
        )
    width = max(widths, key=lambda length: (widths[length], length))
    values = np.array([table.numbers((cells + [""] * width)[:width]) for _line, cells in head])
    later = values[len(values) // 2 :]
    numeric = np.isfinite(later).sum(axis=0) >= np.maximum(np.isinf(later).sum(axis=0), 1)
    numeric = numeric if numeric.any() else np.isfinite(values).any(axis=0)
    finite, text = (test(values[:, numeric]).sum(axis=1) for test in (np.isfinite, np.isinf))
    wide = np.array([len(cells) >= width - 1 for _line, cells in head])
    first = int(np.argmax(wide & (finite > 0) & (finite >= text)))
    above = [at for at in range(min(first, MOST_TITLE_ROWS)) if text[at] and wide[at]]
    # The header is the row that names the most columns; of several, the nearest to the data.
    at = max(above, key=lambda at: (text[at], len(head[at][1]) <= width, at), default=None)
    # Directly below a header, a row of words is units or mistyped data, and must be named.
    while at and at - 1 in above and text[at - 1] == text[at] and _adjoin(head[at - 1], head[at]):
        at -= 1
    if at is not None and 2 * text[at] < numeric.sum():
        at = None
    if at is None:
        unmeasured = np.array([len(cells) == width > 1 for _line, cells in head]) & (text == 0)
        at = next(at for at in range(first + 1) if finite[at] or unmeasured[at] or at == first)
        if header is None:
            if at:
                _refuse_short_header(head[at - 1], head[at])
            header = _is_numeric_header(head[at:], values[at:, numeric], width)
        start = at + header
    else:
        header, start = header is not False, at + 1
    note_skipped(head[: start - header], notes)
    headings = head[at][1] if header else []
    if header and len(headings) == width - 1 and headings[0]:  # R leaves out the corner
        headings = ["", *headings]
    width = max([width, len(headings), *([] if header else (len(c) for _l, c in head[start:]))])
    if not header:
        notes.append(_("There is no header row. If there is one, give header=True."))
    return Layout(start, headings + [""] * (width - len(headings)), header)


def _refuse_short_header(upper: Row, lower: Row) -> None:
    """As when commas both separate the cells and mark the decimals."""
    if upper[0] + 1 == lower[0] and 1 < sum(map(bool, upper[1])) < len(lower[1]):
        message = _(
            "Row {row} has {count} cells, but the next has {width}. Look for a separator inside "
            "a number. If row {row} is only a title, give header=False."
        )
        raise DataError(message.format(row=upper[0], count=len(upper[1]), width=len(lower[1])))


def _adjoin(upper: Row, lower: Row) -> bool:
    return upper[0] + 1 == lower[0] and len(upper[1]) == len(lower[1])


def _is_numeric_header(rows: list[Row], values: Floats, width: int) -> bool:
    """Whether a first row with numbers names the columns, as years do."""
    (line, cells), *others = rows
    if not others:
        return False
    given = values[0][np.isfinite(values[0])]
    steps = len(given) > 1 and (np.diff(given) > 0).all() and (given == given.round()).all()
    corner = not cells[0] and all(row[0] for _line, row in others)
    if steps and (corner or len(cells) == width - 1):
        return True
    is_year = np.isin(values, YEARS)
    years = is_year[0].sum() == len(given) > 0 and (steps or not is_year[1:].any())
    numbering = len(given) > 2 and counts_up(given) and (values[1:] != values[1:].round()).any()
    if years or numbering or np.isinf(values[0]).any():
        message = _(
            "Row {row} ({cells}) may be names of columns or data. Give header=True or header=False."
        )
        raise DataError(message.format(row=line, cells=", ".join(cells[:6])))
    return False
