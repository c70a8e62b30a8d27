"""The annealing paper's solution: a K×N matrix whose cells hold an object's number or 0."""

from __future__ import annotations

from itertools import combinations
from math import dist, floor, inf
from random import Random

import numpy as np

from course_lib.algorithms.partition import means, shuffled, squared_distances, squares_around
from course_lib.data.checks import Floats, Ints


def random_places(count: int, k: int, random: Random) -> Ints:
    """Object j in column j of a random row, with at least one object in every row."""
    rows: Ints = np.array([int(random.random() * k) for _object in range(count)])
    rows[shuffled(count, random)[:k]] = np.arange(k)
    return rows * count + np.arange(count)


def matrix_of(places: Ints, k: int) -> Ints:
    """The matrix, from each object's place: its row times N, plus its column."""
    count = len(places)
    cells = np.zeros(k * count, dtype=np.intp)
    cells[places] = np.arange(1, count + 1)
    return cells.reshape(k, count)


class SolutionMatrix:
    """The matrix with each row's size and mean, so that a swap's Δ needs no summing.

    A cell is known by its place: its row times N, plus its column.

    An object x that leaves a row of n objects with mean c takes n/(n−1)·|x−c|² of energy
    away; one that joins adds n/(n+1)·|x−c|².
    """

    def __init__(self, values: Floats, k: int, places: Ints) -> None:
        self.k, self._count = k, len(values)
        self._values = values - values[0]  # a large common offset would eat the digits
        self._numbered = np.vstack((self._values[0], self._values))  # row 0 stands for no object
        self._lists: list[list[float]] = self._numbered.tolist()
        self.load(places)

    def load(self, places: Ints) -> None:
        self.places = places.copy()
        self.cells = matrix_of(places, self.k)
        self._holds = self.cells.ravel().data  # the same cells, quick to read one by one
        self.recount()

    def recount(self) -> None:
        """Work out the sizes, means and energy afresh, so that rounding cannot pile up."""
        labels = self.places // len(self.places)
        sizes = np.bincount(labels)
        centers = means(self._values, labels, sizes)
        self._sizes: list[int] = sizes.tolist()
        self._centers: list[list[float]] = centers.tolist()
        self.energy = squares_around(self._values, labels, centers)

    def neighbor(self, random: Random) -> tuple[int, int]:
        """Two random cells in different rows, drawn again while both hold 0."""
        draw, count, holds, k = random.random, self._count, self._holds, self.k
        a = floor(draw() * k)
        row_a, row_b = a * count, (a + 1 + floor(draw() * (k - 1))) % k * count
        while True:
            first, second = row_a + floor(draw() * count), row_b + floor(draw() * count)
            if holds[first] or holds[second]:
                return first, second

    def delta(self, first: int, second: int) -> float:
        """How much swapping two cells would raise the energy; infinite if it empties a row."""
        if not self._holds[first]:
            first, second = second, first
        x, other = self._lists[self._holds[first]], self._holds[second]
        a, b = first // self._count, second // self._count
        size_a, size_b = self._sizes[a], self._sizes[b]
        center_a, center_b = self._centers[a], self._centers[b]
        x_a, x_b = dist(x, center_a) ** 2, dist(x, center_b) ** 2
        if not other:
            return inf if size_a == 1 else x_b * size_b / (size_b + 1) - x_a * size_a / (size_a - 1)
        y = self._lists[other]
        y_a, y_b = dist(y, center_a) ** 2, dist(y, center_b) ** 2
        return x_b - x_a + y_a - y_b - dist(x, y) ** 2 * (1 / size_a + 1 / size_b)

    def swap(self, first: int, second: int, delta: float) -> None:
        x, y = self._holds[first], self._holds[second]
        self._put(first, x, y)
        self._put(second, y, x)
        self.energy += delta

    def _put(self, place: int, leaving: int, coming: int) -> None:
        row = place // self._count
        center = self._centers[row]
        self._holds[place] = coming
        if coming:
            self.places[coming - 1] = place
        size = self._sizes[row] = self._sizes[row] + (coming > 0) - (leaving > 0)
        plus = self._lists[coming] if coming else center
        minus = self._lists[leaving] if leaving else center
        for feature, c in enumerate(center):
            center[feature] = c + (plus[feature] - minus[feature]) / size

    def improve(self, noise: float) -> int:
        """The improvement operator: try every pair of cells in different rows, in order, and
        keep each swap that lowers the energy by more than `noise`. Returns how many were kept.
        """
        kept = 0
        for a, b in combinations(range(self.k), 2):
            i = self._next_hopeful(a, b, 0, noise)
            j = 0
            while i is not None:
                lowering = self._deltas(a, b, self.cells[a, i : i + 1], self.cells[b, j:]) < -noise
                if lowering.any():
                    j += int(lowering.argmax())
                    self.swap(a * self._count + i, b * self._count + j, 0)
                    kept, j = kept + 1, j + 1
                else:
                    i, j = self._next_hopeful(a, b, i + 1, noise), 0
        self.recount()
        return kept

    def _next_hopeful(self, a: int, b: int, start: int, noise: float) -> int | None:
        """The first cell of row a, from `start` on, that has a lowering swap with row b."""
        partners = np.append(self.cells[b][self.cells[b] > 0], 0)  # one 0 is like any other
        width = 16
        while start < len(self.places):
            block = self.cells[a, start : start + width]
            hopeful = (self._deltas(a, b, block, partners) < -noise).any(axis=1)
            if hopeful.any():
                return start + int(hopeful.argmax())
            start, width = start + width, 4 * width
        return None

    def _deltas(self, a: int, b: int, from_a: Ints, from_b: Ints) -> Floats:
        """`delta` for every pairing of some cells of row a with some cells of row b."""
        size_a, size_b = self._sizes[a], self._sizes[b]
        centers = np.array([self._centers[a], self._centers[b]])
        xs, ys = self._numbered.take(from_a, axis=0), self._numbered.take(from_b, axis=0)
        (x_a, x_b), (y_a, y_b) = squared_distances(centers, xs), squared_distances(centers, ys)
        deltas = squared_distances(xs, ys) * -(1 / size_a + 1 / size_b)
        deltas += (x_b - x_a)[:, None] + (y_a - y_b)
        x_moves = np.where(from_a, _moves(x_a, size_a, x_b, size_b), inf)
        y_moves = _moves(y_b, size_b, y_a, size_a)
        return np.where(from_b, np.where(from_a[:, None], deltas, y_moves), x_moves[:, None])


def _moves(to_own: Floats, own_size: int, to_other: Floats, other_size: int) -> Floats:
    if own_size == 1:
        return np.full(len(to_own), inf)
    return to_other * (other_size / (other_size + 1)) - to_own * (own_size / (own_size - 1))
