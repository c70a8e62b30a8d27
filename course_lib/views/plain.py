"""Blocks as plain text."""

from collections.abc import Iterable

from course_lib.views.blocks import Block, Formula, Fraction, Readings, Table, Text, as_cell


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: Block) -> str:
    match block:
        case Text():
            return block.text
        case Readings():
            return "; ".join(f"{name}: {value}" for name, value in block.values)
        case Formula():
            return " ".join([*map(_part, block.parts), block.result]).strip()
        case Table():
            return _table(block)


def _part(part: str | Fraction) -> str:
    if isinstance(part, str):
        return part
    text = part.top
    if part.bottom:
        text = " / ".join(f"({side})" if " " in side else side for side in (text, part.bottom))
    return f"√({text})" if part.root else text


def _table(table: Table) -> str:
    rows = [[as_cell(cell).text for cell in row] for row in (table.header, *table.rows) if row]
    widths = [max(map(len, texts)) for texts in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    return "\n".join([table.caption, *lines] if table.caption else lines)
