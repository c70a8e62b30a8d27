"""What importing the course sets up inside a Jupyter kernel."""

from importlib import import_module

import ipywidgets
from IPython.core.getipython import get_ipython
from IPython.display import DisplayHandle

from course_lib.algorithms.progress import gauge
from course_lib.i18n import _
from course_lib.widgets.reruns import close_outdated, close_with_parts

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def prepare() -> None:
    """A lecture does its waiting in the first cell, not at the first picture."""
    for module in ("course_lib.widgets.player", "scipy.spatial.distance", "matplotlib.pyplot"):
        import_module(module)
    gauge.show = ProgressLine().show
    if shell := get_ipython():
        shell.events.register("post_run_cell", close_outdated)


class ProgressLine:
    """A bare widget, with no text form: nbval must see the same on fast and slow machines."""

    def __init__(self) -> None:
        self._label: ipywidgets.Label | None = None

    def show(self, line: str) -> None:
        if self._label is None:
            self._label = ipywidgets.Label().add_class("cl-progress")
            self._output = DisplayHandle()  # type: ignore[no-untyped-call]
            view = {WIDGET_VIEW: self._label._repr_mimebundle_()[WIDGET_VIEW]}
            self._output.display(view, raw=True)  # type: ignore[no-untyped-call]
        self._label.value = _("{progress} (■ in the toolbar interrupts)").format(progress=line)
        if not line:
            self._output.update({}, raw=True)  # type: ignore[no-untyped-call]
            close_with_parts(self._label)
            self._label = None
