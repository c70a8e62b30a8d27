"""Clustering by simulated annealing, after Tunçhan Cura. The default constants are ours."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.annealing_steps import Annealing, Improvement, Return, State, Trial
from course_lib.algorithms.cooling import accept, schedule
from course_lib.algorithms.partition import checked_k, partition_of, seeded, sum_of_squares
from course_lib.algorithms.progress import tracked
from course_lib.algorithms.solution_matrix import SolutionMatrix, random_places
from course_lib.data.checks import DataError, Ints, at_most, number_between, whole_number
from course_lib.data.points import Points, as_points
from course_lib.i18n import _

MOST_OBJECTS = 5_000
MOST_TRIALS = 100_000_000


def anneal(
    points: ArrayLike,
    k: int,
    seed: int = 0,
    *,
    start: ArrayLike | None = None,
    temperature: float | None = None,
    final_temperature: float | None = None,
    cooling: float = 0.9,
    trials: int | None = None,
    improve_probability: float | None = None,
    return_probability: float | None = None,
    record: int = 300,
) -> Annealing:
    """Swap cells of a K×N solution matrix while the temperature falls; keep the best seen.

    start: each object's first cluster. Default: random.
    temperature: the first one. Default: the mean squared distance to the overall mean.
    final_temperature: the lowest one. Default: a thousandth of the first.
    cooling: each temperature is the last one times this.
    trials: swaps proposed at each temperature. Default: 4 for each object.
    improve_probability: the chance, after a trial, of running the improvement operator.
        Default: such that it runs about 10 times in all, and at most 0.01.
    return_probability: the chance, after a trial that set no record, of returning to the best.
        Default: likewise.
    record: a run of more trials than this keeps an even sample of about this many as steps.
    """
    points = as_points(points)
    count = len(points)
    at_most(count, MOST_OBJECTS, "anneal")
    k, random = checked_k(points, k), seeded(seed)
    if temperature is None:
        temperature = default_temperature(points)
    if final_temperature is None:
        final_temperature = (
            number_between(temperature, "temperature", 0, math.inf, ends=False) / 1e3
        )
    temperatures = schedule(temperature, final_temperature, cooling)
    trials = 4 * count if trials is None else whole_number(trials, "trials", 1)
    total = trials * len(temperatures)
    if total > MOST_TRIALS:
        message = _("This run would take {count} trials, and the limit is {limit}.")
        raise DataError(message.format(count=total, limit=MOST_TRIALS))
    improve_probability = _chance(improve_probability, "improve_probability", total)
    return_probability = _chance(return_probability, "return_probability", total)
    stride = math.ceil(total / whole_number(record, "record", 1))

    places = random_places(count, k, random) if start is None else _places(points, k, start)
    current = SolutionMatrix(points.values, k, places)
    best_places, best = places, current.energy
    steps = [State(k, 0, temperature, places, best, best)]
    number = events = 0

    def state() -> tuple[int, int, float, Ints, float, float]:
        energy = max(current.energy, 0)
        return k, number, t, current.places.copy(), energy, min(energy, best)

    for t in tracked(temperatures if k > 1 else [], _("Annealing")):  # k = 1 has no neighbours
        current.recount()
        for _trial in range(trials):
            number += 1
            first, second = current.neighbor(random)
            delta, drawn = current.delta(first, second), random.random()
            accepted = accept(delta, t, drawn)
            if accepted:
                current.swap(first, second, delta)
            if number % stride == 0:
                cells = divmod(first, count), divmod(second, count)
                steps.append(Trial(*state(), delta, drawn, accepted, cells))

            if random.random() < improve_probability:
                before = current.energy
                swaps = current.improve(noise=1e-12 * before)
                if stride == 1 or (events := events + 1) <= record:
                    steps.append(Improvement(*state(), before, swaps))
            if current.energy < best * (1 - 1e-9):
                if current.energy < best * 1e-3:  # so steep a fall leaves mostly rounding
                    current.recount()
                best_places, best = current.places.copy(), current.energy
            elif random.random() < return_probability:
                before = current.energy
                current.load(best_places)
                if stride == 1 or (events := events + 1) <= record:
                    steps.append(Return(*state(), before))
    return Annealing(points, k, best_places // count, steps, temperatures, number, stride)


def default_temperature(points: Points) -> float:
    """The mean squared distance to the overall mean, or 1 if all the points coincide."""
    return sum_of_squares(points, np.zeros(len(points))) / len(points) or 1.0


def _chance(probability: float | None, argument: str, total_trials: int) -> float:
    if probability is None:
        return min(0.01, 10 / total_trials)
    return number_between(probability, argument, 0, 1)


def _places(points: Points, k: int, labels: ArrayLike) -> Ints:
    start = partition_of(points, labels)
    if start.k != k:
        message = _("k is {k}, but the number of different labels in start is {count}.")
        raise DataError(message.format(k=k, count=start.k))
    return start.labels * len(points) + np.arange(len(points))
