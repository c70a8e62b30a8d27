"""Annealing beside k-means, both from the same random groups."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from course_lib.algorithms.annealing_steps import Annealing
from course_lib.algorithms.kmeans import KMeans
from course_lib.algorithms.partition import partition_of
from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.blocks import Block, Readings, Words
from course_lib.views.lines import draw_line, draw_markers
from course_lib.views.numbers import number
from course_lib.views.scatter import Scatter
from course_lib.views.story import Story


class RaceStory(Story):
    """A frame is one iteration of k-means, and one recorded step of annealing."""

    wide = True

    def __init__(self, annealing: Annealing, kmeans: KMeans) -> None:
        self.annealing, self.kmeans = annealing, kmeans
        self._labels = [
            [*(step.labels for step in annealing.steps), annealing.labels],
            [annealing.steps[0].labels, *map(kmeans.labels_at, range(len(kmeans.trail)))],
        ]
        self._sums = [
            [partition_of(kmeans.points, each).sse for each in lane] for lane in self._labels
        ]

    def __len__(self) -> int:
        return max(map(len, self._labels))

    def summary(self) -> list[Block]:
        return self._readings(len(self) - 1)

    def _readings(self, index: int) -> list[Block]:
        step = self.annealing.steps[min(index, len(self.annealing.steps) - 1)]
        iteration = min(index, len(self.kmeans.trail))
        annealed, lloyd = (number(lane[: index + 1][-1]) for lane in self._sums)
        trials = step.trial if index < len(self.annealing.steps) else self.annealing.trials
        readings = [
            (_("annealing, trial {trial}").format(trial=trials), annealed),
            (_("k-means, assignment {number}").format(number=iteration), lloyd),
            (_("temperature t"), number(step.temperature)),
        ]
        return [Readings(readings)]

    def words(self, index: int) -> Words:
        lead = self.kmeans.sse - self.annealing.sse
        if index == 0:
            title = _("Both start from the same random groups")
        elif index < len(self.kmeans.trail):
            title = _("k-means runs downhill; annealing wanders")
        elif index < len(self) - 1:
            title = _("k-means has stopped; annealing goes on")
        elif abs(lead) <= 1e-9 * self.kmeans.sse:
            title = _("A draw: both end at the same sum of squares")
        else:
            title = _("Annealing wins by {lead}") if lead > 0 else _("k-means wins by {lead}")
        alt = _("The groups of annealing and of k-means, and both sums of squares over time.")
        return Words(title.format(lead=number(abs(lead))), self._readings(index), alt)

    def set_stage(self, figure: Figure) -> None:
        *planes, self._chart = figure.subplots(1, 3)
        self._scatters = [Scatter(plane, self.kmeans.points) for plane in planes]
        for lane, name in enumerate(["━ " + _("annealing"), "╍ " + _("k-means")]):
            planes[lane].set(xlabel="", ylabel="", xticks=[], yticks=[])
            planes[lane].set_title(name, color=palette.color(lane))
        top = max(map(max, self._sums)) or 1
        self._chart.set(xlim=(0, len(self) - 1), ylim=(0, 1.05 * top), xlabel=_("step"))
        self._chart.set_title(_("sum of squares"))
        self._chart.xaxis.set_major_locator(MaxNLocator(4, integer=True))

    def draw(self, index: int) -> None:
        for lane, scatter in enumerate(self._scatters):
            scatter.objects(self._labels[lane][: index + 1][-1])
            sums = self._sums[lane][: index + 1]
            line = np.pad(sums, (0, index + 1 - len(sums)), "edge")
            color = palette.color(lane)
            draw_line(
                self._chart,
                range(index + 1),
                line,
                color=color,
                linestyle=("-", "--")[lane],
                linewidth=2.4,
            )
            draw_markers(
                self._chart, index, line[-1], palette.marker(lane), color=color, clip_on=False
            )
