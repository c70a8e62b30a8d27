"""The single steps of neighbour joining. Each takes a square table; i and j are rows from 0."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.algorithms.steps import TIE
from course_lib.data.checks import DataError, Floats
from course_lib.i18n import _


def q_table(table: ArrayLike) -> Floats:
    """Q(i, j) = (n − 2) d(i, j) − r(i) − r(j), where r is a row's sum.

    The diagonal is infinite, so that it is never the smallest entry.
    """
    d = _square(table)
    r = d.sum(axis=1)
    q: Floats = (len(d) - 2) * d - np.add.outer(r, r)
    np.fill_diagonal(q, np.inf)
    return q


def branch_lengths(table: ArrayLike, i: int, j: int) -> tuple[float, float]:
    """Split d(i, j) in two. Whichever is farther from the rest gets the longer branch.

    >>> branch_lengths([[0, 3, 4], [3, 0, 5], [4, 5, 0]], 0, 1)
    (1.0, 2.0)
    """
    d = _square(table, i, j)
    to_i = d[i, j] / 2 + (d[i].sum() - d[j].sum()) / (2 * (len(d) - 2))
    return float(to_i), float(d[i, j] - to_i)


def distances_to_fork(table: ArrayLike, i: int, j: int) -> Floats:
    """From the fork of i and j to each other row k: (d(i, k) + d(j, k) − d(i, j)) / 2.

    >>> distances_to_fork([[0, 3, 4], [3, 0, 5], [4, 5, 0]], 0, 1).tolist()
    [3.0]
    """
    d = _square(table, i, j)
    return np.delete((d[i] + d[j] - d[i, j]) / 2, [i, j])


def smallest_entries(q: Floats) -> NDArray[np.bool_]:
    """True wherever Q is smallest, rounding apart."""
    smallest = float(q.min())
    return q <= smallest + TIE * abs(smallest)


def _square(table: ArrayLike, *rows: int) -> Floats:
    d = np.asarray(table, dtype=float)
    if d.ndim != 2 or not 3 <= d.shape[0] == d.shape[1]:
        raise DataError(_("A join needs a square table of at least 3 objects."))
    known = all(isinstance(row, int | np.integer) and 0 <= row < len(d) for row in rows)
    if not known or len(set(rows)) < len(rows):
        message = _("i and j are {rows}: they must be two different rows, from 0 to {last}.")
        raise DataError(message.format(rows=rows, last=len(d) - 1))
    return d
