"""A tree's dendrogram, whole or as far as it has grown."""

from collections.abc import Iterable

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes

from course_lib.algorithms.tree import Tree
from course_lib.data.checks import Ints
from course_lib.i18n import Counted, _
from course_lib.views import palette
from course_lib.views.lines import draw_markers, draw_paths
from course_lib.views.numbers import number
from course_lib.views.tables import cluster_colors, shortened

MOST_NAMED = 30
MOST_MEASURED = 10  # up to this many objects, each bar carries its height
MOST_VECTOR = 400


class Dendrogram:
    def __init__(self, ax: Axes, tree: Tree, *, halved: bool = False) -> None:
        self.ax, self.tree = ax, tree
        self._count = count = len(tree.names)
        self._scale = 0.5 if halved else 1.0
        self._x = tree.starts.astype(float)
        for merger, (u, v) in enumerate(tree.children.tolist(), count):
            self._x[merger] = (self._x[u] + self._x[v]) / 2
        self._y = np.concatenate((np.zeros(count), tree.heights * self._scale))
        self._colors = np.array([color or 0 for color in cluster_colors(tree)])
        self._width = float(np.clip(9 / count**0.5, 0.7, 3))

        top = self._y.max() or 1
        ax.set(xlim=(-0.6, count - 0.4), ylim=(-0.03 * top, 1.1 * top))
        ax.set_ylabel(_("height, d / 2") if halved else _("merge distance"))
        ax.locator_params(axis="y", nbins=6)
        ax.spines["bottom"].set_visible(False)
        ax.tick_params(axis="x", length=0)
        self._name_leaves()

    def _name_leaves(self) -> None:
        if self._count > MOST_NAMED:
            self.ax.set_xticks([])
            self.ax.set_xlabel(Counted("{count} objects").format(count=self._count))
            return
        names = [shortened(self.tree.names[leaf]) for leaf in self.tree.leaves]
        inches = self.ax.bbox.width / self.ax.figure.dpi
        letters_per_inch = max(map(len, names)) * self._count / inches
        self.ax.set_xticks(
            range(self._count),
            names,
            rotation=0 if letters_per_inch <= 8 else 40 if self._count <= 14 else 90,
            rotation_mode="xtick",
            fontsize="large" if letters_per_inch <= 5 else "small" if self._count > 16 else None,
            parse_math=False,
        )

    def grown(self, merges: int) -> None:
        """The first merges, each in the colour that its cluster had when it was made."""
        mergers = np.arange(self._count, self._count + merges)
        self._bars_by_color(mergers, self._colors[mergers])
        self._measure(mergers)

    def whole(self) -> None:
        mergers = np.arange(self._count, len(self._x))
        self._bars(mergers, palette.color(0))
        self._measure(mergers)

    def cut(self, k: int | None = None, height: float | None = None) -> None:
        """The whole tree, coloured as `Tree.cut` numbers the clusters."""
        tops = self.tree.cut_clusters(k, height)
        labels = np.full(len(self._x), -1)
        labels[tops] = np.arange(len(tops))
        for merger in range(len(labels) - 1, self._count - 1, -1):
            if labels[merger] >= 0:
                labels[self.tree.children[merger - self._count]] = labels[merger]
        mergers = np.arange(self._count, len(labels))
        below, above = mergers[labels[mergers] >= 0], mergers[labels[mergers] < 0]
        self._bars(above, palette.GRAY)
        self._bars_by_color(below, labels[below])
        self._measure(mergers)
        for label in range(len(tops) if self._count <= MOST_NAMED else 0):
            self.tips(np.flatnonzero(labels[: self._count] == label), label)
        low, high = self._y[below].max(initial=0), self._y[above].min(initial=np.inf)
        if height is not None or low < high < np.inf:  # an inversion may leave no level line
            level = (low + 4 * high) / 5 if height is None else height * self._scale
            self.ax.axhline(level, color=rcParams["text.color"], linestyle="--", linewidth=1.3)

    def tips(self, clusters: Iterable[int], color: int | None = None) -> None:
        """A marker on top of each of these clusters."""
        by_color: dict[int | None, list[int]] = {}
        for cluster in clusters:
            own = self._colors[cluster] if cluster >= self._count else None
            by_color.setdefault(own if color is None else color, []).append(cluster)
        for look, alike in by_color.items():
            draw_markers(
                self.ax,
                self._x[alike],
                self._y[alike],
                marker="o" if look is None else palette.marker(look),
                color=palette.GRAY if look is None else palette.color(look),
                markersize=6 if look is None else 9,
                zorder=3,
            )

    def tags(self, clusters: Iterable[int]) -> None:
        """Under each cluster that goes by a number, that number."""
        for cluster in clusters:
            if cluster >= self._count and (label := self.tree.label(cluster)).startswith("#"):
                place = self._x[cluster], self._y[cluster]
                self.ax.annotate(
                    label, place, (0, -18), textcoords="offset points", ha="center", size="small"
                )

    def proposal(self, index: int) -> None:
        """The merge that is about to be made, dashed."""
        self._bars(np.array([self._count + index]), rcParams["text.color"], "--", width=1.8)

    def _bars_by_color(self, mergers: Ints, colors: Ints) -> None:
        colors = colors % len(palette.COLORS)
        for color in np.unique(colors):
            self._bars(mergers[colors == color], palette.color(color))

    def _bars(self, mergers: Ints, color: str, style: str = "-", width: float = 0) -> None:
        u, v = self.tree.children[mergers - self._count].T
        draw_paths(
            self.ax,
            self._x[np.column_stack((u, u, v, v))],
            self._y[np.column_stack((u, mergers, mergers, v))],
            color=color,
            linestyle=style,
            linewidth=width or self._width,
            solid_capstyle="butt",
            rasterized=len(mergers) > 0 and self._count > MOST_VECTOR,
        )

    def _measure(self, mergers: Ints) -> None:
        """Write each bar's height beside its stem, on the side away from its sibling."""
        for merger in mergers if self._count <= MOST_MEASURED else []:
            siblings = self.tree.children[(self.tree.children == merger).any(axis=1)]
            leftward = siblings.size > 0 and self._x[merger] <= self._x[siblings].min()
            self.ax.annotate(
                number(self._y[merger]),
                (self._x[merger], self._y[merger]),
                (-6 if leftward else 6, 5),
                textcoords="offset points",
                ha="right" if leftward else "left",
                fontsize="medium" if self._count <= 6 else "small",
            )
