"""Blocks as boxes: the look of `frame.css`, for pages that no browser lays out."""

from collections.abc import Callable, Sequence

from course_lib.export.boxes import (
    Box,
    Shape,
    flowed,
    label,
    paragraph,
    rectangle,
    side_by_side,
    stacked,
)
from course_lib.views import palette
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, as_cell
from course_lib.views.palette import INK
from course_lib.views.tables import shortened

SOFT, FAINT, RULE, HEADING = "#6b6b6c", "#8f8f90", "#d0d0d0", "#f2f2f2"
FILLS = {"best": "#f7e0b8", "tie": "#fbefdd", "used": "#d2e6f3", "new": "#ccece3"}
BARS = {"question": palette.color(0), "yes": palette.color(2), "no": palette.color(4)}
HEADING_LETTERS = (41, 13, 9, 6)  # over a column, tried in turn; beside a row, about twice as many
LEGIBLE = 0.68  # of the words' size: below this, a table's names are cut shorter


def fitted(build: Callable[[float], Box], size: float, width: float, height: float) -> Box:
    """What `build` makes with the largest type, up to `size`, that fits."""
    while (box := build(size)).width > width + 0.01 or box.height > height:
        size *= 0.95
    return box


def column_of(blocks: Sequence[Block], size: float, width: float) -> Box:
    return stacked((_block(block, size, width) for block in blocks), 0.8 * size)


def _block(block: Block, size: float, width: float) -> Box:
    match block:
        case Text(tone="note"):
            return paragraph(block.text, 0.9 * size, width, color=SOFT)
        case Text(tone=""):
            return paragraph(block.text, size, width)
        case Text():
            words = paragraph(block.text, size, width - 0.8 * size, bold=True)
            bar = Shape(rectangle(0.25 * size, words.height), BARS[block.tone])
            return Box().draw(bar).put(words, 0.8 * size)
        case Readings():
            readings = (
                stacked([label(name, 0.9 * size, color=SOFT), label(value, size, bold=True)])
                for name, value in block.values
            )
            return flowed(readings, 1.6 * size, width)
        case Formula():
            *working, sign = (_part(part, size, width) for part in block.parts)
            result = side_by_side([sign, label(block.result, size, bold=True)], 0.35 * size)
            return flowed([*working, result], 0.35 * size, width)
        case Table():
            grid = _narrowed(block, size, width)
            if not block.caption:
                return grid
            return stacked([paragraph(block.caption, 0.9 * size, width, color=SOFT), grid], 2)


def _part(part: str | Fraction, size: float, width: float) -> Box:
    if isinstance(part, str):
        return paragraph(part, size, width)
    box = label(part.top, size)
    if part.bottom:
        top, bottom = box, label(part.bottom, size)
        box = Box(max(top.width, bottom.width) + 0.3 * size)
        box.put(top, (box.width - top.width) / 2)
        box.put(bottom, (box.width - bottom.width) / 2, top.height + 1)
        box.draw(_stroke([(0, 0), (box.width, 0)]), 0, top.height + 0.5)
    if not part.root:
        return box
    hook, low = 0.75 * size, box.height + 1
    sign = [(0, 0.62 * low), (0.2 * hook, 0.55 * low), (0.5 * hook, low), (0.9 * hook, 0)]
    return Box().draw(_stroke([*sign, (hook + box.width + 2, 0)])).put(box, hook + 1, 1)


def _stroke(corners: list[tuple[float, float]]) -> Shape:
    return Shape(corners, edge=INK, weight=0.9, closed=False)


def _narrowed(table: Table, size: float, width: float) -> Box:
    """A wide table shrinks alone, so that the words stay large."""
    for letters in HEADING_LETTERS:
        if _grid(table, LEGIBLE * size, letters).width <= width:
            break
    return fitted(lambda smaller: _grid(table, smaller, letters), size, width, float("inf"))


def _grid(table: Table, size: float, letters: int) -> Box:
    padding, height = (0.35 if table.dense else 0.6) * size, (1.5 if table.dense else 1.7) * size
    header = [as_cell(cell) for cell in table.header]
    rows = [row for row in (header, *([*map(as_cell, row)] for row in table.rows)) if row]

    def text_at(row: list[Cell], at: int) -> Box:
        most = letters if row is header else 2 * letters - 1 if at == 0 else None
        return _cell(row[at], size, most)

    texts = [[text_at(row, at) for at in range(len(row))] for row in rows]
    widths = [max(size, *(t.width for t in ts)) + 2 * padding for ts in zip(*texts, strict=True)]
    grid, outlines = Box(sum(widths), height * len(rows)), Box()
    for down, row in enumerate(rows):
        for at, (cell, text, width) in enumerate(zip(row, texts[down], widths, strict=True)):
            x, y, corners = sum(widths[:at]), down * height, rectangle(width, height)
            plain = HEADING if row is header or at == 0 else "none"
            grid.draw(Shape(corners, FILLS.get(cell.mark, plain), RULE), x, y)
            grid.put(text, x + (width - text.width) / 2, y + (height - text.height) / 2)
            if cell.mark in ("best", "tie"):
                outlines.draw(Shape(corners, edge=INK, weight=1.4, dashed=cell.mark == "tie"), x, y)
    return grid.put(outlines)


def _cell(cell: Cell, size: float, heading_letters: int | None) -> Box:
    text = label(
        shortened(cell.text, heading_letters) if heading_letters else cell.text,
        size,
        bold=bool(heading_letters) or cell.mark in ("best", "used", "new"),
        color=FAINT if cell.mark == "faint" else INK,
    )
    if cell.color is None:
        return text
    glyph = label(palette.glyph(cell.color), 0.85 * size, color=palette.color(cell.color))
    return side_by_side([glyph, text], 0.25 * size)
