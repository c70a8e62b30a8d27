"""Tables and phrases that several stories share."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice

import numpy as np

from course_lib.algorithms.tree import Tree
from course_lib.data.checks import Floats, Ints
from course_lib.data.points import Points
from course_lib.i18n import _
from course_lib.views.blocks import Block, Cell, Mark, Table, Text
from course_lib.views.numbers import number
from course_lib.views.plain import one_line

MOST_CLUSTERS = 6  # in a table of them


def method_name(method: str) -> str:
    return {
        "average": "UPGMA",
        "weighted": "WPGMA",
        "single": _("Single linkage"),
        "complete": _("Complete linkage"),
        "centroid": _("Centroid linkage"),
        "median": _("Median linkage"),
        "ward": _("Ward's method"),
    }[method]


def shortened(name: str, most: int = 16) -> str:
    """On one line, and cut in the middle, since names often differ only at their ends."""
    name, tail = one_line(name), (most - 1) // 3
    return name if len(name) <= most else f"{name[: most - 1 - tail]}…{name[len(name) - tail :]}"


def listed(texts: Iterable[str], most: int = 8, separator: str = ", ") -> str:
    """The first few, with an ellipsis if there are more."""
    first = list(islice(texts, most + 1))
    return separator.join(first if len(first) <= most else [*first[:most], "…"])


def names_of(points: Points, objects: Ints, most: int = 8) -> str:
    return listed((shortened(points.names[at]) for at in objects), most)


def center_heading(cluster: int) -> Cell:
    return Cell(f"c{cluster + 1}", color=cluster)


def window_note(shown: int, count: int) -> list[Text]:
    if shown >= count:
        return []
    return [Text(_("Showing {shown} of {count}.").format(shown=shown, count=count), "note")]


def square_table(
    headings: Sequence[Cell],
    values: Floats,
    mark: Callable[[int, int], Mark],
    caption: str = "",
    write: Callable[[float], str] = number,
) -> Table:
    """A symmetric table. The half below the diagonal only repeats, so it is faint."""
    rows = [
        [
            heading,
            *(
                Cell(write(value), mark(row, column) if row < column else "faint")
                for column, value in enumerate(values[row])
            ),
        ]
        for row, heading in enumerate(headings)
    ]
    letters = sum(max(len(cell.text) for cell in cells) + 2 for cells in zip(*rows, strict=True))
    return Table(["", *headings], rows, caption, dense=letters > 46 or len(rows) > 5)


def cluster_table(points: Points, labels: Ints, k: int) -> list[Block]:
    """Each cluster's size and first few members."""
    rows: list[list[Cell | str]] = []
    for cluster in range(min(k, MOST_CLUSTERS)):
        members = np.flatnonzero(labels == cluster)
        heading = Cell(str(cluster + 1), color=cluster)
        rows.append([heading, str(len(members)), names_of(points, members, 5)])
    table = Table([_("cluster"), _("size"), _("objects")], rows, dense=k > 4)
    return [table, *window_note(MOST_CLUSTERS, k)]


def cluster_colors(tree: Tree) -> list[int | None]:
    """A merger keeps its larger part's colour. Two single objects start a new one."""
    colors: list[int | None] = [None] * len(tree.names)
    started = 0
    for u, v in tree.children.tolist():
        color = colors[u if tree.sizes[u] >= tree.sizes[v] else v]
        if color is None:
            color, started = started, started + 1
        colors.append(color)
    return colors
