"""The mistakes that we can name. An explanation never gives the answer away."""

from typing import NamedTuple

from course_lib.i18n import _


class Mistake(NamedTuple):
    name: str
    explanation: str


def describe(code: str) -> Mistake:
    """Codes are stored in students' progress, so they never change."""
    return Mistake(
        *{
            "plain_mean": (
                _("plain mean for the size-weighted one"),
                _("That is the plain mean, as in WPGMA. UPGMA weights by the clusters' sizes."),
            ),
            "weighted_mean": (
                _("size-weighted mean for the plain one"),
                _("That is weighted by size, as in UPGMA. WPGMA takes the plain mean."),
            ),
            "minimum": (
                _("the minimum"),
                _("That is the smaller of the two old distances, which is single linkage's rule."),
            ),
            "maximum": (
                _("the maximum"),
                _("That is the larger of the two old distances, which is complete linkage's rule."),
            ),
            "mean": (
                _("a mean for the minimum or maximum"),
                _("That is a mean of the two old distances. This linkage keeps one of them."),
            ),
            "halved": (
                _("d/2 for d"),
                _("That is d/2. Halves are for drawing a phylogeny; the table holds d itself."),
            ),
            "stale_table": (
                _("a stale table"),
                _("That comes from an earlier table. Rows that have been merged are gone."),
            ),
            "not_smallest": (
                _("not the smallest pair"),
                _("That is not the smallest entry. Every linkage merges the nearest pair."),
            ),
            "squared": (
                _("squared for Euclidean"),
                _("That is the squared distance. Take its square root."),
            ),
            "manhattan": (
                _("Manhattan for Euclidean"),
                _("That is what Manhattan distance gives. Square the differences before adding."),
            ),
            "stale_centers": (
                _("the old centres"),
                _("That is what the old centres give. They have moved since."),
            ),
            "old_center": (
                _("the old centre counted into the mean"),
                _("That counts the old centre as a member. Average the objects only."),
            ),
            "undivided": (
                _("a sum for a mean"),
                _("That is the sum. Divide it by the number of objects."),
            ),
            "stopped_early": (
                _("stopping early"),
                _("Too early: an object has just changed cluster, so the means will move."),
            ),
            "never_stopping": (
                _("not stopping"),
                _("The groups are the same as last time, so nothing can change any more."),
            ),
            "delta_sign": (
                _("the sign of Δ"),
                _("The sign is the wrong way round. Δ is new minus old, and P uses −Δ."),
            ),
            "uncapped": (
                _("a probability above 1"),
                _("A probability cannot exceed 1: remember the min(1, …)."),
            ),
            "no_uphill": (
                _("rejecting every uphill move"),
                _("An uphill move is not always rejected. It has a chance of exp(−Δ/t)."),
            ),
            "comparison": (
                _("the comparison reversed"),
                _("We accept when the number drawn is below P, and only then."),
            ),
            "rounding": (
                _("rounding"),
                _("Very near. Keep more digits on the way, and round only at the end."),
            ),
            "unknown": (
                _("not recognised"),
                _("That is not right, and it matches no mistake that we know."),
            ),
        }[code]
    )
