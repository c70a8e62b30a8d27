"""Where k-means puts its first centres."""

from collections.abc import Callable, Iterable
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.partition import draw_by_weight, seeded, squared_distances
from course_lib.data import checks
from course_lib.data.checks import DataError, Floats
from course_lib.data.points import Points
from course_lib.i18n import _


def random_objects(values: Floats, k: int, random: Random) -> list[int]:
    """k objects at different places, each as likely as any other."""
    chosen: list[int] = []
    free = np.ones(len(values))
    while len(chosen) < k:
        chosen.append(draw_by_weight(free, random))
        free[(values == values[chosen[-1]]).all(axis=1)] = 0
    return chosen


def sorted_positions(values: Floats, k: int, random: Random) -> list[int]:
    """Sort by the first feature, then the next, and take every ⌊n/k⌋-th object."""
    stride = len(values) // k
    return [int(at) for at in np.lexsort(values.T[::-1])[stride - 1 :: stride][:k]]


def plus_plus(values: Floats, k: int, random: Random) -> list[int]:
    """k-means++: draw each centre by its squared distance from the centres so far."""
    chosen = [int(random.random() * len(values))]
    nearest = np.full(len(values), np.inf)
    while len(chosen) < k:
        nearest = np.minimum(nearest, squared_distances(values[chosen[-1:]], values)[0])
        chosen.append(draw_by_weight(nearest, random))
    return chosen


STRATEGIES: dict[str, Callable[[Floats, int, Random], list[int]]] = {
    "k-means++": plus_plus,
    "random": random_objects,
    "sorted": sorted_positions,
}


def first_centers(
    points: Points, k: int, start: ArrayLike, seed: int
) -> tuple[Floats, list[int] | None]:
    """The starting centres, and the objects that they stand on if objects were chosen."""
    random = seeded(seed)
    if isinstance(start, str) or not (isinstance(start, Iterable | Points)):
        objects = STRATEGIES[checks.one_of(start, "start", STRATEGIES)](points.values, k, random)
        return points.values[objects], objects
    grid = checks.as_grid(start)
    if len(grid) != k:
        message = _("k is {k}, but the length of start is {count}: give one centre per cluster.")
        raise DataError(message.format(k=k, count=len(grid)))
    if grid.shape[1] == 1 and all(isinstance(cell, str) for cell in grid[:, 0]):
        names = checks.checked_names(grid[:, 0], k, "start")
        objects = [checks.position_of(name, points.names) for name in names]
        return points.values[objects], objects
    if grid.shape[1] != len(points.features):
        raise DataError(
            _(
                "Each starting centre needs a value for each of: {features}. "
                "To start at objects, give their names in quotes, such as {example}."
            ).format(features=", ".join(points.features), example=list(points.names[:k]))
        )

    def place(row: int, column: int) -> str:
        message = _("“{feature}” of starting centre {number}")
        return message.format(feature=points.features[column], number=row + 1)

    return checks.as_numbers(grid, place), None
