"""Points, their clusters and their centres, on one set of axes."""

from collections.abc import Iterable

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.lines import Line2D

from course_lib.data.checks import Floats, Ints
from course_lib.data.points import Points
from course_lib.i18n import Counted, _
from course_lib.views import palette
from course_lib.views.lines import draw_line, draw_markers, draw_paths
from course_lib.views.tables import shortened

MOST_NAMED = 20
MOST_VECTOR = 300  # beyond this, markers are drawn as a bitmap
MOST_DRAWN = 10_000
_SIDES = np.array([(0, 1), (-1, 0), (1, 0), (-0.7, 0.7), (0.7, 0.7), (0.7, -0.7), (0, -1)])


class Scatter:
    """More than two features are seen along their first two principal components."""

    def __init__(self, ax: Axes, points: Points, extent: Floats | None = None) -> None:
        """Set up the axes, to span the points, or the positions in `extent`."""
        self.ax, self.points = ax, points
        count, width = points.values.shape
        self._drawn = np.linspace(0, count - 1, min(count, MOST_DRAWN)).astype(np.intp)
        self._origin, self._basis = np.zeros(width), np.eye(width, 2)
        x_label, y_label = (*(shortened(name, 40) for name in points.features), "")[:2]
        if width > 2:
            self._turn_to_principal_components(points.values[self._drawn])
            x_label, y_label = _("principal component 1"), _("principal component 2")
        if count > MOST_DRAWN:
            sample = Counted("{feature} ({drawn} of {count} objects drawn)")
            x_label = sample.format(feature=x_label, drawn=MOST_DRAWN, count=count)
        ax.set_xlabel(x_label, parse_math=False)
        ax.set_ylabel(y_label, parse_math=False)
        self.xy = self.project(points.values)
        self._size = float(np.clip(20 / count**0.25, 2.5, 11))
        self._fit(self.xy if extent is None else self.project(extent))
        ax.locator_params(nbins=7, steps=[1, 2, 5, 10])
        if width == 1:
            ax.set_yticks([])
            ax.spines["left"].set_visible(False)

    def _turn_to_principal_components(self, sample: Floats) -> None:
        self._origin = sample[0] + (sample - sample[0]).mean(axis=0)  # exact if constant
        directions = np.linalg.svd(sample - self._origin, full_matrices=False).Vh[:2]
        for at, direction in enumerate(directions):  # one sign on every machine
            self._basis[:, at] = direction * np.sign(direction[np.abs(direction).argmax()])

    def _fit(self, xy: Floats) -> None:
        spans = np.ptp(xy, axis=0)
        share = 0.04 if len(xy) > 16 else 0.16 if len(xy) > 2 else 0.03
        room = spans * share  # for names and centres
        self.ax.update_datalim([xy.min(axis=0) - room, xy.max(axis=0) + room])
        self.ax.margins(0.03)  # with less, an equal scale can only ever widen the limits
        self.ax.autoscale_view()
        if 0 < spans.max() < 8 * spans.min():  # true to distance, unless that would be a sliver
            self.ax.set_aspect("equal", adjustable="datalim")

    def project(self, values: Floats) -> Floats:
        return (values - self._origin) @ self._basis

    def names(self) -> None:
        """Write the names beside the points, if they are few. Equal points share a label."""
        if len(self.points) > MOST_NAMED:
            return
        at_place: dict[tuple[float, float], list[str]] = {}
        for name, (x, y) in zip(self.points.names, self.xy, strict=True):
            at_place.setdefault((x, y), []).append(name)
        large = len(self.points) <= 8
        reach = 20 if large else 12  # typographic points from a marker to its name
        scale = 270 / (max(self.ax.dataLim.size) or 1)  # roughly, those points per data unit
        taken = self.xy * scale
        for place, names in at_place.items():
            spots = np.multiply(place, scale) + reach * _SIDES
            others = taken[(taken != np.multiply(place, scale)).any(axis=1)]
            room = np.linalg.norm(spots[:, None] - others, axis=2).min(axis=1, initial=np.inf)
            if len(self.points.features) == 1:  # on a line, only above and below are free
                room[_SIDES[:, 0] != 0] = 0
            side = np.minimum(
                room, (1.4 if self.xy[:, 1].any() else 0.7) * reach
            ).argmax()  # the first side with room enough
            taken = np.vstack((taken, spots[side]))
            self.ax.annotate(
                shortened(", ".join(names)),
                place,
                tuple(reach * _SIDES[side] * (0.7, 1)),
                textcoords="offset points",
                ha=("center", "left", "right")[int(np.sign(_SIDES[side, 0]))],
                va="center",
                fontsize="large" if large else "small",
                parse_math=False,
            )

    def objects(self, labels: Ints | None = None) -> None:
        """Draw the points by cluster. Those with no label, or a negative one, are grey."""
        x, y = self.xy[self._drawn].T
        labels = np.full(len(x), -1) if labels is None else labels[self._drawn]
        pairs = len(palette.COLORS) * len(palette.MARKERS)
        looks = np.where(labels < 0, -1, labels % pairs)
        for look in np.unique(looks):
            draw_markers(
                self.ax,
                x[looks == look],
                y[looks == look],
                marker="o" if look < 0 else palette.marker(look),
                color=palette.GRAY if look < 0 else palette.color(look),
                markersize=self._size,
                markeredgewidth=0,
                rasterized=len(x) > MOST_VECTOR,
                zorder=2,
            )

    def legend(self, kinds: Iterable[str]) -> None:
        """What each colour stands for."""
        marks = [
            Line2D(
                [], [], linestyle="", marker=palette.marker(at), color=palette.color(at), label=kind
            )
            for at, kind in enumerate(kinds)
        ]
        legend = self.ax.legend(handles=marks, fontsize="small", handletextpad=0, borderpad=0.3)
        for text in legend.get_texts():
            text.set_parse_math(False)

    def centers(self, centers: Floats, *, named: bool = True) -> None:
        """A centre is a large hollow marker, so that an object under it stays in sight."""
        few = len(centers) <= 12
        for cluster, (x, y) in enumerate(self.project(centers)):
            size = max(self._size + 9, 15) if few else 9
            outline = [(rcParams["text.color"], 4.5)] * (few and len(self.points) > MOST_NAMED)
            for color, width in [*outline, (palette.color(cluster), 2.2)]:
                draw_markers(
                    self.ax,
                    x,
                    y,
                    marker=palette.marker(cluster),
                    markersize=size,
                    markerfacecolor="none",
                    color=color,
                    markeredgewidth=width,
                    zorder=4,
                )
            if named and len(self.points) <= 8:
                self.ax.annotate(
                    f"c{cluster + 1}",
                    (x, y),
                    (9, -22),
                    textcoords="offset points",
                    color=palette.color(cluster),
                    fontweight="bold",
                )

    def spokes(self, objects: Ints, clusters: Ints, centers: Floats, style: str = "-") -> None:
        """A thin line from each of these objects to a centre."""
        lines = np.stack((self.xy[objects], self.project(centers)[clusters]), axis=1)
        colors = [palette.color(cluster) for cluster in clusters]
        self.ax.add_collection(
            LineCollection(list(lines), colors=colors, linestyles=style, linewidths=1.2, alpha=0.6),
            autolim=False,
        )

    def trails(self, trail: Floats) -> None:
        """The way that each centre has come: `trail[i]` holds the centres of iteration i."""
        if len(trail) < 2:
            return
        x, y = self.project(trail).T
        look = {"linestyle": ":", "marker": "x", "linewidth": 2, "markersize": 5, "zorder": 3}
        if len(self.points) > MOST_NAMED:  # a colour would be lost among its own cluster
            draw_paths(self.ax, x, y, color=rcParams["text.color"], **look)
        else:
            for cluster in range(len(x)):
                draw_line(self.ax, x[cluster], y[cluster], color=palette.color(cluster), **look)

    def rings(self, objects: Iterable[int]) -> None:
        draw_markers(
            self.ax,
            *self.xy[list(objects)].T,
            markersize=self._size + 7,
            markerfacecolor="none",
            color=rcParams["text.color"],
            markeredgewidth=1.4,
            zorder=5,
        )

    def arrow(self, origin: int, center: Floats, *, solid: bool, head: str = "-|>") -> None:
        """From an object toward the centre of the cluster that it would join; "<|-" reverses it."""
        look = {
            "arrowstyle": head,
            "color": rcParams["text.color"],
            "linewidth": 1.8,
            "linestyle": "-" if solid else ":",
            "shrinkA": 8,
            "shrinkB": 8,
        }
        (x, y), (to_x, to_y) = self.xy[origin], self.project(center)
        self.ax.annotate("", (to_x, to_y), (x, y), arrowprops=look, zorder=6)
