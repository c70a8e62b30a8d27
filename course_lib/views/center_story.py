"""Annealing over centres: two frames for each recorded trial, the jump and then its verdict."""

import math

import numpy as np
from matplotlib.figure import Figure

from course_lib.algorithms.center_steps import CenterAnnealing, Jump
from course_lib.algorithms.polish import NOISE
from course_lib.i18n import Counted, _
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Readings, Table, Text, Words
from course_lib.views.energy_chart import scatter_over_chart
from course_lib.views.numbers import equals, number
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import center_heading, cluster_table, shortened, window_note
from course_lib.views.trial_words import energy_change, state_readings, verdict

MOST_CENTERS = 6  # in the table of chances


class CenterStory(Story):
    def __init__(self, run: CenterAnnealing) -> None:
        self._run, self._points = run, run.points

    def __len__(self) -> int:
        return 2 * len(self._run.steps)

    def summary(self) -> list[Block]:
        return summary(self._run)

    def _jump(self, index: int) -> Jump | None:
        """The trial that a frame tells of. An odd frame proposes it."""
        at = (index + 1) // 2
        step = self._run.steps[at] if at < len(self._run.steps) else None
        return step if isinstance(step, Jump) else None

    def set_stage(self, figure: Figure) -> None:
        self._scatter, self._chart = scatter_over_chart(figure, self._points, self._run.steps)

    def draw(self, index: int) -> None:
        scatter, jump = self._scatter, self._jump(index)
        if jump is None:
            solution = self._run if index else self._run.steps[0].solution
        elif index % 2 or math.isinf(jump.delta):
            solution = jump.before
            scatter.rings([jump.target])
            scatter.arrow(jump.target, solution.centers[jump.center], solid=True, head="<|-")
        else:
            solution = jump.proposed
            landed = jump.before.centers.copy()
            landed[jump.center] = self._points.values[jump.target]
            scatter.trails(np.array([landed, solution.centers]))
        scatter.objects(solution.labels)
        scatter.centers(solution.centers, named=False)
        self._chart.draw(index // 2 + 1)

    def words(self, index: int) -> Words:
        run, jump = self._run, self._jump(index)
        if jump is None and index:
            title, blocks, energy = _("The best solution seen"), self._result(), run.sse
        elif jump is None:
            title, blocks, energy = _("Where k-means stopped"), self._start(), run.steps[0].energy
        elif index % 2:
            title = _("Trial {trial} of {count}: the jump")
            blocks, energy = self._proposal(jump), jump.before.sse
        else:
            title = _("Trial {trial} of {count}: the verdict")
            blocks, energy = self._verdict(jump), jump.energy
        title = title.format(trial=jump.trial, count=run.trials) if jump else title
        alt = Counted("Scatter plot of {count} objects by cluster, and the energy, now {energy}.")
        return Words(
            _("Annealing over centres · {title}").format(title=title),
            blocks,
            alt.format(count=len(self._points), energy=number(energy)),
        )

    def _start(self) -> list[Block]:
        run, start = self._run, self._run.steps[0]
        blocks = cluster_table(self._points, start.solution.labels, run.k)
        if run.trials:
            blocks.append(Text(_("k-means can go no lower. Can a jump?"), "question"))
        if run.trials and run.stride > 1:
            sample = Counted(
                "Of the {count} trials, one in every {stride} is shown, and each record."
            )
            blocks.append(Text(sample.format(count=run.trials, stride=run.stride), "note"))
        return [*blocks, Readings([(_("energy"), number(start.energy))])]

    def _proposal(self, jump: Jump) -> list[Block]:
        name, energy = shortened(self._points.names[jump.target]), jump.before.sse
        square, share = jump.target_square, jump.target_square / energy
        likeliest = [int(c) for c in np.argsort(-jump.chances, kind="stable") if c != jump.center]
        shown = sorted([jump.center, *likeliest[: MOST_CENTERS - 1]])

        def row(heading: str, texts: list[str]) -> list[Cell | str]:
            return [heading, *(Cell(texts[c], "best" if c == jump.center else "") for c in shown)]

        rows = [
            row(_("loss"), list(map(number, jump.losses))),
            row(_("chance"), [f"{p:.2f}" if p >= 0.005 else "<0.01" for p in jump.chances]),
        ]
        where = _("Where to? Far objects are likelier. Object {name} was drawn, with chance")
        question = _("Let centre c{center} jump to object {name}?")
        return [
            Text(where.format(name=name)),
            Formula(
                [
                    Fraction(_("d² to its centre"), _("energy")),
                    "=",
                    Fraction(number(square), number(energy)),
                    equals(square, energy, share),
                ],
                number(share),
            ),
            Text(_("Which centre? The less its objects would lose without it, the likelier.")),
            Table(["", *map(center_heading, shown)], rows, dense=len(shown) > 4),
            *window_note(len(shown), self._run.k),
            Text(question.format(center=jump.center + 1, name=name), "question"),
        ]

    def _verdict(self, jump: Jump) -> list[Block]:
        readings = state_readings(jump)
        if math.isinf(jump.delta):
            return [Text(_("✗ Rejected: it would leave a cluster empty."), "no"), readings]
        settled = _("c{center} has landed, and the objects have regrouped around the centres.")
        blocks = [
            Text(settled.format(center=jump.center + 1)),
            energy_change(jump.before.sse, jump.proposed.sse, jump.delta),
            *verdict(jump.delta, jump.temperature, jump.drawn, jump.accepted),
        ]
        if jump.delta == 0:
            blocks.append(Text(_("The energy is just what it was."), "note"))
        elif not jump.accepted:
            blocks.append(Text(_("The centres go back to where they were."), "note"))
        return [*blocks, readings]

    def _result(self) -> list[Block]:
        run = self._run
        blocks = cluster_table(self._points, run.labels, run.k)
        if run.sse < run.steps[-1].best * (1 - NOISE):
            blocks.append(Text(_("Single objects were moved once more, to polish it."), "note"))
        readings = [
            (_("trials"), str(run.trials)),
            (_("k-means had"), number(run.steps[0].energy)),
            (_("sum of squares"), number(run.sse)),
        ]
        return [*blocks, Readings(readings)]
