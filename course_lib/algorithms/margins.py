"""Assigning many objects again and again, without measuring those that cannot have changed.

An object's margin is how much farther its second centre is than its own. When centres move, the
margin shrinks by at most the shift of its own centre plus the largest shift of another. Until
these have added up to the margin, the object stays where it is (Hamerly's bound).
Equal objects, such as a picture's pixels of one colour, are measured only once.
"""

import numpy as np

from course_lib.algorithms.partition import blocks, first_smallest, squared_distances
from course_lib.data.checks import Floats, Ints

SLACK = 1e-9  # given away, so that rounding never excuses an object


class Margins:
    def __init__(self, values: Floats, centers: Floats) -> None:
        self._values, self._rows = _without_repeats(values)
        self._centers = centers
        self._labels = np.zeros(len(self._values), dtype=np.intp)
        self._wear = np.zeros(len(centers))  # the most that a margin in each cluster has lost
        self._due = np.zeros(len(self._values))  # the wear at which each is measured again

    def assign(self, centers: Floats) -> Ints:
        """The same labels as `kmeans.assign` gives."""
        shifts = np.linalg.norm(centers - self._centers, axis=1)
        second, largest = np.sort(np.append(shifts, 0))[-2:]
        lost = shifts + np.where(shifts == largest, second, largest)
        self._centers, self._wear = centers, (self._wear + lost) * (1 + SLACK)
        doubtful = np.flatnonzero(self._due <= self._wear.take(self._labels))
        for block in blocks(len(doubtful), len(centers)):
            self._measure(doubtful[block])
        return self._labels.take(self._rows)

    def _measure(self, objects: Ints) -> None:
        squares = squared_distances(self._centers, self._values.take(objects, axis=0))
        self._labels[objects] = nearest = first_smallest(squares)
        own = nearest * len(objects) + np.arange(len(objects))
        to_own = np.sqrt(squares.take(own))
        squares.put(own, np.inf)
        margins = np.sqrt(squares.min(axis=0)) * (1 - SLACK) - to_own
        self._due[objects] = self._wear.take(nearest) + margins


def _without_repeats(values: Floats) -> tuple[Floats, Ints]:
    """The rows to measure, and which of them each object is."""
    fingerprints = values @ np.exp(np.linspace(0, 1, values.shape[1]))
    different, rows = np.unique(fingerprints, return_inverse=True)
    if len(different) < 0.8 * len(values):
        kept = np.empty((len(different), values.shape[1]))
        kept[rows] = values
        if (kept.take(rows, axis=0) == values).all():  # no two different rows were confused
            return kept, rows
    return values, np.arange(len(values))
