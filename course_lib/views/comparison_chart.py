"""A comparison as a figure: a row for each method, and in it a dot for each run."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator

from course_lib.algorithms.comparison import METHODS, Comparison
from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.comparison_table import contender, duration, mark_name

TICKS = (0, 0.1, 1, 10, 100)
WIDEST = 1000  # per cent; a greater gap is drawn at the edge


def draw_gaps(ax: Axes, comparison: Comparison) -> None:
    scores = comparison.scores
    for row, (method, score) in enumerate(scores.items()):
        gaps, color = np.minimum(sorted(score.gaps), WIDEST), palette.color(METHODS.index(method))
        reach = min(0.07 * (len(gaps) - 1), 0.3)  # so that equal runs do not hide each other
        heights = row + np.linspace(-reach, reach, len(gaps))
        if row % 2 == 0:
            ax.axhspan(row - 0.5, row + 0.5, color=palette.GRAY, alpha=0.12, linewidth=0)
        ax.plot(gaps, heights, "o", color=color, markersize=8, markeredgecolor="white", mew=0.6)
    ax.grid(axis="x", color=palette.GRAY, alpha=0.3, linewidth=0.6)
    ax.axvline(0, color=palette.GRAY, linewidth=1, zorder=1)
    ax.set_xscale("symlog", linthresh=0.1, linscale=0.8)
    widest = min(max(max(score.gaps) for score in scores.values()), WIDEST)
    ax.set(xlim=(-0.035, 1.6 * max(widest, 100)), ylim=(len(scores) - 0.5, -0.5))
    ax.set_xticks(TICKS, [f"{tick:g}" for tick in TICKS])
    ax.xaxis.set_minor_locator(NullLocator())
    ax.set_xlabel(_("% above the {mark}").format(mark=mark_name(comparison)))
    ax.set_yticks(range(len(scores)), list(map(contender, scores)))
    ax.tick_params(axis="y", length=0)
    if comparison.shows_times:
        for row, score in enumerate(scores.values()):
            place = ax.get_yaxis_transform()
            ax.text(1.02, row, duration(score.seconds), transform=place, va="center")
