"""Artists as an SVG element for a page. A file for other programs is left to `savefig`."""

# matplotlib's backends have no type annotations.
# mypy: allow-untyped-calls

import base64
import io
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import FigureCanvasBase, GraphicsContextBase
from matplotlib.backends.backend_mixed import MixedModeRenderer
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import IdentityTransform, Transform
from PIL import Image

BITMAP_DPI = 110  # of a large scatter or tree
_NO_METADATA = dict.fromkeys(("Creator", "Date", "Format", "Type"))
_ORIGIN = Path([(0, 0)])
_text_size = lru_cache(4096)(text_to_path.get_text_width_height_descent)


class InlineCanvas(FigureCanvasBase):
    """For a figure of 72 dpi."""

    def get_renderer(self) -> RendererSVG:
        """The one by which a layout measures."""
        return _Renderer(self.figure, io.StringIO())


def inline_svg(figure: Figure, artists: Iterable[Artist]) -> str:
    output = io.StringIO()
    width, height = figure.get_size_inches()
    vectors = _Renderer(figure, output)
    renderer: Any = MixedModeRenderer(figure, width, height, BITMAP_DPI, vectors)
    for artist in (*artists, Line2D([], [], visible=False)):  # the last one ends any bitmap
        artist.draw(renderer)
    renderer.finalize()
    svg = output.getvalue()
    # matplotlib's `*` style rule would restyle the whole page at every step.
    return re.sub("<style.*?</style>", "", svg[svg.index("<svg") :], count=1)


class _Renderer(RendererSVG):
    """matplotlib's own, but for the three jobs at which that is slow."""

    def __init__(self, figure: Figure, output: io.StringIO) -> None:
        super().__init__(*figure.bbox.size, output, metadata=_NO_METADATA)
        self._output = output

    def get_text_width_height_descent(self, s: str, prop: FontProperties, ismath: Any) -> Any:
        return _text_size(s, prop.copy(), ismath)

    def draw_markers(
        self,
        gc: GraphicsContextBase,
        marker_path: Path,
        marker_trans: Transform,
        path: Path,
        trans: Transform,
        rgbFace: Any = None,
    ) -> None:
        """Have one marker written, and put all of them in the place of its `<use>` element."""
        start = self._output.tell()
        super().draw_markers(gc, marker_path, marker_trans, _ORIGIN, IdentityTransform(), rgbFace)
        self._output.seek(start)
        before, element, after = re.split("<use(.*?)/>", self._output.read())
        attributes = dict(re.findall(r'(\w+)="(.*?)"', element))
        places = trans.transform(path.vertices)
        markers = "".join(
            f'<use href="{attributes["href"]}" x="{x:.2f}" y="{self.height - y:.2f}"/>'
            for x, y in places[np.isfinite(places).all(axis=1)].tolist()
        )
        self._output.truncate(self._output.seek(start))
        self._output.write(f'{before}<g style="{attributes.get("style", "")}">{markers}</g>{after}')

    def draw_image(
        self, gc: GraphicsContextBase, x: float, y: float, im: Any, transform: Any = None
    ) -> None:
        """In 256 colours, which are plenty for seven inks, and far quicker to pack."""
        bitmap, buffer = Image.fromarray(im[::-1]).quantize(), io.BytesIO()
        bitmap.save(buffer, "png", compress_level=2)
        width, height = np.multiply(bitmap.size, 72 / BITMAP_DPI)
        box = {"x": x, "y": self.height - y - height, "width": width, "height": height}
        self.writer.element(
            "image",
            href="data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode(),
            **{name: f"{value:.3f}" for name, value in box.items()},
        )
