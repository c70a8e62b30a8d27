"""Named objects, each described by the same numeric features."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.data import checks
from course_lib.data.checks import DataError, Floats
from course_lib.data.distances import MOST_OBJECTS, Distances
from course_lib.data.shown import Plotted
from course_lib.i18n import _

MOST_POINTS = 2_000_000
METRICS = (
    "euclidean",
    "manhattan",
    "chebyshev",
    "cosine",
    "correlation",
    "hamming",
    "sqeuclidean",
    "cityblock",
)


class Points(Plotted):
    """One row for each object and one column for each feature. A flat list is one feature.

    >>> Points([[0, 0], [3, 4]]).distances()["A", "B"]
    5.0
    """

    values: Floats
    features: tuple[str, ...]
    notes: tuple[str, ...] = ()  # how a file was read

    def __init__(
        self,
        rows: ArrayLike,
        names: Iterable[object] | None = None,
        features: Iterable[object] | None = None,
    ) -> None:
        if isinstance(rows, Distances):
            raise DataError(
                _(
                    "This needs points, because it works with their coordinates. "
                    "For a distance table, use upgma."
                )
            )
        grid = checks.as_grid(rows)
        count, width = grid.shape
        checks.at_most(count, MOST_POINTS, _("A table of points"))
        index, columns = (
            (rows.names, rows.features) if isinstance(rows, Points) else checks.frame_labels(rows)
        )
        self.text_columns: Mapping[str, tuple[str, ...]] = {}  # a file's, row for row
        self._names = None
        if (names := index if names is None else names) is not None:
            self._names = checks.checked_names(names, count, "names")
        if features is None:
            features = columns or ("xyz"[:width] if width <= 3 else _numbered_features(width))
        self.features = checks.checked_names(features, width, "features")
        self.values = checks.as_numbers(grid, self._place)
        self.values.flags.writeable = False

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self._names or checks.default_names(len(self))

    @cached_property
    def rebased(self) -> tuple[Floats, Floats]:
        """An origin, and the values measured from it, for sums that keep their digits.

        It is 0 but for a feature that hardly varies beside its size, such as a timestamp.
        """
        origin = np.zeros(len(self.features))
        for feature, (first, last) in enumerate(zip(self.values[0], self.values[-1], strict=True)):
            little = 1e-6 * abs(first)
            if abs(last - first) < little and np.ptp(self.values[:, feature]) < little:
                origin[feature] = first
        return origin, self.values - origin if np.count_nonzero(origin) else self.values

    def __len__(self) -> int:
        return len(self.values)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.values, dtype=dtype, copy=copy)

    def distances(self, metric: str = "euclidean") -> Distances:
        """The table of distances between every two objects."""
        from scipy.spatial.distance import pdist, squareform

        checks.one_of(metric, "metric", METRICS)
        checks.at_most(len(self), MOST_OBJECTS, _("A distance table"))
        condensed = pdist(self.values, "cityblock" if metric == "manhattan" else metric)
        if metric in ("cosine", "correlation"):
            condensed[condensed < 1e-14] = 0  # 1 − r leaves rounding noise
        square = squareform(condensed)
        if np.isnan(condensed).any():
            raise DataError(
                _(
                    "The {metric} distance is not defined for {name}, whose values are all "
                    "the same. Leave it out or choose another metric."
                ).format(metric=metric, name=self.names[np.isnan(square).sum(axis=1).argmax()])
            )
        return Distances.computed(square, self.names)

    def standardized(self) -> Points:
        """Each feature with mean 0 and standard deviation 1. A constant one becomes 0.

        The deviation divides by n, as scikit-learn does; R's `scale` divides by n − 1.
        """
        shifted = self.values - self.values[0]  # a constant feature is now exactly 0
        spread = shifted.std(axis=0)
        scores = (shifted - shifted.mean(axis=0)) / np.where(spread > 0, spread, 1)
        return Points(scores, self._names, self.features)

    def select(self, *features: str) -> Points:
        """The same objects with only these features."""
        columns = [checks.position_of(feature, self.features) for feature in features]
        return Points(self.values[:, columns], self._names, features)

    def _place(self, row: int, column: int) -> str:
        return _("“{feature}” of {name} (row {row})").format(
            feature=self.features[column],
            name=self._names[row] if self._names else _("an object"),
            row=row + 1,
        )


def _numbered_features(count: int) -> list[str]:
    return [f"x{number}" for number in range(1, count + 1)]


def as_points(data: ArrayLike) -> Points:
    return data if isinstance(data, Points) else Points(data)


def as_distances(data: ArrayLike) -> Distances:
    """Points by their Euclidean distances; a bare table is read as distances."""
    if isinstance(data, Points):
        return data.distances()
    return data if isinstance(data, Distances) else Distances(data)
