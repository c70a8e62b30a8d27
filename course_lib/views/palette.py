"""Colours and marker shapes for clusters, legible on light and dark backgrounds."""

# After Okabe and Ito's colour-blind-safe set. Seven colours and six shapes give 42 pairs.
COLORS = ("#1f83c4", "#e08a00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#9c8f2e")
MARKERS = ("o", "s", "^", "D", "v", "P")
GLYPHS = "●■▲◆▼✚"

# `frame.css` swaps these two for the theme's own colours.
INK = "#212122"
PAPER = "#fffffe"
GRAY = "#8a8f98"


def color(cluster: int) -> str:
    return COLORS[cluster % len(COLORS)]


def marker(cluster: int) -> str:
    return MARKERS[cluster % len(MARKERS)]


def glyph(cluster: int) -> str:
    return GLYPHS[cluster % len(GLYPHS)]
