"""Data, results and steps in brief: what a notebook cell shows, and what nbval compares."""

from functools import singledispatch
from itertools import islice

import numpy as np

from course_lib.algorithms.annealing_steps import Annealing, State
from course_lib.algorithms.center_steps import CenterAnnealing, CenterState
from course_lib.algorithms.comparison import Attempt, Comparison
from course_lib.algorithms.cooling import Decision
from course_lib.algorithms.exact import Choice, Optimum
from course_lib.algorithms.joined_tree import Join, JoinedTree, QTable
from course_lib.algorithms.kmeans import Assign, HalfStep, KMeans
from course_lib.algorithms.partition import Partition
from course_lib.algorithms.tree import Merge, Tree
from course_lib.data.alignment import Alignment
from course_lib.data.distances import Distances
from course_lib.data.points import Points
from course_lib.data.ultrametric import Violation
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.alignment_tables import alignment_summary
from course_lib.views.blocks import Block, Cell, Table, Text
from course_lib.views.comparison_table import contender, score_table
from course_lib.views.joining_tables import join_summary, q_summary, tree_summary
from course_lib.views.numbers import number, point
from course_lib.views.tables import listed, method_name, names_of, square_table, window_note

MOST_ROWS = 12
MOST_COLUMNS = 8


@singledispatch
def summary(subject: object) -> list[Block]:
    raise NotImplementedError(type(subject))


summary.register(Alignment, lambda alignment: alignment_summary(alignment, MOST_ROWS))
summary.register(JoinedTree, lambda tree: tree_summary(tree, MOST_ROWS))
summary.register(Join, join_summary)
summary.register(QTable, lambda q: q_summary(q, MOST_ROWS))


@summary.register
def _distances(distances: Distances) -> list[Block]:
    headings = [Cell(name) for name in distances.names[:MOST_ROWS]]
    table = square_table(headings, distances.values[:MOST_ROWS, :MOST_ROWS], lambda *_cell: "")
    return [table, *window_note(MOST_ROWS, len(distances))]


@summary.register
def _points(points: Points) -> list[Block]:
    shown = len(points) if len(points) <= MOST_ROWS else 5
    more = ["…"] * (len(points.features) > MOST_COLUMNS)
    rows = [
        [name, *map(number, row[:MOST_COLUMNS]), *more]
        for name, row in zip(points.names[:shown], points.values, strict=False)
    ]
    table = Table(["", *points.features[:MOST_COLUMNS], *more], rows)
    return [table, *window_note(shown, len(points))]


@summary.register
def _violation(violation: Violation) -> list[Block]:
    (a, b, c), (ab, ac, bc) = violation.names, map(number, violation.distances)
    line = _(
        "Not ultrametric: {a}–{b} is {ab}, more than both {a}–{c} ({ac}) and {b}–{c} ({bc}). "
        "In a dendrogram the two largest of the three are equal."
    )
    return [Text(line.format(a=a, b=b, c=c, ab=ab, ac=ac, bc=bc))]


def pair_label(tree: Tree, pair: tuple[int, int]) -> str:
    return "–".join(map(tree.label, pair))


def merge_table(merges: list[Merge]) -> Table:
    rows = [
        [
            str(merge.number),
            pair_label(merge.tree, merge.clusters),
            number(merge.distance),
            listed((pair_label(merge.tree, tie) for tie in islice(merge.tied_clusters(), 3)), 2),
        ]
        for merge in merges
    ]
    header = [_("merge"), _("clusters"), _("distance"), _("tied with")]
    width = 4 if any(row[3] for row in rows) else 3
    return Table(header[:width], [row[:width] for row in rows])


@summary.register
def _tree(tree: Tree) -> list[Block]:
    heading = Counted("{method} tree of {count} objects")
    return [
        Text(heading.format(method=method_name(tree.method), count=len(tree.names))),
        merge_table(tree.steps[-MOST_ROWS:]),
        *window_note(MOST_ROWS, len(tree.steps)),
    ]


@summary.register
def _merge(merge: Merge) -> list[Block]:
    return [merge_table([merge])]


def _outcome(run: Partition, how: str) -> list[Block]:
    rows = []
    for cluster, center in enumerate(run.centers[:MOST_ROWS]):
        members = np.flatnonzero(run.labels == cluster)
        rows.append(
            [str(cluster + 1), point(center), str(len(members)), names_of(run.points, members)]
        )
    return [
        Text(_("{how}: sum of squares {sse}").format(how=how, sse=number(run.sse))),
        Table([_("cluster"), _("centre"), _("size"), _("objects")], rows),
        *window_note(MOST_ROWS, run.k),
    ]


@summary.register
def _partition(run: Partition) -> list[Block]:
    return _outcome(run, ngettext("{k} cluster", "{k} clusters", run.k).format(k=run.k))


@summary.register
def _kmeans(run: KMeans) -> list[Block]:
    return _outcome(run, _("k-means, stopped at iteration {last}").format(last=len(run.trail) - 1))


@summary.register
def _half_step(step: HalfStep) -> list[Block]:
    line = (
        _("Iteration {iteration}, assign: centres {centers}; sum of squares {sse}")
        if isinstance(step, Assign)
        else _("Iteration {iteration}, move: centres {centers}; sum of squares {sse}")
    )
    centers = listed(map(point, step.centers), 4)
    return [Text(line.format(iteration=step.iteration, centers=centers, sse=number(step.sse)))]


@summary.register
def _annealing(run: Annealing) -> list[Block]:
    how = ngettext("Annealing, {count} trial", "Annealing, {count} trials", run.trials)
    return _outcome(run, how.format(count=run.trials))


@summary.register
def _state(step: State | CenterState) -> list[Block]:
    line = _("After trial {trial}: temperature {t}, energy {energy}, best {best}").format(
        trial=step.trial,
        t=number(step.temperature),
        energy=number(step.energy),
        best=number(step.best),
    )
    if not isinstance(step, Decision):
        return [Text(line)]
    verdict = (
        _("Δ {delta}, probability {p}, drawn {drawn}: accepted")
        if step.accepted
        else _("Δ {delta}, probability {p}, drawn {drawn}: rejected")
    ).format(delta=number(step.delta), p=number(step.probability), drawn=number(step.drawn))
    return [Text(line), Text(verdict)]


@summary.register
def _center_annealing(run: CenterAnnealing) -> list[Block]:
    how = ngettext(
        "Annealing over centres, {count} trial",
        "Annealing over centres, {count} trials",
        run.trials,
    )
    return _outcome(run, how.format(count=run.trials))


@summary.register
def _optimum(run: Optimum) -> list[Block]:
    how = ngettext("The only grouping ({count})", "The best of {count} groupings", run.groupings)
    return _outcome(run, how.format(count=run.groupings))


@summary.register
def _choice(step: Choice) -> list[Block]:
    rows = [
        [names_of(step.points, c.members, 12), *map(number, (c.cost, c.rest, c.total))]
        for c in step.candidates
    ]
    return [Table([_("candidate"), _("cost"), _("rest"), _("total")], rows)]


@summary.register
def _comparison(comparison: Comparison) -> list[Block]:
    return score_table(comparison)


@summary.register
def _attempt(attempt: Attempt) -> list[Block]:
    return _outcome(attempt.solution, contender(attempt.method))
