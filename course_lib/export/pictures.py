"""One picture as SVG or PNG: the result's own, or that of one step."""

import io

from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.tree import Tree
from course_lib.data.checks import DataError, whole_number
from course_lib.data.shown import Plotted
from course_lib.i18n import _
from course_lib.views.canvas import SIZE, Canvas, still_figure
from course_lib.views.palette import GRAY
from course_lib.views.plots import draw
from course_lib.views.stories import story_of
from course_lib.views.tables import shortened

DPI = 300
MOST_NAMED, LONGEST_NAME = 300, 60
NAME_POINTS, LINE_INCHES, LETTER_INCHES = 11, 0.19, 0.09


def as_picture(result: object, kind: str, step: int | None = None, **cut: float) -> bytes:
    """`step` counts from 1. A tree's `cut` is its `k` or `height`."""
    if step is None and isinstance(result, Plotted):
        with still_figure(lambda figure: _draw_result(figure, result, cut)) as figure:
            return _saved(figure, kind)
    story = story_of(result)
    if cut:
        raise DataError(_("A picture shows either one step or a cut of the finished tree."))
    if step is not None and whole_number(step, "step", 1) > len(story):
        message = _("step is {step}, but the last step is {count}.")
        raise DataError(message.format(step=step, count=len(story)))
    with Canvas(story).drawn(story.poster() if step is None else step - 1) as figure:
        return _saved(figure, kind)


def _draw_result(figure: Figure, result: object, cut: dict[str, float]) -> None:
    ax = figure.add_subplot()
    draw(result, ax, **cut)
    if isinstance(result, Tree | JoinedTree) and len(result.names) <= MOST_NAMED:
        _name_every_object(figure, ax, result)


def _name_every_object(figure: Figure, ax: Axes, tree: Tree | JoinedTree) -> None:
    """A slide has no room for many names or long ones. A file can grow to hold them."""
    count = len(tree.names)
    axis: Axis
    if isinstance(tree, Tree):
        axis, order = ax.get_xaxis(), list(tree.leaves)
    else:
        axis, order = ax.get_yaxis(), [limb.child for limb in tree.limbs if limb.child < count]
    names = [shortened(tree.names[at], LONGEST_NAME) for at in order]
    shown = [text.get_text() for text in axis.get_ticklabels()]
    if shown == names:
        return
    axis.set_label_text("")
    axis.set_ticks(range(count), names, fontsize=NAME_POINTS)
    along, deep = 1 + LINE_INCHES * count, LETTER_INCHES * max(map(len, names))
    if isinstance(tree, Tree):
        ax.tick_params(axis="x", labelrotation=90)
        figure.set_size_inches(max(SIZE[0], along), SIZE[1] + deep)
    else:
        if not shown:  # then the phylogram has no lines from the tips to their names
            ax.grid(axis="y", color=GRAY, linestyle=":", linewidth=0.5)
        figure.set_size_inches(SIZE[0] + deep, max(SIZE[1], along))


def _saved(figure: Figure, kind: str) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=DPI, bbox_inches="tight", pad_inches=0.15)
    return buffer.getvalue()
