"""An editable distance table, and the trees that two methods make of it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from itertools import islice, permutations
from typing import Any

import ipywidgets
import numpy as np
from numpy.typing import ArrayLike

from course_lib.algorithms.agglomerative import agglomerate, branch
from course_lib.algorithms.linkage import METHODS
from course_lib.algorithms.tree import Tree
from course_lib.data import examples
from course_lib.data.checks import at_most
from course_lib.data.distances import Distances
from course_lib.data.points import as_distances
from course_lib.i18n import _
from course_lib.views.markup import escape
from course_lib.views.numbers import number
from course_lib.views.story import Story
from course_lib.views.summaries import pair_label
from course_lib.views.tables import method_name
from course_lib.views.two_trees_story import TwoTreesStory
from course_lib.widgets.playground import Playground

MOST_OBJECTS = 8
SIDES = ("left", "right")


@dataclass(frozen=True)
class Pair:
    left: Tree
    right: Tree


def tree_playground(
    distances: ArrayLike | None = None, left: str = "average", right: str = "single"
) -> TreePlayground:
    """Edit a table, switch linkages and ties, and slide the cut. Default: the Turkish table."""
    distances = examples.turkish() if distances is None else as_distances(distances)
    at_most(len(distances), MOST_OBJECTS, _("The playground"))
    return TreePlayground(Pair(agglomerate(distances, left), agglomerate(distances, right)))


class TreePlayground(Playground[Pair]):
    """`distances` and `trees` hold what is shown now. `cells[row, column]` are the text boxes."""

    story: TwoTreesStory

    def __init__(self, pair: Pair) -> None:
        names = pair.left.names
        self.cells = {
            (row, column): ipywidgets.Text(
                continuous_update=False, description=f"{names[row]}–{names[column]}"
            )
            for row, column in permutations(range(len(names)), 2)
        }
        options = [(method_name(method), method) for method in METHODS]
        self.methods = [
            ipywidgets.Dropdown(options=options, description=side)
            for side in (_("Left"), _("Right"))
        ]
        self.ties = [ipywidgets.Dropdown(description=_("Ties")) for _side in SIDES]
        choices = [ipywidgets.HBox(list(row)) for row in zip(self.methods, self.ties, strict=True)]
        hint = _("Type a distance and press Enter; its mirror follows. The slider moves the cut.")
        super().__init__(pair, [self._grid(names), ipywidgets.VBox(choices)], hint)
        self.step = 1
        for place, cell in self.cells.items():
            self._on_change(cell, partial(_with_distance, place))
        for side, method, ties in zip(SIDES, self.methods, self.ties, strict=True):
            self._on_change(method, partial(_with_method, side))
            self._on_change(ties, partial(_with_branch, side))

    @property
    def trees(self) -> tuple[Tree, Tree]:
        return self.story.trees

    @property
    def distances(self) -> Distances:
        return self.trees[0].distances

    def _grid(self, names: tuple[str, ...]) -> ipywidgets.GridBox:
        def label(text: str) -> ipywidgets.HTML:
            return ipywidgets.HTML(escape(text))

        boxes = [label(""), *map(label, names)]
        for row, name in enumerate(names):
            boxes += [
                label(name),
                *(self.cells.get((row, at)) or label("0") for at in range(len(names))),
            ]
        layout = {"grid_template_columns": f"auto repeat({len(names)}, 4.4em)"}
        return ipywidgets.GridBox(boxes, layout=layout).add_class("cl-grid")

    def _tell(self, pair: Pair) -> TwoTreesStory:
        return TwoTreesStory((pair.left, pair.right))

    def _step_in(self, story: Story) -> int:
        return self.step

    def _fill_in(self, pair: Pair) -> None:
        for place, cell in self.cells.items():
            text = number(pair.left.distances[place]).replace("−", "-")
            if cell.value != text:
                cell.value = text
        for tree, method, ties in zip(self.trees, self.methods, self.ties, strict=True):
            method.value = tree.method
            others = _other_branches(tree)
            ties.options = [(_("take another branch…") if others else _("none"), None), *others]
            ties.index, ties.disabled = 0, not others


def _other_branches(tree: Tree) -> list[tuple[str, tuple[int, str, str]]]:
    offer = _("merge {number}: {other}, not {taken}")
    return [
        (
            offer.format(
                number=step.number,
                other=pair_label(tree, tie),
                taken=pair_label(tree, step.clusters),
            ),
            (step.index, tree.members(tie[0])[0], tree.members(tie[1])[0]),
        )
        for step in tree.steps
        for tie in islice(step.tied_clusters(), 6)
    ]


def _with_distance(place: tuple[int, int], pair: Pair, typed: str) -> dict[str, Any]:
    square = np.array(pair.left.distances, dtype=object)
    square[place] = square[place[::-1]] = typed.replace(",", ".")
    distances = Distances(square, pair.left.names)
    return {side: agglomerate(distances, getattr(pair, side).method) for side in SIDES}


def _with_method(side: str, pair: Pair, method: str) -> dict[str, Any]:
    return {side: agglomerate(pair.left.distances, method)}


def _with_branch(side: str, pair: Pair, choice: tuple[int, str, str]) -> dict[str, Any]:
    return {side: branch(getattr(pair, side), *choice)}
