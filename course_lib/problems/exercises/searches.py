"""Exercises for lectures 7 and 8."""

import math
from typing import Any

from course_lib.algorithms.agglomerative import all_trees
from course_lib.algorithms.cooling import accept, acceptance_probability, schedule
from course_lib.algorithms.exact import exact
from course_lib.algorithms.partition import sum_of_squares
from course_lib.data.checks import at_most
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.problems.exercises import arrays
from course_lib.problems.mistakes import describe
from course_lib.problems.tasks import (
    FunctionTask,
    Task,
    ValueTask,
    as_number,
    choice_task,
    number_task,
)


def _separates(temperature: Any) -> str | None:
    small, large = (acceptance_probability(delta, as_number(temperature)) for delta in (1, 10))
    if small > 0.7 and large < 0.05:
        return None
    message = _("At that temperature Δ = 1 passes with {small:.3f}, and Δ = 10 with {large:.3f}.")
    return message.format(small=small, large=large)


def _ward_misses(rows: Any) -> str | None:
    points = Points(rows)
    at_most(len(points), 8, _("This exercise"))
    best = exact(points, 2).sse
    if min(sum_of_squares(points, t.cut(2)) for t in all_trees(points, "ward")) > best * (1 + 1e-9):
        return None
    return _("Ward's method can reach the optimum here, {sse:.4g}.").format(sse=best)


def tasks() -> dict[str, Task]:
    return {
        "temperatures": number_task(
            [_("Write them out: 100, 50, 25, …")],
            len(schedule(100, 1, 0.5)),
            {_("Count the starting temperature too."): len(schedule(100, 1, 0.5)) - 1},
        ),
        "accept": FunctionTask(
            [
                _("Deal with Δ ≤ 0 first: it also keeps exp from overflowing."),
                _("Uphill, compare the number drawn with math.exp(-delta / t)."),
            ],
            accept,
            [(-1, 1, 0.9), (1, 1, 0.2), (1, 1, 0.5), (2, 4, 0.5), (6, 2, 0.1), (-900, 0.5, 0.3)],
            {
                describe("no_uphill").explanation: lambda delta, *_rest: delta <= 0,
                describe("comparison").explanation: lambda d, t, r: d <= 0 or not accept(d, t, r),
                describe("delta_sign").explanation: lambda d, t, r: accept(-d, t, r),
            },
        ),
        "best_energy": FunctionTask(
            [_("The search may leave its best solution behind."), _("Keep a second variable.")],
            lambda start, deltas: min(start + sum(deltas[:at]) for at in range(len(deltas) + 1)),
            [(5, []), (5, [-2]), (5, [1]), (9, [-4, 3, -1]), (9, [2, -6, 5, -2])],
            bug=lambda start, deltas: start + sum(deltas),
        ),
        "choose_temperature": ValueTask(
            [_("Each wish is an inequality in t."), "exp(−1/t) > 0.7  ⇔  t > 1 / ln(1/0.7)"],
            _separates,
        ),
        "never_settles": choice_task(
            [_("What share of uphill moves should pass at the end of a run?")],
            a=_("A cold start would reject nearly every uphill move from the first trial on."),
            b=None,
            c=_("More trials at this temperature would only wander for longer."),
        ),
        "groupings": number_task(
            [
                _("Each object goes left or right."),
                _("Remove the empty cases and the mirror images."),
            ],
            (2**5 - 2) / 2,
            {
                _("That allows an empty cluster, and counts each grouping twice."): 2**5,
                _("That counts each grouping twice, with the clusters swapped."): 2**5 - 2,
                _("That allows an empty cluster."): 2**4,
            },
        ),
        "gap": FunctionTask(
            [_("A gap is measured against the best value, not against our own.")],
            lambda found, best: 100 * (found - best) / best,
            [(4, 4), (5, 4), (107, 100), (1.5, 1.2)],
            bug=lambda found, best: 100 - 100 * best / found,
        ),
        "best_split": FunctionTask(
            [
                _("On a line, the best two clusters are a left part and a right part."),
                _("Sort, try every place to cut, and keep the smallest total."),
            ],
            lambda xs: exact(xs, 2).sse,
            arrays(
                ([0, 5],), ([0, 1, 5],), ([0, 4, 5],), ([5, 0, 4],), ([9, 1, 14, 2, math.pi, 8],)
            ),
        ),
        "ward_misses": ValueTask(
            [
                _("Ward's method never undoes a merge."),
                _("Take four points on a line; let the middle two be narrowly the nearest."),
            ],
            _ward_misses,
        ),
        "fair_comparison": choice_task(
            [_("What could k-means have done with the same time?")],
            a=_("One run each says little about a random method, and the times were not equal."),
            b=_("A better result is no proof of the optimum. Only an exact method gives that."),
            c=None,
        ),
    }
