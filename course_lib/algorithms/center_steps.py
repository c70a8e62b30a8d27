"""The result of `anneal_centers`, and the steps that it records."""

from __future__ import annotations

from dataclasses import dataclass

from course_lib.algorithms.cooling import Decision
from course_lib.algorithms.partition import Partition
from course_lib.data.checks import Floats
from course_lib.data.shown import Shown


@dataclass(frozen=True, eq=False, repr=False)
class CenterState(Shown):
    """Where the search stands after `trial` trials. On its own, this step is the start."""

    trial: int
    temperature: float
    solution: Partition
    best: float

    @property
    def energy(self) -> float:
        return self.solution.sse


@dataclass(frozen=True, eq=False, repr=False)
class Jump(Decision, CenterState):
    """A proposal that `center` jump to the object `target`, and its verdict.

    For each centre, `losses` says how much it would be missed, and `chances` how likely it was
    to be the one that jumps.
    """

    target: int
    center: int
    losses: Floats
    chances: Floats
    before: Partition
    proposed: Partition

    @property
    def target_square(self) -> float:
        """The squared distance from the target to its centre: its weight in the draw."""
        center = self.before.centers[self.before.labels[self.target]]
        return float(((self.before.points.values[self.target] - center) ** 2).sum())


@dataclass(frozen=True, eq=False, repr=False)
class CenterAnnealing(Partition):
    """The best solution seen in `trials` trials. Every `stride`-th trial is among the steps."""

    steps: list[CenterState]
    trials: int
    stride: int
