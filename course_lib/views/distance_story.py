"""From points to a distance table, one pair at a time."""

from itertools import combinations

import numpy as np
from matplotlib.figure import Figure

from course_lib.data.checks import one_of
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.blocks import Block, Cell, Formula, Mark, Table, Text, Words
from course_lib.views.lines import draw_line
from course_lib.views.numbers import bracketed, equals, number, point
from course_lib.views.point_formulas import distance_formula
from course_lib.views.scatter import Scatter
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import listed, shortened, window_note

MOST_OBJECTS = 6


class DistanceStory(Story):
    def __init__(self, points: Points, metric: str) -> None:
        self._metric = one_of(metric, "metric", ("euclidean", "manhattan", "chebyshev"))
        self._points = points
        first = Points(points.values[:MOST_OBJECTS], points.names[:MOST_OBJECTS])
        self._table = first.distances(metric)
        self._pairs = list(combinations(range(len(first)), 2))

    def __len__(self) -> int:
        return len(self._pairs) + 1

    def poster(self) -> int:
        return min(2, len(self._pairs))

    def summary(self) -> list[Block]:
        return summary(self._table)

    def words(self, index: int) -> Words:
        title = {
            "euclidean": _("Euclidean distance: the straight line"),
            "manhattan": _("Manhattan distance: along the streets"),
            "chebyshev": _("Chebyshev distance: the largest difference"),
        }[self._metric]
        blocks = [self._filled(index), *window_note(MOST_OBJECTS, len(self._points))]
        if index:
            blocks += self._working(*self._pairs[index - 1])
        if index < len(self._pairs):
            a, b = (shortened(self._points.names[at]) for at in self._pairs[index])
            blocks.append(Text(_("How far is {a} from {b}?").format(a=a, b=b), "question"))
        return Words(title, blocks, _("The points, with the pair being measured joined."))

    def _filled(self, count: int) -> Block:
        done, table = self._pairs[:count], self._table

        def cell(a: int, b: int) -> Cell:
            if a != b and (min(a, b), max(a, b)) not in done:
                return Cell("")
            mark: Mark = "faint" if a >= b else "new" if (a, b) == done[-1] else ""
            return Cell(number(table[a, b]), mark)

        places = range(len(table))
        rows = [[Cell(table.names[a]), *(cell(a, b) for b in places)] for a in places]
        return Table(["", *table.names], rows)

    def _working(self, a: int, b: int) -> list[Block]:
        first, second = (shortened(self._points.names[at]) for at in (a, b))
        p, q = self._points.values[[a, b]]
        name, distance = f"d({first}, {second})", self._table[a, b]
        gaps = (f"|{number(y)} − {bracketed(x)}|" for x, y in zip(p, q, strict=True))
        if self._metric == "euclidean":
            formula = distance_formula(name, q, p, distance)
        else:
            adding = self._metric == "manhattan"
            working = listed(gaps, 3, " + ") if adding else f"max({listed(gaps, 3)})"
            formula = Formula([name, "=", working, equals(distance)], number(distance))
        return [Text(f"{first} = {point(p)}, {second} = {point(q)}"), formula]

    def set_stage(self, figure: Figure) -> None:
        self._scatter = Scatter(figure.add_subplot(), self._points)
        self._scatter.objects()
        self._scatter.names()

    def draw(self, index: int) -> None:
        if not index:
            return
        ax, (start, end) = self._scatter.ax, self._scatter.xy[list(self._pairs[index - 1])]
        corner = np.array([end[0], start[1]])
        path = [start, end]
        if len(self._points.features) == 2:
            draw_line(
                ax,
                *np.transpose([start, corner, end]),
                linestyle=":",
                color=palette.GRAY,
                linewidth=2,
            )
            if self._metric == "manhattan":
                path = [start, corner, end]
            elif self._metric == "chebyshev":
                path = [start, corner] if np.abs(end - start).argmax() == 0 else [corner, end]
        draw_line(ax, *np.transpose(path), color=palette.color(2), linewidth=3.5)
        self._scatter.rings(self._pairs[index - 1])
