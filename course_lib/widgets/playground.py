"""What the playgrounds share: settings above a player, undo, and a place for complaints."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar

import ipywidgets

from course_lib.data.checks import DataError
from course_lib.i18n import _
from course_lib.views.markup import escape
from course_lib.views.story import Story
from course_lib.widgets.player import Player, button

State = TypeVar("State")  # a frozen dataclass


class Playground(Player, Generic[State]):
    """An edit makes a new state and a new story. A bad edit leaves both as they were."""

    def __init__(self, state: State, settings: Sequence[ipywidgets.Widget], hint: str) -> None:
        self._states, self._hint, self._showing = [state], hint, False
        self.message = ""
        super().__init__(self._tell(state))
        self.undo = button("undo", "undo", _("Undo the last change"), _("Undo"))
        self.undo.on_click(lambda _button: self._undo())
        self._line = ipywidgets.HTML().add_class("cl-message")
        self.children = [
            ipywidgets.HBox([*settings, self.undo]).add_class("cl-settings"),
            self._line,
            self.controls,
            self.stage,
        ]
        self._show("")

    @abstractmethod
    def _tell(self, state: State) -> Story:
        """Run the method on a state, or raise `DataError`."""

    @abstractmethod
    def _fill_in(self, state: State) -> None:
        """Make the settings show a state."""

    def _step_in(self, story: Story) -> int:
        """Someone who is looking at the result goes on looking at the result."""
        return len(story) - 1 if self.step == self.slider.max else 0

    def _edit(self, changes: Callable[[State], dict[str, Any]]) -> None:
        state: Any = self._states[-1]
        try:
            state = replace(state, **changes(state))
            story = self._tell(state)
        except DataError as error:
            self._show(str(error))
            return
        self._states.append(state)
        self.load(story, self._step_in(story))
        self._show("")

    def _on_change(
        self, control: ipywidgets.Widget, changes: Callable[[State, Any], dict[str, Any]]
    ) -> None:
        def changed(change: Any) -> None:
            if not self._showing:
                self._edit(lambda state: changes(state, change.new))

        control.observe(changed, "value")

    def _undo(self) -> None:
        if len(self._states) > 1:
            self._states.pop()
            story = self._tell(self._states[-1])
            self.load(story, self._step_in(story))
        self._show("")

    def _show(self, message: str) -> None:
        self.message = message
        tone = ' class="cl-no" role="alert"' if message else ""
        self._line.value = f"<div{tone}>{escape(message or self._hint)}</div>"
        self._showing = True
        try:
            self._fill_in(self._states[-1])
        finally:
            self._showing = False
