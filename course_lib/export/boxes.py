"""Text and rules placed on a page. Lengths are in points, from the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from course_lib.views.palette import INK
from course_lib.views.plain import one_line

LEADING, BASELINE = 1.3, 1.0  # of a line, as multiples of the type size


@dataclass(frozen=True)
class Label:
    text: str
    size: float
    bold: bool
    color: str


@dataclass(frozen=True)
class Shape:
    corners: list[tuple[float, float]]
    fill: str = "none"
    edge: str = "none"
    weight: float = 0.8
    dashed: bool = False
    closed: bool = True


@dataclass
class Box:
    """It grows to hold whatever is put in it."""

    width: float = 0
    height: float = 0
    items: list[tuple[float, float, Label | Shape]] = field(default_factory=list)

    def put(self, inner: "Box", x: float = 0, y: float = 0) -> "Box":
        self.items += [(x + across, y + down, item) for across, down, item in inner.items]
        self.width = max(self.width, x + inner.width)
        self.height = max(self.height, y + inner.height)
        return self

    def draw(self, shape: Shape, x: float = 0, y: float = 0) -> "Box":
        self.items.append((x, y, shape))
        return self


def rectangle(width: float, height: float) -> list[tuple[float, float]]:
    return [(0, 0), (width, 0), (width, height), (0, height)]


def label(text: str, size: float, *, bold: bool = False, color: str = INK) -> Box:
    text = one_line(text)
    return Box(size * _width(text, bold), size * LEADING, [(0, 0, Label(text, size, bold, color))])


def paragraph(text: str, size: float, width: float, *, bold: bool = False, color: str = INK) -> Box:
    lines = [""]
    for word in one_line(text).split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and size * _width(longer, bold) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return stacked(label(line, size, bold=bold, color=color) for line in lines)


def stacked(boxes: Iterable[Box], gap: float = 0) -> Box:
    stack, y = Box(), 0.0
    for box in boxes:
        y = stack.put(box, 0, y).height + gap
    return stack


def side_by_side(boxes: list[Box], gap: float = 0) -> Box:
    """Their middles are level."""
    row, x = Box(height=max((box.height for box in boxes), default=0)), 0.0
    for box in boxes:
        x = row.put(box, x, (row.height - box.height) / 2).width + gap
    return row


def flowed(boxes: Iterable[Box], gap: float, width: float) -> Box:
    """Side by side, going on to a new line where `width` runs out."""
    lines: list[list[Box]] = [[]]
    for box in boxes:
        if lines[-1] and sum(other.width + gap for other in lines[-1]) + box.width > width:
            lines.append([])
        lines[-1].append(box)
    return stacked(side_by_side(line, gap) for line in lines)


def font(size: float, bold: bool) -> FontProperties:
    return FontProperties(size=size, weight="bold" if bold else "normal")


@lru_cache(maxsize=20_000)
def _width(text: str, bold: bool) -> float:
    """In type of size 1."""
    return text_to_path.get_text_width_height_descent(text, font(1, bold), False)[0] if text else 0
