"""A story's pictures. The axes are rendered once; a frame renders only what moves on them."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from matplotlib.artist import Artist
from matplotlib.figure import Figure

from course_lib.views.inline_svg import InlineCanvas, inline_svg
from course_lib.views.story import Story
from course_lib.views.style import course_style

SIZE, WIDE_SIZE = (5.6, 4.5), (10.4, 3.1)  # inches; frame.css keeps the same shapes


def still(draw: Callable[[Figure], None]) -> str:
    """A picture on its own, as SVG."""
    with still_figure(draw) as figure:
        return inline_svg(figure, figure.axes)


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
            self.figure = figure = _laid_out(story.set_stage, WIDE_SIZE if story.wide else SIZE)
            self.backdrop = inline_svg(figure, figure.axes)
        for ax in figure.axes:
            ax.set(aspect="auto", autoscale_on=False, navigate=False)
        self._still = {artist for ax in figure.axes for artist in ax.get_children()}

    def foreground(self, index: int) -> str:
        """One frame as SVG, to be laid over the backdrop."""
        with self.drawn(index) as figure:
            return inline_svg(figure, self.moving())

    def png(self, index: int) -> bytes:
        """One whole frame, backdrop included."""
        with self.drawn(index) as figure:
            return _png(figure)

    @contextmanager
    def drawn(self, index: int) -> Iterator[Figure]:
        """The figure, which shows this frame until the block ends."""
        with course_style():
            try:
                self._story.draw(index)
                yield self.figure
            finally:
                for artist in self.moving():
                    artist.remove()

    def moving(self) -> list[Artist]:
        """What the frame that is `drawn` adds to the backdrop, from back to front."""
        artists = (artist for ax in self.figure.axes for artist in ax.get_children())
        added = (artist for artist in artists if artist not in self._still)
        return sorted(added, key=Artist.get_zorder)


def _laid_out(draw: Callable[[Figure], None], size: tuple[float, float]) -> Figure:
    figure = Figure(size, dpi=72, layout="constrained")
    InlineCanvas(figure)
    draw(figure)
    for ax in figure.axes:
        ax.patch.set_visible(False)  # the page shows through
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    return figure


def _png(figure: Figure) -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=96, metadata={"Software": None})
    return buffer.getvalue()
