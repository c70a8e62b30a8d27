"""Building a tree by hand: pick the pair, then work out the new distances."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from course_lib.algorithms.ledger import Ledger
from course_lib.algorithms.linkage import update_distances
from course_lib.algorithms.steps import TIE
from course_lib.algorithms.tree import Tree
from course_lib.data.checks import Floats
from course_lib.i18n import _
from course_lib.problems.problem import TreeProblem
from course_lib.problems.question import (
    RIGHT,
    Answer,
    Form,
    Hints,
    Numbers,
    Question,
    Rounding,
    Scene,
    Verdict,
    wrong,
)
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Table, Text, as_cell
from course_lib.views.numbers import fixed, number
from course_lib.views.summaries import pair_label
from course_lib.views.tables import cluster_colors, square_table
from course_lib.views.update_formulas import rule_in_words, update_formula

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Pair = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Sheet(Scene):
    """A student's paper: the merges so far and every distance written. Numbers are SciPy's."""

    problem: TreeProblem
    merges: tuple[tuple[int, int, float], ...]
    written: dict[Pair, float]

    @cached_property
    def clusters(self) -> list[int]:
        gone = {cluster for u, v, _height in self.merges for cluster in (u, v)}
        made = len(self.problem.distances) + len(self.merges)
        return [cluster for cluster in range(made) if cluster not in gone]

    def parts(self, cluster: int) -> tuple[int, ...]:
        index = cluster - len(self.problem.distances)
        return self.merges[index][:2] if index >= 0 else ()

    def size(self, cluster: int) -> int:
        return sum(map(self.size, self.parts(cluster))) or 1

    def between(self, u: int, v: int) -> float:
        """NaN if the two were never in one table."""
        return self.written.get((min(u, v), max(u, v)), np.nan)

    @cached_property
    def tree(self) -> Tree:
        """The merges so far, for naming and drawing. The rest are joined anyhow, at the top."""
        distances = self.problem.distances
        rows = [(u, v, height, self.size(u) + self.size(v)) for u, v, height in self.merges]
        top, *others = self.clusters
        size = self.size(top)
        for other in others:
            size += self.size(other)
            rows.append((top, other, distances.values.max(), size))
            top = len(distances) + len(rows) - 1
        return Tree(distances, self.problem.method, np.array(rows), Ledger(distances.values), [])

    def table(self, cell: Callable[[Pair, Cell], Cell] = lambda _pair, cell: cell) -> Table:
        clusters, colors = self.clusters, cluster_colors(self.tree)
        square = np.nan_to_num([[self.between(u, v) for v in clusters] for u in clusters])
        table = square_table(
            [Cell(self.tree.label(cluster), color=colors[cluster]) for cluster in clusters],
            square,
            lambda _row, _column: "",
            write=lambda value: fixed(value, self.problem.places + 1),
        )
        rows = [
            [
                heading,
                *(
                    cell((u, v), as_cell(was)) if u < v else was
                    for v, was in zip(clusters, cells, strict=True)
                ),
            ]
            for u, (heading, *cells) in zip(clusters, table.rows, strict=True)
        ]
        return replace(table, rows=rows)

    def context(self) -> list[Block]:
        rows = [
            [str(at), pair_label(self.tree, (u, v)), number(height)]
            for at, (u, v, height) in enumerate(self.merges, 1)
        ]
        return [Table([_("merge"), _("clusters"), _("distance")], rows)]

    def draw(self, figure: Figure) -> None:
        from course_lib.views.dendrogram import Dendrogram

        dendrogram = Dendrogram(figure.add_subplot(), self.tree)
        top = self.problem.distances.values.max() or 1
        dendrogram.ax.set_ylim(-0.03 * top, 1.1 * top)
        dendrogram.grown(len(self.merges))
        dendrogram.tips(self.clusters)
        dendrogram.tags(self.clusters)


def first_question(problem: TreeProblem) -> PickPair:
    pairs = combinations(range(len(problem.distances)), 2)
    return PickPair(Sheet(problem, (), {pair: problem.distances[pair] for pair in pairs}))


@dataclass(frozen=True)
class PickPair(Question):
    """Answered by the two clusters' numbers, which the table's cells supply."""

    sheet: Sheet

    @property
    def prompt(self) -> str:
        return _("Merge {number}: which two clusters merge?").format(
            number=len(self.sheet.merges) + 1
        )

    @property
    def form(self) -> Form:
        return Form()

    def context(self) -> list[Block]:
        def button(pair: Pair, cell: Cell) -> Cell:
            return replace(
                cell, choice=(" ".join(map(str, pair)), pair_label(self.sheet.tree, pair))
            )

        return [self.sheet.table(button)]

    def draw(self, figure: Figure) -> None:
        self.sheet.draw(figure)

    @cached_property
    def entries(self) -> dict[Pair, float]:
        return {pair: self.sheet.written[pair] for pair in combinations(self.sheet.clusters, 2)}

    @cached_property
    def nearest(self) -> list[Pair]:
        least = min(self.entries.values())
        return [pair for pair, entry in self.entries.items() if entry <= least + abs(least) * TIE]

    def _pair(self, answer: Answer) -> Pair | None:
        return next((p for p in self.entries if sorted(map(str, p)) == sorted(answer)), None)

    def solution(self) -> list[str]:
        return list(map(str, self.nearest[0]))

    def judge(self, answer: Answer) -> Verdict:
        pair = self._pair(answer)
        if pair is None:
            return Verdict("unread", _("Choose two clusters of the present table."))
        if pair in self.nearest:
            return RIGHT
        return wrong("not_smallest", *["stale_table"] * self._looked_smallest_before(pair))

    def _looked_smallest_before(self, pair: Pair) -> bool:
        """Whether a struck-out entry between these two is below all of the present table."""
        sheet, (u, v) = self.sheet, pair
        old = [sheet.between(a, b) for a in (u, *sheet.parts(u)) for b in (v, *sheet.parts(v))]
        return bool(np.nanmin(old) < min(self.entries.values()))

    def hints(self) -> Hints:
        smallest = _("The smallest entry is {pair}, at {distance}.")
        pair, *ties = (pair_label(self.sheet.tree, pair) for pair in self.nearest)
        worked = smallest.format(pair=pair, distance=number(self.entries[self.nearest[0]]))
        if ties:
            worked += " " + _("Just as right: {pairs}.").format(pairs=", ".join(ties))
        return (
            [Text(_("Which two clusters are the most alike?"))],
            [Text(_("Look for the smallest entry above the diagonal of this table."))],
            [Text(worked)],
        )

    def after(self, answer: Answer) -> Scene:
        return NewDistances(self.sheet, self._pair(answer) or self.nearest[0])


@dataclass(frozen=True)
class NewDistances(Numbers):
    """The first field is the distance of the merge; then come the distances to the others."""

    sheet: Sheet
    pair: Pair

    @property
    def places(self) -> int:
        return self.sheet.problem.places

    @cached_property
    def others(self) -> list[int]:
        return [cluster for cluster in self.sheet.clusters if cluster not in self.pair]

    def _merged(self, values: Floats) -> Sheet:
        sheet, (height, *new) = self.sheet, values.tolist()
        merger = len(sheet.problem.distances) + len(sheet.merges)
        row = {(other, merger): value for other, value in zip(self.others, new, strict=True)}
        return Sheet(sheet.problem, (*sheet.merges, (*self.pair, height)), sheet.written | row)

    @property
    def prompt(self) -> str:
        prompt = (
            _("{pair} merge: at what distance, and how far is the result from the rest?")
            if self.others
            else _("{pair} merge last: at what distance?")
        )
        return prompt.format(pair=pair_label(self.sheet.tree, self.pair))

    @cached_property
    def form(self) -> Form:
        merged = self._merged(self.expected())
        label, merger = merged.tree.label, merged.clusters[-1]
        return Form(
            [_("merge distance"), *(f"d({label(merger)}, {label(w)})" for w in self.others)]
        )

    def context(self) -> list[Block]:
        return [
            self.sheet.table(lambda at, cell: replace(cell, mark="best" if at == self.pair else ""))
        ]

    def draw(self, figure: Figure) -> None:
        self.sheet.draw(figure)

    def _inputs(self, instead: dict[int, int] | None = None) -> Floats:
        """Two rows, from u and from v: to each other, then to the others.

        `instead` replays the slip of reading a cluster's entries from an older cluster's row.
        """
        u, v, *others = ((instead or {}).get(c, c) for c in (*self.pair, *self.others))
        return np.array(
            [[self.sheet.between(a, w) for w in (b, *others)] for a, b in [(u, v), (v, u)]]
        )

    def _updated(self, rows: Floats, method: str) -> Floats:
        size_u, size_v = map(self.sheet.size, self.pair)
        return update_distances(rows[0], rows[1], size_u, size_v, method)

    def expected(self, see: Rounding = np.asarray) -> Floats:
        rows = self._inputs()
        values = self._updated(see(rows), self.sheet.problem.method)
        values[0] = rows[0, 0]
        return values

    def replays(self) -> Iterator[tuple[str, Floats]]:
        sheet, method, right = self.sheet, self.sheet.problem.method, self.expected()
        rows, averaging = self._inputs(), method in ("average", "weighted")
        rules = {
            "weighted": "plain_mean" if averaging else "mean",
            "average": "weighted_mean" if averaging else "mean",
            "single": "minimum",
            "complete": "maximum",
        }
        yield from (
            (code, self._updated(rows, rule)) for rule, code in rules.items() if rule != method
        )
        yield "halved", right / 2
        yield "halved", np.append(right[0] / 2, right[1:])
        for cluster in sheet.clusters:
            for part in sheet.parts(cluster):
                stale = self._updated(self._inputs({cluster: part}), method)
                stale = np.where(np.isnan(stale), right, stale)
                yield "stale_table", stale
                yield "stale_table", np.append(right[0], stale[1:])

    def hints(self) -> Hints:
        method, (height, *new) = self.sheet.problem.method, self.expected()
        rows, size = self._inputs(), self.sheet.size
        general: dict[str, str | Fraction] = {
            "average": Fraction("Tu×d(u, w) + Tv×d(v, w)", "Tu + Tv"),
            "weighted": Fraction("d(u, w) + d(v, w)", "2"),
            "single": "min(d(u, w), d(v, w))",
            "complete": "max(d(u, w), d(v, w))",
        }
        entry = Text(_("The merge distance is the entry that you chose."))
        worked = [
            update_formula(method, field, (to_u, to_v, height), [*map(size, (*self.pair, w))], d)
            for field, w, to_u, to_v, d in zip(
                self.form.fields[1:], self.others, *rows[:, 1:], new, strict=True
            )
        ]
        return (
            [entry, *[Text(rule_in_words(method))] * bool(new)],
            [
                Formula(
                    ["d(uv, w)", "=", general[method]]
                    if new
                    else [self.form.fields[0], "= d(u, v)"]
                )
            ],
            [Formula([self.form.fields[0], "="], number(height)), *worked],
        )

    def after(self, answer: Answer) -> Scene:
        merged = self._merged(self.carried(answer))
        return PickPair(merged) if self.others else merged
