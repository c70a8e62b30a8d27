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

    def write(self, merger: int, parent: int, others: Ints, distances: Floats) -> None:
        self._column[merger] = self._column[parent]
        self._mergers[merger - self._count][self._column.take(others)] = distances

    def row(self, cluster: int, others: Ints) -> Floats:
        """Distances from a cluster to other clusters, which are given in rising order."""
        count = self._count
        own = self._objects[cluster] if cluster < count else self._mergers[cluster - count]
        younger = others.searchsorted(max(cluster + 1, count))
        in_own_row = own.take(self._column.take(others[:younger]))
        in_their_rows = self._mergers[:, self._column[cluster]][others[younger:] - count]
        return np.concatenate((in_own_row, in_their_rows))

    def table(self, clusters: Ints) -> Floats:
        """The square table of some clusters that exist side by side, in rising order."""
        square = np.zeros((len(clusters), len(clusters)))
        for at in range(1, len(clusters)):
            square[at, :at] = square[:at, at] = self.row(clusters[at], clusters[:at])
        return square
