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
from course_lib.algorithms.kmeans import assign, kmeans, move
from course_lib.algorithms.linkage import update_distances
from course_lib.algorithms.partition import sum_of_squares
from course_lib.data import examples
from course_lib.data.checks import DataError
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.i18n import set_language
from course_lib.views.source import source

if TYPE_CHECKING:
    from course_lib.views.plots import panels
    from course_lib.widgets.player import show, temperature_slider

__all__ = [
    "DataError",
    "Distances",
    "Points",
    "accept",
    "acceptance_probability",
    "agglomerate",
    "all_trees",
    "anneal",
    "anneal_centers",
    "assign",
    "compare",
    "exact",
    "examples",
    "kmeans",
    "move",
    "panels",
    "set_language",
    "show",
    "source",
    "sum_of_squares",
    "temperature_slider",
    "update_distances",
    "upgma",
    "wpgma",
]

# These need matplotlib or ipywidgets, so a script imports them at first use.
_DRAWING = {
    "panels": "views.plots",
    "show": "widgets.player",
    "temperature_slider": "widgets.player",
}


def __getattr__(name: str) -> Any:
    if name not in _DRAWING:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_DRAWING[name]}"), name)


def __dir__() -> list[str]:
    return __all__


if "ipykernel" in sys.modules:
    import_module("course_lib.widgets.notebook").prepare()
