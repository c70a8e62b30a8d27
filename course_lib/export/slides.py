"""A step on a 16:9 slide, words on the left and picture on the right, as a PDF or a GIF."""

import io
from collections.abc import Iterator
from functools import partial
from typing import Any

from matplotlib import rc_context
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D, Bbox
from PIL import Image

from course_lib.data.checks import number_between
from course_lib.export.boxes import Box, label, paragraph
from course_lib.export.excerpt import Excerpt
from course_lib.export.typeset import SOFT, column_of, fitted
from course_lib.views.canvas import SIZE, Canvas
from course_lib.views.pace import frame_milliseconds

WIDTH, HEIGHT, MARGIN = 832, 468, 24  # points
PICTURE_WIDTH, PICTURE_HEIGHT = (72 * inches for inches in SIZE)
PICTURE_LEFT, TOP, FOOT = WIDTH - PICTURE_WIDTH - 14, 80, HEIGHT - 30
# The figure is the story's picture; the slide is a larger cut-out round it, in inches.
SLIDE = Bbox.from_bounds(
    -PICTURE_LEFT / 72, (TOP + PICTURE_HEIGHT - HEIGHT) / 72, WIDTH / 72, HEIGHT / 72
)
PDF_BITMAP_DPI, GIF_DPI = 200, 108  # a GIF is 1248 by 702
SEARCHABLE_TEXT: dict[Any, Any] = {"pdf.fonttype": 42, "pdf.use14corefonts": False}


def as_pdf(excerpt: Excerpt) -> bytes:
    buffer = io.BytesIO()
    metadata = {"Title": excerpt.title, "CreationDate": None}
    # Fonts are embedded as the file closes, when a slide's own style is no longer in force.
    with rc_context(SEARCHABLE_TEXT), PdfPages(buffer, metadata=metadata) as pages:
        for figure in _slides(excerpt):
            with rc_context(SEARCHABLE_TEXT):
                pages.savefig(figure, bbox_inches=SLIDE, dpi=PDF_BITMAP_DPI)
    return buffer.getvalue()


def as_gif(excerpt: Excerpt, seconds: float | None = None) -> bytes:
    """It loops, and rests on the last step."""
    each = frame_milliseconds(len(excerpt))
    if seconds is not None:
        each = round(1000 * number_between(seconds, "seconds", 0.02, 600))
    images = [_bitmap(figure) for figure in _slides(excerpt)]
    durations = [each] * (len(images) - 1) + [each + 3000]
    buffer = io.BytesIO()
    images[0].save(
        buffer, "GIF", save_all=True, append_images=images[1:], duration=durations, loop=0
    )
    return buffer.getvalue()


def _bitmap(figure: Figure) -> Image.Image:
    buffer = io.BytesIO()
    figure.savefig(
        buffer, format="png", bbox_inches=SLIDE, dpi=GIF_DPI, pil_kwargs={"compress_level": 0}
    )
    # Unlike the faster methods, this one leaves the paper white.
    return Image.open(buffer).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)


def _slides(excerpt: Excerpt) -> Iterator[Figure]:
    """The same figure again and again, showing one step each time."""
    canvas = Canvas(excerpt.story)
    on_picture = (
        Affine2D()
        .translate(-PICTURE_LEFT, -TOP - PICTURE_HEIGHT)
        .scale(1 / PICTURE_WIDTH, -1 / PICTURE_HEIGHT)
    )
    for index in excerpt:
        with canvas.drawn(index) as figure:
            artists = list(slide_words(excerpt, index).artists(on_picture + figure.transFigure))
            for artist in artists:
                figure.add_artist(artist, clip=False)
            yield figure
            for artist in artists:
                artist.remove()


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
