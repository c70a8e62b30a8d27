"""A story's pictures. The axes are rendered once; a frame renders only what moves on them."""

import io
import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

import matplotlib.style
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

from course_lib.views.palette import INK, PAPER
from course_lib.views.story import Story

SIZE, WIDE_SIZE = (5.6, 4.5), (10.4, 3.1)  # inches; frame.css keeps the same shapes
BITMAP_DPI = 110  # of a large scatter inside an SVG

INKED = ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color")
STYLE = {
    **dict.fromkeys(INKED, INK),
    "font.size": 13,
    "axes.titley": 1.0,  # or every drawing measures the axes to place a title
    "axes.facecolor": PAPER,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # a name such as $x$ stays text
    "svg.fonttype": "none",
}


def course_style() -> AbstractContextManager[None]:
    """Draw in large type, whatever the user's matplotlib settings, and leave those as they are."""
    return matplotlib.style.context(STYLE, after_reset=True)


def still(draw: Callable[[Figure], None]) -> str:
    """A picture on its own, as SVG."""
    with still_figure(draw) as figure:
        return _svg(figure)


def still_png(draw: Callable[[Figure], None]) -> bytes:
    with still_figure(draw) as figure:
        return _png(figure)


@contextmanager
def still_figure(draw: Callable[[Figure], None]) -> Iterator[Figure]:
    """A picture on its own, to be saved inside the block."""
    with course_style():
        yield _laid_out(draw, SIZE)


class Canvas:
    def __init__(self, story: Story) -> None:
        self._story = story
        with course_style():
            self._figure = figure = _laid_out(story.set_stage, WIDE_SIZE if story.wide else SIZE)
            self.backdrop = _svg(figure)
        for ax in figure.axes:
            ax.set(aspect="auto", autoscale_on=False, navigate=False)
        self._still = {artist for ax in figure.axes for artist in ax.get_children()}

    def foreground(self, index: int) -> str:
        """One frame as SVG, to be laid over the backdrop."""
        shown = [artist for artist in self._still if artist.get_visible()]
        with self.drawn(index):
            for artist in shown:
                artist.set_visible(False)
            try:
                return _svg(self._figure)
            finally:
                for artist in shown:
                    artist.set_visible(True)

    def png(self, index: int) -> bytes:
        """One whole frame, backdrop included."""
        with self.drawn(index):
            return _png(self._figure)

    @contextmanager
    def drawn(self, index: int) -> Iterator[Figure]:
        """The figure, which shows this frame until the block ends."""
        with course_style():
            try:
                self._story.draw(index)
                yield self._figure
            finally:
                for ax in self._figure.axes:
                    for artist in set(ax.get_children()) - self._still:
                        artist.remove()


def _laid_out(draw: Callable[[Figure], None], size: tuple[float, float]) -> Figure:
    figure = Figure(size, dpi=72, layout="constrained")
    FigureCanvasSVG(figure)
    draw(figure)
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    return figure


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=96, metadata={"Software": None})
    return buffer.getvalue()


def _svg(figure: Figure) -> str:
    buffer = io.StringIO()
    figure.savefig(buffer, format="svg", dpi=BITMAP_DPI, transparent=True)
    svg = buffer.getvalue()
    # matplotlib's `*` style rule would restyle the whole page at every step.
    return re.sub(r"<(metadata|style)\b.*?</\1>", "", svg[svg.index("<svg") :], flags=re.S)
