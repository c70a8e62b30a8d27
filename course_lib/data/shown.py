"""How data and results show themselves. The only place below `views` that imports it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from course_lib.views.blocks import Block


class Shown:
    """Prints as text that holds its numbers, and as a real table in a notebook."""

    def __repr__(self) -> str:
        from course_lib.views.plain import as_text

        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        from course_lib.views.markup import as_html

        return as_html(self._blocks())

    def _blocks(self) -> list[Block]:
        from course_lib.views.blocks import Text
        from course_lib.views.summaries import summary

        return [*summary(self), *(Text(note, "note") for note in getattr(self, "notes", ()))]


class Plotted(Shown):
    """Has a picture too."""

    def plot(self, ax: Axes | None = None, **options: Any) -> Axes:
        """Draw on `ax`, or on a new figure, and return the Axes.

        Every picture takes `title`. Points take `labels`. A tree takes `k` or `height`, to
        show a cut, and `halved`, to put each node at half its merge distance. A
        neighbour-joining tree takes `outgroup` and `radial`.
        """
        from course_lib.views.plots import plot

        return plot(self, ax, **options)
