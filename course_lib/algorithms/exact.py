"""The proven optimum, by dynamic programming over subsets.

The first object is in some cluster C, and the other clusters must split the rest as well as
the rest can be split:

    best(S, j) = the least of  cost(C) + best(S − C, j − 1)

No candidate is skipped, so the time depends on the number of objects and not on their places.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.partition import Partition, checked_k, squared_distances
from course_lib.algorithms.progress import tracked
from course_lib.algorithms.steps import TIE
from course_lib.algorithms.subsets import cheapest_splits, cluster_costs, subset_sums
from course_lib.data.checks import DataError, Floats, Ints
from course_lib.data.points import Points, as_points
from course_lib.data.shown import Shown
from course_lib.i18n import _

MOST_OBJECTS = 20  # each one more triples the time
MOST_RECORDED = 4  # candidates of a step


def exact(points: ArrayLike, k: int) -> Optimum:
    """The split into k clusters that has the least sum of squares. At most 20 objects.

    >>> exact([[0, 0], [0, 1], [4, 0], [4, 1]], 2).groups
    [['A', 'B'], ['C', 'D']]
    """
    points = as_points(points)
    count = len(points)
    if count > MOST_OBJECTS:
        message = _(
            "exact takes at most {limit} objects, and here are {count}: "
            "use anneal_centers, which searches well but proves nothing."
        )
        raise DataError(message.format(limit=MOST_OBJECTS, count=count))
    k = checked_k(points, k)
    backwards = points.values[::-1]  # so that the first object has the highest bit
    costs = cluster_costs(squared_distances(backwards, backwards))
    best = _best_splits(costs, count, k)

    labels, steps = np.full(count, -1), []
    for cluster in range(k):
        step = _choice(points, labels.copy(), k - cluster, costs, best[k - cluster - 1])
        labels[step.candidates[0].members] = cluster
        steps.append(step)
    return Optimum(points, k, labels, steps)


def _best_splits(costs: Floats, count: int, k: int) -> list[Floats]:
    """`best[j][S]` is the least sum of squares of the subset S in j clusters, for j below k."""
    nothing_left = np.where(np.arange(len(costs)) == 0, 0, np.inf)
    # When j clusters remain, the first k − j objects have surely been placed.
    best = [nothing_left, costs, *(np.full(2 ** (count - k + j), np.inf) for j in range(2, k))]
    parts = [(j, 2**bit) for j in range(2, k) for bit in range(count - k + j)]
    for j, first in tracked(parts, _("Exact search")):
        with_first = slice(first, 2 * first)
        best[j][with_first] = cheapest_splits(costs[with_first], best[j - 1][:first])
    return best


def _choice(points: Points, labels: Ints, left: int, costs: Floats, rest_costs: Floats) -> Choice:
    """Try every cluster for the first object that has none yet."""
    bits = 2 ** np.arange(len(points))[::-1]
    free = bits[labels < 0]
    clusters = (free[0] + subset_sums(free[1:].astype(float))).astype(np.intp)
    own, rest = costs[clusters], rest_costs[free.sum() - clusters]
    totals = own + rest
    tried = int(np.isfinite(totals).sum())
    candidates = []
    for _rank in range(min(tried, MOST_RECORDED)):
        at = (totals <= totals.min() * (1 + TIE)).argmax()
        members = np.flatnonzero(clusters[at] & bits)
        candidates.append(Candidate(members, float(own[at]), float(rest[at])))
        totals[at] = np.inf
    return Choice(points, labels, left, tried, candidates)


@dataclass(frozen=True, eq=False)
class Candidate:
    """A possible cluster, its sum of squares, and the least that the objects left can add."""

    members: Ints
    cost: float
    rest: float

    @property
    def total(self) -> float:
        return self.cost + self.rest


@dataclass(frozen=True, eq=False, repr=False)
class Choice(Shown):
    """One cluster is settled. Before it, `labels` is −1 for the objects of the `left` clusters.

    `candidates` are the best few of the `tried`, the winner first.
    """

    points: Points
    labels: Ints
    left: int
    tried: int
    candidates: list[Candidate]


@dataclass(frozen=True, eq=False, repr=False)
class Optimum(Partition):
    """No other split has a lower sum of squares. There is one step for each cluster."""

    steps: list[Choice]

    @property
    def groupings(self) -> int:
        """How many splits into k clusters there are."""
        from scipy.special import stirling2

        return int(stirling2(len(self.points), self.k, exact=True))
