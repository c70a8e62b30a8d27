"""The data of the lectures. Simulated sets are stored, so every machine sees the same."""

import csv
from pathlib import Path

import numpy as np

from course_lib.data import checks
from course_lib.data.alignment import Alignment
from course_lib.data.distances import Distances
from course_lib.data.files import asset
from course_lib.data.points import Points
from course_lib.i18n import _


def turkish() -> Distances:
    """The 4×4 matrix of a Turkish UPGMA lecture. It has two ties."""
    return Distances([[0, 2, 2, 7], [2, 0, 4, 6], [2, 4, 0, 3], [7, 6, 3, 0]], "ABCD")


def russian() -> Distances:
    """The 5×5 matrix of a Russian UPGMA tutorial."""
    square = [
        [0, 2.06, 4.03, 6.32, 2.08],
        [2.06, 0, 3.50, 4.12, 5.43],
        [4.03, 3.50, 0, 2.25, 3.65],
        [6.32, 4.12, 2.25, 0, 4.81],
        [2.08, 5.43, 3.65, 4.81, 0],
    ]
    return Distances(square, "12345")


def medicines() -> Points:
    """The four medicines of Dr Banu Diri's k-means slides (Yıldız Technical University)."""
    return Points([[1, 1], [2, 1], [4, 3], [5, 4]], "ABCD", [_("weight index"), _("pH")])


def rectangle() -> Points:
    """Four corners on which k-means, started at A and B, stops in a local minimum."""
    return Points([[0, 0], [0, 1], [4, 0], [4, 1]], "ABCD")


def annealing_problem(number: int) -> Points:
    """Simulated points after the four test problems of Tunçhan Cura's annealing paper.

    Problems 1 to 4 have 16, 50, 150 and 500 objects, for k = 3, 3, 6 and 6. The sizes and
    the Gaussian components are our reconstruction, and the points are our own draw.
    """
    checks.one_of(str(number), "number", ["1", "2", "3", "4"])
    features, *rows = _stored(f"annealing_problem_{number}.csv")
    return Points(np.array(rows, dtype=float), range(1, len(rows) + 1), features)


def simulated(name: str) -> Points:
    """Simulated shapes: "blobs", "bridge", "noise", "rings", "stripes" or "uneven"."""
    checks.one_of(name, "name", ["blobs", "bridge", "noise", "rings", "stripes", "uneven"])
    features, *rows = _stored(f"{name}.csv")
    return Points(np.array(rows, dtype=float), features=features)


def penguins() -> Points:
    """The 342 Palmer penguins that were measured (CC0; Kristen Gorman and Palmer Station LTER)."""
    features = [_("bill length, mm"), _("bill depth, mm"), _("flipper, mm"), _("mass, g")]
    return Points(np.array([row[2:6] for row in _measured_penguins()], float), features=features)


def penguins_file() -> Path:
    """The file behind `penguins()`, as published: 344 rows, with text and missing values."""
    return Path(__file__).parent / "stored" / "penguins.csv"


def penguin_species() -> list[str]:
    """The species of each of `penguins()`, as recorded in the field."""
    return [row[0] for row in _measured_penguins()]


def _measured_penguins() -> list[list[str]]:
    return [row for row in _stored("penguins.csv")[1:] if "NA" not in row[2:6]]


def sequences(*, clock: bool = True) -> Alignment:
    """Simulated DNA, 2,000 sites, evolved on the tree (((A, B), (C, D)), Out).

    Without the clock, the branch to B changes six times as fast.
    """
    return Alignment(dict(_stored("sequences_clock.csv" if clock else "sequences_fast_b.csv")))


def _stored(name: str) -> list[list[str]]:
    return list(csv.reader(asset("data", f"stored/{name}").splitlines()))
