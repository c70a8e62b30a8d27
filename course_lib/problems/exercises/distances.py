"""Exercises for lecture 1."""

import math
from typing import Any

import numpy as np

from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.problems.exercises import arrays, floats
from course_lib.problems.tasks import FunctionTask, Task, ValueTask, choice_task, number_task


def _metrics_disagree(rows: Any) -> str | None:
    points = Points(rows)
    if len(points) != 3:
        return _("Give exactly three points.")
    leads = [np.diff(points.distances(m).values[0, 1:])[0] for m in ("euclidean", "manhattan")]
    if min(map(abs, leads)) < 1e-9:
        return _("B and C are equally near to A by one of the metrics. Avoid the tie.")
    if leads[0] * leads[1] > 0:
        return _("Both metrics say that {name} is nearer.").format(
            name="B" if leads[0] > 0 else "C"
        )
    return None


def tasks() -> dict[str, Task]:
    return {
        "distance": number_task(
            [_("There are three differences, one for each feature."), "√((3 − 1)² + …)"],
            math.dist((1, 5, 2), (3, 2, 8)),
            {
                _("That is the squared distance. Take its square root."): 2**2 + 3**2 + 6**2,
                _("That is the Manhattan distance."): 2 + 3 + 6,
            },
        ),
        "manhattan": FunctionTask(
            [_("a - b holds all the differences at once."), _("Use np.abs, and then .sum().")],
            lambda a, b: Points([a, b]).distances("manhattan")[0, 1],
            arrays(([5], [2]), ([2], [5]), ([0, 0], [3, 4]), ([1, 5, -2], [3, 2, 8.5])),
            {
                _("The differences need their absolute values."): lambda a, b: (a - b).sum(),
                _("Take each absolute value before adding."): lambda a, b: abs((a - b).sum()),
                _("That is the Euclidean distance."): math.dist,
                _("That is the Chebyshev distance."): lambda a, b: abs(a - b).max(),
            },
        ),
        "standardize": FunctionTask(
            [
                _("Each feature needs a mean and a deviation of its own."),
                _("With no axis, NumPy works on the whole table. axis=0 goes down the columns."),
            ],
            lambda rows: Points(rows).standardized().values,
            [(floats(x),) for x in ([[1], [3]], [[1, 10], [3, 50]], [[1, 9], [2, 4], [6, 5]])],
            bug=lambda x: (x - x.mean(0)) / x.std(),
        ),
        "metrics_disagree": ValueTask(
            [
                _("A diagonal trip is short in a straight line, and long for the taxi."),
                _("Put A at (0, 0), B on a diagonal and C on an axis."),
            ],
            _metrics_disagree,
        ),
        "which_feature": choice_task(
            [_("Compare the sizes of the differences, once they are squared.")],
            a=_("Ages differ by tens. Squared, that is nothing beside an income's thousands."),
            b=None,
            c=_("They would count alike only after standardising."),
        ),
    }
