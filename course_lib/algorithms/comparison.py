"""The experiment of Cura's paper, with open stand-ins for its commercial programs."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib import import_module
from statistics import median
from time import perf_counter

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms import annealing, exact
from course_lib.algorithms.agglomerative import agglomerate
from course_lib.algorithms.birch import birch
from course_lib.algorithms.center_annealing import anneal_centers, checked_size
from course_lib.algorithms.kmeans import kmeans
from course_lib.algorithms.partition import Partition, checked_k
from course_lib.algorithms.polish import NOISE
from course_lib.algorithms.progress import tracked
from course_lib.data.checks import DataError, at_most, number_between, one_of, whole_number
from course_lib.data.points import Points, as_points
from course_lib.data.shown import Plotted, Shown
from course_lib.i18n import Counted, _

MOST_SEEDS = 100
RESTARTS = 10


def _restarts(points: Points, k: int, seed: int) -> Partition:
    best = kmeans(points, k, seed=RESTARTS * seed)
    for restart in range(1, RESTARTS):
        run = kmeans(points, k, seed=RESTARTS * seed + restart)
        best = run if run.sse < best.sse * (1 - NOISE) else best
    return best


def _average_linkage(points: Points, k: int) -> Partition:
    if len(points) == 1:  # too few for a tree
        return kmeans(points, k)
    return Partition(points, k, agglomerate(points, "average").cut(k))


UNSEEDED: dict[str, Callable[[Points, int], Partition | None]] = {
    "exact": exact.exact,
    "average": _average_linkage,
    "birch": birch,
}
SEEDED: dict[str, Callable[[Points, int, int], Partition]] = {
    "kmeans": lambda points, k, seed: kmeans(points, k, seed=seed),
    "restarts": _restarts,
    "anneal": annealing.anneal,
    "anneal_centers": anneal_centers,
}
METHODS = (*UNSEEDED, *SEEDED)


def compare(
    points: ArrayLike, k: int, seeds: int = 5, *, methods: Iterable[str] | None = None
) -> Comparison:
    """Run every method on the same points, and the random ones with seeds 0 to `seeds` − 1.

    methods: some of "exact", "average", "birch", "kmeans", "restarts", "anneal" and
        "anneal_centers". Default: all, but "exact" only if the objects are few enough for it.

    >>> compare([0, 1, 5, 6], 2, methods=["exact", "average"]).best.sse
    1.0
    """
    points = as_points(points)
    at_most(len(points), annealing.MOST_OBJECTS, "compare")
    k = checked_k(points, k)
    number_between(whole_number(seeds, "seeds", 1), "seeds", 1, MOST_SEEDS)
    chosen = _checked_methods(methods, len(points))
    if "anneal_centers" in chosen:
        checked_size(points, k)
    for module in ["scipy.spatial.distance", *["sklearn.cluster"] * ("birch" in chosen)]:
        import_module(module)  # now, so that no method is charged for it

    plan = [
        (name, seed) for name in chosen for seed in (range(seeds) if name in SEEDED else [None])
    ]
    steps = []
    for name, seed in tracked(plan, _("Comparing")):
        began = perf_counter()
        result = UNSEEDED[name](points, k) if seed is None else SEEDED[name](points, k, seed)
        if result is not None:
            solution = Partition(points, k, result.labels)  # without its own steps
            steps.append(Attempt(name, seed, solution, perf_counter() - began))
    if not steps:
        raise DataError(Counted("Birch cannot tell {count} clusters apart here.").format(count=k))
    best = Comparison(points, k, chosen, steps).best
    steps = [replace(step, solution=_matched(step.solution, best)) for step in steps]
    return Comparison(points, k, chosen, steps)


def _matched(solution: Partition, model: Partition) -> Partition:
    """The same clusters, numbered so that as many objects as possible agree with the model."""
    from scipy.optimize import linear_sum_assignment

    shared = np.zeros((solution.k, model.k))
    np.add.at(shared, (solution.labels, model.labels), 1)
    numbers = linear_sum_assignment(shared, maximize=True)[1]
    return Partition(solution.points, solution.k, numbers[solution.labels])


def _checked_methods(methods: Iterable[str] | None, count: int) -> list[str]:
    if methods is None:
        return [name for name in METHODS if name != "exact" or count <= exact.MOST_OBJECTS]
    listed = isinstance(methods, Iterable) and not isinstance(methods, str)
    names: list[object] = list(methods) if listed else [methods]
    chosen = list(dict.fromkeys(one_of(name, "methods", METHODS) for name in names or [methods]))
    if "exact" in chosen:
        at_most(count, exact.MOST_OBJECTS, "exact")
    return chosen


@dataclass(frozen=True, eq=False, repr=False)
class Attempt(Shown):
    """One run of one method. A method that draws no random numbers has no seed."""

    method: str
    seed: int | None
    solution: Partition
    seconds: float


@dataclass(frozen=True)
class Score:
    """One method over its seeds: each sum of squares and gap, and the median time of a run."""

    sse: list[float]
    gaps: list[float]
    seconds: float


@dataclass(frozen=True, eq=False, repr=False)
class Comparison(Plotted):
    """There is one step for each run. All number their clusters as the best one does."""

    points: Points
    k: int
    methods: list[str]
    steps: list[Attempt]
    shows_times: bool = True

    @cached_property
    def best(self) -> Partition:
        """The first of the solutions with the least sum of squares."""
        least = min(step.solution.sse for step in self.steps)
        return next(s.solution for s in self.steps if s.solution.sse <= least * (1 + NOISE))

    @property
    def proven(self) -> bool:
        """Whether `best` is known to be the optimum."""
        return "exact" in self.methods

    @property
    def scores(self) -> dict[str, Score]:
        scores = {}
        for method in self.methods:
            if runs := [step for step in self.steps if step.method == method]:
                sse = [run.solution.sse for run in runs]
                seconds = median(run.seconds for run in runs)
                scores[method] = Score(sse, list(map(self.gap, sse)), seconds)
        return scores

    def gap(self, sse: float) -> float:
        """How far a sum of squares is above the best, in per cent."""
        best = self.best.sse
        if sse <= best * (1 + NOISE):
            return 0.0
        return 100 * (sse - best) / best if best else math.inf

    def without_times(self) -> Comparison:
        """The same results, shown alike on every machine."""
        return replace(self, shows_times=False)
