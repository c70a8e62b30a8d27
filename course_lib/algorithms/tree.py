"""The result of hierarchical clustering, and its steps."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from course_lib.algorithms.ledger import Ledger
from course_lib.algorithms.newick import newick
from course_lib.algorithms.steps import TIE, Steps
from course_lib.data.checks import DataError, Floats, Ints, number_between, whole_number
from course_lib.data.distances import Distances
from course_lib.data.shown import Plotted, Shown
from course_lib.i18n import Counted, _

Names = tuple[str, ...]

LONGEST_LABEL = 9


@dataclass(frozen=True, eq=False, repr=False)
class Tree(Plotted):
    """`linkage` is SciPy's Z: for each merge, the two clusters, their distance and the size."""

    distances: Distances
    method: str
    linkage: Floats
    ledger: Ledger
    tie_suspects: list[Ints]  # for each merge, the only clusters that can be a tie's younger one

    @property
    def names(self) -> Names:
        return self.distances.names

    @property
    def steps(self) -> Steps[Merge]:
        return Steps(len(self.linkage), lambda index: Merge(self, index))

    @property
    def heights(self) -> Floats:
        """The distance of each merge."""
        return self.linkage[:, 2].copy()

    @cached_property
    def children(self) -> Ints:
        return self.linkage[:, :2].astype(np.intp)

    @cached_property
    def sizes(self) -> Ints:
        """The number of objects in each cluster."""
        return np.concatenate((np.ones(len(self.names)), self.linkage[:, 3])).astype(np.intp)

    @cached_property
    def starts(self) -> Ints:
        """Where each cluster's objects begin among the leaves of the dendrogram."""
        count = len(self.names)
        first_object = list(range(count))
        for u, v in self.children.tolist():
            first_object.append(min(first_object[u], first_object[v]))
        starts = np.zeros(2 * count - 1, dtype=np.intp)
        for merger in range(2 * count - 2, count - 1, -1):
            left, right = sorted(self.children[merger - count], key=first_object.__getitem__)
            starts[left], starts[right] = starts[merger], starts[merger] + self.sizes[left]
        return starts

    @cached_property
    def leaves(self) -> Ints:
        """The objects from left to right in the dendrogram."""
        return np.argsort(self.starts[: len(self.names)])

    def objects(self, cluster: int) -> Ints:
        start = self.starts[cluster]
        return np.sort(self.leaves[start : start + self.sizes[cluster]])

    def members(self, cluster: int) -> Names:
        return tuple(self.names[at] for at in self.objects(cluster))

    def label(self, cluster: int) -> str:
        """A short name: AB, or {1,2}, or #7 for the large cluster made by the seventh merge."""
        if cluster < len(self.names):
            return self.names[cluster]
        if self.sizes[cluster] <= LONGEST_LABEL:
            members = self.members(cluster)
            label = "".join(members) if self._lettered else "{" + ",".join(members) + "}"
            if len(label) <= LONGEST_LABEL:
                return label
        return f"#{cluster - len(self.names) + 1}"

    @cached_property
    def _lettered(self) -> bool:
        return all(len(name) == 1 and name.isalpha() for name in self.names)

    def clusters_after(self, merges: int) -> Ints:
        """The rows of the table after this many merges."""
        present = np.ones(len(self.names) + merges, dtype=bool)
        present[self.children[:merges]] = False
        return np.flatnonzero(present)

    def table(self, clusters: Ints) -> Distances:
        return Distances.computed(self.ledger.table(clusters), map(self.label, clusters))

    def cut_clusters(self, k: int | None = None, height: float | None = None) -> Ints:
        """The clusters that a cut leaves, in the order of their first objects."""
        count = len(self.names)
        if (k is None) == (height is None):
            raise DataError(_("Cut a tree either into k clusters or at a height: give one."))
        made = np.ones(2 * count - 1, dtype=bool)
        if k is None:
            limit = number_between(height, "height", 0, np.inf) * (1 + TIE)
            for merger, (u, v) in enumerate(self.children, count):
                made[merger] = made[u] and made[v] and self.linkage[merger - count, 2] <= limit
        elif whole_number(k, "k", 1) <= count:
            made[2 * count - k :] = False
        else:
            message = Counted("k is {k}, but the tree has only {count} objects.")
            raise DataError(message.format(k=k, count=count))
        made[self.children[made[count:]]] = False
        return np.array(sorted(np.flatnonzero(made).tolist(), key=lambda top: self.objects(top)[0]))

    def cut(self, k: int | None = None, *, height: float | None = None) -> Ints:
        """Each object's cluster number: for exactly `k` clusters, or for merges up to `height`."""
        labels = np.empty(len(self.names), dtype=np.intp)
        for label, cluster in enumerate(self.cut_clusters(k, height)):
            labels[self.objects(cluster)] = label
        return labels

    def cophenetic(self) -> Distances:
        """The table that the tree stands for: the distance at which two objects first meet."""
        square = np.zeros_like(self.distances.values)
        for (u, v), height in zip(self.children, self.heights, strict=True):
            left, right = self.objects(u), self.objects(v)
            square[np.ix_(left, right)] = square[np.ix_(right, left)] = height
        return Distances.computed(square, self.names)

    def cophenetic_correlation(self) -> float:
        """How faithful the tree is: Pearson's r between its distances and the table's."""
        both = np.array([self.distances.condensed(), self.cophenetic().condensed()])
        if (np.ptp(both, axis=1) <= TIE * both.max(axis=1)).any():
            raise DataError(_("There is no correlation: every merge is at the same distance."))
        return float(np.corrcoef(both / both.max())[0, 1])

    def newick(self) -> str:
        """The tree as Newick text, each node at half its merge distance."""
        level = np.concatenate((np.zeros(len(self.names)), self.heights / 2))
        forks = (
            [(child, level[merger] - level[child]) for child in pair[self.starts[pair].argsort()]]
            for merger, pair in enumerate(self.children, len(self.names))
        )
        return newick(self.names, forks)


@dataclass(frozen=True, repr=False)
class Merge(Shown):
    """One step: two clusters become one."""

    tree: Tree
    index: int

    @property
    def number(self) -> int:
        return self.index + 1

    @property
    def clusters(self) -> tuple[int, int]:
        """The two merged clusters, by SciPy's numbers."""
        u, v = self.tree.children[self.index].tolist()
        return u, v

    @property
    def merger(self) -> int:
        """The new cluster, by SciPy's number."""
        return len(self.tree.names) + self.index

    @property
    def pair(self) -> tuple[Names, Names]:
        """The two merged clusters, by their objects' names."""
        u, v = self.clusters
        return self.tree.members(u), self.tree.members(v)

    @property
    def members(self) -> Names:
        return self.tree.members(self.merger)

    @property
    def distance(self) -> float:
        return float(self.tree.linkage[self.index, 2])

    @property
    def before(self) -> Distances:
        return self.tree.table(self.tree.clusters_after(self.index))

    @property
    def after(self) -> Distances:
        return self.tree.table(self.tree.clusters_after(self.number))

    @property
    def ties(self) -> list[tuple[Names, Names]]:
        """Every other pair that was just as near."""
        return [(self.tree.members(u), self.tree.members(v)) for u, v in self.tied_clusters()]

    def tied_clusters(self) -> Iterator[tuple[int, int]]:
        """The same pairs by SciPy's numbers, one at a time: there can be millions."""
        clusters, suspects = (
            self.tree.clusters_after(self.index),
            self.tree.tie_suspects[self.index],
        )
        row, limit = self.tree.ledger.row, self.distance * (1 + TIE)
        in_a_tie = np.zeros(len(clusters), dtype=bool)
        for place, v in zip(clusters.searchsorted(suspects), suspects, strict=True):
            in_a_tie[:place] |= row(v, clusters[:place]) <= limit
        for u in clusters[in_a_tie].tolist():
            later = suspects[suspects > u]
            tied = later[row(u, later) <= limit]
            yield from ((u, v) for v in tied.tolist() if (u, v) != self.clusters)
