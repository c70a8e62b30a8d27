"""A comparison of methods in words: their names, and the table of their scores."""

import math
from statistics import fmean

from course_lib.algorithms.comparison import RESTARTS, Comparison
from course_lib.i18n import Counted, _
from course_lib.views.blocks import Block, Table, Text
from course_lib.views.numbers import number


def contender(method: str) -> str:
    return {
        "exact": _("exact search"),
        "average": _("average linkage"),
        "birch": "Birch",
        "kmeans": _("k-means"),
        "restarts": _("k-means, best of {count}").format(count=RESTARTS),
        "anneal": _("the paper's annealing"),
        "anneal_centers": _("annealing over centres"),
    }[method]


STANDS_IN_FOR = {
    "exact": "Lingo",
    "average": "SPSS Hierarchical",
    "birch": "SPSS TwoStep",
    "kmeans": "SPSS K-Means",
}


def percent(gap: float) -> str:
    """Only a run that reached the best reads 0%."""
    if 0 < gap < 0.005:
        return "<" + _("{number}%").format(number="0.01")
    return _("{number}%").format(number=f"{gap:.2f}" if 0 < gap < 1e6 else number(gap))


def duration(seconds: float) -> str:
    if seconds >= 1:
        return _("{time:.1f} s").format(time=seconds)
    return _("{time} ms").format(time=math.ceil(1000 * seconds))


def mark_name(comparison: Comparison) -> str:
    return _("proven optimum") if comparison.proven else _("best found")


def score_table(comparison: Comparison) -> list[Block]:
    header = [_("method"), _("stands in for"), _("mean sum of squares"), _("mean gap")]
    header += [_("gap over seeds"), _("at the best"), _("time")]
    rows, scores = [], comparison.scores
    for method, score in scores.items():
        ends = dict.fromkeys(map(percent, (min(score.gaps), max(score.gaps))))
        rows.append(
            [
                contender(method),
                STANDS_IN_FOR.get(method, ""),
                number(fmean(score.sse)),
                percent(fmean(score.gaps)),
                " – ".join(ends) if len(score.gaps) > 1 else "",
                f"{score.gaps.count(0)} / {len(score.gaps)}",
                duration(score.seconds),
            ]
        )
    heading = Counted("{count} objects, k = {k}. Gaps are from the {mark}, {sse}.").format(
        count=len(comparison.points),
        k=comparison.k,
        mark=mark_name(comparison),
        sse=number(comparison.best.sse),
    )
    width = len(header) - (not comparison.shows_times)
    blocks: list[Block] = [Text(heading), Table(header[:width], [row[:width] for row in rows])]
    if len(scores) < len(comparison.methods):
        blocks.append(
            Text(
                Counted("Birch cannot tell {count} clusters apart here.").format(count=comparison.k)
            )
        )
    return blocks
