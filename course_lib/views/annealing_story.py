"""Simulated annealing, a frame for each recorded step and one for the result."""

import math

from matplotlib.figure import Figure

from course_lib.algorithms.annealing_steps import Annealing, Improvement, Return, State, Trial
from course_lib.algorithms.partition import Partition
from course_lib.data.checks import Ints
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Mark, Readings, Table, Text, Words
from course_lib.views.energy_chart import scatter_over_chart
from course_lib.views.numbers import number
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import cluster_table, shortened, window_note
from course_lib.views.trial_words import energy_change, proposal_text, state_readings, verdict

MOST_COLUMNS, MOST_ROWS = 16, 4  # of a solution matrix that is shown


class AnnealingStory(Story):
    def __init__(self, run: Annealing) -> None:
        self._run, self._points = run, run.points
        self._small = len(run.points) <= MOST_COLUMNS and run.k <= MOST_ROWS

    def __len__(self) -> int:
        return len(self._run.steps) + 1

    def summary(self) -> list[Block]:
        return summary(self._run)

    def set_stage(self, figure: Figure) -> None:
        self._scatter, self._chart = scatter_over_chart(figure, self._points, self._run.steps)

    def draw(self, index: int) -> None:
        """A trial is drawn as it is proposed; the next frame shows what came of it."""
        run = self._run
        step = run.steps[index] if index < len(run.steps) else run
        labels = step.labels.copy()
        moves = step.moves if isinstance(step, Trial) else []
        for mover, old, _new in moves:
            labels[mover] = old
        centers = Partition(self._points, run.k, labels).centers
        self._scatter.objects(labels)
        self._scatter.centers(centers, named=False)
        for mover, _old, new in moves:
            self._scatter.rings([mover])
            self._scatter.arrow(
                mover, centers[new], solid=isinstance(step, Trial) and step.accepted
            )
        self._chart.draw(index + 1)

    def words(self, index: int) -> Words:
        run = self._run
        if index == len(run.steps):
            title, blocks, energy = _("The best solution seen"), self._result(), run.sse
        else:
            step = run.steps[index]
            title, blocks = self._tell(step)
            energy = step.energy
            blocks.append(state_readings(step))
        alt = Counted("Scatter plot of {count} objects by cluster, and the energy, now {energy}.")
        return Words(
            _("Annealing · {title}").format(title=title),
            blocks,
            alt.format(count=len(self._points), energy=number(energy)),
        )

    def _tell(self, step: State) -> tuple[str, list[Block]]:
        match step:
            case Trial():
                title = _("Trial {trial} of {count}").format(
                    trial=step.trial, count=self._run.trials
                )
                return title, self._trial(step)
            case Improvement():
                title = _("After trial {trial}: the improvement operator")
                story = ngettext(
                    "It tried every pair of cells and kept {count} swap: {before} → {after}.",
                    "It tried every pair of cells and kept {count} swaps: {before} → {after}.",
                    step.swaps,
                ).format(
                    count=step.swaps, before=number(step.energy_before), after=number(step.energy)
                )
            case Return():
                title = _("After trial {trial}: back to the best")
                story = _("The search returns to the best solution so far: {before} → {after}.")
                story = story.format(before=number(step.energy_before), after=number(step.energy))
            case _:
                title = _("The first solution")
                story = _("The energy is the sum of squared distances to the clusters' means.")
        blocks = [*self._solution(step), Text(story)]
        if step.trial == 0 and self._run.stride > 1:
            sample = Counted("Of the {count} trials, one in every {stride} is shown.")
            blocks.append(
                Text(sample.format(count=self._run.trials, stride=self._run.stride), "note")
            )
        return title.format(trial=step.trial), blocks

    def _trial(self, trial: Trial) -> list[Block]:
        proposal = proposal_text(self._points, trial.moves)
        blocks = [*self._solution(trial), Text(proposal, "question")]
        if math.isinf(trial.delta):
            return [*blocks, Text(_("✗ Rejected: it would leave a cluster empty."), "no")]
        after = max(trial.energy_before + trial.delta, 0)
        return [
            *blocks,
            energy_change(trial.energy_before, after, trial.delta),
            *verdict(trial.delta, trial.temperature, trial.drawn, trial.accepted),
        ]

    def _solution(self, step: State) -> list[Block]:
        """The solution matrix if it is small, or else the size of each cluster."""
        swapped = step.cells if isinstance(step, Trial) else ()
        matrix = step.matrix_before if isinstance(step, Trial) else step.matrix
        if not self._small:
            return self._sizes(matrix)

        def cell(row: int, column: int) -> Cell:
            held = matrix[row, column]
            mark: Mark = "best" if (row, column) in swapped else "" if held else "faint"
            return Cell(shortened(self._points.names[held - 1], 4) if held else "0", mark)

        columns = range(len(self._points))
        rows = [
            [Cell(str(row + 1), color=row), *(cell(row, column) for column in columns)]
            for row in range(step.k)
        ]
        return [Table([], rows, _("Solution matrix: a row for each cluster"), len(columns) > 10)]

    def _sizes(self, matrix: Ints) -> list[Block]:
        sizes = (matrix[:8] > 0).sum(axis=1)
        header = [Cell(str(cluster + 1), color=cluster) for cluster in range(len(sizes))]
        table = Table(
            [_("cluster"), *header], [[_("size"), *map(str, sizes)]], dense=len(sizes) > 6
        )
        return [table, *window_note(len(sizes), len(matrix))]

    def _result(self) -> list[Block]:
        run = self._run
        return [
            *cluster_table(self._points, run.labels, run.k),
            Text(_("The answer is the best solution of the whole run, not the last one.")),
            Readings([(_("trials"), str(run.trials)), (_("sum of squares"), number(run.sse))]),
        ]
