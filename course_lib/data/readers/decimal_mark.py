"""Whether a table writes its fractions with a point or with a comma."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from course_lib.data.checks import DataError, one_of
from course_lib.data.readers.blocks import Row, blocks
from course_lib.data.readers.numbers import NUMBER, OTHER_MARK
from course_lib.i18n import _

ENOUGH_EVIDENCE = 100

_EITHER_WAY = re.compile(r"[-+−]?[1-9]\d{0,2}([.,])\d{3}")
_ALIKE_DIGITS = bytes.maketrans(b"23456789", b"11111111")


def decimal_mark(rows: Iterable[Row], given: str | None, usual: str | None) -> str:
    """The mark that the cells show. 1.234 shows nothing; alone, it must use the `usual` mark."""
    if given is not None:
        return one_of(given, "decimal", OTHER_MARK)

    def is_doubtful(cell: str) -> bool:
        match = _EITHER_WAY.fullmatch(cell)
        return bool(match and match[1] != usual)

    votes: Counter[str] = Counter()
    doubtful: tuple[int, str] | None = None
    for block in blocks(rows):
        shapes = _shapes(block)
        if doubtful is None and any(map(is_doubtful, shapes)):
            every = ((line, cell.strip()) for line, cells in block for cell in cells)
            doubtful = next((line, cell) for line, cell in every if is_doubtful(cell))
        if any(map(_mark_shown, shapes)):
            for _line, cells in block:
                votes.update(filter(None, map(_mark_shown, map(str.strip, cells))))
                if votes.total() >= ENOUGH_EVIDENCE:
                    return votes.most_common(1)[0][0]
    if votes:
        return votes.most_common(1)[0][0]
    if doubtful:
        message = _(
            "Row {row} has “{value}”, which may be a fraction or a number of thousands. "
            'Give the decimal mark: decimal="." or decimal=",".'
        )
        raise DataError(message.format(row=doubtful[0], value=doubtful[1]))
    return usual or "."


def _mark_shown(cell: str) -> str | None:
    fitting = [mark for mark, pattern in NUMBER.items() if pattern.fullmatch(cell)]
    return fitting[0] if len(fitting) == 1 else None


def _shapes(block: list[Row]) -> list[str]:
    """One cell of each shape with a mark in it: 11.101 stands for 25.304 and for 97.608."""
    joined = "\0".join(chain.from_iterable([cells for _line, cells in block]))
    if "." not in joined and "," not in joined:
        return []
    alike = joined.encode(errors="replace").translate(_ALIKE_DIGITS).decode()
    return [shape.strip() for shape in set(alike.split("\0")) if "." in shape or "," in shape]
