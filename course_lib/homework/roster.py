"""Who is in the class, and whether a typed ID fits the person who sent the file."""

import re
import unicodedata
from collections import defaultdict
from pathlib import Path

from course_lib.data.checks import DataError
from course_lib.data.spreadsheet import Spreadsheet, read_spreadsheet
from course_lib.homework.assignment import clean_id
from course_lib.homework.inbox import sender
from course_lib.i18n import _

# Headings of the column of student IDs, the surest first, as `_words` writes them.
ID_HEADINGS = (
    "student id",
    "sis user id",
    "id number",
    "ogrenci no",
    "ogrenci numarası",
    "kimlik numarası",
    "индивидуальныи номер",
    "id",
    "no",
    "номер",
)


def _words(text: str) -> list[str]:
    """For matching only: without case, accents or punctuation."""
    bare = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return re.findall(r"[^\W_]+", bare.casefold())


def id_column(sheet: Spreadsheet) -> int | None:
    headings = [" ".join(_words(heading)) for heading in sheet.header]
    columns = (headings.index(name) for name in ID_HEADINGS if name in headings)
    return next((at for at in columns if any(row[at].strip() for row in sheet.rows)), None)


def platform_number(sheet: Spreadsheet, row: list[str]) -> str:
    """Canvas's own ID, or the number in Moodle's "Participant 123", in any language."""
    if "SIS User ID" in sheet.header and "ID" in sheet.header:
        return row[sheet.header.index("ID")].strip()
    found = re.fullmatch(r"\D+\s(\d+)|Participant(\d+)", row[0].strip())
    return (found[1] or found[2]) if found else ""


class Roster:
    def __init__(self, path: Path) -> None:
        sheet = read_spreadsheet(path)
        if (column := id_column(sheet)) is None:
            message = _("{path} needs a column headed student_id. Its headings are: {headings}.")
            raise DataError(message.format(path=path, headings=", ".join(sheet.header)))
        rows = {clean_id(row[column]): row for row in sheet.rows if row[column].strip()}
        self.ids = {student_id: at for at, student_id in enumerate(rows)}  # with their places
        self._with_number: dict[str, set[str]] = defaultdict(set)
        self._with_word: dict[str, set[str]] = defaultdict(set)
        for student_id, row in rows.items():
            if number := platform_number(sheet, row):
                self._with_number[number].add(student_id)
            for word in _words(" ".join(row)):
                self._with_word[word].add(student_id)

    def objection(self, student_id: str, file_name: str) -> str:
        """Empty if the ID is on the roster, and the file was not sent by someone else on it."""
        if student_id not in self.ids:
            alike = [known for known in self.ids if known.lstrip("0") == student_id.lstrip("0")]
            message = (
                _("The ID is not on the roster, which has {alike}. Were leading zeros lost?")
                if alike
                else _("The ID is not on the roster.")
            )
            return message.format(alike=", ".join(alike))
        name, number = sender(file_name)
        namesakes = [self._with_word[word] for word in _words(name)] or [set()]
        senders = self._with_number[number] | set.intersection(*namesakes)
        if senders and student_id not in senders:
            first = min(senders, key=self.ids.__getitem__)
            return _("The file was sent by {id}, whose ID this is not.").format(id=first)
        return ""
