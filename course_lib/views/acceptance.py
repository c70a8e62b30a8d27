"""The acceptance rule: one verdict written out, and the rule at a range of temperatures."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from course_lib.algorithms.cooling import acceptance_probability
from course_lib.i18n import _
from course_lib.views import palette
from course_lib.views.blocks import Block, Formula, Table, Text, Words
from course_lib.views.lines import draw_line, draw_markers
from course_lib.views.numbers import equals, fixed, number
from course_lib.views.story import Story

TEMPERATURES = (100, 50, 20, 10, 7, 5, 4, 3, 2, 1.5, 1, 0.7, 0.5, 0.3, 0.2, 0.1)
DELTAS = (-1, 1, 2, 5)


class AcceptanceStory(Story):
    def __len__(self) -> int:
        return len(TEMPERATURES)

    def position(self, index: int) -> str:
        return f"t = {number(TEMPERATURES[index])}"

    def poster(self) -> int:
        return TEMPERATURES.index(2)

    def summary(self) -> list[Block]:
        rows = [
            [number(t), *(fixed(acceptance_probability(delta, t), 3) for delta in DELTAS)]
            for t in (100, 10, 2, 1, 0.1)
        ]
        header = ["t", *(f"Δ = {number(delta)}" for delta in DELTAS)]
        return [Table(header, rows, _("probability of accepting"))]

    def words(self, index: int) -> Words:
        t = TEMPERATURES[index]
        blocks: list[Block] = [Text(_("Downhill is always accepted. Uphill is a gamble:"))]
        for delta in DELTAS:
            p = acceptance_probability(delta, t)
            working = f"min(1, exp({number(-delta)} / {number(t)}))"
            blocks.append(Formula([f"Δ = {number(delta)}:", working, equals(p)], number(p)))
        if t >= 10:
            mood = _("Hot: nearly anything goes, and the search wanders.")
        elif t >= 0.7:
            mood = _("Warm: small climbs pass often, and large ones seldom.")
        else:
            mood = _("Cold: the search only goes down, into the nearest valley.")
        title = _("The acceptance rule at temperature {t}").format(t=number(t))
        alt = _("The probability of accepting is 1 up to Δ = 0, then falls as exp(−Δ/{t}).")
        return Words(title, [*blocks, Text(mood, "question")], alt.format(t=number(t)))

    def set_stage(self, figure: Figure) -> None:
        self._ax = figure.add_subplot(xlim=(-2, 8), ylim=(-0.03, 1.13))
        self._ax.set(xlabel=_("Δ, the change in energy"), ylabel=_("probability of accepting"))
        self._ax.axvline(0, color=palette.GRAY, linewidth=1, linestyle=":")

    def draw(self, index: int) -> None:
        t, deltas = TEMPERATURES[index], np.linspace(-2, 8, 201)
        curve = [acceptance_probability(delta, t) for delta in deltas]
        under = [(deltas[0], 0), *zip(deltas, curve, strict=True), (deltas[-1], 0)]
        self._ax.add_artist(Polygon(under, color=palette.color(0), alpha=0.15, linewidth=0))
        draw_line(self._ax, deltas, curve, color=palette.color(0), linewidth=3)
        marked = [acceptance_probability(delta, t) for delta in DELTAS]
        draw_markers(self._ax, DELTAS, marked, color=palette.color(1), markersize=10)
        for delta, p in zip(DELTAS, marked, strict=True):
            self._ax.annotate(fixed(p, 2), (delta, p), (-2, 10), textcoords="offset points")
