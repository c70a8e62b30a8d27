"""A tree with no top or bottom: each branch points to the middle of its tips' share of a circle."""

import numpy as np
from matplotlib.axes import Axes

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.views.dendrogram import MOST_MEASURED, MOST_NAMED
from course_lib.views.numbers import column
from course_lib.views.phylogram import NEGATIVE, OLD, line_width
from course_lib.views.tables import shortened

NAME_GAP, LENGTH_GAP = 6, 4  # points


def draw_radial(ax: Axes, tree: JoinedTree) -> None:
    count = len(tree.names)
    heading = _headings(tree)
    place = np.zeros(2 * count, dtype=complex)
    for limb in tree.limbs:
        place[limb.child] = place[limb.parent] + limb.length * heading[limb.child]
    farthest = place[np.abs(place).argmax()]
    turn = np.exp(-1j * np.angle(farthest))  # a figure is wider than it is tall
    place, heading = place * turn, heading * turn

    for negative, color in ((False, OLD), (True, NEGATIVE)):
        limbs = [limb for limb in tree.limbs if (limb.length < 0) == negative]
        line = np.ravel([(place[limb.parent], place[limb.child], np.nan) for limb in limbs])
        ax.plot(line.real, line.imag, color=color, linewidth=line_width(count))
    if count <= MOST_NAMED:
        for tip, name in enumerate(tree.names):
            _write(ax, shortened(name), place[tip], NAME_GAP * heading[tip], "large")
    if count <= MOST_MEASURED:
        for limb, text in zip(tree.limbs, column(limb.length for limb in tree.limbs), strict=True):
            middle = (place[limb.parent] + place[limb.child]) / 2
            _write(ax, text, middle, LENGTH_GAP * 1j * heading[limb.child], "medium")
    ax.margins(0.1)
    ax.set_aspect("equal", adjustable="datalim")
    ax.set_axis_off()


def _headings(tree: JoinedTree) -> np.ndarray:
    """The direction of the branch to each node, as a complex number of size 1."""
    count = len(tree.names)
    tips = [limb.child for limb in tree.limbs if limb.child < count]
    total, size = np.zeros((2, 2 * count))
    total[tips], size[tips] = range(count), 1
    for limb in reversed(tree.limbs):
        total[limb.parent] += total[limb.child]
        size[limb.parent] += size[limb.child]
    return np.asarray(np.exp(2j * np.pi * total / np.maximum(size, 1) / count))


def _write(ax: Axes, text: str, place: complex, offset: complex, size: str) -> None:
    """Set the text off from `place`, and let it run on in that direction."""
    across, up = (round(part / abs(offset)) for part in (offset.real, offset.imag))
    ax.annotate(
        text,
        (place.real, place.imag),
        (offset.real, offset.imag),
        textcoords="offset points",
        ha=("right", "center", "left")[across + 1],
        va=("top", "center", "bottom")[up + 1],
        fontsize=size,
        parse_math=False,
    )
