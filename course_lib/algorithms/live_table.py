"""The table of a hierarchical run as it stands now, and the search for its smallest entry."""

from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.algorithms.ledger import Ledger
from course_lib.algorithms.steps import TIE
from course_lib.data.checks import Floats, Ints

Value = TypeVar("Value", bound=np.generic)


class LiveTable:
    """`clusters` are its rows, top to bottom; i and j are places among them.

    Left of the diagonal a row only ever loses entries. So each row remembers its smallest one
    there, the floor, and that entry's partner, and is searched again only if the partner has gone.
    """

    def __init__(self, square: Floats) -> None:
        self.ledger = Ledger(square)
        self.clusters = np.arange(len(square))
        self._columns = self.clusters.copy()  # where the ledger keeps each cluster
        self._floors = np.full(len(square), np.inf)
        self._partners = np.zeros(2 * len(square) - 1, dtype=np.intp)  # by cluster
        for j in range(1, len(square)):
            self._remember(j, square[j, :j])

    def row(self, i: int) -> Floats:
        """Its entry on the diagonal means nothing."""
        return self.ledger.read(self.clusters.item(i), self.clusters, self._columns)

    def nearest_pair(self) -> tuple[int, int, Ints]:
        """i < j of the first smallest entry in reading order; and the rows that may hold a tie."""
        floors, clusters = self._floors, self.clusters
        while True:
            lowest = (floors <= floors[floors.argmin()] * (1 + TIE)).nonzero()[0]
            suspects = clusters.take(lowest)
            partners = self._partners.take(suspects)
            i = int(clusters.searchsorted(partners[partners.argmin()]))  # or the next, if gone
            first = (partners <= clusters[i]).argmax()
            j = lowest.item(first)
            if partners[first] == clusters[i]:
                return i, j, suspects
            self._remember(j, self.ledger.own_row(clusters.item(j)).take(self._columns[:j]))

    def merge(self, i: int, j: int, distances: Floats) -> None:
        """Rows i < j go, and a row of these distances to the present rows comes at the end."""
        merger = self.clusters.item(-1) + 1
        self.ledger.write(merger, self.clusters.item(i), self._columns, distances)
        self.clusters = _replaced(self.clusters, i, j, merger)
        self._columns = _replaced(self._columns, i, j, self._columns[i])
        self._floors = _replaced(self._floors, i, j, np.inf)
        self._remember(len(self.clusters) - 1, _replaced(distances, i, j, 0)[:-1])

    def _remember(self, j: int, entries: Floats) -> None:
        if j == 0:  # the top row has nothing left of the diagonal
            self._floors[j] = np.inf
        else:
            floor = self._floors[j] = entries[entries.argmin()]
            partner = (entries <= floor * (1 + TIE)).argmax()
            self._partners[self.clusters[j]] = self.clusters[partner]


def _replaced(values: NDArray[Value], i: int, j: int, last: ArrayLike) -> NDArray[Value]:
    """Close up the places i < j, and put `last` at the end. The array is used up."""
    values[i : j - 1] = values[i + 1 : j]
    values[j - 1 : -2] = values[j + 1 :]
    values[-2] = last
    return values[:-1]
