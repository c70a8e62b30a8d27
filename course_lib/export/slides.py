"""A step on a 16:9 slide, words on the left and picture on the right, as a PDF or a GIF."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.transforms import Affine2D
from PIL import Image

from course_lib.data.checks import number_between
from course_lib.export.box_artist import BoxArtist
from course_lib.export.boxes import Box, label, paragraph
from course_lib.export.excerpt import Excerpt
from course_lib.export.typeset import SOFT, column_of, fitted
from course_lib.views.canvas import SIZE, Canvas
from course_lib.views.pace import frame_milliseconds
from course_lib.views.style import course_style

WIDTH, HEIGHT, MARGIN = 832, 468, 24  # points
PICTURE_WIDTH, PICTURE_HEIGHT = (72 * inches for inches in SIZE)
PICTURE_LEFT, TOP, FOOT = WIDTH - PICTURE_WIDTH - 14, 80, HEIGHT - 30
PDF_BITMAP_DPI, GIF_DPI = 200, 108  # a GIF is 1248 by 702


def as_pdf(excerpt: Excerpt) -> bytes:
    buffer = io.BytesIO()
    metadata = {"Title": excerpt.title, "CreationDate": None}
    canvas = _slide_canvas(excerpt)
    with course_style(), PdfPages(buffer, metadata=metadata) as pages:
        for index in excerpt:
            with canvas.drawn(index) as figure:
                words = figure.add_artist(BoxArtist(slide_words(excerpt, index), HEIGHT))
                pages.savefig(figure, dpi=PDF_BITMAP_DPI)
                words.remove()
    return buffer.getvalue()


def as_gif(excerpt: Excerpt, seconds: float | None = None) -> bytes:
    """It loops, and rests on the last step."""
    each = frame_milliseconds(len(excerpt))
    if seconds is not None:
        each = round(1000 * number_between(seconds, "seconds", 0.02, 600))
    images = list(_bitmaps(excerpt))
    durations = [each] * (len(images) - 1) + [each + 3000]
    buffer = io.BytesIO()
    images[0].save(
        buffer, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0
    )
    return buffer.getvalue()


def _bitmaps(excerpt: Excerpt) -> Iterator[Image.Image]:
    canvas = _slide_canvas(excerpt)
    canvas.figure.set_dpi(GIF_DPI)
    screen: Any = FigureCanvasAgg(canvas.figure)
    with course_style():
        screen.draw()
    backdrop = screen.copy_from_bbox(canvas.figure.bbox)
    for index in excerpt:
        screen.restore_region(backdrop)
        with canvas.drawn(index) as figure:
            for artist in (*canvas.moving(), BoxArtist(slide_words(excerpt, index), HEIGHT)):
                figure.draw_artist(artist)
        slide = Image.fromarray(np.asarray(screen.buffer_rgba())).convert("RGB")
        yield slide.quantize(128, Image.Quantize.MAXCOVERAGE)  # faster ways tint the paper


def _slide_canvas(excerpt: Excerpt) -> Canvas:
    """The story's figure, grown to a slide round its picture."""
    canvas = Canvas(excerpt.story)
    canvas.figure.set_size_inches(WIDTH / 72, HEIGHT / 72)
    onto_slide = (
        Affine2D()
        .scale(PICTURE_WIDTH, PICTURE_HEIGHT)
        .translate(PICTURE_LEFT, HEIGHT - TOP - PICTURE_HEIGHT)
        .scale(1 / WIDTH, 1 / HEIGHT)
    )
    for ax in canvas.figure.axes:
        ax.set_position(ax.get_position().transformed(onto_slide))
    return canvas


def slide_words(excerpt: Excerpt, index: int) -> Box:
    """All of a slide but its picture."""
    words = excerpt.story.words(index)
    across, beside = WIDTH - 2 * MARGIN, PICTURE_LEFT - MARGIN - 22
    title = fitted(partial(paragraph, words.title, width=across, bold=True), 19, across, 46)
    blocks = fitted(partial(column_of, words.blocks, width=beside), 15, beside, FOOT - TOP - 4)
    position = label(excerpt.story.position(index), 11, color=SOFT)
    return (
        Box()
        .put(title, MARGIN, MARGIN)
        .put(blocks, MARGIN, TOP)
        .put(label(excerpt.note, 11, color=SOFT), MARGIN, FOOT + 4)
        .put(position, WIDTH - MARGIN - position.width, FOOT + 4)
    )
