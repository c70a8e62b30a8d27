"""An annealing run over time: the current energy, the best so far and the temperature."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from course_lib.algorithms.annealing_steps import State
from course_lib.i18n import _
from course_lib.views import palette


class EnergyChart:
    def __init__(self, ax: Axes, steps: Sequence[State]) -> None:
        self._ax, self._thermometer = ax, ax.twinx()
        self._trials, self._energy, self._best, self._temperature = np.array(
            [(step.trial, step.energy, step.best, step.temperature) for step in steps]
        ).T
        low, high = self._best.min(), self._energy.max()
        margin = 0.08 * (high - low) or 1
        ax.set(xlim=(0, 1.02 * max(self._trials[-1], 1)), ylim=(low - margin, high + margin))
        ax.set_ylabel(_("energy"))
        ax.annotate(_("trial"), (0, 0), (-14, -18), "axes fraction", "offset points", ha="right")
        ax.xaxis.set_major_locator(MaxNLocator(4, integer=True))
        ax.locator_params(axis="y", nbins=3)
        self._thermometer.set(ylim=(0, 1.08 * self._temperature.max()), ylabel="t")
        self._thermometer.locator_params(axis="y", nbins=3)
        self._thermometer.spines[["top", "left", "bottom"]].set_visible(False)
        ax.legend(
            self.draw(0),
            [_("current"), _("best"), _("temperature t")],
            loc="lower center",
            bbox_to_anchor=(0.5, 0.98),
            ncols=3,
            frameon=False,
            borderpad=0,
            borderaxespad=0.2,
            columnspacing=1.2,
            fontsize="small",
        )

    def draw(self, count: int) -> list[Line2D]:
        """The three lines through the first `count` steps."""
        trials, energy = self._trials[:count], self._energy[:count]
        self._ax.plot(trials[-1:], energy[-1:], "o", color=palette.GRAY, clip_on=not count)
        return [
            *self._ax.step(trials, energy, where="post", color=palette.GRAY, linewidth=1.3),
            *self._ax.step(
                trials, self._best[:count], where="post", color=palette.color(0), lw=2.6
            ),
            *self._thermometer.step(trials, self._temperature[:count], ":", color=palette.color(4)),
        ]
