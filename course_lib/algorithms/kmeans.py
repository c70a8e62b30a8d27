"""k-means: assign each object to its nearest centre, move each centre to its mean, repeat."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.margins import Margins
from course_lib.algorithms.partition import (
    Partition,
    blocks,
    checked_k,
    first_smallest,
    means,
    squared_distances,
    squares_around,
)
from course_lib.algorithms.progress import tracked
from course_lib.algorithms.starts import first_centers
from course_lib.algorithms.steps import Steps
from course_lib.data.checks import Floats, Ints
from course_lib.data.points import as_points
from course_lib.data.shown import Shown
from course_lib.i18n import _

MANY_DISTANCES = 50_000  # from here on, it pays to skip the objects that cannot have changed


def assign(points: ArrayLike, centers: ArrayLike) -> Ints:
    """The number of each object's nearest centre. Of two equally near, the first wins.

    >>> assign([[0], [4], [9]], centers=[[1], [8]]).tolist()
    [0, 0, 1]
    """
    points, centers = np.asarray(points), np.asarray(centers)
    labels = np.empty(len(points), dtype=np.intp)
    for block in blocks(len(points), len(centers)):
        labels[block] = first_smallest(squared_distances(centers, points[block]))
    return labels


def move(points: ArrayLike, labels: ArrayLike, k: int) -> Floats:
    """The mean of each cluster. An empty one gets the object farthest from every centre.

    >>> move([[0], [4], [9]], labels=[0, 0, 1], k=2).tolist()
    [[2.0], [9.0]]
    """
    points, labels = np.asarray(points), np.asarray(labels)
    sizes = np.bincount(labels, minlength=k)
    centers = means(points, labels, sizes)
    while np.count_nonzero(sizes) < k:
        empty = sizes.argmin()
        gaps = squared_distances(centers[sizes > 0], points).min(axis=0)
        centers[empty], sizes[empty] = points[gaps.argmax()], 1
    return centers


def kmeans(points: ArrayLike, k: int, start: ArrayLike = "k-means++", seed: int = 0) -> KMeans:
    """Run k-means until the groups repeat.

    `start` is a list of objects' names, a list of coordinates, "k-means++", "random" (objects)
    or "sorted" (objects at regular positions in sorted order).

    >>> kmeans([[1, 1], [2, 1], [4, 3], [5, 4]], 2, start=["A", "B"]).sse
    1.5
    """
    points = as_points(points)
    k = checked_k(points, k)
    centers, start_objects = first_centers(points, k, start, seed)
    origin, values = points.rebased
    trail = [centers]
    seen = set()  # rounding could, in principle, lead round in a circle
    many = len(points) * k >= MANY_DISTANCES
    assigned = Margins(points.values, centers).assign if many else partial(assign, points.values)
    labels = assigned(centers)
    for _iteration in tracked(itertools.count(), _("k-means")):
        seen.add(centers.tobytes())
        centers = origin + move(values, labels, k)
        trail.append(centers)
        previous, labels = labels, assigned(centers)
        if labels.tobytes() == previous.tobytes() or centers.tobytes() in seen:
            break
    return KMeans(points, k, labels, np.array(trail), start_objects)


@dataclass(frozen=True, eq=False, repr=False)
class KMeans(Partition):
    """`trail[i]` holds the centres of iteration i. Steps go assign, move, assign, …, assign."""

    trail: Floats
    start_objects: list[int] | None

    @property
    def steps(self) -> Steps[Assign | Move]:
        def step(index: int) -> Assign | Move:
            return (Move if index % 2 else Assign)(self, (index + 1) // 2)

        return Steps(2 * len(self.trail) - 1, step)

    def labels_at(self, iteration: int) -> Ints:
        return assign(self.points.values, self.trail[iteration])


@dataclass(frozen=True, repr=False)
class HalfStep(Shown):
    run: KMeans
    iteration: int

    @property
    def centers(self) -> Floats:
        return np.array(self.run.trail[self.iteration])

    @cached_property
    def labels(self) -> Ints:
        return self.run.labels_at(self.iteration)

    @property
    def sse(self) -> float:
        """The sum of squared distances to the centres as they stand now."""
        return squares_around(self.run.points.values, self.labels, self.centers)


class Assign(HalfStep):
    """Every object joins its nearest centre."""

    @property
    def distances(self) -> Floats:
        """The table D: Euclidean distances, one row for each centre."""
        return np.sqrt(squared_distances(self.centers, self.run.points.values))

    @property
    def membership(self) -> Ints:
        """The table G: 1 where the object of that column is in the cluster of that row."""
        return np.equal.outer(np.arange(self.run.k), self.labels).astype(np.intp)

    @cached_property
    def changed(self) -> Ints:
        """The objects that changed cluster. At iteration 0, none had one to change from."""
        return np.flatnonzero(self.labels != self.run.labels_at(max(self.iteration - 1, 0)))


class Move(HalfStep):
    """Every centre goes to the mean of the objects that joined it."""

    @cached_property
    def labels(self) -> Ints:
        return self.run.labels_at(self.iteration - 1)

    @property
    def emptied(self) -> dict[int, int]:
        """Each cluster that was empty, and the object to which its centre jumped."""
        sizes = np.bincount(self.labels, minlength=self.run.k)
        values = self.run.points.values
        return {
            int(cluster): int((values == self.centers[cluster]).all(axis=1).argmax())
            for cluster in np.flatnonzero(sizes == 0)
        }
