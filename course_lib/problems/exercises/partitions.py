"""Exercises for lectures 5 and 6."""

from typing import Any

import numpy as np

from course_lib.algorithms.exact import exact
from course_lib.algorithms.kmeans import assign, kmeans, move
from course_lib.algorithms.partition import sum_of_squares
from course_lib.data.checks import Floats, Ints
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.problems.exercises import arrays, floats
from course_lib.problems.mistakes import describe
from course_lib.problems.tasks import (
    FunctionTask,
    Task,
    ValueTask,
    as_number,
    choice_task,
    number_task,
)

PAIRS = [0, 1, 10, 11, 20, 21]
TWO_GROUPS = [0, 1, 2, 8, 9, 10]
LABELLED = arrays(
    ([[0.0], [4]], [0, 0]),
    ([[0.0], [1], [5]], [0, 0, 1]),
    ([[1.0, 1], [2, 1], [4, 3], [5, 4]], [0, 1, 1, 1]),
    ([[0.0, 7], [2, 2], [9, 1], [1, 4], [6, 6]], [2, 0, 1, 0, 2]),
)


def _gaps(values: Floats, labels: Ints) -> Floats:
    """Each object's distance to its centre."""
    return floats(np.linalg.norm(values - move(values, labels, labels.max() + 1)[labels], axis=1))


def _traps(start: Any) -> str | None:
    run = kmeans(PAIRS, 3, Points(start).values)
    if run.sse > exact(PAIRS, 3).sse + 1e-9:
        return None
    return _("From there k-means finds the optimum, {sse:g}.").format(sse=run.sse)


def _takes_a_centre(position: Any) -> str | None:
    labels = exact([*TWO_GROUPS, as_number(position)], 2).labels
    if len(set(labels[:-1])) > 1:
        return _("The two real groups are still apart.")
    nearer = exact([*TWO_GROUPS, as_number(position) - 1], 2).labels
    if as_number(position) % 1 or as_number(position) < 0 or len(set(nearer[:-1])) == 1:
        return _(
            "That merges the two groups, but it is not the smallest such positive whole number."
        )
    return None


def _silhouette(values: Floats, labels: Ints, at: int) -> float:
    from sklearn.metrics import silhouette_samples

    return float(silhouette_samples(values, labels)[at])


def tasks() -> dict[str, Task]:
    return {
        "new_center": number_task(
            [_("Which objects are nearer to 4 than to 1?"), _("Average just those objects.")],
            float(kmeans([1, 2, 4, 7, 10], 2, [1, 4]).trail[1, 1, 0]),
            {describe("old_center").explanation: (4 + 4 + 7 + 10) / 4},
        ),
        "nearest_center": FunctionTask(
            [
                _("centers - point holds the differences to every centre, a row for each."),
                _("Square, add along axis=1, and take .argmin()."),
            ],
            lambda point, centers: assign([point], centers)[0],
            arrays(
                ([1], [[0], [5]]),
                ([4], [[0], [5]]),
                ([0, 0], [[5, 0], [3, 3]]),
                ([2, 2], [[9, 2], [0, 0], [3, 4]]),
            ),
            {
                describe("manhattan").explanation: lambda p, c: abs(c - p).sum(1).argmin(),
                _("That is the distance; return the centre's number."): (
                    lambda p, c: np.linalg.norm(c - p, axis=1).min()
                ),
            },
        ),
        "sum_of_squares": FunctionTask(
            [_("Try it by hand on the failing input."), _("What does np.linalg.norm return?")],
            sum_of_squares,
            LABELLED,
            bug=lambda x, c: _gaps(x, c).sum(),
        ),
        "bad_start": ValueTask(
            [
                _("Waste two centres on one pair."),
                _("The third must then be nearest to all four of the other objects."),
            ],
            _traps,
        ),
        "same_answer": choice_task(
            [_("Write down who is with whom in each answer.")],
            a=None,
            b=_("The numbers differ, but cluster numbers mean nothing."),
            c=_("The sum of squares depends only on who is with whom."),
        ),
        "all_stuck": number_task(
            [_("The runs are independent, so the chances multiply.")],
            100 * 0.4**3,
            {
                _("Give it as a percentage."): 0.4**3,
                _("That is the chance that at least one succeeds."): 100 - 100 * 0.4**3,
                _("That is the chance that all three succeed."): 100 * 0.6**3,
            },
        ),
        "silhouette": FunctionTask(
            [
                _("For a, leave the object itself out: divide by the cluster's size less one."),
                _("For b, take the mean distance to each other cluster, and keep the smallest."),
            ],
            _silhouette,
            arrays(
                ([[0.0], [1], [5]], [0, 0, 1], 0),
                ([[0.0], [4], [5], [6]], [0, 0, 1, 1], 1),
                ([[0.0, 0], [1, 2], [5, 1], [6, 3], [0, 9], [2, 1]], [0, 0, 1, 1, 2, 0], 5),
            ),
        ),
        "best_run": FunctionTask(
            [_("Which run does it return when the first one is the best?"), _("Follow lowest.")],
            lambda sums: int(np.argmin(sums)),
            [([5],), ([9, 4],), ([4, 9],), ([7, 3, 5, 8],)],
            bug=lambda sums: len(sums) - 1,
        ),
        "outlier": ValueTask(
            [
                _("With the outlier alone, the other six cost 100 in all."),
                _("With it in the right-hand group, the cost is 4 + ¾ × (x − 9)²."),
            ],
            _takes_a_centre,
        ),
        "no_structure": choice_task(
            [_("What did uniform noise score in the lecture?")],
            a=_("Some k always scores highest, even on noise."),
            b=_("The sum of squares always falls with k, so that is no evidence."),
            c=None,
        ),
    }
