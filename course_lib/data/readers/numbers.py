"""Cells as numbers, with a decimal point or a decimal comma."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from course_lib.data.checks import DataError, Floats, one_of
from course_lib.i18n import _

EXCEL_MISSING = ("#n/a", "#yok", "#н/д")
MISSING = {"", *"-–—?.", "na", "n/a", "n/c", "nan", "null", "none", "<na>", "н/д", *EXCEL_MISSING}
TEXT = math.inf  # what a cell that holds no number becomes; a missing one becomes NaN
OTHER_MARK = {".": ",", ",": "."}
ENOUGH_EVIDENCE = 100

_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}")
_GROUP_BLANKS = " \xa0\u202f\u2009'"
_NUMBER = {
    mark: re.compile(
        rf"[-+−]?(?=[{mark}]?\d)(\d*|[1-9]\d{{0,2}}([{other}{_GROUP_BLANKS}]\d{{3}})+)"
        rf"([{mark}]\d*)?([eE][-+]?\d+)?"
    )
    for mark, other in OTHER_MARK.items()
}
_AS_PYTHON = {
    mark: str.maketrans(f"{mark}−", ".-", other + _GROUP_BLANKS)
    for mark, other in OTHER_MARK.items()
}


def number(cell: str, mark: str) -> float:
    """
    >>> number("1.234,5", ","), number("NA", ","), number("1.5", ",")
    (1234.5, nan, inf)
    """
    cell = cell.strip().removeprefix("'")  # Excel's sign of a number stored as text
    if _NUMBER[mark].fullmatch(cell):
        return float(cell.translate(_AS_PYTHON[mark]))
    return math.nan if cell.lower() in MISSING else TEXT


def numbers(cells: Sequence[str], mark: str) -> Floats:
    """`number` of each cell. Runs of plain numbers, the usual case, go straight to `float`."""
    joined, plain = "\0".join(cells), cells
    if "_" in joined or (mark == "," and cells):  # `float` must refuse 1_0, and 1.5 among commas
        plain = (
            joined.replace("_", "!").replace(OTHER_MARK[mark], "!").replace(mark, ".").split("\0")
        )
    remaining = iter(plain if all(plain) else [cell or "nan" for cell in plain])
    values: list[float] = []
    while len(values) < len(cells):
        try:
            values.extend(map(float, remaining))
        except ValueError:
            values.append(number(cells[len(values)], mark))
    return np.array(values)


def decimal_mark(
    rows: Iterable[tuple[int, Sequence[str]]], given: str | None, usual: str | None
) -> str:
    """The mark that the cells show. 1.234 shows nothing; alone, it must use the `usual` mark."""
    if given is not None:
        return one_of(given, "decimal", OTHER_MARK)
    votes: Counter[str] = Counter()
    doubtful: tuple[int, str] | None = None
    for line, cells in rows:
        joined = "".join(cells)
        if "." not in joined and "," not in joined:
            continue
        for cell in map(str.strip, cells):
            fitting = [mark for mark, pattern in _NUMBER.items() if pattern.fullmatch(cell)]
            if len(fitting) == 1:
                votes.update(fitting)
            elif (match := _EITHER_WAY.fullmatch(cell)) and match[1] != usual:
                doubtful = doubtful or (line, cell)
        if votes.total() >= ENOUGH_EVIDENCE:
            break
    if votes:
        return votes.most_common(1)[0][0]
    if doubtful:
        message = _(
            "Row {row} has “{value}”, which may be a fraction or a number of thousands. "
            'Give the decimal mark: decimal="." or decimal=",".'
        )
        raise DataError(message.format(row=doubtful[0], value=doubtful[1]))
    return usual or "."


def not_a_number(place: str, cell: str, mark: str) -> str:
    message = (
        _("{place} is “{value}”, but the decimal mark of this table is “{mark}”: correct it.")
        if math.isfinite(number(cell, OTHER_MARK[mark]))
        else _("{place} is “{value}”, which is not a number: correct it.")
    )
    return message.format(place=place, value=cell.strip()[:60], mark=mark)


def counts_up(values: Floats) -> bool:
    """Whether these are row numbers: 1, 2, 3 or 0, 1, 2."""
    return any(np.array_equal(values, np.arange(len(values)) + first) for first in (0, 1))
