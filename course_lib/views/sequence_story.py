"""Distances from an alignment, two frames to a pair: the count, then the arithmetic."""

import numpy as np
from matplotlib import rcParams
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from course_lib.data.alignment import SATURATED, SequenceDistances, jukes_cantor
from course_lib.i18n import Counted, _, ngettext
from course_lib.views import palette
from course_lib.views.alignment_tables import site_table, sites_note
from course_lib.views.blocks import Block, Cell, Formula, Fraction, Mark, Table, Text, Words
from course_lib.views.lines import draw_line, draw_markers, draw_paths
from course_lib.views.numbers import equals, number
from course_lib.views.story import Story
from course_lib.views.summaries import summary
from course_lib.views.tables import shortened

SITES_ACROSS = 10
MOST_SITES = 3 * SITES_ACROSS
WINDOW = 5  # sequences in a table that is shown whole
MOST_BARS = 6
MOST_POINTS = 200  # earlier pairs on the curve
MOST_STRIPES = 1_000
OLD, NEW = palette.color(0), palette.color(1)


class SequenceStory(Story):
    def __init__(self, distances: SequenceDistances) -> None:
        self._distances, self._alignment = distances, distances.alignment
        self._corrected = distances.model == "jukes-cantor"
        self._pairs = np.column_stack(np.triu_indices(len(distances), 1))
        self._p = self._alignment.distances("p").condensed()
        self._d = distances.condensed()

    def __len__(self) -> int:
        return 2 * len(self._pairs)

    def summary(self) -> list[Block]:
        return summary(self._distances)

    def set_stage(self, figure: Figure) -> None:
        self._strip, self._chart = figure.subplots(2, height_ratios=[1, 7])
        self._strip.set(xlim=(0.5, self._alignment.sites + 0.5), ylim=(0, 1), yticks=[])
        self._strip.set_title(_("sites that differ (tall) or are left out (low)"), size="medium")
        self._strip.locator_params(axis="x", integer=True, nbins=6, min_n_ticks=1)
        self._strip.spines["left"].set_visible(False)
        self._chart.set_xlabel(_("p, the share of sites that differ"))
        if not self._corrected:
            bars = min(MOST_BARS, len(self._pairs))
            self._chart.set(xlim=(0, 1.05 * self._p.max() or 1), ylim=(bars - 0.6, -0.8), yticks=[])
            self._chart.locator_params(axis="x", nbins=5)
            return
        top = max(1.15 * self._d.max(), 1.5)
        p = np.linspace(0, SATURATED, 400, endpoint=False)
        self._chart.plot(p, jukes_cantor(p), color=OLD, label=_("Jukes–Cantor"))
        self._chart.plot(p, p, "--", color=palette.GRAY, label=_("no correction"))
        self._chart.set(xlim=(0, SATURATED), ylim=(0, top), xticks=[0, 0.25, 0.5, SATURATED])
        self._chart.set_ylabel(_("changes per site"))
        self._chart.legend(loc="upper left", frameon=False)

    def draw(self, index: int) -> None:
        at, worked = divmod(index, 2)
        compared, differing = self._alignment.compare(*self._names(at))
        width = float(np.clip(250 / self._alignment.sites, 0.4, 9))
        for sites, height, color in ((differing, 1, NEW), (~compared, 0.4, palette.GRAY)):
            where = np.flatnonzero(sites)
            _stripes, first = np.unique(where * MOST_STRIPES // len(sites), return_index=True)
            x = np.column_stack([where[first] + 1] * 2)
            y = np.tile([0, height], (len(x), 1))
            draw_paths(self._strip, x, y, color=color, linewidth=width, solid_capstyle="butt")
        (self._points if self._corrected else self._bars)(at, bool(worked))

    def _points(self, at: int, worked: bool) -> None:
        earlier = slice(max(at - MOST_POINTS, 0), at)
        draw_markers(self._chart, self._p[earlier], self._d[earlier], color=OLD, markersize=5)
        if worked:
            p, d = self._p[at], self._d[at]
            draw_line(
                self._chart, [p, p, 0], [0, d, d], linestyle=":", color=rcParams["text.color"]
            )
            draw_markers(self._chart, p, d, "D", color=NEW, markersize=9, clip_on=False)

    def _bars(self, at: int, worked: bool) -> None:
        """The pairs so far, a page of them at a time."""
        for row, pair in enumerate(range(at - at % MOST_BARS, at + worked)):
            color = NEW if pair == at else OLD
            self._chart.add_artist(Rectangle((0, row), self._p[pair], 0.3, facecolor=color))
            label = "–".join(map(shortened, self._names(pair))) + f": {number(self._p[pair])}"
            self._chart.annotate(label, (0, row), (4, 3), textcoords="offset points")

    def words(self, index: int) -> Words:
        at, worked = divmod(index, 2)
        first, second = map(shortened, self._names(at))
        title = (
            _("{first} and {second}: work out the distance")
            if worked
            else _("{first} and {second}: count the differences")
        )
        model = _("Jukes–Cantor") if self._corrected else _("p-distance")
        alt = _("Where {first} and {second} differ, above a chart of the distances so far.")
        return Words(
            f"{model} · {title.format(first=first, second=second)}",
            self._arithmetic(at) if worked else self._count(at),
            alt.format(first=first, second=second),
        )

    def _names(self, at: int) -> tuple[str, str]:
        first, second = (self._alignment.names[row] for row in self._pairs[at])
        return first, second

    def _count(self, at: int) -> list[Block]:
        names = self._names(at)
        compared, differing = self._alignment.compare(*names)

        def cell(name: str, site: int) -> Cell:
            mark: Mark = "used" if differing[site] else "" if compared[site] else "faint"
            return Cell(self._alignment[name][site], mark)

        shown = range(self._alignment.sites)[:MOST_SITES]
        blocks: list[Block] = [
            site_table(names, [[cell(name, site) for site in sites] for name in names], sites)
            for sites in (shown[start : start + SITES_ACROSS] for start in shown[::SITES_ACROSS])
        ]
        blocks += sites_note(MOST_SITES, self._alignment.sites)
        if left_out := int((~compared).sum()):
            note = ngettext(
                "{count} site has a gap or an ambiguous letter, and is left out.",
                "{count} sites have a gap or an ambiguous letter, and are left out.",
                left_out,
            )
            blocks.append(Text(note.format(count=left_out)))
        found = ngettext(
            "They differ at {differing} of {compared} site.",
            "They differ at {differing} of {compared} sites.",
            int(compared.sum()),
        )
        return [*blocks, Text(found.format(differing=differing.sum(), compared=compared.sum()))]

    def _arithmetic(self, at: int) -> list[Block]:
        compared, differing = (sites.sum() for sites in self._alignment.compare(*self._names(at)))
        p, d = self._p[at], self._d[at]
        share = Fraction(str(differing), str(compared))
        blocks: list[Block] = [Formula(["p", "=", share, equals(p)], number(p))]
        if self._corrected:
            logarithm: list[str | Fraction] = ["ln(1 −", Fraction("4", "3"), f"× {number(p)})"]
            blocks.append(
                Formula(
                    ["d", equals(p), "−", Fraction("3", "4"), *logarithm, equals(p, d)], number(d)
                )
            )
            hidden = _("Changes seen: {seen}. Estimated, with the hidden ones: {estimated}.")
            blocks.append(Text(hidden.format(seen=differing, estimated=number(d * compared))))
        return [*blocks, self._table_so_far(*self._pairs[at])]

    def _table_so_far(self, i: int, j: int) -> Table:
        names = self._alignment.names
        rows = sorted(list(dict.fromkeys([i, j, *range(j)[::-1], *range(len(names))]))[:WINDOW])

        def cell(row: int, column: int) -> Cell:
            if row >= column or (row, column) > (i, j):
                return Cell("")
            value = number(self._distances[row, column])
            return Cell(value, "new" if (row, column) == (i, j) else "")

        caption = Counted("A window on {shown} of the {count} rows")
        return Table(
            ["", *(names[column] for column in rows[1:])],
            [[names[row], *(cell(row, column) for column in rows[1:])] for row in rows[:-1]],
            caption.format(shown=len(rows), count=len(names)) if len(rows) < len(names) else "",
            dense=len(rows) > 4,
        )
