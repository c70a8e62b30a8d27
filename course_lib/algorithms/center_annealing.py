"""Annealing over centres: one centre jumps, k-means tidies up, and the usual rule decides."""

from __future__ import annotations

import math
import sys

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.center_steps import CenterAnnealing, CenterState, Jump
from course_lib.algorithms.cooling import accept, schedule
from course_lib.algorithms.kmeans import assign, kmeans
from course_lib.algorithms.partition import (
    Partition,
    checked_k,
    draw_by_weight,
    seeded,
    squared_distances,
)
from course_lib.algorithms.polish import NOISE, polish
from course_lib.algorithms.progress import tracked
from course_lib.data.checks import DataError, Floats, at_most, number_between, whole_number
from course_lib.data.points import Points, as_points
from course_lib.i18n import _

MOST_OBJECTS = 100_000
MOST_WORK = 10_000_000  # objects × (k + features)
MOST_TRIALS = 1_000_000
HEATINGS = 3  # times that the search is heated and cooled


def anneal_centers(
    points: ArrayLike,
    k: int,
    seed: int = 0,
    *,
    start: ArrayLike = "k-means++",
    trials: int | None = None,
    heat: float = 0.3,
    record: int = 50,
) -> CenterAnnealing:
    """Begin where k-means stops, and let one centre at a time jump to an object.

    start: as for `kmeans`.
    trials: jumps proposed in all. Default: 200 + 60k, and fewer on large data.
    heat: the highest temperature, as a share of the best sum of squares per cluster so far.
    record: the steps are an even sample of this many trials, and as many that set a record.

    >>> anneal_centers([[0, 0], [0, 1], [4, 0], [4, 1]], 2, start=["A", "B"]).sse
    1.0
    """
    points = as_points(points)
    k, affordable = checked_size(points, k)
    trials = min(200 + 60 * k, affordable) if trials is None else whole_number(trials, "trials", 1)
    if trials > MOST_TRIALS:
        message = _("This run would take {count} trials, and the limit is {limit}.")
        raise DataError(message.format(count=trials, limit=MOST_TRIALS))
    heat = number_between(heat, "heat", 0, 1e6)
    shares = [heat * share for share in schedule(1, 1 / 60, 0.8)] * HEATINGS
    stride = math.ceil(trials / whole_number(record, "record", 1))

    random = seeded(seed)
    best = current = Partition(points, k, kmeans(points, k, start, seed).labels)
    steps = [CenterState(0, heat * best.sse / k, current, best.sse)]
    near, second = _two_nearest(current)
    number = records = 0
    for done in tracked(range(trials), _("Annealing over centres")):
        if k == 1 or best.sse < sys.float_info.min:  # nothing can be better
            break
        number, t = done + 1, shares[done * len(shares) // trials] * best.sse / k
        target = draw_by_weight(near, random)
        losses = _losses(current, near, second, target)
        chances = _chances(losses, current.sse / k)
        center = draw_by_weight(chances, random)
        proposed = jump(current, center, target, hopeless=current.sse * (1 + 0.55 / k) + t)

        before, drawn = current, random.random()
        delta = proposed.sse - before.sse if proposed.sizes.all() else math.inf
        delta = 0.0 if abs(delta) < NOISE * before.sse else delta
        if accepted := accept(delta, t, drawn):
            current = proposed
            near, second = _two_nearest(current)
        if is_record := current.sse < best.sse * (1 - NOISE):
            best, records = current, records + 1
        if done % stride == 0 or (is_record and records <= record):
            proposal = target, center, losses, chances, before, proposed
            steps.append(Jump(number, t, current, best.sse, delta, drawn, accepted, *proposal))
    labels = polish(points, best.labels, k, rounds=200)
    return CenterAnnealing(points, k, labels, steps, number, stride)


def jump(solution: Partition, center: int, target: int, hopeless: float = math.inf) -> Partition:
    """Put one centre on the object `target`, regroup, and polish the result if there is hope."""
    points, k, centers = solution.points, solution.k, solution.centers.copy()
    centers[center] = points.values[target]
    rough = Partition(points, k, assign(points.values, centers))
    if rough.sse > hopeless:
        return rough
    return Partition(points, k, polish(points, rough.labels, k, rounds=20))


def _two_nearest(solution: Partition) -> tuple[Floats, Floats]:
    """Each object's squared distance to its own centre, and to the nearest other one."""
    squares = squared_distances(solution.centers, solution.points.values)
    own = solution.labels, np.arange(len(solution.points))
    near, squares[own] = squares[own], np.inf
    return near, squares.min(axis=0)


def _losses(solution: Partition, near: Floats, second: Floats, target: int) -> Floats:
    """What its objects would lose if each centre left, once there is a centre on `target`."""
    values = solution.points.values
    to_target = squared_distances(values[[target]], values)[0]
    lost = np.minimum(second, to_target) - np.minimum(near, to_target)
    return np.bincount(solution.labels, np.maximum(lost, 0), solution.k).astype(float)


def _chances(losses: Floats, per_cluster: float) -> Floats:
    """The less a centre would be missed, the likelier it is to jump. None is ruled out."""
    padded = losses + per_cluster / 20
    weights: Floats = (padded.min() / padded) ** 3
    return weights / float(weights.sum())


def checked_size(points: Points, k: int) -> tuple[int, int]:
    """k, and the most trials that a run of this size makes unless it is told to."""
    count, width = points.values.shape
    at_most(count, MOST_OBJECTS, "anneal_centers")
    k = checked_k(points, k)
    work = count * (k + width)
    if work > MOST_WORK:
        message = _(
            "For anneal_centers, objects × (k + features) may be at most {limit}, and here it is "
            "{work}: use a sample or a smaller k."
        )
        raise DataError(message.format(limit=MOST_WORK, work=work))
    trial_cost = work + count * (10 + k * width // 8)  # fitted to timings
    return k, max(20, 12 * MOST_WORK // trial_cost)
