"""Moves of single objects, which find savings that k-means cannot see (Hartigan's rule)."""

import numpy as np

from course_lib.algorithms.kmeans import assign
from course_lib.algorithms.partition import means, squared_distances
from course_lib.data.checks import Floats, Ints
from course_lib.data.points import Points

NOISE = 1e-9  # a relative change this small may be rounding, and differ between machines


def polish(points: Points, labels: Ints, k: int, rounds: int) -> Ints:
    """Move objects while that lowers the sum of squares, for at most so many rounds.

    >>> polish(Points([0, 4, 7]), np.array([0, 0, 1]), k=2, rounds=5).tolist()
    [0, 1, 1]
    """
    (_origin, values), labels = points.rebased, labels.copy()
    for _round in range(rounds):
        sizes = np.bincount(labels, minlength=k)
        centers = means(values, labels, sizes)
        moves = _good_moves(values, labels, centers, sizes)
        if not len(moves):
            break
        if len(moves) > k:  # so many are quicker made at once, by a round of k-means
            nearest = assign(values, centers)
            if (nearest != labels).sum() > k / 2 and np.bincount(nearest, minlength=k).all():
                labels = nearest
                continue
        changed: set[int] = set()  # clusters whose prices are out of date
        for mover, old, new in moves.tolist():
            if old not in changed and new not in changed:
                labels[mover] = new
                changed |= {old, new}
    return labels


def _good_moves(values: Floats, labels: Ints, centers: Floats, sizes: Ints) -> Ints:
    """Rows of (object, old cluster, new cluster), the greatest saving first.

    A centre follows its objects. So leaving a cluster of m objects saves d²·m/(m − 1), and
    joining one costs only d²·m/(m + 1), where d is the distance to its centre.
    """
    prices, own = squared_distances(centers, values), (labels, np.arange(len(values)))
    refunds = prices[own] * (sizes / np.maximum(sizes - 1, 1))[labels]
    prices *= (sizes / (sizes + 1))[:, None]
    prices[own] = np.inf
    lowest = prices.min(axis=0)
    movers = np.flatnonzero(lowest < refunds * (1 - NOISE))
    savings = (refunds - lowest)[movers]
    movers = movers[np.argsort(-np.rint(savings / savings.max(initial=0) / NOISE), kind="stable")]
    targets = (prices[:, movers] <= lowest[movers] * (1 + NOISE)).argmax(axis=0)
    return np.array((movers, labels[movers], targets)).T
