"""A neighbour-joining tree from left to right, each branch as wide as it is long."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from statistics import median

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.rooting import Limb
from course_lib.i18n import Counted, _
from course_lib.views import palette
from course_lib.views.dendrogram import MOST_MEASURED, MOST_NAMED, MOST_VECTOR
from course_lib.views.lines import draw_markers, draw_paths
from course_lib.views.numbers import column
from course_lib.views.tables import shortened

OLD, NEW, NEGATIVE = palette.color(0), palette.color(2), palette.color(4)


def line_width(count: int) -> float:
    return float(np.clip(12 / count**0.5, 0.7, 3))


class Phylogram:
    def __init__(self, ax: Axes, tree: JoinedTree) -> None:
        self.ax, self.tree = ax, tree
        self._count = count = len(tree.names)
        self._width = line_width(count)
        self._tips = [limb.child for limb in tree.limbs if limb.child < count]
        self._x, self._y = np.zeros((2, 2 * count))
        self._place_nodes()

        left, right = self._x.min(), self._x.max()
        self._span = right - left or 1
        self._right = left + 1.05 * self._span
        margin = max(0.6, 0.02 * count)
        ax.set(xlim=(left - 0.1 * self._span, self._right), ylim=(count - 1 + margin, -margin))
        rooted = tree.root_branch is not None
        ax.set_xlabel(_("distance from the root") if rooted else _("branch length (no root)"))
        ax.locator_params(axis="x", nbins=5)
        ax.spines["left"].set_visible(False)
        self._name_tips()

    def _place_nodes(self) -> None:
        for limb in self.tree.limbs:
            self._x[limb.child] = self._x[limb.parent] + limb.length
        self._y[self._tips] = range(self._count)
        rows = defaultdict(list)
        for limb in reversed(self.tree.limbs):
            rows[limb.parent].append(self._y[limb.child])
            self._y[limb.parent] = median(rows[limb.parent])

    def _name_tips(self) -> None:
        self.ax.tick_params(axis="y", length=0, labelleft=False, labelright=True)
        if self._count > MOST_NAMED:
            self.ax.set_yticks([])
            self.ax.set_ylabel(Counted("{count} objects").format(count=self._count))
            return
        self.ax.set_yticks(
            range(self._count),
            [shortened(self.tree.names[tip]) for tip in self._tips],
            fontsize="large" if self._count <= 10 else "medium" if self._count <= 16 else "x-small",
            parse_math=False,
        )
        x, y = self._x[self._tips], self._y[self._tips]
        self.ax.hlines(y, x, self._right, palette.GRAY, ":", linewidth=1, zorder=1)
        draw_markers(self.ax, x, y, color=palette.GRAY, markersize=2 * self._width + 1, zorder=3)

    def whole(self) -> None:
        self._branches(self.tree.limbs, OLD)

    def grown(self, joins: int, *, fresh: bool = False) -> None:
        """The branches and forks of the first joins; if `fresh`, the last of them stands out."""
        self._branches(self._limbs_of(range(joins - fresh)), OLD)
        self._branches(self._limbs_of(range(joins - fresh, joins)), NEW, 3)
        roomy = self._count <= MOST_MEASURED
        named = range(joins) if roomy else range(joins - fresh, joins)
        for fork in (self._count + index for index in named if self.tree.steps):
            self.ax.annotate(
                self.tree.labels[fork],
                (self._x[fork], self._y[fork]),
                (0 if roomy else -8, 0),
                textcoords="offset points",
                ha="center" if roomy else "right",
                va="center",
                fontsize="small",
                bbox={"boxstyle": "round,pad=0.15", "fc": palette.PAPER, "ec": palette.GRAY},
                zorder=4,
            )

    def proposal(self, index: int) -> None:
        """The join that is about to be made, dashed."""
        self._lines(self._limbs_of([index]), rcParams["text.color"], "--", 1.8)
        if self._count > MOST_NAMED:  # the dashes alone are easy to miss
            x, y = self._x[self._count + index], self._y[self._count + index]
            draw_markers(
                self.ax, x, y, color=NEW, fillstyle="none", markersize=22, markeredgewidth=2
            )

    def _limbs_of(self, joins: Collection[int]) -> list[Limb]:
        branches = {child for index in joins for child, _length in self.tree.forks[index]}
        return [limb for limb in self.tree.limbs if limb.branch in branches]

    def _branches(self, limbs: Sequence[Limb], color: str, width: float = 0) -> None:
        width = width or self._width
        self._lines([limb for limb in limbs if limb.length >= 0], color, "-", width)
        self._lines([limb for limb in limbs if limb.length < 0], NEGATIVE, "-", width)
        if self._count <= MOST_MEASURED:
            lengths = column(limb.length for limb in self.tree.limbs)
            texts = dict(zip(self.tree.limbs, lengths, strict=True))
            for limb in limbs:
                self._measure(limb, texts[limb])

    def _lines(self, limbs: Sequence[Limb], color: str, style: str, width: float) -> None:
        if not limbs:
            return
        parent, child = np.array([(limb.parent, limb.child) for limb in limbs]).T
        draw_paths(
            self.ax,
            self._x[np.column_stack((parent, parent, child))],
            self._y[np.column_stack((parent, child, child))],
            color=color,
            linestyle=style,
            linewidth=width,
            solid_capstyle="butt",
            rasterized=self._count > MOST_VECTOR,
        )

    def _measure(self, limb: Limb, text: str) -> None:
        """Write the length on the branch's open side; a short one's may stick out to the left."""
        start, end, y = self._x[limb.parent], self._x[limb.child], self._y[limb.child]
        below = y > self._y[limb.parent]
        short = abs(limb.length) < 0.028 * (len(text) + 1) * self._span
        tucked = short and limb.child >= self._count  # clear of the fork's upright line
        self.ax.annotate(
            text,
            (end if tucked else (start + end) / 2, y),
            (-4, -8 if below else 6) if tucked else (0, -6 if below else 4),
            textcoords="offset points",
            ha="right" if tucked else "center",
            va="top" if below else "bottom",
            fontsize="medium" if self._count <= 6 else "small",
        )
