"""The step player: stock ipywidgets controls over a stage."""

from __future__ import annotations

from typing import Any

import ipywidgets
from numpy.typing import ArrayLike

from course_lib.data.points import as_points
from course_lib.i18n import _
from course_lib.views.acceptance import AcceptanceStory
from course_lib.views.canvas import Canvas
from course_lib.views.distance_story import DistanceStory
from course_lib.views.markup import frame_html
from course_lib.views.pace import frame_milliseconds
from course_lib.views.plain import as_text
from course_lib.views.stories import story_of
from course_lib.views.story import Story
from course_lib.widgets.reruns import note_shown, present_run
from course_lib.widgets.saved import still_forms
from course_lib.widgets.stage import Stage


def show(result: object) -> Player:
    """A player that steps through a tree or a run.

    Click it once; then the arrow keys, PageUp and PageDown step, and F fills the screen.
    """
    return Player(story_of(result))


def show_distances(points: ArrayLike, metric: str = "euclidean") -> Player:
    """A player that fills in the distance table of a few points, pair by pair."""
    return Player(DistanceStory(as_points(points), metric))


def temperature_slider() -> Player:
    """The acceptance rule of simulated annealing, with the temperature on the slider."""
    return Player(AcceptanceStory())


class Player(ipywidgets.VBox):  # type: ignore[misc]
    """`step` is the frame on show, from 0, and `text` is what it says."""

    def __init__(self, story: Story) -> None:
        self._made_in = present_run()
        self.slider = ipywidgets.IntSlider(readout=False, tooltip=_("Step"))
        self.play = ipywidgets.Play(show_repeat=False)
        self.link = ipywidgets.jslink((self.play, "value"), (self.slider, "value"))
        # The stage hears the buttons in the browser, which spares a round trip.
        self.first = button("first", "fast-backward", _("First step (Home)"))
        self.back = button("back", "chevron-left", _("Back (← or PageUp)"), _("Back"))
        self.next = button("next", "chevron-right", _("Next (→ or PageDown)"), _("Next"))
        self.last = button("last", "fast-forward", _("Last step (End)"))
        controls = [
            *(self.first, self.back, self.play, self.next, self.last, self.slider),
            ipywidgets.Label().add_class("cl-position"),
            button("full-screen", "expand", _("Full screen (F)")),
        ]
        self.stage = Stage(self.slider, self.frame)
        self.load(story)
        self.controls = ipywidgets.HBox(controls).add_class("cl-controls")
        super().__init__([self.controls, self.stage])
        self.add_class("cl-player")

    def load(self, story: Story, step: int = 0) -> None:
        """Tell another story in the same player."""
        canvas = Canvas(story)
        self.story, self._canvas = story, canvas
        self.slider.max = self.play.max = len(story) - 1
        self.play.interval = frame_milliseconds(len(story))
        self.slider.value = step  # the slider keeps it within bounds
        self.stage.begin(canvas.backdrop, wide=story.wide)

    @property
    def step(self) -> int:
        return int(self.slider.value)

    @step.setter
    def step(self, index: int) -> None:
        self.slider.value = range(len(self.story))[index]

    @property
    def text(self) -> str:
        words = self.story.words(self.step)
        return words.title + "\n" + as_text(words.blocks)

    def frame(self, index: int) -> dict[str, Any]:
        """What the stage is sent for one frame."""
        html = frame_html(self.story.words(index), self._canvas.foreground(index))
        return {"index": index, "html": html, "position": self.story.position(index)}

    def __repr__(self) -> str:
        return as_text(self.story.summary()) if hasattr(self, "story") else "Player()"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        note_shown(self, self._made_in)
        poster = self._canvas.png(self.story.poster())
        return {**super()._repr_mimebundle_(**options), **still_forms(self, poster)}


def button(name: str, icon: str, tooltip: str, text: str = "") -> ipywidgets.Button:
    return ipywidgets.Button(icon=icon, tooltip=tooltip, description=text).add_class(f"cl-{name}")
