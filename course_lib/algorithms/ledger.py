"""Every distance of a hierarchical run, so that any step's table can be read back at once."""

import numpy as np

from course_lib.data.checks import Floats, Ints


class Ledger:
    """Clusters are numbered as in SciPy: the n objects from 0, then each merger from n.

    A merge writes one new row and overwrites nothing, so the distance between two clusters
    stands in the row of the younger one.
    """

    def __init__(self, square: Floats) -> None:
        self._count = count = len(square)
        self._objects = square
        self._mergers = np.empty((count - 1, count))
        self._column = np.arange(2 * count - 1)  # a merger takes over a parent's column

    def columns(self, clusters: Ints) -> Ints:
        return self._column.take(clusters)

    def write(self, merger: int, parent: int, columns: Ints, distances: Floats) -> None:
        self._column[merger] = self._column[parent]
        self.own_row(merger)[columns] = distances

    def own_row(self, cluster: int) -> Floats:
        """By column. It holds the distances to the clusters that are older."""
        count = self._count
        row: Floats = self._objects[cluster] if cluster < count else self._mergers[cluster - count]
        return row

    def row(self, cluster: int, others: Ints) -> Floats:
        """Distances from a cluster to other clusters, which are given in rising order."""
        return self.read(cluster, others, self.columns(others))

    def read(self, cluster: int, others: Ints, columns: Ints) -> Floats:
        """`row`, for a caller that has the columns at hand."""
        count = self._count
        younger = others.searchsorted(max(cluster + 1, count))
        distances = self.own_row(cluster).take(columns, mode="clip")
        down_the_column = self._mergers.ravel()[self._column[cluster] :]
        distances[younger:] = down_the_column.take((others[younger:] - count) * count, mode="clip")
        return distances

    def table(self, clusters: Ints) -> Floats:
        """The square table of some clusters that exist side by side, in rising order."""
        square = np.zeros((len(clusters), len(clusters)))
        for at in range(1, len(clusters)):
            square[at, :at] = square[:at, at] = self.row(clusters[at], clusters[:at])
        return square
