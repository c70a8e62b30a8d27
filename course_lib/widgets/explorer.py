"""Upload or paste a table, see how it was read, choose a method, and step through it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets
import numpy as np

from course_lib.algorithms.joined_tree import JoinedTree
from course_lib.algorithms.partition import Partition
from course_lib.algorithms.tree import Tree
from course_lib.data import examples
from course_lib.data.checks import Ints
from course_lib.data.points import Points
from course_lib.data.readers.delimiter import DELIMITERS, delimiter_name
from course_lib.data.readers.source import content_of
from course_lib.export.options import ARGUMENT
from course_lib.i18n import _
from course_lib.views.blocks import Block, Table, Text
from course_lib.views.markup import as_html, escape
from course_lib.views.plain import as_text
from course_lib.views.stories import story_of
from course_lib.views.story import Story
from course_lib.views.summaries import MOST_ROWS, summary
from course_lib.views.tables import listed, window_note
from course_lib.widgets.analysis import KINDS, Analysis, Data, Reading, fitted, methods_for
from course_lib.widgets.player import button
from course_lib.widgets.playground import Playground
from course_lib.widgets.reruns import close_with_parts

MOST_TICK_BOXES = 40
ENCODINGS = ("utf-8", "utf-16", "cp1254", "cp1251", "cp1252", "cp857", "cp866", "koi8-r")


def explore(
    source: object = None,
    *,
    columns: Iterable[str] | None = None,
    standardize: bool = False,
    method: str | None = None,
    k: int = 2,
    **reading: Any,
) -> Explorer:
    """Analyse a table of your own. Until one is loaded, it shows the four medicines.

    `source` is what the readers take, or what they return. `reading` may hold `kind`,
    `drop_missing`, `encoding`, `delimiter`, `decimal`, `header` and `sheet`.
    """
    if source is None:
        source = examples.medicines()
        source.notes = (_("An example with four medicines, until you load a table."),)
    first = Reading(source if isinstance(source, Data) else content_of(source), **reading)
    chosen = None if columns is None else (columns,) if isinstance(columns, str) else tuple(columns)
    method = method or fitted(first, chosen, None, 1)["method"]
    return Explorer(Analysis(first, chosen, standardize, method, k))


class Explorer(Playground[Analysis]):
    """`data`, `result` and `labels` hold what is shown now."""

    def __init__(self, analysis: Analysis) -> None:
        # The latest source, even if it failed: another option or other columns may yet mend it.
        self._reading, self._chosen = analysis.reading, analysis.columns
        self.upload = ipywidgets.FileUpload(description=_("Upload"))
        self.pasted = ipywidgets.Textarea(
            description=_("or paste"), placeholder=_("cells copied from Excel"), rows=2
        )
        self.read = button("read-pasted", "check", _("Read the pasted text"), _("Read"))
        self.options = _reading_controls()
        self.ticks: dict[str, ipywidgets.Checkbox] = {}
        self.standardize = ipywidgets.Checkbox(description=_("Standardise"), indent=False)
        self.method = ipywidgets.Dropdown(description=_("Method"))
        self.k = ipywidgets.IntText(description="k")
        self._columns = ipywidgets.HBox()
        self._report = ipywidgets.HTML().add_class("cl-read")
        rows = [
            ipywidgets.HBox([self.upload, self.pasted, self.read]),
            ipywidgets.HBox(list(self.options.values())),
            self._report,
            self._columns,
        ]
        hint = _("Load a table, check how it was read, then press Next.")
        super().__init__(analysis, [*rows, self.standardize, self.method, self.k], hint)
        self.add_class("cl-explorer")
        self.upload.observe(self._uploaded, "value")
        self.read.on_click(lambda _button: self._load(self.pasted.value + "\n"))
        for name, control in self.options.items():
            self._on_change(control, partial(self._with_option, name))
        for name in ("standardize", "method", "k"):
            self._on_change(getattr(self, name), partial(_with_setting, name))

    @property
    def data(self) -> Data:
        """The chosen columns, before scaling."""
        return self._states[-1].data

    @property
    def result(self) -> Partition | Tree | JoinedTree:
        return self._states[-1].result

    @property
    def labels(self) -> Ints | None:
        """Each object's cluster, from 0; None for neighbour joining."""
        return self._states[-1].labels

    def __repr__(self) -> str:
        if not hasattr(self, "story"):
            return "Explorer()"
        return as_text([*map(Text, self.data.notes), *self.story.summary()])

    def _uploaded(self, change: Any) -> None:
        if change.new:
            self._load(bytes(change.new[0]["content"]))
            self.upload.value = ()  # or the same file, once corrected, would be no change

    def _load(self, source: str | bytes) -> None:
        self._reading = Reading(source, self._reading.kind, self._reading.drop_missing)
        self._chosen = None
        self._edit(self._fitted)

    def _fitted(self, state: Analysis) -> dict[str, Any]:
        return fitted(self._reading, self._chosen, state.method, state.k)

    def _with_option(self, name: str, state: Analysis, value: Any) -> dict[str, Any]:
        changed: dict[str, Any] = {name: None if value == "" else value}
        before, self._reading = self._reading, replace(self._reading, **changed)
        if self._reading.features != before.features:
            self._chosen = None
        return self._fitted(state)

    def _with_column(self, name: str, state: Analysis, ticked: bool) -> dict[str, Any]:
        every = self._reading.features
        chosen = set(every if self._chosen is None else self._chosen)
        chosen = chosen | {name} if ticked else chosen - {name}
        self._chosen = tuple(column for column in every if column in chosen)
        return {"columns": self._chosen} if self._reading is state.reading else self._fitted(state)

    def _undo(self) -> None:
        self._reading = self._states[-2:][0].reading
        super()._undo()

    def _tell(self, analysis: Analysis) -> Story:
        _labels = analysis.labels  # refuses a k at which the tree cannot be cut
        return story_of(analysis.result)

    def _fill_in(self, analysis: Analysis) -> None:
        for name, control in self.options.items():
            value = getattr(self._reading, name)
            value = "" if value is None else value  # a dropdown shows None as no choice
            if (
                isinstance(control, ipywidgets.Dropdown)
                and value not in dict(control.options).values()
            ):
                control.options = [*control.options, (value, value)]
            control.value = value
            control.disabled = isinstance(self._reading.source, Data)
        self.method.options = [(name, key) for key, name in methods_for(analysis.data).items()]
        self.method.value, self.k.value = analysis.method, analysis.k
        self.k.disabled = analysis.labels is None
        self.standardize.value = analysis.standardize
        self.standardize.disabled = not isinstance(analysis.data, Points)
        self._fill_in_columns(analysis)
        self._report.value = _report(analysis, map(self._in_control_words, analysis.data.notes))

    def _show(self, message: str) -> None:
        super()._show(self._in_control_words(message))

    def _in_control_words(self, message: str) -> str:
        """A reader's message, with each argument that it names as the control that sets it."""
        labels = {name: control.description for name, control in self.options.items()}
        labels["columns"] = _("Columns")

        def control(argument: re.Match[str]) -> str:
            name, value = argument.groups()
            value = {"True": _("yes"), "False": _("no")}.get(value, value)
            setting = f": {value}" if value and name != "drop_missing" else ""
            return f"[{labels[name]}{setting}]" if name in labels else argument[0]

        return ARGUMENT.sub(control, message)

    def _fill_in_columns(self, analysis: Analysis) -> None:
        if self._reading is analysis.reading:
            self._chosen = analysis.columns
        features = self._reading.features[:MOST_TICK_BOXES]
        if features != tuple(self.ticks):
            for old in self._columns.children:
                close_with_parts(old)
            self.ticks = {n: ipywidgets.Checkbox(description=n, indent=False) for n in features}
            for name, tick in self.ticks.items():
                self._on_change(tick, partial(self._with_column, name))
            label = [ipywidgets.Label(_("Columns"))] if features else []
            self._columns.children = [*label, *self.ticks.values()]
        for name, tick in self.ticks.items():
            tick.value = self._chosen is None or name in self._chosen


def _reading_controls() -> dict[str, ipywidgets.Widget]:
    def choice(label: str, options: Iterable[tuple[str, object]]) -> ipywidgets.Dropdown:
        return ipywidgets.Dropdown(description=label, options=[(_("auto"), ""), *options])

    kinds = [_("auto"), _("points"), _("distances"), _("sequences")]
    return {
        "kind": ipywidgets.Dropdown(
            description=_("Holds"), options=list(zip(kinds, KINDS, strict=True))
        ),
        "encoding": choice(_("Encoding"), zip(ENCODINGS, ENCODINGS, strict=True)),
        "delimiter": choice(_("Delimiter"), ((delimiter_name(sign), sign) for sign in DELIMITERS)),
        "decimal": choice(_("Decimal"), [("1.5", "."), ("1,5", ",")]),
        "header": choice(_("Header"), [(_("yes"), True), (_("no"), False)]),
        "sheet": ipywidgets.Text(description=_("Sheet"), continuous_update=False),
        "drop_missing": ipywidgets.Checkbox(description=_("Drop missing"), indent=False),
    }


def _with_setting(name: str, _analysis: Analysis, value: object) -> dict[str, Any]:
    return {name: value}


def _report(analysis: Analysis, notes: Iterable[str]) -> str:
    """The notes, and folded under them, the first rows and the clusters."""

    def folded(title: str, blocks: list[Block]) -> str:
        return f"<details><summary>{escape(title)}</summary>{as_html(blocks)}</details>"

    report = as_html(map(Text, notes))
    report += folded(_("The table as read"), summary(analysis.data))
    if analysis.labels is None:
        return report
    rows = []
    for cluster in range(min(analysis.k, MOST_ROWS)):
        members = np.flatnonzero(analysis.labels == cluster)
        names = listed(analysis.data.names[at] for at in members)
        rows.append([str(cluster + 1), str(len(members)), names])
    table = Table([_("cluster"), _("size"), _("objects")], rows)
    return report + folded(_("The clusters"), [table, *window_note(MOST_ROWS, analysis.k)])
