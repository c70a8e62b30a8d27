"""Tables with an entry for every subset of some objects.

A subset is written as a whole number, with one bit for each object: 0b101 holds objects 0 and 2.
"""

import numpy as np

from course_lib.data.checks import Floats, Ints

VECTOR_BITS = 7  # NumPy takes all 3**7 splits of this many objects at once


def subset_sums(terms: Floats) -> Floats:
    """For every subset of the terms, their sum.

    >>> subset_sums(np.array([1.0, 10.0])).tolist()
    [0.0, 1.0, 10.0, 11.0]
    """
    sums = np.zeros(1)
    for term in terms:
        sums = np.concatenate((sums, sums + term))
    return sums


def cluster_costs(squares: Floats) -> Floats:
    """Every subset's sum of squares: that of the distances between its pairs, over its size."""
    pair_sums = np.zeros(1)
    for last, row in enumerate(squares):
        pair_sums = np.concatenate((pair_sums, pair_sums + subset_sums(row[:last])))
    sizes = subset_sums(np.ones(len(squares)))
    return np.concatenate(([np.inf], pair_sums[1:] / sizes[1:]))  # no cluster may be empty


def cheapest_splits(first: Floats, second: Floats) -> Floats:
    """For every subset, the least first[A] + second[B] over its splits into two parts A and B."""
    bits = len(first).bit_length() - 1
    low = min(bits, VECTOR_BITS)
    low_a, low_b = _disjoint_pairs(low)
    rows_a = first.reshape(-1, 2**low).take(low_a, axis=1)
    rows_b = second.reshape(-1, 2**low).take(low_b, axis=1)
    least = np.full(rows_a.shape, np.inf)
    for a, b in np.transpose(_disjoint_pairs(bits - low)).tolist():
        row = least[a | b]
        np.minimum(row, rows_a[a] + rows_b[b], out=row)
    unions = low_a | low_b
    return np.transpose([least[:, unions == end].min(axis=1) for end in range(2**low)]).ravel()


def _disjoint_pairs(bits: int) -> tuple[Ints, Ints]:
    """Every two subsets with nothing in common: an object is in neither, in A or in B."""
    a = b = np.zeros(1, np.intp)
    for bit in 2 ** np.arange(bits):
        a, b = np.concatenate((a, a + bit, a)), np.concatenate((b, b, b + bit))
    return a, b
