"""Exercises for lectures 2 and 3."""

from typing import Any

import numpy as np

from course_lib.algorithms.agglomerative import agglomerate, all_trees, upgma
from course_lib.algorithms.linkage import update_distances
from course_lib.algorithms.partition import sum_of_squares
from course_lib.data.checks import Floats, at_most
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.problems.exercises import arrays
from course_lib.problems.mistakes import describe
from course_lib.problems.tasks import (
    FunctionTask,
    Task,
    ValueTask,
    choice_task,
    number_task,
    same,
)


def _same_pair(actual: Any, expected: Any) -> bool:
    return same(actual, expected) or same(actual, expected[::-1])


def _nearest_above_zero(table: Floats) -> tuple[int, ...]:
    at = np.unravel_index(np.where(table > 0, table, np.inf).argmin(), table.shape)
    return tuple(map(int, at))


def _shapes_differ(square: Any) -> str | None:
    distances = Distances(square)
    at_most(len(distances), 8, _("This exercise"))
    shapes = [
        {frozenset(step.members for step in tree.steps) for tree in all_trees(distances, method)}
        for method in ("average", "weighted")
    ]
    if shapes[0] & shapes[1]:
        return _("Both methods can make the same clusters of this table.")
    return None


def _inverts(rows: Any) -> str | None:
    heights = agglomerate(Points(rows), "centroid").heights
    if (heights[1:] < heights[:-1] * (1 - 1e-9)).any():
        return None
    listed = ", ".join(f"{height:.3g}" for height in heights[:8])
    return _("The merges are at {heights}: none is below the one before.").format(heights=listed)


def _ward_rise(u: Floats, v: Floats) -> float:
    both, sides = np.vstack((u, v)), [0] * len(u) + [1] * len(v)
    return sum_of_squares(both, np.zeros(len(both))) - sum_of_squares(both, sides)


def tasks() -> dict[str, Task]:
    line = Points([0, 1, 4, 9, 11])
    last = {m: agglomerate(line, m).heights[-1] for m in ("single", "complete", "average")}
    return {
        "next_distance": number_task(
            [_("ABC speaks for three objects, and D for one."), "(3 × 10 + 1 × 18) / …"],
            float(update_distances(10, 18, 3, 1)),
            {
                describe("plain_mean").explanation: float(update_distances(10, 18)),
                _("The sizes are the wrong way round."): float(update_distances(10, 18, 1, 3)),
            },
        ),
        "upgma_update": FunctionTask(
            [_("Multiply each distance by its cluster's size."), _("Divide by the total size.")],
            update_distances,
            [(2, 4, 1, 1), (3, 6, 2, 1), (3, 6, 1, 2), (4.5, 7.25, 3, 5)],
            {
                describe("plain_mean").explanation: lambda a, b, _m, _n: (a + b) / 2,
                _("The sizes are the wrong way round."): lambda a, b, m, n: (
                    (n * a + m * b) / (m + n)
                ),
                _("Divide by the total size, not by 2."): lambda a, b, m, n: (m * a + n * b) / 2,
            },
        ),
        "nearest_pair": FunctionTask(
            [
                _("What if two different objects are identical?"),
                _("Skip the diagonal by its place, i == j, not by its value."),
            ],
            lambda table: upgma(table).steps[0].clusters,
            arrays(
                ([[0, 3], [3, 0]],),
                ([[0, 5, 4], [5, 0, 2], [4, 2, 0]],),
                ([[0, 5, 5], [5, 0, 0], [5, 0, 0]],),
                ([[0, 7, 0, 2], [7, 0, 7, 1], [0, 7, 0, 2], [2, 1, 2, 0]],),
            ),
            bug=_nearest_above_zero,
            agrees=_same_pair,
        ),
        "different_trees": ValueTask(
            [
                _("Let A, B and then C merge, so that the methods measure ABC to D differently."),
                _("Add a fifth object E, and put D–E between those two values."),
            ],
            _shapes_differ,
        ),
        "why_differ": choice_task(
            [_("Look up the distance of each first merge in the table.")],
            a=_("WPGMA and UPGMA make the same first merge: no mean has been taken yet."),
            b=_("Halving changes the heights, never who merges with whom."),
            c=None,
        ),
        "last_merge": number_task(
            [
                _("First find the two clusters that are left."),
                _("Then their farthest two objects."),
            ],
            last["complete"],
            {
                _("That is single linkage: the nearest two objects."): last["single"],
                _("That is average linkage."): last["average"],
            },
        ),
        "ward_rise": FunctionTask(
            [
                _("u.mean(axis=0) is the mean of u, and len(u) its size."),
                _("Multiply the squared distance between the means by Tu·Tv / (Tu + Tv)."),
            ],
            _ward_rise,
            arrays(
                ([[0]], [[2]]), ([[0], [2]], [[7]]), ([[0, 0], [2, 2]], [[4, 1], [6, 0], [5, 8]])
            ),
            {
                _("The factor with the sizes is missing."): (
                    lambda u, v: ((u.mean(0) - v.mean(0)) ** 2).sum()
                ),
                _("That is the height √(2Δ), not the rise Δ."): (
                    lambda u, v: (2 * _ward_rise(u, v)) ** 0.5
                ),
            },
        ),
        "inversion": ValueTask(
            [
                _("The middle of A and B can be nearer to C than either of them is."),
                _("Try a triangle whose sides are almost equal."),
            ],
            _inverts,
        ),
        "natural_cut": choice_task(
            [_("Find the largest jump between two merges, and count the merges after it.")],
            a=_("That cut passes between the last two merges, which are close together."),
            b=None,
            c=_("That cut splits a cluster whose parts merged low down."),
        ),
    }
