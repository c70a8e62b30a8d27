"""Long tables a few rows at a time, so that a whole file's cells are never in memory."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

Row = tuple[int, list[str]]  # its number in the file, and its cells

BLOCK_CELLS = 1_500  # larger blocks leave the processor's cache and wake the garbage collector
LEAST_ROWS = 16  # or a wide table would be handled cell by cell


def blocks(rows: Iterable[Row]) -> Iterator[list[Row]]:
    block: list[Row] = []
    size = 0
    for row in rows:
        block.append(row)
        size += len(row[1]) or 1
        if size >= BLOCK_CELLS and len(block) >= LEAST_ROWS:
            yield block
            block, size = [], 0
    if block:
        yield block


def by_column(block: Sequence[Row], width: int) -> list[tuple[str, ...]]:
    """At least `width` columns. Short rows are padded with empty cells."""
    columns = list(zip_longest(*[cells for _line, cells in block], fillvalue=""))
    return columns + [("",) * len(block)] * (width - len(columns))
