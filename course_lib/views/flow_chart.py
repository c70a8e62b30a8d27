"""The loop of k-means as a strip of boxes, one of them lit."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.lines import draw_line, draw_markers

CENTERS, DISTANCES, GROUPS, CHECK, STOP = range(5)
_GAPS = np.array([0.03, 0.03, 0.03, 0.07, 0])  # after each box
_BOTTOM, _HEIGHT = 0.48, 0.48


class FlowChart:
    def __init__(self, ax: Axes) -> None:
        self._ax = ax
        ax.set(xlim=(0, 1), ylim=(0, 1))
        ax.set_axis_off()
        level = _BOTTOM + _HEIGHT / 2
        names = [_("centres"), _("distances"), _("groups"), _("changed?"), _("stop")]
        letters = np.array([len(name) + 1.5 for name in names])
        self._widths = letters / letters.sum() * (0.99 - _GAPS.sum())
        rights = 0.005 + (self._widths + _GAPS).cumsum() - _GAPS
        self._lefts, middles = rights - self._widths, rights - self._widths / 2
        for box, name in enumerate(names):
            self._box(box, fill=False, edgecolor=palette.GRAY)
            ax.text(middles[box], level, name, ha="center", va="center", fontsize=12)
        for box in range(STOP):
            ends = [rights[box], self._lefts[box + 1]]
            self._arrow(ends, [level, level], ">", tip=(ends[1] - 0.01, level))
        back = [middles[CHECK]] * 2 + [middles[CENTERS]] * 2
        self._arrow(back, [_BOTTOM, 0.1, 0.1, _BOTTOM], "^", tip=(back[-1], _BOTTOM - 0.08))
        ax.text(middles[CHECK] - 0.01, 0.19, _("yes"), ha="right", fontsize=11)
        ax.text(rights[CHECK] + _GAPS[CHECK] / 2, 0.19, _("no"), ha="center", fontsize=11)

    def light(self, *boxes: int) -> None:
        for box in boxes:
            self._box(box, facecolor=(palette.color(1), 0.25), edgecolor=palette.INK, linewidth=2.2)

    def _box(self, box: int, **look: object) -> None:
        corner = (self._lefts[box], _BOTTOM)
        rectangle = Rectangle(corner, self._widths[box], _HEIGHT, clip_on=False)
        rectangle.set(**look)
        self._ax.add_artist(rectangle)

    def _arrow(self, xs: list[float], ys: list[float], head: str, tip: tuple[float, float]) -> None:
        draw_line(self._ax, xs, ys, color=palette.GRAY, linewidth=1.2)
        draw_markers(self._ax, *tip, head, color=palette.GRAY, markersize=5)
