"""Hierarchical clustering, three frames to a merge: the table, its smallest entry, the sums."""

from collections.abc import Callable
from itertools import chain, islice

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.linkage import GEOMETRIC
from course_lib.algorithms.steps import TIE
from course_lib.algorithms.tree import Merge, Tree
from course_lib.data.checks import Ints
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Mark, Table, Text, Words
from course_lib.views.dendrogram import Dendrogram
from course_lib.views.numbers import number
from course_lib.views.story import Story
from course_lib.views.summaries import merge_table, pair_label, summary
from course_lib.views.tables import cluster_colors, listed, method_name, square_table, window_note
from course_lib.views.update_formulas import new_distance, rule_in_words

WINDOW = 7  # clusters in a table that is shown whole
MOST_SUMS = 3
TABLE, SMALLEST, SUMS = range(3)


class TreeStory(Story):
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._colors = cluster_colors(tree)

    def __len__(self) -> int:
        return 3 * len(self._tree.steps)

    def summary(self) -> list[Block]:
        return summary(self._tree)

    def set_stage(self, figure: Figure) -> None:
        self._dendrogram = Dendrogram(figure.add_subplot(), self._tree)

    def draw(self, index: int) -> None:
        at, phase = divmod(index, 3)
        made = at + (phase == SUMS)
        self._dendrogram.grown(made)
        clusters = self._tree.clusters_after(made)
        if len(clusters) <= 12:
            self._dendrogram.tips(clusters)
            self._dendrogram.tags(clusters if len(clusters) > 1 else [])
        if phase == SMALLEST:
            self._dendrogram.proposal(at)

    def words(self, index: int) -> Words:
        at, phase = divmod(index, 3)
        tell = [self._fresh_table, self._smallest, self._sums][phase]
        title, blocks = (self._finished if index == len(self) - 1 else tell)(self._tree.steps[at])
        alt = Counted("Dendrogram of {count} objects; merges made: {made}.")
        return Words(
            f"{method_name(self._tree.method)} · {title}",
            blocks,
            alt.format(count=len(self._tree.names), made=at + (phase == SUMS)),
        )

    def _fresh_table(self, merge: Merge) -> tuple[str, list[Block]]:
        question = Text(_("Which two clusters are nearest?"), "question")
        newest = merge.merger - 1
        if merge.index == 0:
            table = self._table(merge, self._window(merge), lambda u, v: "")
            return _("Every object starts as its own cluster"), [table, question]
        table = self._table(
            merge, self._window(merge, newest), lambda u, v: "new" if v == newest else ""
        )
        label = self._tree.label(newest)
        story = _("The two old rows are gone, and {cluster} joins the table at its end.")
        if label.startswith("#"):
            story = _("{cluster} joins the table at its end. It holds: {members}")
        members = listed(self._tree.members(newest), 5)
        blocks: list[Block] = [table, Text(story.format(cluster=label, members=members)), question]
        return _("The table after merge {number}").format(number=merge.index), blocks

    def _smallest(self, merge: Merge) -> tuple[str, list[Block]]:
        tree = self._tree

        def mark(u: int, v: int) -> Mark:
            if (u, v) == merge.clusters:
                return "best"
            return (
                "tie" if tree.ledger.row(u, np.array([v]))[0] <= merge.distance * (1 + TIE) else ""
            )

        found = _("The smallest entry is {pair}, at {distance}.")
        blocks: list[Block] = [
            self._table(merge, self._window(merge), mark),
            Text(
                found.format(pair=pair_label(tree, merge.clusters), distance=number(merge.distance))
            ),
        ]
        if ties := list(islice(merge.tied_clusters(), 4)):
            tie = (
                _("A tie with {pairs}. We take the first in reading order; any is a right answer.")
                if merge.clusters < ties[0]
                else _("A tie with {pairs}. This run was asked for this branch; any is right.")
            )
            blocks.append(Text(tie.format(pairs=listed((pair_label(tree, t) for t in ties), 3))))
        if merge.index and merge.distance < tree.linkage[merge.index - 1, 2] * (1 - 1e-9):
            blocks.append(Text(_("An inversion: this merge is lower than the one before it.")))
        if merge.number < len(tree.steps):
            blocks.append(Text(_("How far is the new cluster from the others?"), "question"))
        title = _("Merge {number} of {count}: find the smallest distance")
        return title.format(number=merge.number, count=len(tree.steps)), blocks

    def _sums(self, merge: Merge) -> tuple[str, list[Block]]:
        pair, window = merge.clusters, self._window(merge)
        others = [cluster for cluster in window.tolist() if cluster not in pair]
        if len(others) > MOST_SUMS:  # make room: the sums need only the two merged rows
            table = self._merged_rows(merge, others)
        else:
            table = self._table(
                merge, window, lambda u, v: "used" if (u in pair) != (v in pair) else ""
            )
        blocks: list[Block] = [table, Text(rule_in_words(self._tree.method))]
        rooted = self._tree.method in GEOMETRIC  # roots are wide
        most = self._room(MOST_SUMS) if rooted else len(others)
        blocks += [new_distance(merge, other) for other in others[:most]]
        blocks += window_note(most, len(others))
        title = _("Merge {number} of {count}: work out the distances from {cluster}").format(
            number=merge.number, count=len(self._tree.steps), cluster=self._tree.label(merge.merger)
        )
        return title, blocks

    def _finished(self, merge: Merge) -> tuple[str, list[Block]]:
        count = len(self._tree.steps)
        done = ngettext(
            "{count} merge has put every object in one cluster.",
            "{count} merges have put every object in one cluster.",
            count,
        )
        return _("The tree is complete"), [
            merge_table(self._tree.steps[-self._room(WINDOW) :]),
            Text(done.format(count=count)),
        ]

    def _window(self, merge: Merge, also: int | None = None) -> Ints:
        """The whole table if it is small; else the merging pair, its ties and its neighbours."""
        clusters = self._tree.clusters_after(merge.index)
        if len(clusters) <= self._room(WINDOW):
            return clusters
        others = clusters[clusters != merge.clusters[0]]
        near = others[
            self._tree.ledger.row(merge.clusters[0], others).argsort(kind="stable")[:WINDOW]
        ]
        wanted = chain(
            merge.clusters, [also] if also else [], *islice(merge.tied_clusters(), 2), near
        )
        return np.sort(list(dict.fromkeys(map(int, wanted)))[: WINDOW - 1])

    def _room(self, on_screen: int) -> int:
        return self.room(len(self._tree.names), on_screen)

    def _heading(self, cluster: int) -> Cell:
        return Cell(self._tree.label(cluster), color=self._colors[cluster])

    def _caption(self, merge: Merge, shown: int) -> str:
        count = len(self._tree.names) - merge.index
        caption = Counted("A window on {shown} of the {count} clusters")
        return caption.format(shown=shown, count=count) if shown < count else ""

    def _table(self, merge: Merge, clusters: Ints, mark: Callable[[int, int], Mark]) -> Table:
        return square_table(
            [self._heading(cluster) for cluster in clusters],
            self._tree.ledger.table(clusters),
            lambda row, column: mark(clusters[row], clusters[column]),
            self._caption(merge, len(clusters)),
        )

    def _merged_rows(self, merge: Merge, others: list[int]) -> Table:
        rows = [
            [
                self._heading(cluster),
                *(
                    Cell(number(d), "used")
                    for d in self._tree.ledger.row(cluster, np.array(others))
                ),
            ]
            for cluster in merge.clusters
        ]
        header: list[Cell | str] = ["", *map(self._heading, others)]
        return Table(header, rows, self._caption(merge, len(others) + 2), dense=True)
