"""A merge's new distances, written out with their numbers."""

from collections.abc import Sequence

import numpy as np

from course_lib.algorithms.linkage import square_weights
from course_lib.algorithms.tree import Merge
from course_lib.i18n import _
from course_lib.views.blocks import Formula, Fraction
from course_lib.views.numbers import equals, number
from course_lib.views.tables import shortened


def rule_in_words(method: str) -> str:
    return {
        "average": _("Average the two old distances, weighting each by its cluster's size."),
        "weighted": _("Average the two old distances plainly, whatever the sizes."),
        "single": _("Keep the smaller of the two old distances."),
        "complete": _("Keep the larger of the two old distances."),
        "centroid": _("Measure from the new centre, the mean of all its objects."),
        "median": _("Measure from the new centre, halfway between the two old ones."),
        "ward": _("A distance is √(2 × the rise in the sum of squares on merging)."),
    }[method]


def new_distance(merge: Merge, other: int) -> Formula:
    """How the distance from the merged cluster to one other cluster comes about."""
    tree, (u, v) = merge.tree, merge.clusters
    to_u, to_v, new = (
        float(tree.ledger.row(cluster, np.array([other]))[0]) for cluster in (u, v, merge.merger)
    )
    name = f"d({tree.label(merge.merger)}, {shortened(tree.label(other), 12)})"
    sizes = tree.sizes[[u, v, other]].tolist()
    return update_formula(tree.method, name, (to_u, to_v, merge.distance), sizes, new)


def update_formula(
    method: str, name: str, distances: Sequence[float], sizes: Sequence[int], new: float
) -> Formula:
    """`distances` are u–w, v–w and u–v; `sizes` are those of u, v and w."""
    (d_u, d_v, between), (size_u, size_v, size_w) = map(number, distances), sizes
    working: list[str | Fraction]
    match method:
        case "average":
            working = [Fraction(f"{size_u}×{d_u} + {size_v}×{d_v}", f"{size_u} + {size_v}")]
        case "weighted":
            working = [Fraction(f"{d_u} + {d_v}", "2")]
        case "single":
            working = [f"min({d_u}, {d_v})"]
        case "complete":
            working = [f"max({d_u}, {d_v})"]
        case _:
            a, b, c, total = (str(w) for w in square_weights(method, size_u, size_v, size_w))
            top = f"{a}×{d_u}² + {b}×{d_v}² − {c}×{between}²"
            working = [Fraction(top, total, root=True)]
    return Formula([name, "=", *working, equals(*distances[:2], new)], number(new))
