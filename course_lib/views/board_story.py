"""k-means on a board whose axes stay put while its points and starting centres are edited."""

import math

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.kmeans import KMeans
from course_lib.data.checks import Floats
from course_lib.views.kmeans_story import KMeansStory


class BoardStory(KMeansStory):
    """Places on the picture are fractions of its width and height, from the top left."""

    def __init__(self, run: KMeans, corners: Floats) -> None:
        super().__init__(run, corners)
        self.run = run

    def set_stage(self, figure: Figure) -> None:
        super().set_stage(figure)
        ax = self._scatter.ax
        self._to_figure = ax.transData + figure.transFigure.inverted()
        for name in ax.texts:
            name.set_in_layout(False)  # or a point near the edge would shift the axes

    def place_of(self, position: Floats) -> tuple[float, float]:
        x, y = self._to_figure.transform(position)
        return float(x), float(1 - y)

    def position_at(self, x: float, y: float) -> Floats:
        """The nearest position on the board, in numbers round enough for hand work."""
        low, high = self._scatter.ax.viewLim.get_points()
        position = np.clip(self._to_figure.inverted().transform((x, 1 - y)), low, high)
        places = [-math.floor(math.log10(span / 40)) for span in high - low]
        return np.array(list(map(round, position.tolist(), places)))

    def board(self) -> list[float]:
        """The left, top, right and bottom of the axes."""
        left, bottom, right, top = self._scatter.ax.get_position().extents
        return [left, 1 - top, right, 1 - bottom]
