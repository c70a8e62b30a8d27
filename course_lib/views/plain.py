"""Blocks as plain text."""

import re
from collections.abc import Iterable

from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, as_cell

BRACKETS = {"best": "[{}]", "tie": "({})"}


def as_text(blocks: Iterable[Block], *, marked: bool = False) -> str:
    """If `marked`, a table's chosen entry stands in [ ], and one tied with it in ( )."""
    return "\n".join(_block(block, marked) for block in blocks)


def one_line(text: str) -> str:
    """A name from a spreadsheet may hold line breaks and control characters."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text)


def _block(block: Block, marked: bool) -> str:
    match block:
        case Text():
            return block.text
        case Readings():
            return "; ".join(f"{name}: {value}" for name, value in block.values)
        case Formula():
            return " ".join([*map(part_text, block.parts), block.result]).strip()
        case Table():
            return _table(block, marked)


def part_text(part: str | Fraction) -> str:
    if isinstance(part, str):
        return part
    text = part.top
    if part.bottom:
        text = " / ".join(f"({side})" if " " in side else side for side in (text, part.bottom))
    return f"√({text})" if part.root else text


def _table(table: Table, marked: bool) -> str:
    def text(cell: Cell) -> str:
        return BRACKETS.get(cell.mark if marked else "", "{}").format(one_line(cell.text))

    rows = [[text(as_cell(cell)) for cell in row] for row in (table.header, *table.rows) if row]
    widths = [max(map(len, texts)) for texts in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    return "\n".join([table.caption, *lines] if table.caption else lines)
