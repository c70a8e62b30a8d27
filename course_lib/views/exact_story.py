"""The exact search: for each cluster, its best few candidates, from the worst to the winner."""

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.exact import Choice, Optimum
from course_lib.algorithms.partition import means, squared_distances
from course_lib.algorithms.steps import TIE
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Formula, Mark, Readings, Table, Text, Words
from course_lib.views.numbers import equals, number
from course_lib.views.scatter import Scatter
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import cluster_table, listed, names_of, shortened


class ExactStory(Story):
    def __init__(self, run: Optimum) -> None:
        self._run, self._points = run, run.points
        self._frames = [
            (cluster, rank)
            for cluster, step in enumerate(run.steps)
            for rank in reversed(range(len(step.candidates)))
        ]

    def __len__(self) -> int:
        return len(self._frames) + 2

    def summary(self) -> list[Block]:
        return summary(self._run)

    def set_stage(self, figure: Figure) -> None:
        self._scatter = Scatter(figure.add_subplot(), self._points)
        self._scatter.names()

    def draw(self, index: int) -> None:
        if index == 0:
            self._scatter.objects()
        elif index > len(self._frames):
            self._scatter.objects(self._run.labels)
            self._scatter.centers(self._run.centers, named=False)
        else:
            cluster, rank = self._frames[index - 1]
            step = self._run.steps[cluster]
            labels, members = step.labels.copy(), step.candidates[rank].members
            labels[members] = cluster
            placed = labels[labels >= 0]
            centers = means(self._points.values[labels >= 0], placed, np.bincount(placed))
            self._scatter.objects(labels)
            self._scatter.spokes(members, labels[members], centers)
            self._scatter.centers(centers, named=False)

    def words(self, index: int) -> Words:
        if index == 0:
            title, blocks = _("The plan"), self._plan()
            alt = Counted("Scatter plot of {count} objects.").format(count=len(self._points))
        elif index > len(self._frames):
            title, blocks = _("The proven optimum"), self._result()
            alt = _("Scatter plot of the best split, with sum of squares {sse}.")
            alt = alt.format(sse=number(self._run.sse))
        else:
            cluster, rank = self._frames[index - 1]
            step = self._run.steps[cluster]
            title = _("Cluster {number}: who joins object {name}?").format(
                number=cluster + 1,
                name=shortened(self._points.names[step.candidates[0].members[0]]),
            )
            blocks = self._candidate(step, rank)
            alt = _("Scatter plot with lines from {names} to their mean.")
            alt = alt.format(names=names_of(self._points, step.candidates[rank].members))
        return Words(_("Exact search · {title}").format(title=title), blocks, alt)

    def _plan(self) -> list[Block]:
        run = self._run
        first = _(
            "Object {name} must be in some cluster. Try every cluster that holds it, and add "
            "the least that the other objects can cost:"
        )
        table = _(
            "The best of the rest is the same problem with one cluster fewer. It is solved once "
            "for every subset of the objects, and then only looked up."
        )
        readings = [
            (_("groupings"), str(run.groupings)),
            (_("subsets"), str(2 ** len(self._points))),
        ]
        return [
            Text(first.format(name=shortened(self._points.names[0]))),
            Text(_("total = its cost + the best of the rest"), "question"),
            Text(table),
            Readings(readings),
        ]

    def _candidate(self, step: Choice, rank: int) -> list[Block]:
        candidate = step.candidates[rank]
        values = self._points.values[candidate.members]
        squares = squared_distances(values.mean(axis=0, keepdims=True), values)[0]
        rows: list[list[Cell | str]] = []
        for place, shown in list(enumerate(step.candidates))[rank:]:
            mark: Mark = "" if place > rank else "new" if rank else "best"
            sums = (
                Cell(number(shown.cost)),
                Cell(number(shown.rest)),
                Cell(number(shown.total), mark),
            )
            rows.append([str(place + 1), str(len(shown.members)), *sums])
        caption = ngettext("The {count} candidate", "The best of {count} candidates", step.tried)
        header = [_("rank"), _("size"), _("cost"), _("rest"), _("total")]
        terms = listed(map(number, squares), 3 if len(squares) == 3 else 2, " + ")
        parts = candidate.cost, candidate.rest
        blocks: list[Block] = [
            Text(
                _("Candidate: {names}").format(names=names_of(self._points, candidate.members, 12))
            ),
            Formula(
                [_("cost"), "= Σd² =", terms, equals(*squares, candidate.cost)],
                number(candidate.cost),
            ),
            Formula(
                [_("total"), "=", " + ".join(map(number, parts)), equals(*parts, candidate.total)],
                number(candidate.total),
            ),
            Table(header, rows[::-1], caption.format(count=step.tried)),
        ]
        if step.left == 1:
            return [*blocks, Text(_("✓ The last cluster takes all who are left."), "yes")]
        if rank == 0:
            return [*blocks, Text(_("✓ No candidate has a lower total."), "yes")]
        if candidate.total <= step.candidates[0].total * (1 + TIE):
            return [*blocks, Text(_("This ties with the best, and we need only one."), "note")]
        return [*blocks, Text(_("✗ Another candidate has a lower total."), "no")]

    def _result(self) -> list[Block]:
        run = self._run
        costs = np.array([step.candidates[0].cost for step in run.steps])
        terms = listed(map(number, costs), 5, " + ")
        return [
            *cluster_table(self._points, run.labels, run.k),
            Formula([terms, equals(*costs, run.sse)], number(run.sse)),
            Text(_("No grouping has a lower sum of squares."), "yes"),
            Readings(
                [(_("groupings"), str(run.groupings)), (_("sum of squares"), number(run.sse))]
            ),
        ]
