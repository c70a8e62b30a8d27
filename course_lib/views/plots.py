"""The still picture behind every `plot()`."""

from functools import singledispatch
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from course_lib.algorithms.comparison import Comparison
from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.partition import Partition, partition_of
from course_lib.algorithms.tree import Tree
from course_lib.data.points import Points
from course_lib.views.comparison_chart import draw_gaps
from course_lib.views.dendrogram import Dendrogram
from course_lib.views.phylogram import Phylogram
from course_lib.views.radial_tree import draw_radial
from course_lib.views.scatter import Scatter


def panels(count: int = 1, *, rows: int = 1) -> list[Axes]:
    """Axes side by side on a new figure, in type large enough for a lecture hall."""
    import matplotlib.pyplot as plt

    columns = -(-count // rows)
    size = (
        min(5.4 * columns, 11),
        (4.0 if columns < 3 else 3.5) * (rows if rows == 1 else 0.85 * rows),
    )
    figure = plt.figure(figsize=size, dpi=88, layout="constrained")
    axes = [figure.add_subplot(rows, columns, at + 1) for at in range(count)]
    for ax in axes:
        ax.spines[["top", "right"]].set_visible(False)
        ax.tick_params(labelsize=12)
        for label in (ax.xaxis.label, ax.yaxis.label):
            label.set_fontsize(13)
    return axes


def plot(subject: object, ax: Axes | None, *, title: str = "", **options: Any) -> Axes:
    ax = ax or panels()[0]
    with rc_context({"font.size": 12}):
        draw(subject, ax, **options)
        if title:
            ax.set_title(title, parse_math=False)
    return ax


@singledispatch
def draw(subject: object, ax: Axes) -> None:
    raise NotImplementedError(type(subject))


@draw.register
def _points(points: Points, ax: Axes, *, labels: ArrayLike | None = None) -> None:
    scatter = Scatter(ax, points)
    if labels is None:
        scatter.objects()
    else:
        given, numbered = np.asarray(labels), partition_of(points, labels).labels
        scatter.objects(given if given.dtype.kind == "i" else numbered)
        if given.dtype.kind in "UO" and numbered.max() < 10:
            scatter.legend(map(str, np.unique(given)))
    scatter.names()


@draw.register
def _partition(run: Partition, ax: Axes) -> None:
    scatter = Scatter(ax, run.points)
    scatter.objects(run.labels)
    scatter.centers(run.centers, named=False)
    scatter.names()


@draw.register
def _joined_tree(
    tree: JoinedTree, ax: Axes, *, outgroup: str | list[str] | None = None, radial: bool = False
) -> None:
    tree = tree if outgroup is None else tree.rooted(outgroup)
    if radial:
        draw_radial(ax, tree)
    else:
        Phylogram(ax, tree).whole()


@draw.register
def _comparison(comparison: Comparison, ax: Axes) -> None:
    draw_gaps(ax, comparison)


@draw.register
def _tree(
    tree: Tree, ax: Axes, *, k: int | None = None, height: float | None = None, halved: bool = False
) -> None:
    dendrogram = Dendrogram(ax, tree, halved=halved)
    if k is None and height is None:
        dendrogram.whole()
    else:
        dendrogram.cut(k, height)
