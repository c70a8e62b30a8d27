"""Exercises for lecture 4."""

import math
from typing import Any

import numpy as np

from course_lib.algorithms.agglomerative import all_trees
from course_lib.algorithms.joining_rules import q_table
from course_lib.data.alignment import Alignment, jukes_cantor
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.problems.exercises import arrays
from course_lib.problems.tasks import FunctionTask, Task, ValueTask, choice_task, number_task

THREE = [[0, 5, 9], [5, 0, 10], [9, 10, 0]]
FOUR = [[0, 5, 9, 9], [5, 0, 10, 10], [9, 10, 0, 8], [9, 10, 8, 0]]


def _misleads_upgma(branches: Any) -> str | None:
    lengths = Points(branches).values.ravel()
    if len(lengths) != 5 or lengths.min() <= 0:
        return _("Give five lengths above 0.")
    tips, side = lengths[:4], np.array([0, 0, 1, 1])
    square = np.add.outer(tips, tips) + lengths[4] * np.not_equal.outer(side, side)
    np.fill_diagonal(square, 0)
    for tree in all_trees(Distances(square)):
        if (first := "".join(tree.steps[0].members)) in ("AB", "CD"):
            return _("UPGMA can begin with {pair}, who are true neighbours.").format(pair=first)
    return None


def tasks() -> dict[str, Task]:
    return {
        "p_distance": FunctionTask(
            [
                _("zip(a, b) gives the two letters of each site."),
                _("Keep the sites with no gap; divide the differences by their number."),
            ],
            lambda a, b: Alignment([a, b]).distances()[0, 1],
            [("A", "A"), ("AC", "AT"), ("ACGT", "ACGA"), ("AC-", "ATG"), ("A-GTC-", "TCG-C-")],
            {
                _("A gap is being compared like a letter."): (
                    lambda a, b: np.mean([x != y for x, y in zip(a, b, strict=True)])
                )
            },
        ),
        "jukes_cantor": FunctionTask(
            [
                _("For a small p, the correction should change almost nothing."),
                _("The formula needs the natural logarithm."),
            ],
            jukes_cantor,
            [(0,), (0.01,), (0.25,), (0.7,)],
            bug=lambda p: jukes_cantor(p) / math.log(10),
        ),
        "branch_length": number_task(
            [_("The paths A–B and A–C both run along A's branch."), "(AB + AC − BC) / 2"],
            (THREE[0][1] + THREE[0][2] - THREE[1][2]) / 2,
            {_("That halves A–B, as under a clock. The branches may differ."): THREE[0][1] / 2},
        ),
        "q_entry": FunctionTask(
            [_("d[i].sum() is the sum of row i."), "(n − 2) × d(i, j) − r(i) − r(j)"],
            lambda d, i, j: q_table(d)[i, j],
            arrays((THREE, 0, 1), (FOUR, 0, 1), (FOUR, 3, 1)),
            {_("The factor n − 2 is missing."): lambda d, i, j: d[i, j] - d[i].sum() - d[j].sum()},
        ),
        "mislead_upgma": ValueTask(
            [
                _("UPGMA joins the nearest two, whether or not they are neighbours."),
                _("Make one branch on each side long, and the others short."),
            ],
            _misleads_upgma,
        ),
        "negative_branch": choice_task(
            [_("Compare B–C with the detour through A.")],
            a=_("A branch is an amount of change, and that cannot be less than none."),
            b=None,
            c=_("The arithmetic is right: (2 + 3 − 7) / 2 really is −1."),
        ),
    }
