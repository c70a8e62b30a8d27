"""What a step says, apart from how it is shown. Every string here is plain text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

# best: the entry chosen. tie: just as good. used: goes into the sum. new: just changed.
Mark = Literal["", "best", "tie", "used", "new", "faint"]


@dataclass(frozen=True)
class Text:
    text: str
    tone: Literal["", "question", "note", "yes", "no"] = ""


@dataclass(frozen=True)
class Cell:
    text: str
    mark: Mark = ""
    color: int | None = None  # a cluster's place in the palette
    choice: tuple[str, str] | None = None  # makes it a button: the answer it gives, and its name


@dataclass(frozen=True)
class Table:
    """The first cell of each row is that row's heading. The header may be empty."""

    header: Sequence[Cell | str]
    rows: Sequence[Sequence[Cell | str]]
    caption: str = ""
    dense: bool = False


@dataclass(frozen=True)
class Fraction:
    """With no bottom, only the top is written. With `root`, all stands under a square root."""

    top: str
    bottom: str = ""
    root: bool = False


@dataclass(frozen=True)
class Formula:
    """One line of arithmetic. The result, if any, stands out at its end."""

    parts: Sequence[str | Fraction]
    result: str = ""


@dataclass(frozen=True)
class Readings:
    """A few named values, side by side."""

    values: Sequence[tuple[str, str]]


Block = Text | Table | Formula | Readings


@dataclass(frozen=True)
class Words:
    """One frame, but for its picture. `alt` describes that picture."""

    title: str
    blocks: Sequence[Block]
    alt: str


def as_cell(cell: Cell | str) -> Cell:
    return Cell(cell) if isinstance(cell, str) else cell
