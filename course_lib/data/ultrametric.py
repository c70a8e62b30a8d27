"""Whether a dendrogram could reproduce a distance table exactly."""

from dataclasses import dataclass

import numpy as np

from course_lib.data.checks import Floats
from course_lib.data.shown import Shown


@dataclass(frozen=True, repr=False)
class Violation(Shown):
    """Three objects whose two largest distances differ. The first two are the farthest apart."""

    names: tuple[str, str, str]
    distances: tuple[float, float, float]  # first–second, first–third, second–third


def find_violation(square: Floats, names: tuple[str, ...]) -> Violation | None:
    """Add the objects one by one. If those so far fit a tree, a new one fits exactly when it
    is as far from each as its nearest neighbour is, or as far as it is from that neighbour.
    """
    for new in range(2, len(square)):
        row = square[new, :new]
        near = int(row.argmin())
        fits = np.isclose(row, np.maximum(row[near], square[near, :new]), rtol=1e-9, atol=0)
        if not fits.all():
            other = int(fits.argmin())
            end, c = (new, near) if row[other] > square[near, other] else (near, new)
            a, b = sorted((end, other))
            sides = float(square[a, b]), float(square[a, c]), float(square[b, c])
            return Violation((names[a], names[b], names[c]), sides)
    return None
