"""marks.csv: written by the grader, edited by the instructor, and never losing an edit.

The grader remembers what it wrote in each cell. A cell that differs is the instructor's. Rows
are found by their `ref`, because a spreadsheet may reorder rows and turn 007 into 7.
"""

from __future__ import annotations

import math
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.files import write_whole
from course_lib.data.spreadsheet import as_csv, as_text_cell, read_spreadsheet
from course_lib.homework.assignment import FIRST_COLUMNS, LAST_COLUMNS, Assignment, WrittenTask
from course_lib.homework.records import Records
from course_lib.i18n import _
from course_lib.problems.typed import read_number

Row = dict[str, str]

OURS_ALONE = ("student_id", "status", "max", "reason", "files", "ref")


def as_mark(value: float) -> str:
    return f"{round(value, 2):g}"


class MarksFile:
    def __init__(self, path: Path, assignment: Assignment, records: Records) -> None:
        self._path, self._assignment, self._records = path, assignment, records
        tasks = {task.name: task.points for task in assignment.tasks}
        self._most = tasks | {"total": assignment.most, "final": sum(tasks.values())}
        self._columns = [*FIRST_COLUMNS, *tasks, *LAST_COLUMNS]
        self._edits: dict[str, Row] = {}
        self._foreign: list[Row] = []  # rows that the instructor added
        self._delimiter = ","
        self.read()

    def read(self) -> None:
        """Find the instructor's edits. Call it again after a long run: there may be more."""
        self._edits, self._foreign = {}, []
        if not self._path.exists():
            return
        sheet = read_spreadsheet(self._path)
        versions: list[dict[str, Row]] = self._records.state.get("written", [])
        if not versions or not {"ref", *self._most} <= set(sheet.header):
            message = _("{path} is not this homework's, or has lost a column. Move it away.")
            raise DataError(message.format(path=self._path))
        self._delimiter = sheet.delimiter
        header = [heading or f"column {at}" for at, heading in enumerate(sheet.header, 1)]
        header = [h if h not in header[:at] else f"{h} {at + 1}" for at, h in enumerate(header)]
        self._columns += [heading for heading in header if heading not in self._columns]
        for cells in sheet.rows:
            row = dict(zip(header, cells, strict=True))
            ours = [version[row["ref"]] for version in versions if row["ref"] in version]
            if not ours or row["ref"] in self._edits:
                self._foreign.append(row)
                continue
            self._edits[row["ref"]] = {
                column: value
                for column, text in row.items()
                if column not in OURS_ALONE
                and (value := self._cleaned(text, column, ours[-1])).strip()
                and all(value != version.get(column) for version in ours)
            }

    def _cleaned(self, text: str, column: str, row: Row) -> str:
        if column not in self._most or not text.strip():
            return text
        try:
            value = read_number(text)
        except DataError:
            value = math.nan
        if not 0 <= value <= 2 * self._most[column]:  # room for a bonus, none for a misread date
            message = _("{path}: {column} of {id} is “{text}”, which is no mark out of {most:g}.")
            raise DataError(
                message.format(
                    path=self._path,
                    column=column,
                    id=row["student_id"],
                    text=text,
                    most=self._most[column],
                )
            )
        return as_mark(value)

    def write(self, rows: list[Row]) -> list[Row]:
        """Lay the edits over the grader's rows, add up, and write. Returns the rows as written."""
        before: list[dict[str, Row]] = self._records.state.get("written", [])
        present = {row["ref"] for row in rows}
        known = {ref: row for version in before for ref, row in version.items()}
        for ref in (ref for ref, edits in self._edits.items() if edits and ref not in present):
            gone = {"status": "needs_review", "reason": _("Its file is no longer there.")}
            rows = [*rows, {"student_id": known[ref]["student_id"], "ref": ref} | gone]
        final = [self._added_up(row, self._edits.get(row["ref"], {})) for row in rows]
        table = [[self._cell(row, column) for column in self._columns] for row in final]
        table += [[row.get(column, "") for column in self._columns] for row in self._foreign]

        # If the run is cut off between these writes, the file matches one of the versions.
        ours = {row["ref"]: row for row in rows}
        self._remember([*before, ours])
        write_whole(self._path, as_csv([self._columns, *table], self._delimiter))
        self._remember([ours])
        return final

    def _remember(self, versions: list[dict[str, Row]]) -> None:
        self._records.state["written"] = versions
        self._records.save_state()

    def _added_up(self, ours: Row, edits: Row) -> Row:
        """Fills in our own `total` and `final`, so that an edit of those can be told too."""

        def summed(columns: list[str]) -> str:
            marks = [(ours | edits).get(column, "") for column in columns]
            return as_mark(sum(map(float, marks))) if all(marks) else ""

        tasks = self._assignment.tasks
        ours["total"] = summed([task.name for task in tasks if not isinstance(task, WrittenTask)])
        ours["final"] = summed(["total", *(t.name for t in tasks if isinstance(t, WrittenTask))])
        return ours | edits

    def _cell(self, row: Row, column: str) -> str:
        text = row.get(column, "")
        if column in self._most or column == "max":  # a semicolon file comes with decimal commas
            return text.replace(".", ",") if self._delimiter == ";" else text
        return as_text_cell(text) if column in OURS_ALONE else text
