"""Fill in the gradebook that an instructor exported from Moodle or Canvas."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.spreadsheet import as_csv, read_spreadsheet
from course_lib.homework.assignment import clean_id
from course_lib.homework.inbox import sender
from course_lib.homework.roster import id_column, platform_number
from course_lib.i18n import _
from course_lib.problems.typed import read_number

MOODLE_GRADE = ("Grade", "Not", "Оценка")


class Gradebook:
    """Reading it first means that a wrong column is refused before any grading."""

    def __init__(self, path: Path, column: str | None) -> None:
        self._sheet = sheet = read_spreadsheet(path)
        if column is None:
            found = [h for h in sheet.header if h in MOODLE_GRADE or re.search(r"\(\d+\)$", h)]
        else:
            found = [h for h in sheet.header if column in (h, re.sub(r" \(\d+\)$", "", h))]
        if len(found) != 1:
            message = _("Say with --column which column of {path} to fill. It has: {headings}.")
            raise DataError(message.format(path=path, headings="; ".join(sheet.header)))
        self.heading, self._column = found[0], sheet.header.index(found[0])

    def _most(self, row: list[str]) -> str:
        """What the assignment is out of: beside the grade in Moodle, above it in Canvas."""
        if self.heading in MOODLE_GRADE:
            return "".join(row[self._column + 1 : self._column + 2])
        possible = (r for r in self._sheet.rows if r[0].strip() == "Points Possible")
        return next((r[self._column] for r in possible), "")

    def filled(
        self, marks: Sequence[tuple[str, list[str], float, float]]
    ) -> tuple[bytes, list[str]]:
        """`marks` holds each student's ID, files, share of the points, and points.

        Returns the new file, and the IDs that it has no single row for.
        """
        sheet, ids = self._sheet, id_column(self._sheet)
        rows, unplaced = [list(row) for row in sheet.rows], []
        with_id: dict[str, set[int]] = defaultdict(set)
        with_number: dict[str, set[int]] = defaultdict(set)
        for at, row in enumerate(rows):
            with_number[platform_number(sheet, row)].add(at)
            if ids is not None:
                with_id[clean_id(row[ids])].add(at)
        for student_id, files, share, points in marks:
            numbers = {sender(name)[1] for name in files} - {""}
            found = with_id[student_id].union(*(with_number[number] for number in numbers))
            if len(found) != 1:
                unplaced.append(student_id)
                continue
            row = rows[found.pop()]
            most = self._most(row).strip()
            value = share * read_number(most) if re.fullmatch(r"[\d.,]+", most) else points
            row[self._column] = f"{round(value, 2):g}".replace(".", "," if "," in most else ".")
        return as_csv([sheet.header, *rows], sheet.delimiter), unplaced
