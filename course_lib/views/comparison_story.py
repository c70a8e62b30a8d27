"""A comparison run by run: each solution, how it differs from the best, and its gap."""

import math
from statistics import fmean

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.comparison import Attempt, Comparison
from course_lib.algorithms.partition import Partition
from course_lib.i18n import Counted, _, ngettext
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, Words
from course_lib.views.comparison_table import (
    STANDS_IN_FOR,
    contender,
    mark_name,
    percent,
    score_table,
)
from course_lib.views.numbers import number
from course_lib.views.scatter import Scatter
from course_lib.views.story import Story

MOST_RINGED = 40
MOST_RUNS = 5  # in the table of a method's runs


class ComparisonStory(Story):
    """It tells no times, so that a saved notebook is the same on every machine."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison, self._best = comparison.without_times(), comparison.best

    def __len__(self) -> int:
        return len(self._comparison.steps) + 1

    def summary(self) -> list[Block]:
        return score_table(self._comparison)

    def _shown(self, index: int) -> tuple[Partition, list[int]]:
        """A frame's solution, and the objects that the best solution places elsewhere."""
        steps = self._comparison.steps
        solution = steps[index].solution if index < len(steps) else self._best
        return solution, np.flatnonzero(solution.labels != self._best.labels).tolist()

    def set_stage(self, figure: Figure) -> None:
        self._scatter = Scatter(figure.add_subplot(), self._comparison.points)
        self._scatter.names()

    def draw(self, index: int) -> None:
        solution, strays = self._shown(index)
        self._scatter.objects(solution.labels)
        self._scatter.centers(solution.centers, named=False)
        if len(strays) <= MOST_RINGED:
            self._scatter.rings(strays)

    def words(self, index: int) -> Words:
        steps, (solution, strays) = self._comparison.steps, self._shown(index)
        if index == len(steps):
            title, blocks = _("All the methods"), self._result()
        else:
            title, blocks = contender(steps[index].method), self._attempt(index, len(strays))
            if steps[index].seed is not None:
                title = _("{method}, seed {seed}").format(method=title, seed=steps[index].seed)
        alt = Counted("Scatter plot of {count} objects by cluster, with sum of squares {sse}.")
        return Words(
            _("Comparison · {title}").format(title=title),
            blocks,
            alt.format(count=len(solution.points), sse=number(solution.sse)),
        )

    def _attempt(self, index: int, strays: int) -> list[Block]:
        comparison, attempt = self._comparison, self._comparison.steps[index]
        sse, best = attempt.solution.sse, self._best.sse
        gap = comparison.gap(sse)
        blocks: list[Block] = []
        if attempt.method in STANDS_IN_FOR:
            note = _("Our stand-in for {program}.").format(program=STANDS_IN_FOR[attempt.method])
            blocks.append(Text(note, "note"))
        if best and not math.isinf(gap):
            reached, mark = (f"{value:.6g}" if gap else number(value) for value in (sse, best))
            share = Fraction(f"{reached} − {mark}", mark)
            blocks.append(Formula([_("gap"), "=", share, "≈" if gap else "="], percent(gap)))
        if gap == 0:
            blocks.append(Text(_("✓ No run did better."), "yes"))
        else:
            line = ngettext(
                "✗ The best solution has {count} object in another cluster.",
                "✗ The best solution has {count} objects in other clusters.",
                strays,
            )
            blocks.append(Text(line.format(count=strays), "no"))
        if attempt.seed is not None:
            runs = [step for step in comparison.steps[: index + 1] if step.method == attempt.method]
            blocks.append(self._runs(runs[-MOST_RUNS:]))
        readings = [(_("sum of squares"), number(sse)), (mark_name(comparison), number(best))]
        return [*blocks, Readings(readings)]

    def _runs(self, runs: list[Attempt]) -> Table:
        gaps = [percent(self._comparison.gap(run.solution.sse)) for run in runs]
        row: list[Cell | str] = [_("gap"), *gaps[:-1], Cell(gaps[-1], "new")]
        return Table([_("seed"), *(str(run.seed) for run in runs)], [row], dense=True)

    def _result(self) -> list[Block]:
        rows = [
            [str(place), contender(method), percent(fmean(score.gaps)), percent(max(score.gaps))]
            for place, (method, score) in enumerate(self._comparison.scores.items(), 1)
        ]
        return [
            Table(["", _("method"), _("mean"), _("worst")], rows, _("Gaps over the seeds")),
            Readings([(mark_name(self._comparison), number(self._best.sse))]),
        ]
