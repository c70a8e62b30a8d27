"""The result of `anneal`, and the four kinds of step that it records."""

from __future__ import annotations

from dataclasses import dataclass

from course_lib.algorithms.cooling import Decision
from course_lib.algorithms.partition import Partition
from course_lib.algorithms.solution_matrix import matrix_of
from course_lib.data.checks import Ints
from course_lib.data.shown import Shown

Cell = tuple[int, int]  # row and column, from 0


@dataclass(frozen=True, eq=False, repr=False)
class State(Shown):
    """Where the search stands after `trial` trials. On its own, this step is the start."""

    k: int
    trial: int
    temperature: float
    places: Ints
    energy: float
    best: float

    @property
    def labels(self) -> Ints:
        return self.places // len(self.places)

    @property
    def matrix(self) -> Ints:
        """One row for each cluster; a cell holds an object's number, from 1, or 0."""
        return matrix_of(self.places, self.k)


@dataclass(frozen=True, eq=False, repr=False)
class Trial(Decision, State):
    """A proposed swap of two cells, and its verdict."""

    cells: tuple[Cell, Cell]

    @property
    def energy_before(self) -> float:
        return max(self.energy - self.delta, 0) if self.accepted else self.energy

    @property
    def matrix_before(self) -> Ints:
        matrix, (first, second) = self.matrix, self.cells
        if self.accepted:
            matrix[first], matrix[second] = matrix[second], matrix[first]
        return matrix

    @property
    def moves(self) -> list[tuple[int, int, int]]:
        """Each object that the swap would move, with its old and its new cluster."""
        matrix = self.matrix_before
        return [
            (int(matrix[here]) - 1, here[0], there[0])
            for here, there in (self.cells, self.cells[::-1])
            if matrix[here]
        ]


@dataclass(frozen=True, eq=False, repr=False)
class Improvement(State):
    """One pass of the improvement operator."""

    energy_before: float
    swaps: int


@dataclass(frozen=True, eq=False, repr=False)
class Return(State):
    """A jump back to the best solution so far."""

    energy_before: float


@dataclass(frozen=True, eq=False, repr=False)
class Annealing(Partition):
    """The best solution seen in `trials` trials. Every `stride`-th trial is among the steps."""

    steps: list[State]
    temperatures: list[float]
    trials: int
    stride: int
