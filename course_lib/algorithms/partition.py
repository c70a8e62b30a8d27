"""What the methods that split points into k groups have in common."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.steps import TIE
from course_lib.data.checks import DataError, Floats, Ints, whole_number
from course_lib.data.points import Points, as_points
from course_lib.data.shown import Plotted
from course_lib.i18n import Counted, ngettext

LARGE = 8_000  # entries, from which NumPy's time for each counts for more than its time for a call


@dataclass(frozen=True, eq=False, repr=False)
class Partition(Plotted):
    """Points split into k clusters, none of them empty. `labels` count from 0."""

    points: Points
    k: int
    labels: Ints

    @cached_property
    def sizes(self) -> Ints:
        return np.bincount(self.labels, minlength=self.k)

    @cached_property
    def centers(self) -> Floats:
        origin, values = self.points.rebased
        return origin + means(values, self.labels, self.sizes)

    @cached_property
    def sse(self) -> float:
        """The sum of squared distances from the objects to their centres."""
        return squares_around(self.points.values, self.labels, self.centers)

    @property
    def groups(self) -> list[list[str]]:
        """The names in each cluster."""
        names = self.points.names
        return [[names[at] for at in np.flatnonzero(self.labels == c)] for c in range(self.k)]


def sum_of_squares(points: ArrayLike, labels: ArrayLike) -> float:
    """The sum of squared distances from the objects to the means of their clusters.

    >>> sum_of_squares([0, 2, 10], labels=[0, 0, 1])
    2.0
    """
    return partition_of(points, labels).sse


def partition_of(points: ArrayLike, labels: ArrayLike) -> Partition:
    """The partition given by any labels, numbers or text, in their sorted order."""
    points, labels = as_points(points), np.asarray(labels)
    if labels.shape != (len(points),):
        raise DataError(
            Counted("Give one label for each of the {count} objects.").format(count=len(points))
        )
    kinds, numbers = np.unique(labels, return_inverse=True)
    return Partition(points, len(kinds), numbers)


def means(values: Floats, labels: Ints, sizes: Ints) -> Floats:
    """The mean of each cluster, given its size. An empty cluster has none, and gets zeros."""
    k, (count, width) = len(sizes), values.shape
    if values.size < LARGE:
        cells = labels + k * np.arange(width)[:, None]  # one for each cluster and feature
        sums = np.bincount(cells.ravel(), values.T.ravel(), k * width).reshape(width, k).T
    else:  # the table G times the values: slower to set up, and then much faster
        from scipy.sparse import csc_array

        sums = csc_array((np.ones(count), labels, np.arange(count + 1)), (k, count)) @ values
    return sums / np.maximum(sizes, 1)[:, None]


def squares_around(values: Floats, labels: Ints, centers: Floats) -> float:
    return float(((values - centers.take(labels, axis=0)) ** 2).sum())


def squared_distances(centers: Floats, values: Floats) -> Floats:
    """One row for each centre, one column for each object."""
    from scipy.spatial.distance import cdist

    squares: Floats = cdist(centers, values, "sqeuclidean")
    return squares


def first_smallest(squares: Floats) -> Ints:
    """In each column, the first row whose entry is the smallest, rounding apart."""
    is_smallest = squares <= squares.min(axis=0) * (1 + TIE)
    if squares.size < LARGE:
        return np.asarray(is_smallest.argmax(axis=0))
    rows = len(squares)  # on a wide table, `max` of a countdown is many times faster
    countdown = np.arange(rows, 0, -1, dtype=np.min_scalar_type(rows))
    return np.asarray(rows - (is_smallest * countdown[:, None]).max(axis=0), dtype=np.intp)


def blocks(count: int, k: int) -> list[slice]:
    """Runs of objects whose distances to k centres fit in the processor's cache."""
    size = max(2**16 // k, 256)
    return [slice(start, start + size) for start in range(0, count, size)]


def checked_k(points: Points, k: int) -> int:
    k = whole_number(k, "k", 1)
    stride = len(points) // (4 * k) + 1  # a sample nearly always shows enough distinct points
    while (distinct := _distinct(points.values[::stride])) < k:
        if stride == 1:
            raise DataError(
                ngettext(
                    "k is {k}, but there is only {count} distinct point: choose a smaller k.",
                    "k is {k}, but there are only {count} distinct points: choose a smaller k.",
                    distinct,
                ).format(k=k, count=distinct)
            )
        stride = stride // 16 + 1
    return k


def _distinct(values: Floats) -> int:
    """The number of different rows. Values too small to square count as 0."""
    return len({row.tobytes() for row in np.where(np.abs(values) < 1e-130, 0, values)})


def seeded(seed: int) -> Random:
    """A private generator. Use only its `random()`, whose stream Python promises to keep."""
    return Random(whole_number(seed, "seed", 0))


def shuffled(count: int, random: Random) -> Ints:
    return np.argsort([random.random() for _position in range(count)], kind="stable")


def draw_by_weight(weights: Floats, random: Random) -> int:
    """A position, drawn with probability in proportion to its weight."""
    running = weights.cumsum()
    return min(int(running.searchsorted(random.random() * running[-1], "right")), len(weights) - 1)
