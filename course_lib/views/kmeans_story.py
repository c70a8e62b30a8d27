"""k-means as the slides tell it: centres, the table D, the table G, and round again."""

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.kmeans import Assign, KMeans, Move
from course_lib.algorithms.partition import squared_distances
from course_lib.data.checks import Floats, Ints
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Readings, Table, Text, Words
from course_lib.views.flow_chart import CENTERS, CHECK, DISTANCES, GROUPS, STOP, FlowChart
from course_lib.views.numbers import column, common_places, number, point
from course_lib.views.point_formulas import distance_formula, mean_formula
from course_lib.views.scatter import Scatter
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import center_heading, listed, names_of, shortened, window_note

MOST_OBJECTS = 8  # columns of D and G
MOST_CLUSTERS = 6


class KMeansStory(Story):
    def __init__(self, run: KMeans, corners: Floats | None = None) -> None:
        """The axes span `corners`, or else the points and the starting centres."""
        self._run, self._points = run, run.points
        self._extent = np.vstack((run.points.values, run.trail[0])) if corners is None else corners
        self._latest: Assign | Move | None = None

    def _room(self, on_screen: int) -> int:
        return self.room(len(self._points), on_screen)

    @property
    def _small(self) -> bool:
        return len(self._points) <= self._room(MOST_OBJECTS)

    @property
    def _phases(self) -> tuple[int, ...]:
        """Nobody works out a large D by hand, so it shares the frame of its groups."""
        return (CENTERS, DISTANCES, GROUPS) if self._small else (CENTERS, GROUPS)

    def __len__(self) -> int:
        return len(self._phases) * len(self._run.trail)

    def summary(self) -> list[Block]:
        return summary(self._run)

    def _locate(self, index: int) -> tuple[Assign | Move, int]:
        iteration, at = divmod(index, len(self._phases))
        step = self._run.steps[max(2 * iteration - (at == 0), 0)]
        if step != self._latest:  # words and picture share one step, and so its labels
            self._latest = step
        return self._latest or step, self._phases[at]

    def set_stage(self, figure: Figure) -> None:
        figure.set_layout_engine("constrained", rect=(0, 0, 1, 0.86))
        self._flow = FlowChart(figure.add_axes((0.01, 0.86, 0.98, 0.135)))
        self._scatter = Scatter(figure.add_subplot(), self._points, self._extent)
        self._scatter.names()

    def draw(self, index: int) -> None:
        (step, phase), scatter = self._locate(index), self._scatter
        everyone = np.arange(len(self._points))
        if phase == GROUPS:
            self._flow.light(*[DISTANCES] * (not self._small), GROUPS)
            self._flow.light(STOP if index == len(self) - 1 else CHECK)
        else:
            self._flow.light(phase)
        if phase == DISTANCES:
            scatter.objects(self._run.labels_at(step.iteration - 1) if step.iteration else None)
            for cluster in range(step.run.k):
                scatter.spokes(everyone, np.full(len(everyone), cluster), step.centers, "--")
        else:
            scatter.objects(step.labels if index else None)
            if index and len(everyone) <= 60:
                scatter.spokes(everyone, step.labels, step.centers)
        if phase == GROUPS and isinstance(step, Assign) and len(everyone) <= 1000:
            scatter.rings(step.changed)
        scatter.trails(self._run.trail[: step.iteration + 1])
        scatter.centers(step.centers)

    def words(self, index: int) -> Words:
        step, phase = self._locate(index)
        if isinstance(step, Move):
            title, blocks = _("move each centre to its mean"), self._means(step)
        elif phase == CENTERS:
            title, blocks = _("choose the first centres"), self._start()
        elif phase == DISTANCES:
            title, blocks = _("measure the distances"), self._distances(step)
        else:
            title, blocks = _("assign each object to its nearest centre"), self._groups(step)
        heading = _("k-means · Iteration {iteration}: {action}")
        alt = Counted("Scatter plot of {count} objects, with centres at {centers}.")
        return Words(
            heading.format(iteration=step.iteration, action=title),
            blocks,
            alt.format(count=len(self._points), centers=listed(map(point, step.centers))),
        )

    def _start(self) -> list[Block]:
        run = self._run
        rows: list[list[Cell | str]] = [
            [center_heading(cluster), point(center)]
            for cluster, center in enumerate(run.trail[0, : self._room(MOST_CLUSTERS)])
        ]
        header = [_("centre"), _("position")]
        if run.start_objects:
            header.append(_("at object"))
            for row, at in zip(rows, run.start_objects, strict=False):
                row.append(shortened(self._points.names[at]))
        return [
            Text(_("We ask for k = {k}, and start the centres here.").format(k=run.k)),
            Table(header, rows),
            *window_note(self._room(MOST_CLUSTERS), run.k),
            Text(_("Which centre is nearest to each object?"), "question"),
        ]

    def _window(self, step: Assign) -> tuple[Ints, Ints]:
        """The rows and columns to show. Objects that changed cluster come first."""
        if self._small:
            return np.arange(step.run.k), np.arange(len(self._points))
        objects = list(dict.fromkeys([*step.changed[:6].tolist(), *range(6)]))[:6]
        clusters = list(dict.fromkeys([*step.labels[objects].tolist(), *range(step.run.k)]))
        return np.sort(clusters[:MOST_CLUSTERS]), np.sort(objects)

    def _table(self, step: Assign, name: str, *, marked: bool) -> Table:
        """The table named D or G, or a window on it."""
        clusters, objects = self._window(step)
        own = np.equal.outer(clusters, step.labels[objects])
        if name == "G":
            texts = [str(int(is_own)) for is_own in own.flat]
        else:
            texts = column(self._measured(step, clusters, objects).flat)
        cells = [
            Cell(text, "best" if marked and is_own else "")
            for text, is_own in zip(texts, own.flat, strict=True)
        ]
        width = len(objects)
        caption = _("G: the groups") if name == "G" else _("D: distances to the centres")
        if name == "D" and not self._small:
            window = Counted("D: distances, for {shown} of the {count} objects")
            caption = window.format(shown=width, count=len(self._points))
        return Table(
            ["", *(self._points.names[at] for at in objects)],
            [
                [center_heading(cluster), *cells[row * width : (row + 1) * width]]
                for row, cluster in enumerate(clusters)
            ],
            caption,
            dense=len(clusters) > 2 or width > 6,
        )

    def _measured(self, step: Assign, clusters: Ints, objects: Ints) -> Floats:
        return np.sqrt(squared_distances(step.centers[clusters], self._points.values[objects]))

    def _distances(self, step: Assign) -> list[Block]:
        blocks: list[Block] = [
            Text(listed((f"c{c + 1} = {point(at)}" for c, at in enumerate(step.centers)), 3)),
            self._table(step, "D", marked=False),
        ]
        distances = step.distances
        last = max(np.flatnonzero(distances.min(axis=0)), default=0)  # one that is on no centre
        places = common_places(distances.flat)
        blocks.append(Text(_("Each entry is a Euclidean distance. For example:")))
        for cluster in range(min(step.run.k, 2 if step.run.k <= 3 else 1)):
            name = f"d({shortened(self._points.names[last])}, c{cluster + 1})"
            ends = self._points.values[last], step.centers[cluster]
            blocks.append(distance_formula(name, *ends, distances[cluster, last], places))
        return [*blocks, Text(_("Which entry is the smallest in each column?"), "question")]

    def _groups(self, step: Assign) -> list[Block]:
        tables = [self._table(step, "D", marked=True), self._table(step, "G", marked=False)]
        changed = len(step.changed)
        if step.iteration == len(self._run.trail) - 1:
            verdict = Text(_("No object changed cluster: G repeats, so we stop."), "yes")
        elif step.iteration == 0:
            verdict = Text(_("Where is the mean of each group?"), "question")
        else:
            verdict = Text(
                ngettext(
                    "{count} object changed cluster ({names}), so we go round again.",
                    "{count} objects changed cluster ({names}), so we go round again.",
                    changed,
                ).format(count=changed, names=names_of(self._points, step.changed, 3))
            )
        return [*tables, verdict, self._sum_of_squares(step)]

    def _means(self, step: Move) -> list[Block]:
        emptied = step.emptied
        most = self._room(4) if self._small or len(self._points.features) > 2 else MOST_CLUSTERS
        shown = sorted(list(dict.fromkeys([*emptied, *range(step.run.k)]))[:most])
        blocks: list[Block] = []
        for cluster in shown:
            if cluster in emptied:
                jump = _("c{number} has no objects, so it jumps to the farthest one, {name}.")
                name = shortened(self._points.names[emptied[cluster]])
                blocks.append(Text(jump.format(number=cluster + 1, name=name), "no"))
            else:
                blocks += self._mean(step, cluster)
        return [
            *blocks,
            *window_note(most, step.run.k),
            Text(_("Will any object change cluster now?"), "question"),
            self._sum_of_squares(step),
        ]

    def _mean(self, step: Move, cluster: int) -> list[Block]:
        members = np.flatnonzero(step.labels == cluster)
        values, center = self._points.values[members], step.centers[cluster]
        formula = mean_formula(cluster, values, center, spelled=self._small)
        if not self._small or step.run.k > 3:
            return [formula]
        holds = _("Cluster {number} holds {names}.")
        return [
            Text(holds.format(number=cluster + 1, names=names_of(self._points, members))),
            formula,
        ]

    def _sum_of_squares(self, step: Assign | Move) -> Readings:
        """The value now, after the values of the two half-steps before."""
        now = 2 * step.iteration - isinstance(step, Move)
        earlier = self._run.steps[max(now - (2 if self._small else 1), 0) : now]
        return Readings(
            [(_("sum of squares"), " → ".join(number(s.sse) for s in [*earlier, step]))]
        )
