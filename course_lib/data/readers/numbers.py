"""Cells as numbers, with a decimal point or a decimal comma."""

import math
import re
from collections.abc import Sequence

import numpy as np

from course_lib.data.checks import Floats
from course_lib.i18n import _

EXCEL_MISSING = ("#n/a", "#yok", "#н/д")
MISSING = {"", *"-–—?.", "na", "n/a", "n/c", "nan", "null", "none", "<na>", "н/д", *EXCEL_MISSING}
TEXT = math.inf  # what a cell that holds no number becomes; a missing one becomes NaN
OTHER_MARK = {".": ",", ",": "."}

_GROUP_BLANKS = " \xa0\u202f\u2009'"
NUMBER = {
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
    if NUMBER[mark].fullmatch(cell):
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
    return np.fromiter(values, float, len(values))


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
