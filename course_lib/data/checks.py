"""What a user typed, as clean numbers and names, or a `DataError` that names the place."""

import difflib
import math
import string
from collections.abc import Callable, Collection, Iterable, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from course_lib.i18n import _

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

LARGEST_VALUE = 1e100  # sums of squares stay finite below this


class DataError(ValueError):
    """The data or a setting cannot be used. The message says where, and what to do."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook, show the message without the library's stack."""
        return [f"DataError: {self}"]


def default_names(count: int) -> tuple[str, ...]:
    """A, B, C while the alphabet lasts; otherwise 1, 2, 3."""
    if count <= len(string.ascii_uppercase):
        return tuple(string.ascii_uppercase[:count])
    return tuple(map(str, range(1, count + 1)))


def checked_names(names: Iterable[object], count: int, argument: str) -> tuple[str, ...]:
    if not isinstance(names, Iterable):
        raise DataError(_("{argument} must be a list of names.").format(argument=argument))
    texts = tuple(map(str, names))
    if len(texts) != count:
        raise DataError(
            _("The length of {argument} is {given}, but the table needs {count}.").format(
                argument=argument, given=len(texts), count=count
            )
        )
    if len(set(texts)) == count and all(map(str.strip, texts)):
        return texts
    first_at: dict[str, int] = {}
    for position, name in enumerate(texts, 1):
        if not name.strip():
            raise DataError(
                _("Entry {position} of {argument} is blank: give it a name.").format(
                    position=position, argument=argument
                )
            )
        if first_at.setdefault(name, position) != position:
            raise DataError(
                _(
                    "“{name}” is repeated in {argument}, at positions {first} and {second}: "
                    "rename one."
                ).format(name=name, argument=argument, first=first_at[name], second=position)
            )
    return texts


def position_of(name: object, names: Sequence[str]) -> int:
    if str(name) in names:
        return names.index(str(name))
    offered = difflib.get_close_matches(str(name), names[:1000]) or names[:8]
    raise DataError(
        _("Nothing here is named “{name}”. The names include: {names}.").format(
            name=name, names=", ".join(offered)
        )
    )


def frame_labels(table: Any) -> tuple[list[str] | None, list[str] | None]:
    """The row and column names of a pandas frame; None where it only counts from 0."""
    if not hasattr(table, "columns"):
        return None, None
    rows, columns = (
        None if np.array_equal(axis, np.arange(len(axis))) else list(map(str, axis))
        for axis in (table.index, table.columns)
    )
    return rows, columns


def as_grid(table: Any) -> NDArray[Any]:
    """The table as rows of equal length. A flat list is one column."""
    if np.ma.isMaskedArray(table):
        table = np.ma.filled(table.astype(float), np.nan)
    try:
        grid = np.asarray(table)
    except DataError:  # the object itself says why it is no table
        raise
    except ValueError:
        raise _ragged(table) from None
    if grid.size == 0:
        raise DataError(_("The table is empty: give at least one row of numbers."))
    if grid.ndim not in (1, 2):
        raise _not_a_table()
    return grid.reshape(len(grid), -1)


def _not_a_table() -> DataError:
    return DataError(_("Give a table: a list of rows, each a list of numbers."))


def _ragged(rows: Any) -> DataError:
    lengths = [len(row) if isinstance(row, Collection) else 1 for row in rows]
    for number, length in enumerate(lengths, 1):
        if length != lengths[0]:
            return DataError(
                _(
                    "Row {row} has length {length} but row 1 has length {first}: "
                    "every row needs the same number of values."
                ).format(row=number, length=length, first=lengths[0])
            )
    return _not_a_table()


def as_numbers(grid: NDArray[Any], place: Callable[[int, int], str]) -> Floats:
    """A finite float copy of the grid. `place` names a cell in the user's words."""
    if grid.dtype.kind in "biuf":
        values = np.array(grid, dtype=float, order="C")
    else:
        values = np.empty(grid.shape)
        for (row, column), cell in np.ndenumerate(grid.astype(object)):
            try:
                values[row, column] = math.nan if cell is None else float(cell)
            except (TypeError, ValueError, OverflowError):
                raise DataError(
                    _("{place} is “{value}”, which is not a number.").format(
                        place=place(row, column), value=cell
                    )
                ) from None
    if not -LARGEST_VALUE <= values.min() <= values.max() <= LARGEST_VALUE:
        row, column = np.argwhere(~(np.abs(values) <= LARGEST_VALUE))[0]
        message = (
            _("{place} is missing (NaN): fill it in or leave that object out.")
            if np.isnan(values[row, column])
            else _("{place} is {value}: values must be finite and no larger than {limit}.")
        )
        raise DataError(
            message.format(place=place(row, column), value=values[row, column], limit=LARGEST_VALUE)
        )
    return values


def whole_number(value: object, argument: str, least: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < least:
        raise DataError(
            _("{argument} is {value!r}: it must be a whole number, {least} or more.").format(
                argument=argument, value=value, least=least
            )
        )
    return int(value)


def number_between(
    value: object, argument: str, low: float, high: float, *, ends: bool = True
) -> float:
    """`value` as a float from `low` to `high`; `ends` says whether those two are allowed."""
    number = float(value) if isinstance(value, Real) else math.nan
    if low < number < high or (ends and number in (low, high)):
        return number
    message = (
        _("{argument} is {value!r}: it must be a number from {low:g} to {high:g}.")
        if ends
        else _("{argument} is {value!r}: it must be a number above {low:g} and below {high:g}.")
    )
    raise DataError(message.format(argument=argument, value=value, low=low, high=high))


def one_of(value: object, argument: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise DataError(
            _("{argument} is {value!r}. Choose from: {choices}.").format(
                argument=argument, value=value, choices=", ".join(choices)
            )
        )
    return value


def at_most(count: int, limit: int, what: str) -> None:
    """Refuse input past a stated limit, before any memory is taken."""
    if count > limit:
        raise DataError(
            _("{what} takes at most {limit} objects, and here are {count}: use a sample.").format(
                what=what, limit=limit, count=count
            )
        )
