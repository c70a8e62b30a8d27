"""A table of distances between named objects."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.data import checks
from course_lib.data.checks import DataError, Floats
from course_lib.data.shown import Shown
from course_lib.data.ultrametric import Violation, find_violation
from course_lib.i18n import _

MOST_OBJECTS = 10_000
TILE = 128  # a square of this side and its mirror fit in the processor's cache


class Distances(Shown):
    """A square, symmetric table with zeros on its diagonal.

    The triangle inequality is not required: real road tables break it.

    >>> d = Distances([[0, 2], [2, 0]], names=["Van", "Muş"])
    >>> d["Van", "Muş"]
    2.0
    """

    values: Floats
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()  # how a file was read

    def __init__(self, square: ArrayLike, names: Iterable[object] | None = None) -> None:
        grid = checks.as_grid(square)
        count, width = grid.shape
        if count != width:
            raise DataError(
                _(
                    "A distance table is square, but this one is {rows}×{columns}. "
                    "If its rows are points, use Points(rows).distances()."
                ).format(rows=count, columns=width)
            )
        checks.at_most(count, MOST_OBJECTS, _("A distance table"))
        rows, columns = checks.frame_labels(square)
        if rows and columns and rows != columns:
            rows = list(checks.checked_names(rows, count, "names"))
            grid = grid[:, [checks.position_of(name, columns) for name in rows]]
        if names is None:
            names = getattr(square, "names", rows or columns or checks.default_names(count))
        self.names = checks.checked_names(names, count, "names")
        self.values = checks.as_numbers(grid, self._place)
        self._check_and_smooth()
        self.values.flags.writeable = False

    @classmethod
    def computed(cls, values: Floats, names: Iterable[str]) -> Distances:
        """Wrap a table that the library worked out itself, without a copy or a check."""
        table = cls.__new__(cls)
        table.values, table.names = values, tuple(names)
        values.flags.writeable = False
        return table

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, pair: tuple[str | int, str | int]) -> float:
        """One distance, by two names or two positions from 0."""
        row, column = (
            checks.position_of(key, self.names) if isinstance(key, str) else key for key in pair
        )
        return float(self.values[row, column])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype=dtype, copy=copy)

    def condensed(self) -> Floats:
        """The upper triangle, row by row: the form that SciPy's `linkage` expects."""
        return np.concatenate([row[at + 1 :] for at, row in enumerate(self.values)])

    def ultrametric_violation(self) -> Violation | None:
        """Three objects that no dendrogram can fit, or None if the table is ultrametric."""
        return find_violation(self.values, self.names)

    def _place(self, row: int, column: int) -> str:
        return f"{self.names[row]}–{self.names[column]}"

    def _refusal(self, message: str, row: int, column: int) -> DataError:
        return DataError(
            message.format(
                place=self._place(row, column),
                value=f"{self.values[row, column]:.12g}",
                mirror=self._place(column, row),
                mirrored=f"{self.values[column, row]:.12g}",
            )
        )

    def _check_and_smooth(self) -> None:
        """Refuse what is not a distance table, and smooth away rounding noise."""
        values = self.values
        largest = values.max()
        noise = 1e-14 * largest
        diagonal = np.abs(values.diagonal())
        if diagonal.max() > noise:
            at = int((diagonal > noise).argmax())
            message = (
                _(
                    "{place} is {value}, the largest value: these look like similarities. "
                    "Subtract every entry from {value} to get distances."
                )
                if len(values) > 1 and (values.diagonal() == largest).all()
                else _("{place} is {value}, but an object is at distance 0 from itself.")
            )
            raise self._refusal(message, at, at)
        np.fill_diagonal(values, 0)
        if (smallest := values.min()) < -noise:
            message = _("{place} is {value}: a distance cannot be negative.")
            raise self._refusal(message, *divmod(int((values < -noise).argmax()), len(values)))
        if smallest < 0:
            values[values < 0] = 0
        self._make_symmetric(noise)

    def _make_symmetric(self, noise: float) -> None:
        values = self.values

        def unequal(entries: Floats, mirrored: Floats) -> NDArray[np.bool_]:
            return np.abs(entries - mirrored) > noise + 1e-9 * mirrored

        for top in range(0, len(values), TILE):
            band, mirrored_band = values[top : top + TILE], values.T[top : top + TILE]
            for left in range(0, top + 1, TILE):
                tile, mirror = band[:, left : left + TILE], mirrored_band[:, left : left + TILE]
                if (tile == mirror).all():
                    continue
                if np.tril(unequal(tile, mirror), top - left).any():
                    row, column = np.argwhere(np.tril(unequal(band, mirrored_band), top))[0]
                    message = _(
                        "{place} is {value} but {mirror} is {mirrored}: "
                        "a distance table must be symmetric."
                    )
                    raise self._refusal(message, top + row, column)
                tile[:] = mirror[:] = np.minimum(tile, mirror)
