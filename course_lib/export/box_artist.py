"""A box on a figure. One artist draws it all: one for each cell takes three times as long."""

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.colors import to_rgba
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Transform

from course_lib.export.boxes import BASELINE, Box, Label, Shape, font

DASHES = (3.7, 1.6)  # in line widths


class BoxArtist(Artist):
    """The box starts at the page's top left corner."""

    def __init__(self, box: Box, page_height: float) -> None:
        super().__init__()
        self._box, self._page_height = box, page_height

    def draw(self, renderer: RendererBase) -> None:
        scale = np.asarray(renderer.points_to_pixels(1)).item()
        top = scale * self._page_height
        page = Affine2D().scale(scale, -scale).translate(0, top)
        for x, y, item in self._box.items:
            if isinstance(item, Shape):
                _draw_shape(renderer, item, Affine2D().translate(x, y) + page)
        for x, y, item in self._box.items:
            if isinstance(item, Label) and item.text:
                down = scale * (y + BASELINE * item.size)
                _draw_label(renderer, item, scale * x, down if renderer.flipy() else top - down)


def _draw_shape(renderer: RendererBase, shape: Shape, place: Transform) -> None:
    pen = renderer.new_gc()
    pen.set_foreground(shape.edge)
    pen.set_linewidth(0 if shape.edge == "none" else shape.weight)
    pen.set_joinstyle("miter")
    if shape.dashed:
        pen.set_dashes(0, np.multiply(DASHES, shape.weight).tolist())
    path = Path(shape.corners + shape.corners[:1] * shape.closed, closed=shape.closed)
    renderer.draw_path(pen, path, place, None if shape.fill == "none" else to_rgba(shape.fill))
    pen.restore()


def _draw_label(renderer: RendererBase, label: Label, x: float, y: float) -> None:
    pen = renderer.new_gc()
    pen.set_foreground(label.color)
    renderer.draw_text(pen, x, y, label.text, font(label.size, label.bold), angle=0)
    pen.restore()
