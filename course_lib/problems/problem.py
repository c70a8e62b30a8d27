"""A problem as plain data, which can be stored and opened again by any later release."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

import numpy as np

from course_lib.data.checks import Floats
from course_lib.data.distances import Distances
from course_lib.data.points import Points

LINKAGES = {"upgma": "average", "wpgma": "weighted", "single": "single", "complete": "complete"}
KINDS = (*LINKAGES, "kmeans", "annealing")


@dataclass(frozen=True, eq=False)
class TreeProblem:
    kind: str
    distances: Distances

    @property
    def method(self) -> str:
        return LINKAGES[self.kind]

    @cached_property
    def places(self) -> int:
        return places_for(self.distances.values)


@dataclass(frozen=True, eq=False)
class KMeansProblem:
    points: Points
    start: Floats
    kind = "kmeans"

    @cached_property
    def places(self) -> int:
        return places_for(self.points.distances().values)


@dataclass(frozen=True)
class Proposal:
    """One moment of an annealing run: the labels now, and as they would be after the swap."""

    labels: list[int]
    proposed: list[int]
    temperature: float
    drawn: float


@dataclass(frozen=True, eq=False)
class AnnealingProblem:
    points: Points
    proposals: list[Proposal]
    energies_given: bool
    kind = "annealing"

    @cached_property
    def places(self) -> int:
        return places_for(self.points.distances().values ** 2)


Problem = TreeProblem | KMeansProblem | AnnealingProblem


def places_for(sizes: Floats) -> int:
    """Two decimal places, or as many as give two digits of the smallest distance."""
    smallest = sizes[sizes > 0].min(initial=1)
    return min(max(2, 1 - math.floor(math.log10(smallest))), 12)


def as_data(problem: Problem) -> dict[str, Any]:
    table = problem.distances if isinstance(problem, TreeProblem) else problem.points
    data = {"kind": problem.kind, "names": list(table.names), "values": table.values.tolist()}
    match problem:
        case KMeansProblem(points, start):
            return data | {"features": list(points.features), "start": start.tolist()}
        case AnnealingProblem(points, proposals, given):
            trials = list(map(asdict, proposals))
            return data | {"features": list(points.features), "trials": trials, "given": given}
    return data


def from_data(data: dict[str, Any]) -> Problem:
    if data["kind"] in LINKAGES:
        return TreeProblem(data["kind"], Distances(data["values"], data["names"]))
    points = Points(data["values"], data["names"], data["features"])
    if data["kind"] == "kmeans":
        return KMeansProblem(points, np.array(data["start"], dtype=float))
    return AnnealingProblem(points, [Proposal(**trial) for trial in data["trials"]], data["given"])
