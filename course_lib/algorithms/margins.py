"""Assigning many objects again and again, without measuring those that cannot have changed.

An object's margin is how much farther its second centre is than its own. When centres move, the
margin shrinks by at most the shift of its own centre plus the largest shift of another. Until
these have added up to the margin, the object stays where it is (Hamerly's bound).
"""

from concurrent.futures import Executor

import numpy as np

from course_lib.algorithms.partition import blocks, first_smallest, squared_distances
from course_lib.data.checks import Floats, Ints

SLACK = 1e-9  # given away, so that rounding never excuses an object


class Margins:
    def __init__(self, values: Floats, centers: Floats, threads: Executor) -> None:
        self._values, self._centers, self._threads = values, centers, threads
        self._labels = np.zeros(len(values), dtype=np.intp)
        self._wear = np.zeros(len(centers))  # the most that a margin in each cluster has lost
        self._due = np.zeros(len(values))  # the wear at which each object is measured again

    def assign(self, centers: Floats) -> Ints:
        """The same labels as `kmeans.assign` gives."""
        shifts = np.linalg.norm(centers - self._centers, axis=1)
        second, largest = np.sort(np.append(shifts, 0))[-2:]
        lost = shifts + np.where(shifts == largest, second, largest)
        self._centers, self._wear = centers, (self._wear + lost) * (1 + SLACK)
        self._labels = self._labels.copy()
        list(self._threads.map(self._measure, blocks(len(self._values), len(centers))))
        return self._labels

    def _measure(self, block: slice) -> None:
        labels, due = self._labels[block], self._due[block]
        doubtful = np.flatnonzero(due <= self._wear.take(labels))
        squares = squared_distances(self._centers, self._values[block].take(doubtful, axis=0))
        labels[doubtful] = nearest = first_smallest(squares)
        own = nearest * len(doubtful) + np.arange(len(doubtful))
        to_own = np.sqrt(squares.take(own))
        squares.put(own, np.inf)
        margins = np.sqrt(squares.min(axis=0)) * (1 - SLACK) - to_own
        due[doubtful] = self._wear.take(nearest) + margins
