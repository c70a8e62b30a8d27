"""The one rule that tells the hierarchical methods apart: the distance to a merged cluster."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib.data.checks import DataError, Floats, one_of
from course_lib.i18n import _

METHODS = ("single", "complete", "average", "weighted", "centroid", "median", "ward")
GEOMETRIC = METHODS[4:]  # these speak of centres, so they presume Euclidean distances


def update_distances(
    to_u: ArrayLike,
    to_v: ArrayLike,
    size_u: int = 1,
    size_v: int = 1,
    method: str = "average",
    between: float | None = None,
    size_w: ArrayLike = 1,
) -> Floats:
    """Distances from other clusters w to the merger of u and v, given those to u and to v.

    Centroid, median and Ward also need the distance `between` u and v; Ward needs `size_w`.

    >>> float(update_distances(6, 3, size_u=2, size_v=1))
    5.0
    """
    d_u: Floats = np.asarray(to_u, dtype=float)
    d_v: Floats = np.asarray(to_v, dtype=float)
    match method:
        case "average":  # UPGMA: every object has one vote
            return (size_u * d_u + size_v * d_v) / (size_u + size_v)
        case "weighted":  # WPGMA: each of the two clusters has one vote
            return (d_u + d_v) / 2
        case "single":
            return np.minimum(d_u, d_v)
        case "complete":
            return np.maximum(d_u, d_v)
    return _through_centers(d_u, d_v, size_u, size_v, method, between, size_w)


def square_weights(
    method: str, size_u: int, size_v: int, size_w: ArrayLike
) -> tuple[ArrayLike, ArrayLike, ArrayLike, ArrayLike]:
    """a, b, c and t in d(uv, w)² = (a·d(u, w)² + b·d(v, w)² − c·d(u, v)²) / t."""
    size = size_u + size_v
    match one_of(method, "method", METHODS):
        case "centroid":
            return size_u * size, size_v * size, size_u * size_v, size**2
        case "median":
            return 2, 2, 1, 4
    size_w = np.asarray(size_w)
    return size_u + size_w, size_v + size_w, size_w, size + size_w


def _through_centers(
    to_u: Floats,
    to_v: Floats,
    size_u: int,
    size_v: int,
    method: str,
    between: float | None,
    size_w: ArrayLike,
) -> Floats:
    a, b, c, total = map(np.asarray, square_weights(method, size_u, size_v, size_w))
    if between is None:
        message = _("The {method} method needs between=, the distance of the merged pair.")
        raise DataError(message.format(method=method))
    squared: Floats = (a * to_u**2 + b * to_v**2 - c * between**2) / total
    return np.sqrt(np.maximum(squared, 0))
