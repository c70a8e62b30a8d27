"""A course on clustering, one step at a time. Start with `import course_lib as cl`."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING, Any

from course_lib.algorithms.agglomerative import agglomerate, all_trees, upgma, wpgma
from course_lib.algorithms.annealing import anneal
from course_lib.algorithms.center_annealing import anneal_centers
from course_lib.algorithms.comparison import compare
from course_lib.algorithms.cooling import accept, acceptance_probability
from course_lib.algorithms.exact import exact
from course_lib.algorithms.joining import neighbor_joining
from course_lib.algorithms.joining_rules import branch_lengths, distances_to_fork, q_table
from course_lib.algorithms.kmeans import assign, kmeans, move
from course_lib.algorithms.linkage import update_distances
from course_lib.algorithms.partition import sum_of_squares
from course_lib.data import examples
from course_lib.data.alignment import Alignment, jukes_cantor
from course_lib.data.checks import DataError
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.data.readers import read_alignment, read_distances, read_points
from course_lib.i18n import set_language
from course_lib.views.source import source

if TYPE_CHECKING:
    from course_lib.export.saving import save, worked_solution
    from course_lib.homework.authoring import new_homework
    from course_lib.homework.student import open_homework
    from course_lib.problems.checking import check, hint, solution
    from course_lib.views.plots import panels
    from course_lib.widgets.annealing_playground import annealing_playground
    from course_lib.widgets.explorer import explore
    from course_lib.widgets.kmeans_playground import kmeans_playground
    from course_lib.widgets.player import show, show_distances, temperature_slider
    from course_lib.widgets.practice import practice
    from course_lib.widgets.tree_playground import tree_playground

__all__ = [
    "Alignment",
    "DataError",
    "Distances",
    "Points",
    "accept",
    "acceptance_probability",
    "agglomerate",
    "all_trees",
    "anneal",
    "anneal_centers",
    "annealing_playground",
    "assign",
    "branch_lengths",
    "check",
    "compare",
    "distances_to_fork",
    "exact",
    "examples",
    "explore",
    "hint",
    "jukes_cantor",
    "kmeans",
    "kmeans_playground",
    "move",
    "neighbor_joining",
    "new_homework",
    "open_homework",
    "panels",
    "practice",
    "q_table",
    "read_alignment",
    "read_distances",
    "read_points",
    "save",
    "set_language",
    "show",
    "show_distances",
    "solution",
    "source",
    "sum_of_squares",
    "temperature_slider",
    "tree_playground",
    "update_distances",
    "upgma",
    "worked_solution",
    "wpgma",
]

# A script that only clusters does not wait for these: each is imported at first use.
_LAZY = {
    "check": "problems.checking",
    "hint": "problems.checking",
    "solution": "problems.checking",
    "new_homework": "homework.authoring",
    "open_homework": "homework.student",
    "explore": "widgets.explorer",
    "panels": "views.plots",
    "practice": "widgets.practice",
    "save": "export.saving",
    "worked_solution": "export.saving",
    "show": "widgets.player",
    "show_distances": "widgets.player",
    "annealing_playground": "widgets.annealing_playground",
    "kmeans_playground": "widgets.kmeans_playground",
    "tree_playground": "widgets.tree_playground",
    "temperature_slider": "widgets.player",
}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__


if "ipykernel" in sys.modules:
    import_module("course_lib.widgets.notebook").prepare()
