"""scikit-learn's Birch, our stand-in for SPSS TwoStep: many small clusters, then a tree of them."""

import warnings

import numpy as np

from course_lib.algorithms.partition import Partition, partition_of
from course_lib.data.points import Points

THRESHOLDS = [0.25 / 4**attempt for attempt in range(10)]


def birch(points: Points, k: int) -> Partition | None:
    """Birch's k clusters, or None if it cannot tell so many apart.

    A small cluster's radius is at most a quarter of the data's, and less if that leaves too few.
    """
    from sklearn.cluster import Birch
    from sklearn.exceptions import ConvergenceWarning

    if k == 1:
        return Partition(points, 1, np.zeros(len(points), np.intp))
    _origin, values = points.rebased
    centered = values - values.mean(axis=0)
    scaled = centered / np.sqrt((centered**2).sum(axis=1).mean())
    for threshold in THRESHOLDS:
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            labels = Birch(threshold=threshold, n_clusters=k).fit_predict(scaled)
        if (result := partition_of(points, labels)).k == k:
            return result
    return None
