"""One picture as SVG or PNG: the result's own, or that of one step."""

import io

from matplotlib.figure import Figure

from course_lib.data.checks import DataError, whole_number
from course_lib.data.shown import Plotted
from course_lib.i18n import _
from course_lib.views.canvas import Canvas, still_figure
from course_lib.views.plots import draw
from course_lib.views.stories import story_of

DPI = 300


def as_picture(result: object, kind: str, step: int | None = None, **cut: float) -> bytes:
    """`step` counts from 1. A tree's `cut` is its `k` or `height`."""
    if step is None and isinstance(result, Plotted):
        with still_figure(lambda figure: draw(result, figure.add_subplot(), **cut)) as figure:
            return _saved(figure, kind)
    story = story_of(result)
    if cut:
        raise DataError(_("A picture shows either one step or a cut of the finished tree."))
    if step is not None and whole_number(step, "step", 1) > len(story):
        message = _("step is {step}, but the last step is {count}.")
        raise DataError(message.format(step=step, count=len(story)))
    with Canvas(story).drawn(story.poster() if step is None else step - 1) as figure:
        return _saved(figure, kind)


def _saved(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=DPI, bbox_inches="tight", pad_inches=0.15)
    return buffer.getvalue()
