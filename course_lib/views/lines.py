"""Lines and markers on axes whose limits are set. `Axes.plot` spends half its time on those."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike


def draw_line(ax: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
    line = Line2D(np.ravel(x), np.ravel(y), **look)
    ax.add_artist(line)
    line.set_clip_box(ax.bbox)  # the same box that it was given, but worked out already


def draw_markers(ax: Axes, x: ArrayLike, y: ArrayLike, marker: str = "o", **look: Any) -> None:
    draw_line(ax, x, y, linestyle="", marker=marker, **look)


def draw_paths(ax: Axes, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
    """A separate path for each row of `x` and `y`, all in one line with gaps."""
    gaps = np.full(np.shape(x)[0], np.nan)
    draw_line(ax, np.column_stack((x, gaps)), np.column_stack((y, gaps)), **look)
