"""An annealing run over time: the current energy, the best so far and the temperature."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from course_lib.algorithms.annealing_steps import State
from course_lib.algorithms.center_steps import CenterState
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.lines import draw_line, draw_markers
from course_lib.views.scatter import Scatter

CURRENT, BEST, TEMPERATURE = palette.GRAY, palette.color(0), palette.color(4)


class EnergyChart:
    def __init__(self, ax: Axes, steps: Sequence[State | CenterState]) -> None:
        self._ax = ax
        self._trials, self._energy, self._best, temperature = np.array(
            [(step.trial, step.energy, step.best, step.temperature) for step in steps]
        ).T
        low, high = self._best.min(), self._energy.max()
        span = high - low or high or 1
        # The temperature has its own scale, on the right: a second Axes would be slow to draw.
        self._heat = low + span * temperature / (temperature.max() or 1)
        ax.set(xlim=(0, 1.02 * max(self._trials[-1], 1)), ylim=(low - 0.1 * span, low + 1.1 * span))
        ax.set_ylabel(_("energy"))
        ax.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        ax.locator_params(axis="y", nbins=3)
        self._write(_("trial"), (-0.04, -0.3), palette.INK, "right")
        self._write(f"{temperature.max():.3g}", (1.01, 0.85), TEMPERATURE)
        self._write("t = 0", (1.01, 0), TEMPERATURE)
        self._write("— " + _("current"), (0.02, 1.06), CURRENT)
        self._write("━ " + _("best"), (0.35, 1.06), BEST)
        self._write("··· " + _("temperature t"), (0.62, 1.06), TEMPERATURE)

    def _write(self, text: str, place: tuple[float, float], color: str, side: str = "left") -> None:
        self._ax.text(*place, text, color=color, ha=side, size=12, transform=self._ax.transAxes)

    def draw(self, count: int) -> None:
        """The three lines through the first `count` steps."""
        trials, energy = self._trials[:count], self._energy[:count]
        steps = partial(draw_line, self._ax, trials, drawstyle="steps-post")
        steps(self._heat[:count], color=TEMPERATURE, linestyle=":", drawstyle="steps-pre")
        steps(energy, color=CURRENT, linewidth=1.3)
        steps(self._best[:count], color=BEST, linewidth=2.6)
        draw_markers(self._ax, trials[-1], energy[-1], color=CURRENT, clip_on=False)


def scatter_over_chart(
    figure: Figure, points: Points, steps: Sequence[State | CenterState]
) -> tuple[Scatter, EnergyChart]:
    plane, chart = figure.subplots(2, height_ratios=(7, 2))
    scatter = Scatter(plane, points)
    if points.features == ("x", "y"):  # says nothing, and room is short
        plane.set(xlabel="", ylabel="")
    scatter.names()
    return scatter, EnergyChart(chart, steps)
