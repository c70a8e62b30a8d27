"""Hierarchical clustering: merge the two nearest clusters until one is left.

The tie rule: a merged cluster goes to the end of the table, and the first smallest entry
in reading order wins.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.linkage import METHODS, update_distances
from course_lib.algorithms.live_table import LiveTable
from course_lib.algorithms.progress import tracked
from course_lib.algorithms.steps import TIE
from course_lib.algorithms.tree import Tree
from course_lib.data.checks import DataError, Ints, one_of, position_of
from course_lib.data.distances import Distances
from course_lib.data.points import Points, as_distances
from course_lib.i18n import _

NamePairs = Iterable[Sequence[object]]


def upgma(distances: ArrayLike, *, prefer: NamePairs = ()) -> Tree:
    """UPGMA: two clusters are as far apart as their objects are on average.

    >>> upgma([[0, 2, 6], [2, 0, 4], [6, 4, 0]]).heights.tolist()
    [2.0, 5.0]
    """
    return agglomerate(as_distances(distances), "average", prefer=prefer)


def wpgma(distances: ArrayLike, *, prefer: NamePairs = ()) -> Tree:
    """WPGMA: a new distance is the plain mean of the two old ones, whatever the sizes."""
    return agglomerate(as_distances(distances), "weighted", prefer=prefer)


def agglomerate(
    data: Distances | Points, method: str = "average", *, prefer: NamePairs = ()
) -> Tree:
    """Build the tree by one of SciPy's seven methods.

    `prefer` chooses the branch of a tie. With `prefer=[("A", "C")]`, the clusters that hold
    A and C win any tie that they are part of; earlier pairs come before later ones.
    """
    if not isinstance(data, Distances | Points):
        raise DataError(
            _("Are these distances or points? Pass Distances(table) or Points(table) to say which.")
        )
    one_of(method, "method", METHODS)
    distances = as_distances(data)
    count = len(distances)
    if count < 2:
        raise DataError(_("A tree needs at least 2 objects."))
    preferred = _positions(prefer, distances.names)

    table, sizes = LiveTable(distances.values), np.ones(2 * count - 1, dtype=np.intp)
    merges, suspects = [], []
    for merger in tracked(range(count, 2 * count - 1), _("Merging")):
        i, j, may_tie = table.nearest_pair()
        if preferred.size:
            i, j = _preferred_pair(table, preferred, table.row(i)[j]) or (i, j)
        u, v = table.clusters.item(i), table.clusters.item(j)
        to_u, to_v, size_u, size_v = table.row(i), table.row(j), sizes.item(u), sizes.item(v)
        between, sizes[merger] = to_u.item(j), size_u + size_v
        size_w = sizes.take(table.clusters) if method == "ward" else 1
        table.merge(i, j, update_distances(to_u, to_v, size_u, size_v, method, between, size_w))

        merges.append((u, v, between, size_u + size_v))
        suspects.append(may_tie)
        if preferred.size:
            preferred[(preferred == u) | (preferred == v)] = merger
            preferred = preferred[preferred[:, 0] != preferred[:, 1]]
    return Tree(distances, method, np.array(merges, dtype=float), table.ledger, suspects)


def all_trees(data: Distances | Points, method: str = "average", *, limit: int = 50) -> list[Tree]:
    """Every different tree that the ties allow, ours first."""
    waiting = [(agglomerate(data, method), 0)]
    trees: dict[frozenset[frozenset[str]], Tree] = {}
    seen = set()
    while waiting:
        tree, settled = waiting.pop()
        shapes = [frozenset(step.members) for step in tree.steps]
        trees.setdefault(frozenset(shapes), tree)
        for step in tree.steps[settled:]:
            for left, right in step.ties:
                state = frozenset([*shapes[: step.index], frozenset(left + right)])
                if state not in seen:
                    seen.add(state)
                    waiting.append((branch(tree, step.index, left[0], right[0]), step.number))
                if len(trees) > limit or len(seen) > 20 * limit:
                    message = _("The ties have too many branches to list. Raise limit={limit}.")
                    raise DataError(message.format(limit=limit))
    return list(trees.values())


def branch(tree: Tree, index: int, first: str, second: str) -> Tree:
    """The tree that starts like this one, but settles the tie of `steps[index]` for this pair."""
    earlier = [(step.pair[0][0], step.pair[1][0]) for step in tree.steps[:index]]
    return agglomerate(tree.distances, tree.method, prefer=[*earlier, (first, second)])


def _preferred_pair(table: LiveTable, preferred: Ints, smallest: float) -> tuple[int, int] | None:
    for i, j in table.clusters.searchsorted(np.sort(preferred)).tolist():
        if table.row(i)[j] <= smallest * (1 + TIE):
            return i, j
    return None


def _positions(prefer: NamePairs, names: Sequence[str]) -> Ints:
    pairs = []
    for pair in prefer:
        if not isinstance(pair, list | tuple) or len(pair) != 2 or pair[0] == pair[1]:
            raise DataError(
                _("prefer takes pairs of two different names, such as {example}.").format(
                    example=[tuple(names[:2])]
                )
            )
        pairs.append([position_of(name, names) for name in pair])
    return np.array(pairs, dtype=np.intp)
