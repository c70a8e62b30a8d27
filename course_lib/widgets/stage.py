"""The widget that shows frames. The browser asks for those it needs, and keeps them."""

from collections.abc import Callable
from typing import Any

import ipywidgets
import traitlets
from anywidget import AnyWidget

from course_lib.data.files import asset


class Stage(AnyWidget):
    _esm = asset("views", "stepping.js") + "".join(
        asset("widgets", name) for name in ("keys.js", "handles.js", "stage.js")
    )
    _css = asset("views", "frame.css") + asset("widgets", "player.css")

    # The browser follows the slider itself, so a step needs no word from the kernel.
    slider = traitlets.Instance(ipywidgets.IntSlider).tag(
        sync=True, **ipywidgets.widget_serialization
    )
    # The backdrop, and the first frame to show: everything that a new story brings.
    opening: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # What can be dragged on the picture. `on_edit` hears of each drag, click and delete.
    handles: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(
        self, slider: ipywidgets.IntSlider, frame: Callable[[int], dict[str, Any]]
    ) -> None:
        super().__init__(slider=slider)
        self._frame = frame
        self.on_edit: Callable[[dict[str, Any]], None] = lambda _edit: None
        self.on_msg(self._answer)

    def begin(self, backdrop: str, *, wide: bool) -> None:
        """Begin a new story, at the slider's position."""
        edition = self.opening.get("edition", 0) + 1
        self.opening = {
            "edition": edition,
            "backdrop": backdrop,
            "wide": wide,
            **self._frame(self.slider.value),
        }

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        if "edit" in request:
            self.on_edit(request["edit"])
            return
        reply: dict[str, Any] = dict(request)
        try:
            current = request["edition"] == self.opening["edition"]
            if current and request["index"] <= self.slider.max:
                reply |= self._frame(request["index"])
        finally:  # the browser waits for one reply before it asks again
            self.send(reply)
