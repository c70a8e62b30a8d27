"""Annealing with its constants on sliders, raced against k-means."""

from __future__ import annotations

import math
from dataclasses import dataclass

import ipywidgets
import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.annealing import anneal, default_temperature
from course_lib.algorithms.annealing_steps import Annealing
from course_lib.algorithms.kmeans import KMeans, kmeans, move
from course_lib.data import examples
from course_lib.data.checks import at_most
from course_lib.data.points import Points, as_points
from course_lib.i18n import _
from course_lib.views.race_story import RaceStory
from course_lib.views.story import Story
from course_lib.widgets.player import button
from course_lib.widgets.playground import Playground

MOST_POINTS = 500


@dataclass(frozen=True)
class Settings:
    temperature: float
    cooling: float
    operator: bool
    seed: int


def annealing_playground(
    points: ArrayLike | None = None, k: int = 6, seed: int = 0
) -> AnnealingPlayground:
    """Change temperature, cooling and operator. Default: the simulated problem 3."""
    points = examples.annealing_problem(3) if points is None else as_points(points)
    at_most(len(points), MOST_POINTS, _("The playground"))
    return AnnealingPlayground(points, k, Settings(default_temperature(points), 0.8, False, seed))


class AnnealingPlayground(Playground[Settings]):
    """`annealing` and `kmeans` hold the two runs, and `settings` what they were run with."""

    story: RaceStory

    def __init__(self, points: Points, k: int, settings: Settings) -> None:
        self.points, self._k = points, k
        usual = math.log10(settings.temperature)
        self._coldest = settings.temperature / 1000
        self.temperature = ipywidgets.FloatLogSlider(
            settings.temperature,
            min=usual - 2.75,
            max=usual + 1.5,
            step=0.25,
            description=_("Temperature"),
            continuous_update=False,
        )
        self.cooling = ipywidgets.FloatSlider(
            min=0.05, max=0.95, step=0.05, description=_("Cooling"), continuous_update=False
        )
        self.operator = ipywidgets.Checkbox(description=_("Operator"), indent=False)
        self.restart = button("restart", "random", _("Draw other first groups"), _("New start"))
        hint = _("A step is one iteration of k-means, but many trials of annealing.")
        super().__init__(
            settings, [self.temperature, self.cooling, self.operator, self.restart], hint
        )
        self._on_change(self.temperature, lambda _settings, value: {"temperature": value})
        self._on_change(self.cooling, lambda _settings, value: {"cooling": value})
        self._on_change(self.operator, lambda _settings, value: {"operator": value})
        self.restart.on_click(lambda _button: self._edit(lambda old: {"seed": old.seed + 1}))

    @property
    def settings(self) -> Settings:
        return self._states[-1]

    @property
    def annealing(self) -> Annealing:
        return self.story.annealing

    @property
    def kmeans(self) -> KMeans:
        return self.story.kmeans

    def _tell(self, settings: Settings) -> RaceStory:
        annealing = anneal(
            self.points,
            self._k,
            settings.seed,
            temperature=settings.temperature,
            final_temperature=self._coldest,
            cooling=settings.cooling,
            improve_probability=None if settings.operator else 0,
            return_probability=0,
            record=60,
        )
        start = move(np.asarray(self.points), annealing.steps[0].labels, self._k)
        return RaceStory(annealing, kmeans(self.points, self._k, start))

    def _step_in(self, story: Story) -> int:
        return len(story) - 1  # a changed setting is a question about the outcome

    def _fill_in(self, settings: Settings) -> None:
        self.temperature.value = settings.temperature
        self.cooling.value = settings.cooling
        self.operator.value = settings.operator
